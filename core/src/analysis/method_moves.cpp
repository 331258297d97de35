#include "analysis/method_moves.h"

#include "detect/classic.h"
#include "detect/colliders.h"

#include <graze/body.h>
#include <graze/experimental/parallel.h>

#include <bit>

namespace graze {
namespace {

/// Holds the whole-pixel moves after which `b` reaches into `a`.
PixelBox movesInto(const Box& a, const Box& b)
{
    return {int(std::floor(a.left - b.right)) + 1, int(std::floor(a.top - b.bottom)) + 1,
            int(std::ceil(a.right - b.left)), int(std::ceil(a.bottom - b.top))};
}

/// With room for the rounding of floats.
Box circleBounds(const Sprite& sprite)
{
    const double side = 2 * classicCircle(sprite).radius;
    return grown(Box{0, 0, side, side}, side * 1e-6);
}

std::optional<Box> colliderBounds(const Sprite& sprite)
{
    std::optional<Box> all;
    for (const Collider& collider : sprite.asset->collidersOrDefault()) {
        if (collider.existsOn(sprite.frame)) {
            const Box box = bounds(placed(collider.shape(sprite.asset->frameSize()), sprite.placement()));
            all = all ? united(*all, box) : box;
        }
    }
    return all;
}

template <class Hits>
void markWhere(Mask& moves, const Job& job, const Hits& hits)
{
    const PixelBox box = moves.bounds();
    parallelFor(box.height(), (1 << 18) / box.width() + 1, [&](std::size_t begin, std::size_t end) {
        for (int y = box.top + int(begin); y < box.top + int(end) && !job.stopped(); ++y) {
            for (int x = box.left; x < box.right; ++x) {
                const int left = x;
                while (x < box.right && hits(Vec2{double(x), double(y)})) {
                    ++x;
                }
                if (x > left) {
                    moves.fill(y, {left, x});
                }
            }
        }
    });
}

struct PlacedCollider {
    PlacedBody body;
    Box bounds;
    const std::string* layer;
};

std::vector<PlacedCollider> largestFirst(const SpriteColliders& colliders)
{
    std::vector<PlacedCollider> list;
    for (int index = 0; index < colliders.size(); ++index) {
        if (colliders.exists(index)) {
            list.push_back({colliders.body(index), bounds(colliders.body(index)), &colliders.layer(index)});
        }
    }
    std::sort(list.begin(), list.end(), [](const PlacedCollider& a, const PlacedCollider& b) {
        return a.bounds.width() * a.bounds.height() > b.bounds.width() * b.bounds.height();
    });
    return list;
}

bool isFull(const Mask& mask, const PixelBox& box)
{
    for (int y = box.top; y < box.bottom; ++y) {
        for (int x = box.left; x < box.right; x += 64) {
            if (std::countr_one(mask.bitsAt(x, y)) < std::min(box.right - x, 64)) {
                return false;
            }
        }
    }
    return true;
}

void markColliderHits(Mask& moves, const Sprite& a, const Sprite& b, const SceneSettings& settings, const Job& job)
{
    const SpriteColliders ofA(a);
    const SpriteColliders ofB(b);
    const std::vector<PlacedCollider> moving = largestFirst(ofB);
    for (const PlacedCollider& held : largestFirst(ofA)) {
        for (const PlacedCollider& moved : moving) {
            if (job.stopped()) {
                return;
            }
            // Small colliders mostly hit where large ones already do.
            if (isFull(moves, movesInto(held.bounds, moved.bounds)) || settings.ignores(*held.layer, *moved.layer)) {
                continue;
            }
            for (const MoveRun& run : overlappingMoves(held.body, moved.body)) {
                moves.fill(run.y, {run.first, run.last + 1});
            }
        }
    }
}

} // namespace

PixelBox methodReach(const Sprite& a, const Sprite& b, Method method)
{
    if (method == Method::Box) {
        return {-classicBox(b).right, -classicBox(b).bottom, classicBox(a).right, classicBox(a).bottom};
    }
    if (method == Method::Distance) {
        return movesInto(circleBounds(a), circleBounds(b));
    }
    const std::optional<Box> first = colliderBounds(a);
    const std::optional<Box> second = colliderBounds(b);
    return first && second ? movesInto(*first, *second) : PixelBox{};
}

Mask methodMoves(const Sprite& a, const Sprite& b, Method method, const SceneSettings& settings, const PixelBox& window,
                 const Job& job)
{
    if (window.empty()) {
        return {};
    }
    Mask moves(window);
    const Vec2 size = b.asset->frameSize();
    if (method == Method::Box) {
        const PixelBox held = classicBox(a);
        markWhere(moves, job, [&](Vec2 at) { return boxesHit(held, classicBox(at, size, b.scale)); });
    } else if (method == Method::Distance) {
        const ClassicCircle held = classicCircle(a);
        markWhere(moves, job, [&](Vec2 at) { return circlesHit(held, classicCircle(at, size, b.scale)); });
    } else {
        markColliderHits(moves, a, b, settings, job);
    }
    return moves;
}

} // namespace graze
