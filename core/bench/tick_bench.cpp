#include "crowd_cases.h"
#include "harness.h"

#include <graze/experimental/timeline.h>
#include <graze/threads.h>

#include <array>
#include <utility>

namespace graze::bench {
namespace {

constexpr std::size_t tickCrowdSize = 100'000;
constexpr int ticksPerRound = 5;
constexpr int tickRounds = 5;
constexpr double dearestTick = 2.5; ///< In plain ticks.

/// A run whose first tick, on which every hit begins, is behind it.
class TimedRun {
public:
    explicit TimedRun(const Scene& scene) : m_run(scene) { step(); }

    void round()
    {
        for (int tick = 0; tick < ticksPerRound; ++tick) {
            step();
        }
    }

    [[nodiscard]] const Simulation& run() const { return m_run; }
    /// The pairs that have begun and not ended.
    [[nodiscard]] std::ptrdiff_t hitting() const { return m_hitting; }

private:
    void step()
    {
        const Result<std::span<const Event>> events = m_run.step();
        require(events.has_value(), "a tick was refused");
        for (const Event& event : *events) {
            m_hitting += event.kind == Event::Kind::Begin ? 1 : -1;
        }
    }

    Simulation m_run;
    std::ptrdiff_t m_hitting = 0;
};

Scene withContinuous(Scene scene)
{
    scene.settings.play.continuous = true;
    return scene;
}

Scene withAllBouncing(Scene scene)
{
    for (Sprite& sprite : scene.sprites) {
        Motion motion = *sprite.motion;
        motion.onHit = Motion::OnHit::Bounce;
        sprite.motion = motion;
    }
    return scene;
}

/// The mean tick of each run's best round, in ms.
std::vector<double> timeTicks(std::vector<TimedRun>& runs)
{
    std::vector<std::function<void()>> rounds(runs.size());
    std::ranges::transform(runs, rounds.begin(), [](TimedRun& run) { return [&run] { run.round(); }; });
    std::vector<double> times = bestOfEach(rounds, tickRounds);
    std::ranges::transform(times, times.begin(), [](double ms) { return ms / ticksPerRound; });
    return times;
}

void checkRuns(const std::vector<TimedRun>& runs, const std::vector<TimedRun>& onOneThread)
{
    for (std::size_t kind = 0; kind < runs.size(); ++kind) {
        const Simulation& run = runs[kind].run();
        require(std::ranges::equal(run.world().hits(), World(run.scene()).hits()), "the hits after the last tick");
        require(run.scene() == onOneThread[kind].run().scene() && runs[kind].hitting() == onOneThread[kind].hitting(),
                "the same run on any number of threads");
    }
    require(runs[0].hitting() == std::ssize(runs[0].run().world().hits()), "begins minus ends");
    require(runs[1].run().scene().sprites == runs[0].run().scene().sprites && runs[1].hitting() >= runs[0].hitting(),
            "continuous detection moves nothing, and misses no hit");
}

/// The kinds of run take turns, so each is held against a plain tick of the same minute.
void benchTicks(const RowChoice& choice, const CrowdCase& crowd)
{
    const std::array<std::string, 3> works{"A whole tick", "A continuous tick", "A tick in which all bounce"};
    const std::string name = crowd.nameAt(tickCrowdSize);
    if (std::ranges::none_of(works, [&](const std::string& work) { return choice.wants(work, name); })) {
        return;
    }
    const Scene plain = makeCrowd(crowd.layout, tickCrowdSize);
    std::vector<TimedRun> onOneThread;
    for (const unsigned threads : {1, 0}) {
        setThreadCount(threads);
        std::vector<TimedRun> runs;
        runs.emplace_back(plain);
        runs.emplace_back(withContinuous(plain));
        // To push every small sprite out of the giants at once is past the limit on work.
        if (crowd.layout != CrowdLayout::MixedSizes) {
            runs.emplace_back(withAllBouncing(plain));
        }
        const std::vector<double> times = timeTicks(runs);
        const std::string on = threads == 1 ? ", one thread" : ", all threads";
        reportTime({works[0] + on, name}, times[0], threads == 1 ? noTarget : frameMs);
        for (std::size_t kind = 1; kind < runs.size(); ++kind) {
            reportRatio({works[kind] + on, name, "a plain tick"}, {times[kind], times[0]}, 1 / dearestTick);
        }
        if (threads == 1) {
            onOneThread = std::move(runs);
        } else {
            checkRuns(runs, onOneThread);
        }
    }
}

void benchSeek(const RowChoice& choice)
{
    const Label label{"A seek on the timeline, all threads", crowdCases[0].nameAt(tickCrowdSize)};
    if (!choice.wants(label.work, label.scene)) {
        return;
    }
    constexpr int ticks = 2 * ticksPerSecond;
    Timeline timeline(makeCrowd(CrowdLayout::Uniform, tickCrowdSize));
    for (int tick = 0; tick < ticks; ++tick) {
        require(timeline.advance({}).has_value(), "a tick was refused");
    }
    const Scene last = timeline.simulation().scene();
    // Each seek lands on the tick before a checkpoint, which is the longest replay.
    std::int64_t target = ticks - 1;
    const double ms = bestOf([&] { timeline.seek(std::exchange(target, target - 30)); }, 4);
    timeline.seek(ticks - 1);
    require(timeline.advance({}) && timeline.simulation().scene() == last, "the state after a seek");
    reportTime(label, ms, noTarget);
}

} // namespace
} // namespace graze::bench

int main(int argc, char** argv)
{
    using namespace graze::bench;
    const RowChoice choice(argc, argv);
    for (const CrowdCase& crowd : crowdCases) {
        benchTicks(choice, crowd);
    }
    benchSeek(choice);
}
