#pragma once

#include <graze/job.h>
#include <graze/world.h>

#include <memory>

/// For a window that must not wait: a world that leaves a long search of all its pairs to another thread.
namespace graze {

/// It puts off a search of 1,000 sprites or more that takes longer than `milliseconds`. Until `takeHits`, it is like a
/// world past the limit on contacts: `problem` says so, and questions about one sprite, pair or area are answered.
[[nodiscard]] World impatientWorld(const Scene& scene, double milliseconds);
World impatientWorld(Scene&&, double) = delete;

[[nodiscard]] bool hitsArePutOff(const World& world);
/// While they are: whether the sprite was in a hit before, as far as `isHit` had found out.
[[nodiscard]] bool wasHit(const World& world, SpriteId sprite);

struct FoundHits;

/// The search, on a copy of the world's scene.
[[nodiscard]] Result<std::shared_ptr<FoundHits>> findHits(const Scene& scene, const Job& job = {});
/// Empties `found`. The world's scene must not have changed since it was copied.
void takeHits(World& world, FoundHits& found);

} // namespace graze
