#include "analysis/collider_error.h"
#include "lesson/judges.h"

#include <graze/analysis.h>
#include <graze/experimental/cause.h>
#include <graze/experimental/match.h>

#include <algorithm>

namespace graze {
namespace {

constexpr Cause noArtToMeasure{
    "no-art-to-measure", GRAZE_TEXT("Problem", "An error is measured against an image, and this sprite has none.")};

int verticesOf(const Sprite& sprite)
{
    int count = 0;
    for (const Collider& collider : sprite.asset->collidersOrDefault()) {
        const int own = match(
            collider.geometry, [](const RectCollider&) { return 4; }, [](const CircleCollider&) { return 1; },
            [](const Capsule&) { return 2; },
            [](const Polygon& polygon) { return static_cast<int>(polygon.points.size()); });
        count += collider.existsOn(sprite.frame) ? own : 0;
    }
    return count;
}

/// None where there is nothing to hold against the art.
Result<std::optional<double>> errorIn(const GoalCase& given)
{
    if (given.sprites.size() == 1) {
        const Sprite& sprite = given.scene.sprites[given.sprites.front()];
        if (!sprite.asset->hasImage()) {
            return refusal(noArtToMeasure, {}, {.sprite = sprite.name});
        }
        return colliderError(*sprite.asset, sprite.frame, given.job);
    }
    return audit(given.scene, given.pair(), given.scene.settings.method, given.job).map([](const Audit& map) {
        return map.early && map.late ? std::optional(std::max(*map.early, *map.late)) : std::nullopt;
    });
}

} // namespace

Result<GoalCheck> judgeError(const GoalCase& given)
{
    return errorIn(given).map([&](std::optional<double> error) {
        GoalCheck check{.value = error};
        for (const SpriteId id : given.sprites) {
            check.vertices = std::max(check.vertices, verticesOf(given.scene.sprites[id]));
        }
        check.met = error && given.isInRange(*error) && check.vertices <= given.goal.vertices.value_or(check.vertices);
        return check;
    });
}

} // namespace graze
