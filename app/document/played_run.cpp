#include "document/played_run.h"

#include "document/background.h"
#include "document/excerpt.h"

#include <graze/experimental/effort.h>

#include <utility>

namespace graze::app {
namespace {

/// A twin that has failed is dropped, since it is no longer the same as the timeline on show.
Result<void> moveTwin(PlayedRun::Slot& twin, PlayedRun::Move& move)
{
    if (!twin) {
        return refusal(outOfMemory);
    }
    PlayedRun::Slot moved = std::move(twin);
    return neverThrowing([&] {
        Result<void> result = move(moved);
        twin = std::move(moved);
        return result;
    });
}

} // namespace

void PlayedRun::open(Scene scene)
{
    close();
    m_shown = std::make_unique<Timeline>(std::move(scene));
    if (tickEffort(m_shown->simulation().world()) > 6 * effortInAFrame) {
        m_twin = std::make_shared<Slot>();
        m_worker.start([twin = m_twin, copy = m_shown->simulation().scene()]() mutable {
            std::ignore = neverThrowing([&]() -> Result<void> {
                *twin = std::make_unique<Timeline>(std::move(copy));
                return {};
            });
        });
    }
}

void PlayedRun::close()
{
    m_worker.clear();
    m_waiting.clear();
    m_twin.reset();
    m_shown.reset();
}

void PlayedRun::make(Move move, Then then)
{
    if (!m_twin) {
        then(move(m_shown));
        return;
    }
    m_waiting.push_back({std::make_shared<Move>(std::move(move)), std::move(then)});
    if (m_waiting.size() == 1) {
        startNext();
    }
}

void PlayedRun::startNext()
{
    m_worker.start([this, twin = m_twin, move = m_waiting.front().move] {
        m_worker.report([this, twin, result = moveTwin(*twin, *move)] {
            if (twin == m_twin) {
                take(result);
            }
        });
    });
}

void PlayedRun::take(const Result<void>& result)
{
    const Order done = std::move(m_waiting.front());
    m_waiting.pop_front();
    if (*m_twin) {
        m_shown.swap(*m_twin);
        m_worker.start([twin = m_twin, move = done.move] { std::ignore = moveTwin(*twin, *move); });
    }
    if (!m_waiting.empty()) {
        startNext();
    }
    done.then(result);
}

} // namespace graze::app
