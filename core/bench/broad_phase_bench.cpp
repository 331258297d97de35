#include "broad_phase_peers.h"
#include "crowd_cases.h"
#include "harness.h"

#include <graze/pair_finder.h>
#include <graze/threads.h>

#include <utility>

namespace graze::bench {
namespace {

constexpr const char* fromScratch = "All pairs from scratch";
constexpr const char* afterMoves = "All pairs after all moved";

/// The same for the same pairs in any order.
std::uint64_t digestOf(std::span<const Pair> pairs)
{
    std::uint64_t digest = 0;
    for (const Pair pair : pairs) {
        const std::uint64_t key = (std::uint64_t(std::min(pair.a, pair.b)) << 32) + std::max(pair.a, pair.b);
        digest += (key * 0x9e3779b97f4a7c15) ^ (key * 0xc2b2ae3d27d4eb4f >> 31);
    }
    return digest;
}

/// The frames of a crowd, which turn at the world's edges. Ours hold the same numbers as the peers' floats.
class MovingBoxes {
public:
    MovingBoxes(CrowdLayout layout, std::size_t count) : ours(count), m_frames(count)
    {
        const Scene scene = makeCrowd(layout, count);
        theirs = {std::vector<FloatBox>(count), std::vector<Vec2>(count), scene.settings.world.box()};
        for (std::size_t id = 0; id < count; ++id) {
            const Sprite& sprite = scene.sprites[id];
            const Vec2 end = sprite.position + sprite.asset->frameSize() * sprite.scale;
            theirs.velocities[id] = sprite.motion->velocity;
            place(id, {sprite.position.x, sprite.position.y, end.x, end.y});
        }
        widen();
    }

    void move()
    {
        for (std::size_t id = 0; id < m_frames.size(); ++id) {
            const Box box = m_frames[id];
            Vec2& by = theirs.velocities[id];
            by.x = (by.x < 0 ? box.left < theirs.world.left : box.right > theirs.world.right) ? -by.x : by.x;
            by.y = (by.y < 0 ? box.top < theirs.world.top : box.bottom > theirs.world.bottom) ? -by.y : by.y;
            place(id, {box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y});
        }
        widen();
    }

    std::vector<Box> ours;
    Movers theirs;

private:
    void place(std::size_t id, const Box& frame)
    {
        m_frames[id] = frame;
        theirs.boxes[id] = {float(frame.left), float(frame.top), float(frame.right), float(frame.bottom)};
    }

    void widen()
    {
        std::ranges::transform(theirs.boxes, ours.begin(), [](FloatBox box) {
            return Box{box.left, box.top, box.right, box.bottom};
        });
    }

    std::vector<Box> m_frames;
};

/// Times in ms.
struct Lap {
    std::array<double, 2> ours{}; ///< On one thread, and on all.
    std::vector<double> peers;

    [[nodiscard]] std::size_t fastest() const { return std::ranges::min_element(peers) - peers.begin(); }
    [[nodiscard]] bool isWithin(double factor, std::size_t peer) const
    {
        return peers[peer] <= factor * peers[fastest()];
    }
    void add(const Lap& other)
    {
        std::ranges::transform(ours, other.ours, ours.begin(), std::plus());
        std::ranges::transform(peers, other.peers, peers.begin(), std::plus());
    }
};

/// One crowd, ours against several peers in turn.
class BroadPhaseRace {
public:
    BroadPhaseRace(const CrowdCase& crowd, std::size_t count, const std::vector<PeerKind>& kinds)
        : m_name(crowd.nameAt(count)), m_kinds(kinds), m_boxes(crowd.layout, count)
    {
    }

    /// All start once. We and the fastest peer then get more rounds.
    Lap start(int moreRounds)
    {
        m_peers.resize(m_kinds.size());
        std::ranges::transform(m_kinds, m_peers.begin(),
                               [&](const PeerKind& kind) { return kind.make(m_boxes.theirs); });
        Lap lap = timeAll(&BroadPhasePeer::start);
        const std::size_t fastest = lap.fastest();
        for (int round = 0; round < moreRounds; ++round) {
            for (const std::size_t setup : {0, 1}) {
                setThreadCount(setup == 0 ? 1 : 0);
                PairFinder finder;
                lap.ours[setup] = std::min(lap.ours[setup], timeMs([&] { keep(finder.find(m_boxes.ours)); }));
            }
            const std::unique_ptr<BroadPhasePeer> peer = m_kinds[fastest].make(m_boxes.theirs);
            lap.peers[fastest] = std::min(lap.peers[fastest], timeMs([&] { keep(peer->start()); }));
        }
        return lap;
    }

    /// The mean of the ticks that follow the start. Ours are dear now and then, so they go on after the peers' have
    /// ended.
    Lap meanTick(int peerTicks, int ownTicks)
    {
        Lap mean{.peers = std::vector<double>(m_kinds.size())};
        for (int tick = 0; tick < ownTicks; ++tick) {
            m_boxes.move();
            m_peers.resize(tick < peerTicks ? m_kinds.size() : 0);
            mean.add(timeAll(&BroadPhasePeer::update));
        }
        std::ranges::for_each(mean.ours, [&](double& ms) { ms /= ownTicks; });
        std::ranges::for_each(mean.peers, [&](double& ms) { ms /= peerTicks; });
        require(digestOf(PairFinder().find(m_boxes.ours).value()) == m_digest, "the last tick on " + m_name);
        return mean;
    }

    void report(const std::string& work, const Lap& lap, double target) const
    {
        const std::string& peer = m_kinds[lap.fastest()].name;
        reportRatio({work, m_name, peer}, {lap.ours[0], lap.peers[lap.fastest()]}, target);
        reportRatio({work + ", all threads", m_name, peer}, {lap.ours[1], lap.peers[lap.fastest()]}, noTarget);
    }

private:
    Lap timeAll(std::span<const Pair> (BroadPhasePeer::*work)())
    {
        Lap lap{.peers = std::vector<double>(m_kinds.size())};
        std::span<const Pair> pairs;
        for (const std::size_t setup : {0, 1}) {
            setThreadCount(setup == 0 ? 1 : 0);
            lap.ours[setup] = timeMs([&] { pairs = m_finders[setup].find(m_boxes.ours).value(); });
            const std::uint64_t before = std::exchange(m_digest, digestOf(pairs));
            require(setup == 0 || m_digest == before, "all threads on " + m_name);
        }
        for (std::size_t peer = 0; peer < m_peers.size(); ++peer) {
            lap.peers[peer] = timeMs([&] { pairs = std::invoke(work, m_peers[peer]); });
            require(digestOf(pairs) == m_digest, m_kinds[peer].name + " on " + m_name);
        }
        return lap;
    }

    std::string m_name;
    std::vector<PeerKind> m_kinds;
    MovingBoxes m_boxes;
    std::array<PairFinder, 2> m_finders;
    std::vector<std::unique_ptr<BroadPhasePeer>> m_peers;
    std::uint64_t m_digest = 0; ///< Of our last answer.
};

struct Heat {
    std::size_t count = 0;
    int moreStarts = 0;
    int peerTicks = 0;
    int ownTicks = 0;
    double target = 0;
    double slack = 1; ///< Peers that take longer than this many times the fastest stay out of the next heat.
};

/// Returns the peers that go on. The others would drag a larger race out for minutes.
std::vector<PeerKind> runHeat(const RowChoice& choice, const CrowdCase& crowd, const Heat& heat,
                              const std::vector<PeerKind>& kinds)
{
    BroadPhaseRace race(crowd, heat.count, kinds);
    const Lap scratch = race.start(heat.moreStarts);
    const Lap motion = race.meanTick(heat.peerTicks, heat.ownTicks);
    if (choice.wants(fromScratch, crowd.nameAt(heat.count))) {
        race.report(fromScratch, scratch, heat.target);
    }
    if (choice.wants(afterMoves, crowd.nameAt(heat.count))) {
        race.report(afterMoves, motion, heat.target);
    }
    std::vector<PeerKind> close;
    for (std::size_t peer = 0; peer < kinds.size(); ++peer) {
        if (kinds[peer].gainsWithSize || scratch.isWithin(heat.slack, peer) || motion.isWithin(heat.slack, peer)) {
            close.push_back(kinds[peer]);
        }
    }
    return close;
}

void runHeats(const RowChoice& choice, const CrowdCase& crowd, std::vector<Heat> heats)
{
    const auto isWanted = [&](const Heat& heat) {
        return choice.wants(fromScratch, crowd.nameAt(heat.count)) ||
               choice.wants(afterMoves, crowd.nameAt(heat.count));
    };
    while (!heats.empty() && !isWanted(heats.back())) {
        heats.pop_back();
    }
    std::vector<PeerKind> kinds = allPeerKinds();
    for (const Heat& heat : heats) {
        kinds = runHeat(choice, crowd, heat, kinds);
    }
}

} // namespace
} // namespace graze::bench

int main(int argc, char** argv)
{
    using namespace graze::bench;
    const RowChoice choice(argc, argv);
    for (const CrowdCase& crowd : crowdCases) {
        // A tree of a million takes seconds to fill, and only in the column does it keep up with the R-tree.
        const double slack = crowd.layout == graze::CrowdLayout::Column ? 1 : 0;
        runHeats(choice, crowd,
                 {{.count = 10'000, .moreStarts = 4, .peerTicks = 20, .ownTicks = 200, .target = 3, .slack = 1.75},
                  {.count = 100'000, .moreStarts = 2, .peerTicks = 10, .ownTicks = 80, .target = 3, .slack = slack},
                  {.count = 1'000'000, .moreStarts = 1, .peerTicks = 4, .ownTicks = 42, .target = 3}});
    }
    runHeats(choice, pileCase, {{.count = 2'000, .moreStarts = 2, .peerTicks = 4, .ownTicks = 4, .target = 1}});
}
