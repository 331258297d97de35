#include "analysis/method_moves.h"

#include "detect/colliders.h"
#include "detect/one_shape_rules.h"

#include <graze/body.h>
#include <graze/experimental/basics.h>

#include <bit>

namespace graze {
namespace {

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
    if (!infoOf(method).usesColliders()) {
        return oneShapeRulesOf(method).reach(a, b);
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
    if (infoOf(method).usesColliders()) {
        markColliderHits(moves, a, b, settings, job);
    } else {
        oneShapeRulesOf(method).markHits(moves, a, b, job);
    }
    return moves;
}

} // namespace graze
