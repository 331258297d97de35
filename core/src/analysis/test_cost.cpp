#include "analysis/test_cost.h"

#include "detect/one_shape_rules.h"
#include "pixels/coverage.h"

#include <graze/body.h>

// The constants are the ratios that the test-cost benchmark measures, rounded.
namespace graze {
namespace {

/// A collider's half of the cost of a test with another of its kind.
double colliderCost(const Shape& shape)
{
    const auto* polygon = std::get_if<Polygon>(&shape);
    const double vertices = polygon != nullptr ? double(polygon->points.size()) : 0;
    switch (Body(shape).kind()) {
    case Body::Kind::Circle: return 1;
    case Body::Kind::Rect: return 2;
    case Body::Kind::Capsule: return 5;
    case Body::Kind::Convex: return 1.3 * vertices;
    case Body::Kind::Concave: break;
    }
    // Most of its convex pieces are ruled out by their bounds.
    return 4.5 * std::sqrt(vertices);
}

double collidersCost(const Sprite& sprite)
{
    double cost = 0;
    for (const Collider& collider : sprite.asset->collidersOrDefault()) {
        cost += collider.existsOn(sprite.frame) ? colliderCost(collider.shape(sprite.asset->frameSize())) : 0;
    }
    return std::max(cost, 1.0);
}

/// Finding the two masks, and comparing the rows that they share.
double pixelTestCost(const PixelBox& a, const PixelBox& b)
{
    return 50 + double(std::min(a.width(), b.width())) * std::min(a.height(), b.height()) / 750;
}

} // namespace

double testCost(const Sprite& a, const Sprite& b, Method method)
{
    switch (infoOf(method).subject) {
    case MethodInfo::Subject::Colliders: return collidersCost(a) + collidersCost(b);
    case MethodInfo::Subject::Pixels: return pixelTestCost(coverageBounds(a), coverageBounds(b));
    case MethodInfo::Subject::OneShape: break;
    }
    return oneShapeRulesOf(method).cost();
}

} // namespace graze
