#include "crowd_cases.h"
#include "harness.h"
#include "support/random_shapes.h"

#include <graze/cast.h>
#include <graze/threads.h>

#include <box2d/b2_dynamic_tree.h>

#include <numeric>

namespace graze::bench {
namespace {

constexpr std::size_t rayCrowd = 100'000;
constexpr std::size_t raysPerRound = 2'000;

struct Shot {
    Vec2 from;
    Vec2 to;
};

/// Box2D's tree at its best. It works in pixels, so that its boxes are fattened by next to nothing, and its leaves hold
/// bare circles and rectangles that are tested inline, with no fixture, transform or normal.
class Box2dRays {
public:
    Box2dRays(const Scene& scene, const std::vector<SpriteId>& order)
    {
        m_leaves.reserve(order.size());
        for (const SpriteId id : order) {
            const Sprite& sprite = scene.sprites[id];
            const Vec2 size = sprite.asset->frameSize();
            const Shape shape = placed(sprite.asset->collidersOrDefault()[0].shape(size), sprite.placement());
            m_leaves.push_back({centroid(shape), size * (sprite.scale / 2), directionOf(sprite.rotation),
                                std::holds_alternative<Circle>(shape)});
            const Box box = bounds(shape);
            m_tree.CreateProxy({inFloats({box.left, box.top}), inFloats({box.right, box.bottom})}, &m_leaves.back());
        }
    }

    /// The fraction of the first hit, or 1.
    double firstHit(const Shot& shot)
    {
        m_shot = shot;
        m_nearest = 1;
        m_tree.RayCast(this, {inFloats(shot.from), inFloats(shot.to), 1});
        return m_nearest;
    }

    float RayCastCallback(const b2RayCastInput& /*input*/, int32 proxy) // NOLINT(readability-identifier-naming)
    {
        const Leaf& leaf = *static_cast<const Leaf*>(m_tree.GetUserData(proxy));
        const Vec2 from = m_shot.from - leaf.center;
        const Vec2 move = m_shot.to - m_shot.from;
        const double fraction = leaf.isCircle ? entryOfCircle(leaf, from, move) : entryOfRect(leaf, from, move);
        m_nearest = fraction > 0 ? std::min(m_nearest, fraction) : m_nearest;
        return float(m_nearest);
    }

private:
    struct Leaf {
        Vec2 center;
        Vec2 half;
        Vec2 axis;
        bool isCircle = false;
    };

    static b2Vec2 inFloats(Vec2 v) { return {float(v.x), float(v.y)}; }

    static double entryOfCircle(const Leaf& leaf, Vec2 from, Vec2 move)
    {
        const double square = leaf.half.x * leaf.half.x * dot(move, move) - cross(from, move) * cross(from, move);
        return square > 0 ? (-dot(from, move) - std::sqrt(square)) / dot(move, move) : 1;
    }

    static double entryOfRect(const Leaf& leaf, Vec2 from, Vec2 move)
    {
        const auto slab = [&](Vec2 axis, double half) {
            const double slowness = 1 / dot(move, axis);
            const double middle = -dot(from, axis) * slowness;
            return std::pair(middle - half * std::abs(slowness), middle + half * std::abs(slowness));
        };
        const auto x = slab(leaf.axis, leaf.half.x);
        const auto y = slab(perpendicular(leaf.axis), leaf.half.y);
        return std::max(x.first, y.first) < std::min(x.second, y.second) ? std::max(x.first, y.first) : 1;
    }

    b2DynamicTree m_tree;
    std::vector<Leaf> m_leaves;
    Shot m_shot;
    double m_nearest = 1;
};

/// Along a Z curve, so that neighbors in the scene are neighbors in the tree's memory.
std::vector<SpriteId> alongZCurve(const Scene& scene, std::vector<SpriteId> ids)
{
    std::vector<std::uint64_t> keys(ids.size());
    for (const SpriteId id : ids) {
        const Vec2 at = scene.sprites[id].position;
        for (int bit = 0; bit < 24; ++bit) {
            keys[id] |= ((std::uint64_t(at.x) >> bit & 1) * 2 + (std::uint64_t(at.y) >> bit & 1)) << (2 * bit);
        }
    }
    std::sort(ids.begin(), ids.end(), [&](SpriteId a, SpriteId b) { return keys[a] < keys[b]; });
    return ids;
}

/// In every direction, from free places near sprites. Those that must miss stop just short of what they would hit.
std::vector<Shot> shotsThrough(const World& world, double reach, bool mustMiss)
{
    test::RandomShapes random(1);
    const std::vector<Sprite>& sprites = world.scene().sprites;
    std::vector<Shot> shots;
    while (shots.size() < raysPerRound) {
        const Vec2 from = sprites[random.whole(0, int(sprites.size()) - 1)].position + random.point(-100, 100);
        const Vec2 move = directionOf(random.real(0, 360)) * reach;
        const std::optional<CastHit> hit = firstRayHit(world, from, from + move);
        if (!hit || hit->fraction * reach > 2) {
            shots.push_back({from, from + move * (hit && mustMiss ? hit->fraction - 1 / reach : 1)});
        }
    }
    return shots;
}

void benchRays(const Scene& scene, const std::string& name)
{
    const World world(scene);
    std::vector<SpriteId> ids(scene.sprites.size());
    std::iota(ids.begin(), ids.end(), 0);
    // The order of insertion shapes the tree, and the faster of these two counts.
    Box2dRays asListed(scene, ids);
    Box2dRays sorted(scene, alongZCurve(scene, ids));

    const auto run = [&](const std::string& kind, double reach, bool mustMiss) {
        const std::vector<Shot> shots = shotsThrough(world, reach, mustMiss);
        const auto differs = [&](const Shot& shot) {
            const std::optional<CastHit> hit = firstRayHit(world, shot.from, shot.to);
            return std::abs((hit ? hit->fraction : 1) - sorted.firstHit(shot)) * reach > 1e-3;
        };
        // Far from the origin, Box2D's floats lose a few rays that graze a box.
        require(std::size_t(std::count_if(shots.begin(), shots.end(), differs)) <= shots.size() / 500,
                "first hits against Box2D's");
        const auto shootAll = [&](auto shoot) {
            return [&shots, shoot] { std::for_each(shots.begin(), shots.end(), shoot); };
        };
        const std::vector<double> best =
            bestOfEach({shootAll([&](const Shot& shot) { keep(firstRayHit(world, shot.from, shot.to)); }),
                        shootAll([&](const Shot& shot) { keep(asListed.firstHit(shot)); }),
                        shootAll([&](const Shot& shot) { keep(sorted.firstHit(shot)); })},
                       5);
        reportRatio({"First hits of 2,000 rays " + kind, name, "Box2D " GRAZE_BOX2D_VERSION " tree"},
                    {best[0], std::min(best[1], best[2])}, 1);
    };
    run("of 100 px", 100, false);
    run("of 2,000 px", 2000, false);
    run("of 100,000 px", 1e5, false);
    run("that miss", 1e5, true);
}

template <class Change>
void benchRaysInChanged(const char* name, Change change)
{
    Scene scene = makeCrowd(CrowdLayout::Uniform, rayCrowd);
    for (std::size_t index = 0; index < scene.sprites.size(); ++index) {
        change(scene.sprites[index], index);
    }
    benchRays(scene, CrowdCase{CrowdLayout::Uniform, name}.nameAt(rayCrowd));
}

} // namespace
} // namespace graze::bench

int main()
{
    using namespace graze;
    using namespace graze::bench;
    setThreadCount(1);
    for (const CrowdCase& crowd : crowdCases) {
        benchRays(makeCrowd(crowd.layout, rayCrowd), crowd.nameAt(rayCrowd));
    }
    benchRaysInChanged("turned", [](Sprite& sprite, std::size_t index) { sprite.rotation = double(index % 360); });
    benchRaysInChanged("sparse", [](Sprite& sprite, std::size_t) { sprite.scale = 1.0 / 32; });
    const Shared<Asset> floor = Asset{.width = 30'000, .height = 16};
    benchRaysInChanged("long floors", [&](Sprite& sprite, std::size_t index) {
        if (index < 100) {
            sprite = {.asset = floor, .position = {0, 300.0 * double(index)}};
        }
    });
    const Shared<Asset> ground = Asset{.width = 1e6, .height = 16};
    benchRaysInChanged("side-scroller", [&](Sprite& sprite, std::size_t index) {
        sprite.position = {sprite.position.x * 32, sprite.position.y / 32};
        if (index == 0) {
            sprite = {.asset = ground, .position = {0, 1000}};
        }
    });
}
