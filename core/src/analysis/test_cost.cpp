#include "analysis/test_cost.h"

#include "detect/colliders.h"
#include "pixels/coverage.h"

// The constants are the ratios that the test-cost benchmark measures, rounded.
namespace graze {
namespace {

constexpr double distanceCost = 1.2;
constexpr double pixelCost = 20;
constexpr double costPerMaskWord = 0.3;

/// A collider's half of the cost of a test with another of its kind.
double colliderCost(const Sprite& sprite, int index, const Body& body)
{
    switch (body.kind()) {
    case Body::Kind::Circle: return 1;
    case Body::Kind::Capsule: return 4;
    case Body::Kind::Rect: return 3;
    default: break;
    }
    const Collider& collider = sprite.asset->collidersOrDefault()[index];
    return 4 + 0.5 * double(std::get<Polygon>(collider.geometry).points.size());
}

double shapeTestCost(const Sprite& a, const Sprite& b, const SceneSettings& settings)
{
    const SpriteColliders first(a);
    const SpriteColliders second(b);
    double cost = 0;
    forEachColliderPair(first, second, settings, anyDistance, [&](int i, int j) {
        cost += colliderCost(a, i, first.body(i).body()) + colliderCost(b, j, second.body(j).body());
        return true;
    });
    return std::max(cost, 2.0);
}

/// On average, the bounds share half the width and half the height of the smaller sprite.
double pixelTestCost(const PixelBox& a, const PixelBox& b)
{
    const double rows = std::min(a.height(), b.height()) / 2.0;
    const double words = std::min(a.width(), b.width()) / 128.0 + 1;
    return pixelCost + costPerMaskWord * rows * words;
}

} // namespace

double testCost(const Sprite& a, const Sprite& b, Method method, const SceneSettings& settings)
{
    switch (method) {
    case Method::Distance: return distanceCost;
    case Method::Shape: return shapeTestCost(a, b, settings);
    case Method::Pixel: return pixelTestCost(coverageBounds(a), coverageBounds(b));
    default: return 1;
    }
}

} // namespace graze
