#pragma once

#include <graze/world.h>

#include <boost/geometry/algorithms/disjoint.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>
#include <boost/version.hpp>
#include <box2d/b2_dynamic_tree.h>
#include <chipmunk/chipmunk.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <tuple>
#include <vector>

/// Other libraries' ways to find all pairs of bounds that meet. None has to sort its answer.
namespace graze::bench {

struct FloatBox {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
};

/// The peers read half as many bytes as we do, and are told the velocities.
struct Movers {
    std::vector<FloatBox> boxes;
    std::vector<Vec2> velocities;
    Box world;
};

class BroadPhasePeer {
public:
    explicit BroadPhasePeer(Movers& movers) : m_movers(movers) {}
    virtual ~BroadPhasePeer() = default;

    /// Builds the index, and finds the pairs.
    virtual std::span<const Pair> start() = 0;
    /// Finds them again after all have moved.
    virtual std::span<const Pair> update() = 0;

protected:
    /// Takes no branch.
    [[nodiscard]] int countIfMeeting(Pair pair) const
    {
        const FloatBox& a = m_movers.boxes[pair.a];
        const FloatBox& b = m_movers.boxes[pair.b];
        return int(a.left <= b.right) & int(b.left <= a.right) & int(a.top <= b.bottom) & int(b.top <= a.bottom);
    }
    [[nodiscard]] SpriteId idOf(void* box) const
    {
        return SpriteId(static_cast<FloatBox*>(box) - m_movers.boxes.data());
    }

    /// A tree fattens its boxes, and a new one would have nothing to mend for many ticks. So each box starts as far
    /// through its fat as it might be in a long run, from 0 to 1.
    [[nodiscard]] static double wearOf(SpriteId id) { return std::uint32_t(id * 0x9e3779b9U) * 0x1p-32; }

    Movers& m_movers;
    std::vector<Pair> m_pairs;
};

/// Used as Box2D uses it: in meters, keeping the pairs of fattened boxes and asking only about boxes that left theirs.
class Box2dTree final : public BroadPhasePeer {
public:
    /// It fattens boxes by a tenth of a meter, so the scale sets its margin. A power of two loses no bit.
    Box2dTree(Movers& movers, float pixelsPerMeter) : BroadPhasePeer(movers), m_metersPerPixel(1 / pixelsPerMeter) {}

    std::span<const Pair> start() override
    {
        m_renewed.assign(m_movers.boxes.size(), true);
        m_proxies.resize(m_movers.boxes.size());
        m_left.resize(m_proxies.size());
        for (SpriteId id = 0; id < m_proxies.size(); ++id) {
            m_proxies[id] = m_tree.CreateProxy(inMeters(whenFattened(id)), &m_movers.boxes[id]);
            m_tree.MoveProxy(m_proxies[id], inMeters(m_movers.boxes[id]), {0, 0});
            m_left[id] = id;
        }
        renewPairs();
        return report();
    }

    std::span<const Pair> update() override
    {
        m_left.clear();
        for (SpriteId id = 0; id < m_proxies.size(); ++id) {
            const Vec2 move = m_movers.velocities[id] * m_metersPerPixel;
            if (m_tree.MoveProxy(m_proxies[id], inMeters(m_movers.boxes[id]), {float(move.x), float(move.y)})) {
                m_renewed[id] = true;
                m_left.push_back(id);
            }
        }
        if (!m_left.empty()) {
            renewPairs();
        }
        return report();
    }

    bool QueryCallback(int32 proxy)
    {
        const SpriteId other = idOf(m_tree.GetUserData(proxy));
        if (other != m_asking && (!m_renewed[other] || other < m_asking)) {
            m_fatPairs.push_back({other, m_asking});
        }
        return true;
    }

private:
    /// It asks in rows, which keeps the tree in the cache.
    void renewPairs()
    {
        std::erase_if(m_fatPairs, [&](Pair pair) { return m_renewed[pair.a] || m_renewed[pair.b]; });
        std::vector<std::tuple<int, float, SpriteId>> order(m_left.size());
        std::ranges::transform(m_left, order.begin(), [&](SpriteId id) {
            return std::tuple(int(m_movers.boxes[id].top / 1024), m_movers.boxes[id].left, id);
        });
        std::sort(order.begin(), order.end());
        for (const auto& place : order) {
            m_asking = std::get<SpriteId>(place);
            m_tree.Query(this, m_tree.GetFatAABB(m_proxies[m_asking]));
        }
        m_renewed.assign(m_renewed.size(), false);
    }

    /// Where the box was then, with the way ahead that Box2D adds.
    [[nodiscard]] FloatBox whenFattened(SpriteId id) const
    {
        const FloatBox box = m_movers.boxes[id];
        const Box& world = m_movers.world;
        const Vec2 velocity = m_movers.velocities[id];
        const double pace = std::max(std::abs(velocity.x), std::abs(velocity.y));
        const Vec2 way = velocity * -(wearOf(id) * (b2_aabbExtension / m_metersPerPixel / pace + b2_aabbMultiplier));
        const Vec2 from{std::clamp(way.x, world.left - box.left, world.right - box.right),
                        std::clamp(way.y, world.top - box.top, world.bottom - box.bottom)};
        const Vec2 to = from + velocity * b2_aabbMultiplier;
        return {float(box.left + std::min(from.x, to.x)), float(box.top + std::min(from.y, to.y)),
                float(box.right + std::max(from.x, to.x)), float(box.bottom + std::max(from.y, to.y))};
    }

    [[nodiscard]] b2AABB inMeters(const FloatBox& box) const
    {
        return {{box.left * m_metersPerPixel, box.top * m_metersPerPixel},
                {box.right * m_metersPerPixel, box.bottom * m_metersPerPixel}};
    }

    std::span<const Pair> report()
    {
        m_pairs.resize(m_fatPairs.size());
        Pair* end = m_pairs.data();
        for (const Pair pair : m_fatPairs) {
            *end = pair;
            end += countIfMeeting(pair);
        }
        return {m_pairs.data(), end};
    }

    float m_metersPerPixel;
    b2DynamicTree m_tree;
    std::vector<int32> m_proxies;
    std::vector<bool> m_renewed;
    std::vector<SpriteId> m_left; ///< Those that `m_renewed` marks.
    std::vector<Pair> m_fatPairs;
    SpriteId m_asking = 0;
};

class ChipmunkIndex final : public BroadPhasePeer {
public:
    struct Hash {
        double cell = 0;
    };
    struct Tree {
        double ticksAhead = 0; ///< How far it fattens a box along its way.
    };

    ChipmunkIndex(Movers& movers, Hash hash)
        : BroadPhasePeer(movers),
          m_index(cpSpaceHashNew(hash.cell, int(4 * movers.boxes.size()), boundsOf, nullptr), cpSpatialIndexFree)
    {
    }
    ChipmunkIndex(Movers& movers, Tree tree)
        : BroadPhasePeer(movers), m_index(cpBBTreeNew(boundsOf, nullptr), cpSpatialIndexFree), m_tree(tree)
    {
        cpBBTreeSetVelocityFunc(m_index.get(), velocityOf);
    }

    std::span<const Pair> start() override
    {
        running = this;
        for (std::size_t id = 0; id < m_movers.boxes.size(); ++id) {
            cpSpatialIndexInsert(m_index.get(), &m_movers.boxes[id], id);
        }
        m_hasStarted = true;
        return update();
    }

    std::span<const Pair> update() override
    {
        running = this;
        m_pairs.clear();
        cpSpatialIndexReindexQuery(m_index.get(), found, nullptr);
        return m_pairs;
    }

private:
    /// The tree's call for a velocity carries no pointer of ours.
    static inline ChipmunkIndex* running = nullptr;

    static cpBB boundsOf(void* object)
    {
        const FloatBox& box = *static_cast<FloatBox*>(object);
        return {box.left, box.top, box.right, box.bottom};
    }

    /// The tree looks ahead by a tenth of this.
    static cpVect velocityOf(void* object)
    {
        const SpriteId id = running->idOf(object);
        const double ticks = running->m_tree.ticksAhead * (running->m_hasStarted ? 1 : 1 - wearOf(id));
        const Vec2 velocity = running->m_movers.velocities[id] * (10 * ticks);
        return {velocity.x, velocity.y};
    }

    static cpCollisionID found(void* a, void* b, cpCollisionID id, void* /*data*/)
    {
        if (const Pair pair{running->idOf(a), running->idOf(b)}; running->countIfMeeting(pair) != 0) {
            running->m_pairs.push_back(pair);
        }
        return id;
    }

    std::unique_ptr<cpSpatialIndex, void (*)(cpSpatialIndex*)> m_index;
    Tree m_tree;
    bool m_hasStarted = false;
};

/// Packed in one go, and asked in its own order, which keeps its nodes in the cache.
class BoostTree final : public BroadPhasePeer {
public:
    using BroadPhasePeer::BroadPhasePeer;

    std::span<const Pair> start() override
    {
        namespace geometry = boost::geometry;
        using Point = geometry::model::point<float, 2, geometry::cs::cartesian>;
        using Entry = std::pair<geometry::model::box<Point>, SpriteId>;
        std::vector<Entry> entries;
        entries.reserve(m_movers.boxes.size());
        for (const FloatBox& box : m_movers.boxes) {
            entries.push_back({{{box.left, box.top}, {box.right, box.bottom}}, SpriteId(entries.size())});
        }
        const geometry::index::rtree<Entry, geometry::index::linear<8>> tree(entries);
        m_pairs.clear();
        for (const Entry& entry : tree) {
            tree.query(geometry::index::intersects(entry.first),
                       boost::make_function_output_iterator([&](const Entry& other) {
                           if (entry.second < other.second) {
                               m_pairs.push_back({entry.second, other.second});
                           }
                       }));
        }
        return m_pairs;
    }

    std::span<const Pair> update() override { return start(); }
};

struct PeerKind {
    std::string name;
    std::function<std::unique_ptr<BroadPhasePeer>(Movers&)> make;
    bool gainsWithSize = false; ///< It may win among many boxes though it loses among few.
};

/// Each library in several setups, since the best depends on the crowd.
inline std::vector<PeerKind> allPeerKinds()
{
    const std::string box2d = "Box2D " GRAZE_BOX2D_VERSION;
    const std::string chipmunk = std::string("Chipmunk ") + cpVersionString;
    const std::string boost = "Boost " GRAZE_BOOST_VERSION;

    std::vector<PeerKind> kinds{
        {boost + " R-tree", [](Movers& movers) { return std::make_unique<BoostTree>(movers); }, true}};
    const auto add = [&kinds](const std::string& name, auto make) { kinds.push_back({name, make}); };
    for (const int scale : {256, 512, 1024, 2048}) {
        add(box2d + " tree, " + std::to_string(scale) + " px a meter",
            [scale](Movers& movers) { return std::make_unique<Box2dTree>(movers, float(scale)); });
    }
    for (const int ticks : {10, 60}) {
        add(chipmunk + " tree, " + std::to_string(ticks) + " ticks ahead", [ticks](Movers& movers) {
            return std::make_unique<ChipmunkIndex>(movers, ChipmunkIndex::Tree{1.0 * ticks});
        });
    }
    for (const int cell : {96, 256}) {
        add(chipmunk + " hash, " + std::to_string(cell) + " px", [cell](Movers& movers) {
            return std::make_unique<ChipmunkIndex>(movers, ChipmunkIndex::Hash{1.0 * cell});
        });
    }
    return kinds;
}

} // namespace graze::bench
