#pragma once

#include <graze/scene.h>

#include <array>
#include <string_view>

/// The words of a scene's `lesson` and `answer`. As in `scene_keys.h`, each enumeration is in the order of its names.
namespace graze {

enum class LessonKey { Steps };
inline constexpr auto lessonKeys = std::to_array<std::string_view>({"steps"});

enum class StepKey { Text, Hint, Start, Goals };
inline constexpr auto stepKeys = std::to_array<std::string_view>({"text", "hint", "start", "goals"});

enum class SetupKey { Method, Continuous, Lab, Sprites };
inline constexpr auto setupKeys = std::to_array<std::string_view>({"method", "continuous", "lab", "sprites"});

enum class SpriteSetupKey { Name, X, Y, Rotation, FlipX, FlipY, Frame, Scale, Size, Colliders, Motion };
inline constexpr auto spriteSetupKeys = std::to_array<std::string_view>(
    {"name", "x", "y", "rotation", "flip_x", "flip_y", "frame", "scale", "size", "colliders", "motion"});

enum class GoalKey {
    Kind,
    Id,
    Sprites,
    Method,
    Algorithm,
    Quantity,
    Event,
    Findings,
    Least,
    Most,
    Vertices,
    Hit,
    Right,
    Allow,
    Text,
    Choices,
    After
};
inline constexpr auto goalKeys =
    std::to_array<std::string_view>({"kind", "id", "sprites", "method", "algorithm", "quantity", "event", "findings",
                                     "least", "most", "vertices", "hit", "right", "allow", "text", "choices", "after"});

enum class AnswerKey { Student, Task, Step, Proofs };
inline constexpr auto answerKeys = std::to_array<std::string_view>({"student", "task", "step", "proofs"});

enum class ProofKey { Goal, Reply, Steps, Keys, Scene };
inline constexpr auto proofKeys = std::to_array<std::string_view>({"goal", "reply", "steps", "keys", "scene"});

inline constexpr auto goalKindNames =
    std::to_array<std::string_view>({"apart", "touching", "overlapping", "false_hit", "miss", "measure", "error",
                                     "method", "predict", "number", "choice", "play", "trace", "ray", "level"});
inline constexpr auto quantityNames = std::to_array<std::string_view>(
    {"depth", "gap", "distance", "area", "angle", "fraction", "pairs", "tests", "steps", "cell_size", "speed"});
inline constexpr auto goalEventNames =
    std::to_array<std::string_view>({"hit", "false_hit", "part", "stick", "clear", "end"});
inline constexpr auto freedomNames =
    std::to_array<std::string_view>({"move", "turn", "frame", "size", "colliders", "motion", "continuous", "lab"});

/// The key that chooses it in the editor.
constexpr char methodKey(Method method)
{
    return static_cast<char>('1' + static_cast<int>(method));
}

} // namespace graze
