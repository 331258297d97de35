#include "lesson/judges.h"
#include "scene/checks.h"

#include <graze/cast.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace graze {
namespace {

using Quantity = Goal::Quantity;

/// Clockwise on screen from the x axis, -180 to 180.
double degreesOf(Vec2 direction)
{
    return std::atan2(direction.y, direction.x) * 180 / std::numbers::pi;
}

template <class Count>
std::optional<double> asNumber(std::optional<Count> count)
{
    return count ? std::optional(static_cast<double>(*count)) : std::nullopt;
}

Result<Trace> traceIn(const GoalCase& given, Algorithm algorithm)
{
    LabSettings lab = given.scene.settings.lab;
    lab.algorithm = infoOf(algorithm).id;
    lab.pair.clear();
    const World world(given.scene);
    const Pair pair = given.sprites.empty() ? Pair() : Pair{given.sprites.front(), given.sprites.back()};
    const std::optional<TraceInput> input = traceInputOf(world, lab, pair);
    return input ? trace(world, *input) : refusal(missingKey, {"sprites"});
}

std::optional<double> quantityOf(const Trace& run, Quantity quantity)
{
    const TraceAnswer& answer = run.answer;
    switch (quantity) {
    case Quantity::Depth: return answer.depth;
    case Quantity::Gap: return answer.gap;
    case Quantity::Angle: return answer.normal ? std::optional(degreesOf(*answer.normal)) : std::nullopt;
    case Quantity::Fraction: return answer.fraction;
    case Quantity::Pairs: return asNumber(answer.pairs);
    case Quantity::Tests: return asNumber(answer.tests);
    case Quantity::Steps: return static_cast<double>(run.stepCount);
    case Quantity::CellSize: return run.cellSize;
    case Quantity::Speed: return answer.velocities ? std::optional(length(answer.velocities->back())) : std::nullopt;
    case Quantity::Distance:
    case Quantity::Area: break;
    }
    return std::nullopt;
}

std::optional<double> quantityOf(const SpriteContact& contact, Quantity quantity)
{
    switch (quantity) {
    case Quantity::Depth: return contact.depth;
    case Quantity::Gap: return contact.gap;
    case Quantity::Distance: return contact.centerDistance;
    case Quantity::Area: return contact.area;
    case Quantity::Angle: return degreesOf(contact.normal);
    default: return std::nullopt;
    }
}

struct CastOutcome {
    SpriteId target = 0;
    std::vector<CastHit> hits;
};

/// Of the scene's cast, or else its ray. None while it has neither.
std::optional<CastOutcome> castIn(const GoalCase& given)
{
    const LabSettings& lab = given.scene.settings.lab;
    const std::optional<SpriteId> caster = given.scene.find(lab.cast);
    if (lab.by == Vec2() || (!caster && !lab.from)) {
        return std::nullopt;
    }
    const World world(given.scene);
    return CastOutcome{given.sprites.front() == caster ? given.sprites.back() : given.sprites.front(),
                       caster ? castSprite(world, *caster, lab.by) : castRay(world, *lab.from, *lab.from + lab.by)};
}

} // namespace

Result<std::optional<double>> quantityIn(const GoalCase& given)
{
    const Quantity quantity = given.goal.quantity.value_or(Quantity::Depth);
    if (const std::optional<Algorithm> algorithm = algorithmFromId(given.goal.algorithm)) {
        return traceIn(given, *algorithm).map([&](const Trace& run) { return quantityOf(run, quantity); });
    }
    if (quantity == Quantity::Fraction) {
        const CastOutcome cast = castIn(given).value_or(CastOutcome());
        const auto hit = std::ranges::find(cast.hits, cast.target, &CastHit::sprite);
        return hit == cast.hits.end() ? std::nullopt : std::optional(hit->fraction);
    }
    const std::optional<SpriteContact> contact = World(given.scene).measure(given.pair(), given.scene.settings.method);
    return contact ? quantityOf(*contact, quantity) : std::nullopt;
}

Result<GoalCheck> judgeTrace(const GoalCase& given)
{
    const std::optional<Algorithm> algorithm = algorithmFromId(given.goal.algorithm);
    if (!algorithm) {
        return refusal(missingKey, {"algorithm"});
    }
    return traceIn(given, *algorithm).map([&](const Trace& run) {
        const bool isAtEnd = run.stepCount == static_cast<std::uint64_t>(given.proof.steps);
        return GoalCheck{.met = isAtEnd && (!given.goal.hit || run.answer.hit == given.goal.hit),
                         .value = static_cast<double>(run.stepCount)};
    });
}

Result<GoalCheck> judgeRay(const GoalCase& given)
{
    const std::optional<CastOutcome> cast = castIn(given);
    if (!cast) {
        return GoalCheck{};
    }
    const auto hit = std::ranges::find(cast->hits, cast->target, &CastHit::sprite);
    const bool misses = hit == cast->hits.end();
    return GoalCheck{.met = given.goal.hit.value_or(true) ? !misses && hit == cast->hits.begin() : misses};
}

} // namespace graze
