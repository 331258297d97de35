#pragma once

#include "drawing/sight.h"

#include <vector>

namespace graze::app {

/// Which outlines and overlap regions a frame shows, and how finely. Making it is quick; painting it may not be.
struct ContactPlan {
    struct Outline {
        SpriteId sprite = 0;
        bool hit = false;
        bool full = false; ///< A wide line with a halo.
        bool operator==(const Outline&) const = default;
    };

    Detail detail = Detail::Full;
    bool smooth = true; ///< Of thin lines.
    std::vector<Outline> outlines;
    std::vector<Pair> flat;
    std::vector<Pair> hatched; ///< These also get a center line and its length.
    bool operator==(const ContactPlan&) const = default;
};

/// Where the sight shows no hits, it only has the outlines of what the method tests.
[[nodiscard]] ContactPlan planContacts(const Sight& sight);

} // namespace graze::app
