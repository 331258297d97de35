#pragma once

#include <graze/world.h>

#include <vector>

namespace graze::app {

/// What the window's thread spends on one question, in the library's units of effort. Dearer ones go to another thread.
inline constexpr double effortInAFrame = 5000;

/// A copy of some of a scene's sprites, which another thread can read. They keep their order, and share their assets.
class Excerpt {
public:
    /// `ids` may come in any order, and more than once.
    Excerpt(const Scene& whole, std::vector<SpriteId> ids);

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    /// From the whole scene's ids to the excerpt's.
    [[nodiscard]] SpriteId inner(SpriteId id) const;
    [[nodiscard]] Pair inner(Pair pair) const { return {inner(pair.a), inner(pair.b)}; }
    [[nodiscard]] SpriteId outer(SpriteId id) const { return m_ids[id]; }
    [[nodiscard]] Pair outer(Pair pair) const { return {outer(pair.a), outer(pair.b)}; }

    /// An asset that was replaced counts as changed, since its pixels may have.
    bool operator==(const Excerpt& other) const;

private:
    std::vector<SpriteId> m_ids;
    Scene m_scene;
};

/// The world of one excerpt after the other. It lives on the thread that reads them, and prepares each asset once.
class ExcerptWorld {
public:
    ExcerptWorld() = default;
    /// A copy starts empty, so that the work that holds one can be passed around.
    ExcerptWorld(const ExcerptWorld& /*other*/) : ExcerptWorld() {}
    ExcerptWorld& operator=(const ExcerptWorld&) = delete;

    /// Lasts until the next call.
    [[nodiscard]] const World& of(const Excerpt& excerpt);

private:
    Scene m_scene;
    World m_world{m_scene};
};

} // namespace graze::app
