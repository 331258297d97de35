#include "lesson/judges.h"

#include <graze/experimental/guarded.h>

#include <algorithm>
#include <map>

namespace graze {
namespace {

constexpr int ticksToStick = ticksPerSecond / 2;

/// Counts how often a goal's event happens in a run.
class EventTally {
public:
    explicit EventTally(const GoalCase& given) : m_given(given) {}

    [[nodiscard]] int count() const { return m_count; }

    /// After a tick that was played under the goal's method.
    void add(const Simulation& run, std::span<const Event> events, bool wasPaused)
    {
        using What = Goal::Event;
        const What wanted = m_given.goal.event;
        bool anyHit = false;
        for (const Event& event : events) {
            if (concerns(event.pair)) {
                const bool begins = event.kind == Event::Kind::Begin;
                const bool isFalse = begins && event.pixelsHit == false;
                m_count += (wanted == What::Hit && begins) || (wanted == What::Part && !begins) ||
                                   (wanted == What::FalseHit && isFalse)
                               ? 1
                               : 0;
                anyHit = anyHit || begins;
            }
        }
        if (wanted == What::End) {
            m_count = run.ended() ? 1 : 0;
        } else if (wanted == What::Clear) {
            const bool isHit = std::ranges::any_of(run.world().hits(), [this](Pair pair) { return concerns(pair); });
            m_isSpoiled = m_isSpoiled || anyHit || isHit;
            m_count = m_isSpoiled ? 0 : m_count + 1;
        } else if (wanted == What::Stick && !wasPaused) {
            ageHits(run);
        }
    }

    /// After a tick under another method, in which a hit would go unseen.
    void skip() { m_isSpoiled = true; }

private:
    [[nodiscard]] bool concerns(Pair pair) const
    {
        return std::ranges::all_of(m_given.sprites, [pair](SpriteId id) { return id == pair.a || id == pair.b; });
    }

    void ageHits(const Simulation& run)
    {
        std::map<Pair, int> ages;
        for (const Pair pair : run.world().hits()) {
            if (concerns(pair)) {
                ages[pair] = m_ages[pair] + 1;
                m_count += ages[pair] == ticksToStick ? 1 : 0;
            }
        }
        m_ages = std::move(ages);
    }

    const GoalCase& m_given;
    int m_count = 0;
    bool m_isSpoiled = false;
    std::map<Pair, int> m_ages; ///< For how many ticks each hit has lasted.
};

} // namespace

Result<GoalCheck> judgePlay(const GoalCase& given)
{
    const Method method = given.scene.settings.method;
    const double lastTick = std::min<double>(
        {given.goal.most.value_or(mostGoalTicks), mostGoalTicks, static_cast<double>(given.proof.steps)});
    Simulation run(given.scene);
    EventTally tally(given);
    PlayInput input{.method = method};
    auto next = given.proof.keys.begin();
    for (int tick = 1; tick <= lastTick && !run.ended(); ++tick) {
        stopIfCancelled(given.job);
        for (; next != given.proof.keys.end() && next->first <= tick; ++next) {
            input = *next;
        }
        if (input.method != run.scene().settings.method) {
            run.setMethod(input.method);
        }
        const bool wasPaused = run.pauseLeft() > 0;
        const Result<std::span<const Event>> events = run.step(input.keys);
        if (!events) {
            return tl::unexpected<Problem>(events.error());
        }
        if (input.method == method) {
            tally.add(run, *events, wasPaused);
        } else {
            tally.skip();
        }
        if (tally.count() >= std::max(given.goal.least.value_or(1), 1.0)) {
            return GoalCheck{.met = true, .value = tally.count(), .ticks = tick};
        }
    }
    return GoalCheck{.value = tally.count()};
}

} // namespace graze
