#include "play/checkpoints.h"

#include <graze/experimental/timeline.h>

#include <algorithm>

namespace graze {
namespace {

constexpr std::int64_t checkpointEvery = 30; ///< Ticks.
/// A replay that only moves sprites takes this many ticks between two reports of progress.
constexpr std::int64_t coastingStride = 120;

} // namespace

struct Timeline::State {
    /// How many events there had been when a tick was over.
    struct Tally {
        std::int64_t tick = 0;
        std::uint64_t events = 0;
    };

    State(Scene scene, const TimelineLimits& limits)
        : simulation(std::move(scene)),
          checkpoints(simulation.impl().snapshot(), limits.checkpoints, limits.checkpointBytes),
          inputs{{.method = simulation.scene().settings.method}}, maxEvents(limits.events)
    {
        simulation.impl().events().setLimit(maxEvents);
    }

    [[nodiscard]] std::vector<PlayInput>::const_iterator inputOf(std::int64_t tick) const
    {
        const auto started = [&](const PlayInput& input) { return input.first <= tick; };
        return std::partition_point(inputs.begin() + 1, inputs.end(), started) - 1;
    }

    /// The method to show once `tick` is over.
    [[nodiscard]] Method methodAfter(std::int64_t tick) const
    {
        return tick == length ? inputs.back().method : inputOf(tick)->method;
    }

    /// For the tick after the last.
    void recordInput(Keys keys, Method method)
    {
        if (inputs.back().first > length) {
            inputs.pop_back();
        }
        if (inputs.empty() || inputs.back().keys != keys || inputs.back().method != method) {
            inputs.push_back({length + 1, keys, method});
        }
    }

    void recordEvents(const TickEvents& added)
    {
        if (added.count() == 0) {
            return;
        }
        tallies.push_back({length, tallies.back().events + added.count()});
        const std::span<const Event> kept = added.list();
        const std::size_t excess = std::max(events.size() + kept.size(), maxEvents) - maxEvents;
        events.erase(events.begin(), events.begin() + std::ptrdiff_t(excess));
        events.insert(events.end(), kept.begin(), kept.end());
    }

    void dropFuture()
    {
        if (simulation.tick() == length) {
            return;
        }
        length = simulation.tick();
        checkpoints.dropAfter(length);
        inputs.erase(inputOf(length) + 1, inputs.end());
        while (!events.empty() && events.back().tick > length) {
            events.pop_back();
        }
        while (tallies.back().tick > length) {
            tallies.pop_back();
        }
    }

    void checkpointIfDue()
    {
        if (simulation.tick() - checkpoints.before(simulation.tick()).tick >= checkpointEvery) {
            checkpoints.add(simulation.impl().snapshot());
        }
    }

    /// Stops early, and returns false, once `goOn` does.
    bool replayTo(std::int64_t target, const std::function<bool()>& goOn)
    {
        Simulation::Impl& run = simulation.impl();
        bool wanted = true;
        while (simulation.tick() < target) {
            const std::int64_t next = simulation.tick() + 1;
            const auto input = inputOf(next);
            if (!wanted || next == target || run.hitsMatter()) {
                run.replay(input->keys, input->method);
            } else {
                const std::int64_t change = input + 1 == inputs.end() ? target : (input + 1)->first;
                run.coast(input->keys, std::min({target, change, next + coastingStride}) - 1);
            }
            if (!wanted) {
                return false;
            }
            wanted = goOn();
        }
        return wanted;
    }

    Simulation simulation;
    Checkpoints checkpoints;
    std::vector<PlayInput> inputs;
    std::deque<Event> events;
    std::vector<Tally> tallies{Tally{}};
    std::size_t maxEvents;
    std::int64_t length = 0;
};

Timeline::Timeline(Scene scene, const TimelineLimits& limits)
    : m_state(std::make_unique<State>(std::move(scene), limits))
{
}

Timeline::~Timeline() = default;

Result<void> Timeline::advance(Keys keys)
{
    State& state = *m_state;
    Simulation& simulation = state.simulation;
    if (simulation.ended()) {
        return {};
    }
    if (simulation.tick() < state.length && keys == Keys{}) {
        state.replayTo(simulation.tick() + 1, [] { return true; });
        simulation.setMethod(state.methodAfter(simulation.tick()));
        state.checkpointIfDue();
        return {};
    }
    state.dropFuture();
    return simulation.step(keys).map([&](std::span<const Event> /*events*/) {
        state.recordInput(keys, simulation.scene().settings.method);
        ++state.length;
        state.recordEvents(simulation.impl().events());
        state.checkpointIfDue();
    });
}

void Timeline::setMethod(Method method)
{
    if (method != m_state->simulation.scene().settings.method) {
        m_state->dropFuture();
        m_state->recordInput({}, method);
        m_state->simulation.setMethod(method);
    }
}

void Timeline::seek(std::int64_t tick, const std::function<bool(std::int64_t, std::int64_t)>& goOn)
{
    State& state = *m_state;
    Simulation& simulation = state.simulation;
    const std::int64_t target = std::clamp<std::int64_t>(tick, 0, state.length);
    const Snapshot& nearest = state.checkpoints.before(target);
    if (target < simulation.tick() || nearest.tick > simulation.tick()) {
        simulation.impl().restore(nearest);
    }
    const std::int64_t start = simulation.tick();
    const auto report = [&] { return !goOn || goOn(simulation.tick() - start, target - start); };
    // A checkpoint at each half of the remaining way makes the next seek nearby a short one.
    while (simulation.tick() < target) {
        const std::int64_t rest = target - simulation.tick();
        if (!state.replayTo(rest < 2 * checkpointEvery ? target : target - rest / 2, report)) {
            break;
        }
        state.checkpointIfDue();
    }
    simulation.impl().settle();
    simulation.setMethod(state.methodAfter(simulation.tick()));
}

const Simulation& Timeline::simulation() const
{
    return m_state->simulation;
}

std::int64_t Timeline::length() const
{
    return m_state->length;
}

std::span<const PlayInput> Timeline::inputs() const
{
    return m_state->inputs;
}

const std::deque<Event>& Timeline::events() const
{
    return m_state->events;
}

std::uint64_t Timeline::droppedEvents() const
{
    return m_state->tallies.back().events - m_state->events.size();
}

std::size_t Timeline::recordBytes() const
{
    return m_state->checkpoints.bytes() + m_state->events.size() * sizeof(Event) +
           m_state->inputs.capacity() * sizeof(PlayInput) + m_state->tallies.capacity() * sizeof(State::Tally);
}

} // namespace graze
