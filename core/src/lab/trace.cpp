#include "detect/colliders.h"
#include "lab/runs.h"

namespace graze {
namespace {

AlgorithmRun* runOf(Algorithm algorithm)
{
    switch (algorithm) {
    case Algorithm::Span: return traceSpan;
    case Algorithm::Box: return traceBox;
    case Algorithm::Distance: return traceDistance;
    case Algorithm::Pixels: return tracePixels;
    case Algorithm::Circles: return traceCircles;
    case Algorithm::CircleRect: return traceCircleRect;
    case Algorithm::PointInPolygon: return tracePointInPolygon;
    case Algorithm::Sat: return traceSat;
    case Algorithm::Minkowski: return traceMinkowski;
    case Algorithm::Gjk: return traceGjk;
    case Algorithm::Epa: return traceEpa;
    case Algorithm::Slabs: return traceSlabs;
    case Algorithm::RayCircle: return traceRayCircle;
    case Algorithm::Sweep: return traceSweep;
    case Algorithm::PushOut:
    case Algorithm::Reflect:
    case Algorithm::Slide:
    case Algorithm::Impulse: return traceResponse;
    case Algorithm::Brute:
    case Algorithm::Grid:
    case Algorithm::Quadtree:
    case Algorithm::SweepAndPrune:
    case Algorithm::Tree: break;
    }
    return traceBroadPhase;
}

Result<Trace> record(const World& world, const TraceInput& input, Recorder& run)
{
    return runOf(input.algorithm)(world, input, run).map([&] { return std::move(run.trace()); });
}

Box boundsToAimAt(const World& world, SpriteId id)
{
    const Sprite& sprite = world.scene().sprites[id];
    return SpriteColliders(world, id).bounds().value_or(frameBounds(sprite.asset->frameSize(), sprite.placement()));
}

} // namespace

Result<Trace> trace(const World& world, const TraceInput& input, std::uint64_t step)
{
    Recorder run(input.algorithm, step);
    return record(world, input, run);
}

Result<Trace> traceEach(const World& world, const TraceInput& input, std::uint64_t most,
                        const std::function<void(const TraceStep&)>& visit)
{
    Recorder run(input.algorithm, lastStep);
    run.visitUpTo(most, visit);
    return record(world, input, run);
}

TraceInput withAimedMove(const World& world, TraceInput input)
{
    const auto rounded = [](Vec2 point) { return Vec2{std::round(point.x), std::round(point.y)}; };
    const Box target = boundsToAimAt(world, input.pair.a);
    const double size = std::max({target.width(), target.height(), 8.0});
    // A little off center, so that no two of the numbers are alike.
    const Vec2 aim = target.center() + Vec2{0, target.height() / 8};
    if (infoOf(input.algorithm).subject == AlgorithmInfo::Subject::Move) {
        input.move = rounded(aim - boundsToAimAt(world, input.pair.b).center());
    } else {
        input.from = rounded(aim - Vec2{1.3, 0.75} * size);
        input.move = rounded(Vec2{2.4, 1.4} * size);
    }
    return input;
}

std::optional<TraceInput> traceInputOf(const World& world, const LabSettings& lab, std::optional<Pair> pair)
{
    using Subject = AlgorithmInfo::Subject;
    const Scene& scene = world.scene();
    const std::optional<Algorithm> algorithm = algorithmFromId(lab.algorithm);
    if (!algorithm) {
        return std::nullopt;
    }
    if (lab.pair.size() == 2 && lab.pair[0] != lab.pair[1] && scene.find(lab.pair[0]) && scene.find(lab.pair[1])) {
        pair = Pair{*scene.find(lab.pair[0]), *scene.find(lab.pair[1])};
    }
    const Subject subject = infoOf(*algorithm).subject;
    if (subject == Subject::Ray && !pair && !scene.sprites.empty()) {
        pair = Pair();
    }
    if (!pair && subject != Subject::Crowd) {
        return std::nullopt;
    }
    TraceInput input{*algorithm, pair.value_or(Pair()), lab.from.value_or(Vec2()), lab.by, lab.cellSize};
    const std::optional<SpriteId> cast = scene.find(lab.cast);
    if (subject == Subject::Move && cast && cast != input.pair.b) {
        input.pair = {cast == input.pair.a ? input.pair.b : input.pair.a, *cast};
    }
    const bool isDrawn = subject == Subject::Ray ? lab.from.has_value() : subject != Subject::Move || cast.has_value();
    return isDrawn ? input : withAimedMove(world, input);
}

} // namespace graze
