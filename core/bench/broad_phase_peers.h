#pragma once

#include "detect/broad_phase.h"

#include <boost/geometry/algorithms/disjoint.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>
#include <box2d/b2_dynamic_tree.h>
#include <chipmunk/chipmunk.h>

#include <memory>
#include <vector>

/// Other libraries' ways to find all pairs of bounds that meet. None has to sort its answer.
namespace graze::bench {

struct Mover {
    Bounds bounds;
    Vec2 velocity;
};

class BroadPhasePeer {
public:
    explicit BroadPhasePeer(std::vector<Mover>& movers) : m_movers(movers) {}
    virtual ~BroadPhasePeer() = default;

    /// Builds the index, and finds the pairs.
    virtual void start(std::vector<Pair>& pairs) = 0;
    /// Finds them again after all have moved.
    virtual void update(std::vector<Pair>& pairs) = 0;

protected:
    void addIfMeeting(SpriteId a, SpriteId b, std::vector<Pair>& pairs) const
    {
        if (meets(m_movers[a].bounds, m_movers[b].bounds)) {
            pairs.push_back({a, b});
        }
    }

    std::vector<Mover>& m_movers;
};

/// Used as Box2D uses it: in meters, keeping the pairs of fattened boxes and asking only about boxes that left theirs.
class Box2dTree final : public BroadPhasePeer {
public:
    using BroadPhasePeer::BroadPhasePeer;

    void start(std::vector<Pair>& pairs) override
    {
        m_renewed.assign(m_movers.size(), false);
        for (m_asking = 0; m_asking < m_movers.size(); ++m_asking) {
            m_proxies.push_back(m_tree.CreateProxy(inMeters(m_movers[m_asking].bounds), &m_movers[m_asking]));
            m_tree.Query(this, m_tree.GetFatAABB(m_proxies.back()));
        }
        report(pairs);
    }

    void update(std::vector<Pair>& pairs) override
    {
        for (std::size_t id = 0; id < m_movers.size(); ++id) {
            const Vec2 move = m_movers[id].velocity * metersPerPixel;
            m_renewed[id] =
                m_tree.MoveProxy(m_proxies[id], inMeters(m_movers[id].bounds), {float(move.x), float(move.y)});
        }
        std::erase_if(m_fatPairs, [&](Pair pair) { return m_renewed[pair.a] || m_renewed[pair.b]; });
        for (m_asking = 0; m_asking < m_movers.size(); ++m_asking) {
            if (m_renewed[m_asking]) {
                m_tree.Query(this, m_tree.GetFatAABB(m_proxies[m_asking]));
            }
        }
        report(pairs);
    }

    bool QueryCallback(int32 proxy)
    {
        const auto other = SpriteId(static_cast<Mover*>(m_tree.GetUserData(proxy)) - m_movers.data());
        if (other != m_asking && (!m_renewed[other] || other < m_asking)) {
            m_fatPairs.push_back({other, m_asking});
        }
        return true;
    }

private:
    static constexpr float metersPerPixel = 1.0F / 128;

    static b2AABB inMeters(const Bounds& box)
    {
        return {{box.left * metersPerPixel, box.top * metersPerPixel},
                {box.right * metersPerPixel, box.bottom * metersPerPixel}};
    }

    void report(std::vector<Pair>& pairs) const
    {
        for (const Pair pair : m_fatPairs) {
            addIfMeeting(pair.a, pair.b, pairs);
        }
    }

    b2DynamicTree m_tree;
    std::vector<int32> m_proxies;
    std::vector<bool> m_renewed;
    std::vector<Pair> m_fatPairs;
    SpriteId m_asking = 0;
};

class ChipmunkIndex final : public BroadPhasePeer {
public:
    /// The spatial hash with cells of this size, or the tree for 0.
    ChipmunkIndex(std::vector<Mover>& movers, double cell)
        : BroadPhasePeer(movers), m_index(cell > 0 ? cpSpaceHashNew(cell, int(4 * movers.size()), boundsOf, nullptr)
                                                   : cpBBTreeNew(boundsOf, nullptr),
                                          cpSpatialIndexFree)
    {
        if (cell == 0) {
            cpBBTreeSetVelocityFunc(m_index.get(), pixelsPerSecond);
        }
    }

    void start(std::vector<Pair>& pairs) override
    {
        for (std::size_t id = 0; id < m_movers.size(); ++id) {
            cpSpatialIndexInsert(m_index.get(), &m_movers[id], id);
        }
        update(pairs);
    }

    void update(std::vector<Pair>& pairs) override
    {
        m_pairs = &pairs;
        cpSpatialIndexReindexQuery(m_index.get(), found, this);
    }

private:
    static cpBB boundsOf(void* mover)
    {
        const Bounds& box = static_cast<Mover*>(mover)->bounds;
        return {box.left, box.top, box.right, box.bottom};
    }

    static cpVect pixelsPerSecond(void* mover)
    {
        const Vec2 velocity = static_cast<Mover*>(mover)->velocity * 60;
        return {velocity.x, velocity.y};
    }

    static cpCollisionID found(void* a, void* b, cpCollisionID id, void* peer)
    {
        const auto& self = *static_cast<ChipmunkIndex*>(peer);
        const auto idOf = [&](void* mover) { return SpriteId(static_cast<Mover*>(mover) - self.m_movers.data()); };
        self.addIfMeeting(idOf(a), idOf(b), *self.m_pairs);
        return id;
    }

    std::unique_ptr<cpSpatialIndex, void (*)(cpSpatialIndex*)> m_index;
    std::vector<Pair>* m_pairs = nullptr;
};

/// Packed in one go, and asked in its own order, which keeps its nodes in the cache.
class BoostTree final : public BroadPhasePeer {
public:
    using BroadPhasePeer::BroadPhasePeer;

    void start(std::vector<Pair>& pairs) override
    {
        namespace geometry = boost::geometry;
        using Point = geometry::model::point<float, 2, geometry::cs::cartesian>;
        using Entry = std::pair<geometry::model::box<Point>, SpriteId>;
        std::vector<Entry> entries;
        entries.reserve(m_movers.size());
        for (const Mover& mover : m_movers) {
            const Bounds& box = mover.bounds;
            entries.push_back({{{box.left, box.top}, {box.right, box.bottom}}, SpriteId(entries.size())});
        }
        const geometry::index::rtree<Entry, geometry::index::linear<8>> tree(entries);
        for (const Entry& entry : tree) {
            tree.query(geometry::index::intersects(entry.first),
                       boost::make_function_output_iterator([&](const Entry& other) {
                           if (entry.second < other.second) {
                               pairs.push_back({entry.second, other.second});
                           }
                       }));
        }
    }

    void update(std::vector<Pair>& pairs) override { start(pairs); }
};

} // namespace graze::bench
