#include "harness.h"

#include <graze/experimental/crowd.h>
#include <graze/experimental/parallel.h>
#include <graze/experimental/timeline.h>

#include <array>
#include <utility>

namespace graze::bench {
namespace {

constexpr std::size_t tickCrowdSize = 100'000;
constexpr int ticksPerRound = 5;

/// The mean tick of the best round, in ms. The first tick, on which every hit begins, is left out.
double timeTicks(const Scene& scene, int rounds)
{
    Simulation run(scene);
    std::ptrdiff_t hitting = 0;
    const auto step = [&] {
        const Result<std::span<const Event>> events = run.step();
        require(events.has_value(), "a tick was refused");
        for (const Event& event : *events) {
            hitting += event.kind == Event::Kind::Begin ? 1 : -1;
        }
    };
    step();
    const double best = bestOf(
        [&] {
            for (int tick = 0; tick < ticksPerRound; ++tick) {
                step();
            }
        },
        rounds);

    const World fresh(run.scene());
    require(std::ranges::equal(run.world().hits(), fresh.hits()), "the hits after the last tick");
    if (!scene.settings.play.continuous && scene.sprites.front().motion->onHit == Motion::OnHit::None) {
        require(hitting == std::ssize(fresh.hits()), "begins minus ends");
    }
    return best / ticksPerRound;
}

void benchWholeTicks()
{
    constexpr std::array layouts{
        std::pair(CrowdLayout::Uniform, "uniform"), std::pair(CrowdLayout::Clustered, "clustered"),
        std::pair(CrowdLayout::Column, "column"), std::pair(CrowdLayout::MixedSizes, "mixed sizes")};
    for (const auto& [layout, name] : layouts) {
        const Scene crowd = makeCrowd(layout, tickCrowdSize);
        const std::string scene = std::string("100,000 ") + name;
        setThreadCount(0);
        reportTime({"A whole tick, all threads", scene}, timeTicks(crowd, 12));
        setThreadCount(1);
        reportTime({"A whole tick, one thread", scene}, timeTicks(crowd, 6), noTarget);
    }
    setThreadCount(0);
}

void benchDearerTicks()
{
    Scene crowd = makeCrowd(CrowdLayout::Uniform, tickCrowdSize);
    crowd.settings.play.continuous = true;
    reportTime({"A continuous tick, all threads", "100,000 uniform"}, timeTicks(crowd, 3), noTarget);

    crowd.settings.play.continuous = false;
    for (Sprite& sprite : crowd.sprites) {
        Motion motion = *sprite.motion;
        motion.onHit = Motion::OnHit::Bounce;
        sprite.motion = motion;
    }
    reportTime({"A tick in which all bounce, all threads", "100,000 uniform"}, timeTicks(crowd, 3), noTarget);
}

void benchSeek()
{
    constexpr int ticks = 5 * ticksPerSecond;
    Timeline timeline(makeCrowd(CrowdLayout::Uniform, tickCrowdSize));
    for (int tick = 0; tick < ticks; ++tick) {
        require(timeline.advance({}).has_value(), "a tick was refused");
    }
    const Scene last = timeline.simulation().scene();
    // Each seek lands on the tick before a checkpoint, which is the longest replay.
    std::int64_t target = ticks - 1;
    const double ms = bestOf([&] { timeline.seek(std::exchange(target, target - 30)); });
    timeline.seek(ticks - 1);
    require(timeline.advance({}) && timeline.simulation().scene() == last, "the state after a seek");
    reportTime({"A seek on the timeline, all threads", "100,000 uniform"}, ms, noTarget);
}

} // namespace
} // namespace graze::bench

int main()
{
    graze::bench::benchWholeTicks();
    graze::bench::benchDearerTicks();
    graze::bench::benchSeek();
}
