#pragma once

#include "document/change.h"

#include <vector>

namespace graze::app {

/// A scene as it was at one moment, for another thread to read. Its sprites lie in slices, which it shares with earlier
/// snapshots where nothing has changed, so that taking one costs as much as the edit and not as the map.
class Snapshot {
public:
    Snapshot() = default;
    /// A scene that is a copy already.
    Snapshot(Scene scene);

    /// Copies all sprites, so it is for the other thread.
    [[nodiscard]] Scene scene() const;

    /// Drops the slices that the change touches.
    void forget(const Change& change);
    /// Copies what it lacks. It must have been told of every change since it last did.
    void catchUp(const Scene& scene);

private:
    Shared<Scene> m_rest; ///< Its sprites come before those of the slices.
    std::vector<Shared<std::vector<Sprite>>> m_slices;
};

} // namespace graze::app
