#pragma once

#include <graze/world.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace graze {

inline constexpr int ticksPerSecond = 60;

/// The steering keys that are held: A, D, W and S.
struct Keys {
    bool left = false;
    bool right = false;
    bool up = false;
    bool down = false;
    bool operator==(const Keys&) const = default;
};

/// A pair starts or stops hitting. The fields after `pair` are for `Begin` only.
struct Event {
    enum class Kind { Begin, End };
    std::int64_t tick = 0;
    Kind kind = Kind::Begin;
    Pair pair;
    double centerDistance = 0;
    double angle = 0;              ///< From a to b, -180 to 180.
    std::optional<bool> pixelsHit; ///< None where an image is missing.
    std::optional<double> time;    ///< With continuous detection: the first moment of overlap in the tick, 0 to 1.
    Vec2 positionA;                ///< Where the sprites stood when this was measured.
    Vec2 positionB;
    int frameA = 0; ///< The frames that they showed.
    int frameB = 0;
    int colliderA = -1; ///< Under `shape`, the colliders that overlap most deeply, or that met first. Otherwise -1.
    int colliderB = -1;
    /// Where other pairs of layers met at the same moment, a pair of colliders for each.
    Shared<std::vector<std::pair<int, int>>> otherColliders;
    bool operator==(const Event&) const = default;
};

/// The pairs of layers that met, a's first, starting with that of `colliderA` and `colliderB`. Empty unless the event
/// is a begin under `shape`. The names last as long as the scene's assets.
[[nodiscard]] std::vector<std::pair<std::string_view, std::string_view>> layersThatMet(const Scene& scene,
                                                                                       const Event& event);

/// Plays its own copy of a scene. The same scene and keys always give the same run.
class Simulation {
public:
    explicit Simulation(Scene scene);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    /// Plays one tick, unless the run has ended. The events are sorted, and valid until the next call.
    Result<std::span<const Event>> step(Keys keys = {});
    void setMethod(Method method);

    /// Ticks played so far.
    [[nodiscard]] std::int64_t tick() const;
    [[nodiscard]] bool ended() const;
    /// Ticks left of the pause that a hit began.
    [[nodiscard]] int pauseLeft() const;
    /// Where the sprite stood before its last move.
    [[nodiscard]] Vec2 previousPosition(SpriteId sprite) const;
    [[nodiscard]] const Scene& scene() const;
    [[nodiscard]] const World& world() const;

    /// For the library's own use.
    class Impl;
    [[nodiscard]] Impl& impl() const { return *m_impl; }

private:
    std::unique_ptr<Impl> m_impl;
};

} // namespace graze
