#include "detect/one_shape_rules.h"

#include <graze/experimental/basics.h>

namespace graze {

Vec2 OneShapeRules::centerOffsetAt(const Sprite& a, Vec2 atA, const Sprite& b, Vec2 atB) const
{
    return centroid(shapeAt(b, atB)) - centroid(shapeAt(a, atA));
}

PixelBox OneShapeRules::reach(const Sprite& a, const Sprite& b) const
{
    // With room for the rounding of floats.
    const auto around = [this](const Sprite& sprite) {
        const Box box = bounds(shapeAt(sprite, {}));
        return grown(box, std::max(box.width(), box.height()) * 1e-6);
    };
    return movesInto(around(a), around(b));
}

void OneShapeRules::markHits(Mask& positions, const Sprite& a, const Sprite& b, const Job& job) const
{
    markWhere(positions, job, [&](Vec2 at) { return hitsAt(a, {}, b, at); });
}

} // namespace graze
