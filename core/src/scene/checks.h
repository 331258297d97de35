#pragma once

#include <graze/asset.h>
#include <graze/experimental/cause.h>
#include <graze/limits.h>

#include <optional>
#include <string_view>

namespace graze {

inline constexpr Cause missingKey{"missing-key", GRAZE_TEXT("Problem", "The key “%1” is required.")};
inline constexpr Cause outOfRange{"out-of-range",
                                  GRAZE_TEXT("Problem", "The value must be from %2 to %3, but it is %1.")};
inline constexpr Cause tooManyPoints{"too-many-points", GRAZE_TEXT("Problem", "A polygon can have at most %1 points.")};
inline constexpr Cause tooManySprites{"too-many-sprites",
                                      GRAZE_TEXT("Problem", "A scene can have at most %1 sprites.")};
inline constexpr Cause noSuchAsset{"no-such-asset", GRAZE_TEXT("Problem", "The scene has no asset named “%1”.")};
inline constexpr Cause noSuchSprite{"no-such-sprite", GRAZE_TEXT("Problem", "The scene has no sprite named “%1”.")};
inline constexpr Cause emptyName{"empty-name", GRAZE_TEXT("Problem", "The name must not be empty.")};
inline constexpr Cause nameTaken{"name-taken",
                                 GRAZE_TEXT("Problem", "The name “%1” is used twice. Names must be unique.")};
inline constexpr Cause tooManyFrames{"too-many-frames", GRAZE_TEXT("Problem", "An asset can have at most %1 frames.")};
inline constexpr Cause noSuchAnimation{"no-such-animation",
                                       GRAZE_TEXT("Problem", "The asset has no animation named “%1”.")};

/// Game engines have a bit for each layer.
inline constexpr int mostLayerNumber = 32;

/// Of a sprite.
inline constexpr double leastMass = 1e-6;

/// Checks values one after another and remembers the first that fails. A check that passes builds no text.
class Checks {
public:
    void range(std::string_view key, double value, double least, double most)
    {
        if (!(value >= least && value <= most)) {
            fail(key, outOfRange, {numberText(value), numberText(least), numberText(most)});
        }
    }
    void coordinate(std::string_view key, double value) { range(key, value, -limits::coordinate, limits::coordinate); }
    void point(std::string_view key, Vec2 value)
    {
        coordinate(key, value.x);
        coordinate(key, value.y);
    }
    /// Above 0, and within the limit.
    void size(std::string_view key, double value);
    void finite(std::string_view key, double value);
    void frame(std::string_view key, int value, int frames);
    /// Two frames, in order, under the keys `first` and `last`.
    void run(int first, int last, int frames);

    void fail(std::string_view key, Cause cause, std::vector<std::string> arguments = {});

    /// Runs `check`, and puts `key` before the key of a failure in it. An `index` from 0 is added in brackets.
    template <class Check>
    void within(std::string_view key, std::ptrdiff_t index, const Check& check)
    {
        if (passed()) {
            check();
            if (!passed()) {
                prefix(key, index);
            }
        }
    }

    [[nodiscard]] bool passed() const { return !m_problem; }
    [[nodiscard]] Result<void> result() const
    {
        return m_problem ? Result<void>(tl::unexpect, *m_problem) : Result<void>();
    }

private:
    void prefix(std::string_view key, std::ptrdiff_t index);

    std::optional<Problem> m_problem;
};

/// The points of an asset with so many frames.
void checkPoints(Checks& checks, const std::vector<NamedPoint>& points, int frames);

} // namespace graze
