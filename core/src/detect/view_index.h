#pragma once

#include "detect/footprints.h"

namespace graze {

/// Where each sprite may be drawn: its frame, its colliders and what the method tests. It is brought up to date only
/// when it is asked, so a world that nobody looks at does not pay for it.
class ViewIndex {
public:
    void forgetAll();
    void forget(std::span<const SpriteId> changed);

    [[nodiscard]] const SpatialIndex& current(const Scene& scene, const Footprints& footprints,
                                              const BodyStore& bodies);

private:
    SpatialIndex m_index;
    bool m_allStale = true;
    std::vector<SpriteId> m_stale;
};

} // namespace graze
