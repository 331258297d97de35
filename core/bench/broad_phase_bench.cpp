#include "broad_phase_peers.h"
#include "crowd_cases.h"
#include "detect/classic.h"
#include "harness.h"

#include <graze/experimental/parallel.h>

namespace graze::bench {
namespace {

struct PeerKind {
    std::string name;
    std::function<std::unique_ptr<BroadPhasePeer>(std::vector<Mover>&)> make;
};

std::vector<PeerKind> allPeerKinds()
{
    const auto chipmunk = [](double cell) {
        return [cell](std::vector<Mover>& movers) { return std::make_unique<ChipmunkIndex>(movers, cell); };
    };
    return {{"Box2D tree", [](std::vector<Mover>& movers) { return std::make_unique<Box2dTree>(movers); }},
            {"Chipmunk tree", chipmunk(0)},
            {"Chipmunk hash, 96 px", chipmunk(96)},
            {"Chipmunk hash, 256 px", chipmunk(256)},
            {"Boost R-tree", [](std::vector<Mover>& movers) { return std::make_unique<BoostTree>(movers); }}};
}

/// The same for the same pairs in any order.
std::uint64_t digestOf(const std::vector<Pair>& pairs)
{
    std::uint64_t digest = 0;
    for (const Pair pair : pairs) {
        const std::uint64_t key = (std::uint64_t(std::min(pair.a, pair.b)) << 32) + std::max(pair.a, pair.b);
        digest += (key * 0x9e3779b97f4a7c15) ^ (key * 0xc2b2ae3d27d4eb4f >> 31);
    }
    return digest;
}

/// One crowd, ours against several peers. Each list of times has the peers, then ours on one thread, then on all.
class BroadPhaseRace {
public:
    BroadPhaseRace(const CrowdCase& crowd, std::size_t count, const std::vector<PeerKind>& kinds)
        : m_name(crowd.nameAt(count)), m_kinds(kinds), m_peers(kinds.size())
    {
        for (const Sprite& sprite : makeCrowd(crowd.layout, count).sprites) {
            m_frames.push_back(uprightFrame(sprite));
            m_bounds.push_back(boundsAround(m_frames.back()));
            m_movers.push_back({m_bounds.back(), sprite.motion->velocity});
        }
    }

    std::vector<double> fromScratch()
    {
        m_peers.clear();
        return timeAll([&](std::size_t peer) {
            m_peers.push_back(m_kinds[peer].make(m_movers));
            m_peers.back()->start(m_pairs);
        });
    }

    /// The mean of a few ticks, since an index with fattened boxes has cheap ticks and dear ones.
    std::vector<double> inMotion(int ticks)
    {
        std::vector<double> mean(m_kinds.size() + 2);
        for (int tick = 0; tick < ticks; ++tick) {
            moveAll();
            const std::vector<double> times = timeAll([&](std::size_t peer) { m_peers[peer]->update(m_pairs); });
            std::transform(mean.begin(), mean.end(), times.begin(), mean.begin(),
                           [&](double sum, double time) { return sum + time / ticks; });
        }
        return mean;
    }

    void report(const std::string& work, const std::vector<double>& times, double target) const
    {
        const std::size_t peers = m_kinds.size();
        const std::size_t best = std::min_element(times.begin(), times.begin() + peers) - times.begin();
        reportRatio({work, m_name, m_kinds[best].name}, {times[peers], times[best]}, target);
        reportRatio({work + ", all threads", m_name, m_kinds[best].name}, {times[peers + 1], times[best]}, noTarget);
    }

private:
    void moveAll()
    {
        for (std::size_t id = 0; id < m_frames.size(); ++id) {
            const Vec2 by = m_movers[id].velocity;
            Box& frame = m_frames[id];
            frame = {frame.left + by.x, frame.top + by.y, frame.right + by.x, frame.bottom + by.y};
            m_movers[id].bounds = m_bounds[id] = boundsAround(frame);
        }
    }

    std::vector<double> timeAll(const std::function<void(std::size_t)>& runPeer)
    {
        std::vector<double> times(m_kinds.size());
        std::vector<Pair> ours;
        for (const unsigned threads : {1, 0}) {
            setThreadCount(threads);
            times.push_back(timeMs([&] { ours = overlappingPairs(m_bounds, 10'000'000).value(); }));
        }
        m_pairs.reserve(ours.size());
        for (std::size_t peer = 0; peer < m_kinds.size(); ++peer) {
            m_pairs.clear();
            times[peer] = timeMs([&] { runPeer(peer); });
            require(digestOf(m_pairs) == digestOf(ours), m_kinds[peer].name + " on " + m_name);
        }
        return times;
    }

    std::string m_name;
    std::vector<PeerKind> m_kinds;
    std::vector<Box> m_frames;
    std::vector<Bounds> m_bounds;
    std::vector<Mover> m_movers;
    std::vector<std::unique_ptr<BroadPhasePeer>> m_peers;
    std::vector<Pair> m_pairs;
};

std::vector<double> bestTimes(int rounds, const std::function<std::vector<double>()>& round)
{
    std::vector<double> best = round();
    while (--rounds > 0) {
        const std::vector<double> times = round();
        std::transform(best.begin(), best.end(), times.begin(), best.begin(),
                       [](double a, double b) { return std::min(a, b); });
    }
    return best;
}

/// Returns the peers that took at most `slack` times as long as the fastest, at either work.
std::vector<PeerKind> raceOnCrowd(const CrowdCase& crowd, std::size_t count, const std::vector<PeerKind>& kinds,
                                  double slack = 1)
{
    const bool slow = count > 100'000 || crowd.layout == CrowdLayout::Pile;
    const int rounds = slow ? 1 : 3;
    const double target = count == 100'000 ? 3 : noTarget;
    BroadPhaseRace race(crowd, count, kinds);
    const std::vector<double> scratch = bestTimes(rounds, [&] { return race.fromScratch(); });
    // A new tree's boxes are all still inside their margins, so the first ticks are not timed.
    race.inMotion(slow ? 1 : 5);
    const std::vector<double> motion = bestTimes(rounds, [&] { return race.inMotion(slow ? 2 : 3); });
    race.report("All pairs from scratch", scratch, target);
    race.report("All pairs after all moved", motion, target);

    const auto isClose = [&](const std::vector<double>& times, std::size_t peer) {
        return times[peer] <= slack * *std::min_element(times.begin(), times.begin() + kinds.size());
    };
    std::vector<PeerKind> close;
    for (std::size_t peer = 0; peer < kinds.size(); ++peer) {
        if (isClose(scratch, peer) || isClose(motion, peer)) {
            close.push_back(kinds[peer]);
        }
    }
    return close;
}

} // namespace
} // namespace graze::bench

/// With any argument, it runs only 10,000 and 100,000 sprites.
int main(int argc, char** /*argv*/)
{
    using namespace graze::bench;
    const bool allSizes = argc == 1;
    for (const CrowdCase& crowd : crowdCases) {
        if (allSizes) {
            raceOnCrowd(crowd, 1'000, allPeerKinds());
        }
        // Peers that are far behind stay out of the larger races, which they would drag out for minutes.
        const std::vector<PeerKind> contenders = raceOnCrowd(crowd, 10'000, allPeerKinds(), 2.5);
        const std::vector<PeerKind> fastest = raceOnCrowd(crowd, 100'000, contenders);
        if (allSizes) {
            raceOnCrowd(crowd, 1'000'000, fastest);
        }
    }
    if (allSizes) {
        raceOnCrowd(pileCase, 2'000, allPeerKinds());
    }
}
