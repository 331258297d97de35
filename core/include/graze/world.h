#pragma once

#include <graze/scene.h>

#include <compare>
#include <cstddef>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace graze {

/// Two different sprites. In lists of hits, `a` is the earlier one.
struct Pair {
    SpriteId a = 0;
    SpriteId b = 0;
    auto operator<=>(const Pair&) const = default; // NOLINT(modernize-use-nullptr): the 0 is the compiler's.
};

/// How two sprites, or under `shape` two of their colliders, stand to each other.
struct SpriteContact {
    Pair pair;
    Method method = Method::Shape;
    int colliderA = -1; ///< Index in the asset's colliders under `shape`, otherwise -1.
    int colliderB = -1;
    Relation relation = Relation::Apart; ///< For display: a hit thinner than `touchDepth` shows as a touch.
    bool hit = false;
    Vec2 centerA;
    Vec2 centerB;
    double centerDistance = 0;
    std::optional<double> area; ///< None under `span`.
    double depth = 0;           ///< 0 under `pixel`, like `gap`.
    double gap = 0;
    Vec2 normal{1, 0}; ///< Moving b along it parts the two.
};

/// Stands for a sprite that is gone, in `World::rearrange`.
inline constexpr SpriteId noSprite = std::numeric_limits<SpriteId>::max();

/// Which sprites of a scene hit, kept current. The scene must be valid and outlive the world, and the world must
/// be told of each change before it is asked again. One thread at a time may use it.
class World {
public:
    explicit World(const Scene& scene);
    explicit World(Scene&&) = delete;
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    /// After any change at all, the method and the ignored layers included.
    void rebuild();
    /// After these sprites changed in any way, or were appended.
    void update(std::span<const SpriteId> changed);
    /// After sprites were inserted, removed or reordered. `newIds[old]` is where each went, or `noSprite`.
    void rearrange(std::span<const SpriteId> newIds);

    [[nodiscard]] const Scene& scene() const;

    /// Why the list of hits is not whole: a limit on work, a missing image that the method needs, or a sprite whose
    /// position, rotation or scale is NaN or infinite, which hits nothing until it is put right.
    /// Questions about one sprite, one pair or one area are still answered.
    [[nodiscard]] std::optional<Problem> problem() const;
    /// Sorted. Valid until the next change. Empty past the limit on contacts.
    [[nodiscard]] std::span<const Pair> hits() const;
    /// Past the limit on contacts, it is that limit plus one.
    [[nodiscard]] std::size_t hitCount() const;
    /// The sprites that hit this one, in order.
    [[nodiscard]] std::vector<SpriteId> hitsOf(SpriteId sprite) const;
    /// At most `limit` hits that can be seen in `area`, sorted: first those with both sprites in it, then with one.
    [[nodiscard]] std::vector<Pair> hitsIn(const Box& area, std::size_t limit) const;

    /// The sprites whose frames or tested bounds may reach into `area`, in drawing order.
    [[nodiscard]] std::vector<SpriteId> spritesIn(const Box& area) const;
    /// The sprite that hits this one most deeply, or else the one with the smallest gap under the scene's method.
    [[nodiscard]] std::optional<SpriteId> nearest(SpriteId sprite) const;

    /// The pair's hits; under `shape`, also its colliders whose gap is at most `margin`, if that is given.
    [[nodiscard]] std::vector<SpriteContact> contacts(Pair pair, std::optional<double> margin = {}) const;
    /// `contacts` of the whole scene, in order. A refusal comes before the first call of `visit`.
    Result<void> forEachContact(std::optional<double> margin,
                                const std::function<void(const SpriteContact&)>& visit) const;
    /// The pair's deepest or nearest contact under any method, however far apart they are. None where the method has
    /// nothing to compare: no colliders that may meet, or no pixels to be had.
    [[nodiscard]] std::optional<SpriteContact> measure(Pair pair, Method method) const;
    /// What both cover. Under `span` it is the strip from the top of the higher frame to the bottom of the lower.
    [[nodiscard]] Region region(const SpriteContact& contact) const;

    /// For the library's own use.
    class Impl;
    [[nodiscard]] Impl& impl() const { return *m_impl; }

private:
    std::unique_ptr<Impl> m_impl;
};

} // namespace graze
