// One pair at a time: verdict and depth against Box2D, overlap area against Boost.Geometry, and concave depth.

#include "harness.h"
#include "support/random_shapes.h"

#include <graze/body.h>

// Boost then works in plain doubles, which is both its faster and its more precise way.
#define BOOST_GEOMETRY_NO_ROBUSTNESS
#include <boost/geometry/algorithms/area.hpp>
#include <boost/geometry/algorithms/correct.hpp>
#include <boost/geometry/algorithms/intersection.hpp>
#include <boost/geometry/geometries/point_xy.hpp>
#include <boost/geometry/geometries/ring.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <box2d/box2d.h>

namespace graze::bench {

namespace {

constexpr double spriteSize = 48;
constexpr int shapeCount = 64;

/// Pairs whose bounds meet, as a broad phase hands them on. A few dozen shapes serve them all, as assets do.
class NearPairs {
public:
    struct Member {
        int shape = 0;
        Vec2 position;
        double rotation = 0;
    };

    NearPairs(std::vector<Shape> shapesA, const std::vector<Shape>& shapesB, bool turned, std::size_t count)
        : shapes(std::move(shapesA))
    {
        shapes.insert(shapes.end(), shapesB.begin(), shapesB.end());
        bodies = std::vector<Body>(shapes.begin(), shapes.end());
        test::RandomShapes random(1);
        const auto member = [&](int firstShape) {
            return Member{firstShape + random.whole(0, shapeCount - 1), random.point(0, 2 * spriteSize),
                          turned ? random.real(0, 360) : 0};
        };
        while (members.size() < count) {
            const std::array pair{member(0), member(shapeCount)};
            if (meets(bounds(place(pair[0])), bounds(place(pair[1])))) {
                members.push_back(pair);
                placedPairs.push_back({place(pair[0]), place(pair[1])});
            }
        }
    }

    std::vector<Shape> shapes;
    std::vector<Body> bodies;
    std::vector<std::array<Member, 2>> members;
    std::vector<std::array<PlacedBody, 2>> placedPairs;

private:
    [[nodiscard]] PlacedBody place(const Member& member) const
    {
        return {bodies[member.shape], Placement(member.position, {}, 1, member.rotation, false, false)};
    }
};

template <class Make>
std::vector<Shape> shapesFrom(const Make& make)
{
    std::vector<Shape> shapes(shapeCount);
    std::generate(shapes.begin(), shapes.end(), make);
    return shapes;
}

b2Vec2 toBox2D(Vec2 point)
{
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

void convert(const Shape& shape, b2CircleShape& circle)
{
    circle.m_p = toBox2D(std::get<Circle>(shape).center);
    circle.m_radius = static_cast<float>(std::get<Circle>(shape).radius);
}

void convert(const Shape& shape, b2PolygonShape& polygon)
{
    std::vector<b2Vec2> points;
    if (const auto* rect = std::get_if<Rect>(&shape)) {
        const std::array<Vec2, 4> four = corners(*rect);
        std::transform(four.begin(), four.end(), std::back_inserter(points), toBox2D);
    } else {
        const std::vector<Vec2>& all = std::get<Polygon>(shape).points;
        std::transform(all.begin(), all.end(), std::back_inserter(points), toBox2D);
    }
    polygon.Set(points.data(), static_cast<int>(points.size()));
    polygon.m_radius = 0; // Box2D's skin would count near misses as hits.
}

/// The same pairs in Box2D's terms.
template <class ShapeA, class ShapeB>
class Box2DPairs {
public:
    using Collide = void (*)(b2Manifold*, const ShapeA*, const b2Transform&, const ShapeB*, const b2Transform&);

    Box2DPairs(const NearPairs& pairs, Collide collide)
        : m_collide(collide), m_shapesA(shapeCount), m_shapesB(shapeCount)
    {
        for (int i = 0; i < shapeCount; ++i) {
            convert(pairs.shapes[i], m_shapesA[i]);
            convert(pairs.shapes[shapeCount + i], m_shapesB[i]);
        }
        const auto transformOf = [](const NearPairs::Member& member) {
            return b2Transform(toBox2D(member.position), b2Rot(static_cast<float>(toRadians(member.rotation))));
        };
        m_pairs.reserve(pairs.members.size());
        for (const auto& [a, b] : pairs.members) {
            m_pairs.push_back({&m_shapesA[a.shape], &m_shapesB[b.shape - shapeCount], transformOf(a), transformOf(b)});
        }
    }

    [[nodiscard]] b2Manifold manifold(std::size_t i) const
    {
        b2Manifold result;
        m_collide(&result, m_pairs[i].a, m_pairs[i].placeA, m_pairs[i].b, m_pairs[i].placeB);
        return result;
    }

    /// A manifold holds no depth. Box2D works that out in a second call.
    [[nodiscard]] b2WorldManifold measured(std::size_t i, const b2Manifold& manifold) const
    {
        b2WorldManifold world;
        world.Initialize(&manifold, m_pairs[i].placeA, m_pairs[i].a->m_radius, m_pairs[i].placeB,
                         m_pairs[i].b->m_radius);
        return world;
    }

private:
    struct Pair {
        const ShapeA* a;
        const ShapeB* b;
        b2Transform placeA;
        b2Transform placeB;
    };

    Collide m_collide;
    std::vector<ShapeA> m_shapesA;
    std::vector<ShapeB> m_shapesB;
    std::vector<Pair> m_pairs;
};

template <class Peer>
void requireSameContacts(const std::string& scene, const NearPairs& pairs, const Peer& peer)
{
    for (std::size_t i = 0; i < pairs.members.size(); ++i) {
        const auto& [a, b] = pairs.placedPairs[i];
        const Contact ours = collide(a, b);
        if (std::abs(ours.separation) < 0.01) {
            continue; // Too close for floats to call.
        }
        const b2Manifold manifold = peer.manifold(i);
        require((manifold.pointCount > 0) == (ours.separation < 0), scene + ": verdict");
        if (manifold.pointCount > 0) {
            // Box2D clips its points to a side, so they may lie less deep than the shapes do. Its normal must free the
            // pair at our depth.
            const b2Vec2 normal = peer.measured(i, manifold).normal;
            const Vec2 way = Vec2{normal.x, normal.y} * -ours.separation;
            require(std::abs(collide(a, b.moved(way)).separation) < 0.01, scene + ": depth");
        }
    }
}

/// Two rows: against all that Box2D needs for a depth, and against its `b2Collide` function alone, which gives none.
template <class ShapeA, class ShapeB>
void raceBox2D(const std::string& scene, const NearPairs& pairs,
               void (*function)(b2Manifold*, const ShapeA*, const b2Transform&, const ShapeB*, const b2Transform&))
{
    const Box2DPairs<ShapeA, ShapeB> peer(pairs, function);
    requireSameContacts(scene, pairs, peer);
    const auto tenPasses = [count = pairs.members.size()](const auto& ask) {
        return [=] {
            for (int pass = 0; pass < 10; ++pass) {
                for (std::size_t i = 0; i < count; ++i) {
                    ask(i);
                }
            }
        };
    };
    const auto* placed = pairs.placedPairs.data();
    const auto oursIfHit = [placed](std::size_t i) {
        if (const std::optional<Contact> contact = collideWithin(placed[i][0], placed[i][1], 0)) {
            keep(*contact);
        }
    };
    const auto peerIfHit = [&peer](std::size_t i) {
        if (const b2Manifold manifold = peer.manifold(i); manifold.pointCount > 0) {
            keep(peer.measured(i, manifold));
        }
    };
    const auto oursAlways = [placed](std::size_t i) { keep(collide(placed[i][0], placed[i][1])); };
    const auto peerBare = [&peer](std::size_t i) { keep(peer.manifold(i)); };
    const std::vector<double> best =
        bestOfEach({tenPasses(oursIfHit), tenPasses(peerIfHit), tenPasses(oursAlways), tenPasses(peerBare)}, 11);
    const std::string work = "Verdict and depth, 100,000 pairs";
    reportRatio({work, scene, "Box2D, with its depth"}, {best[0], best[1]}, 1);
    reportRatio({work, scene, "Box2D, b2Collide alone"}, {std::min(best[0], best[2]), best[3]}, 1);
}

void raceBoost(const std::string& scene, const NearPairs& pairs)
{
    using Ring = boost::geometry::model::ring<boost::geometry::model::d2::point_xy<double>>;
    std::vector<std::array<Ring, 2>> rings(pairs.members.size());
    for (std::size_t i = 0; i < rings.size(); ++i) {
        for (std::size_t side = 0; side < 2; ++side) {
            const Shape shape =
                placed(pairs.shapes[pairs.members[i][side].shape], pairs.placedPairs[i][side].placement());
            for (const Vec2 point : std::get<Polygon>(shape).points) {
                rings[i][side].emplace_back(point.x, point.y);
            }
            boost::geometry::correct(rings[i][side]);
        }
    }
    std::vector<double> ourAreas(rings.size());
    std::vector<double> peerAreas(rings.size());
    const auto ours = [&] {
        for (std::size_t i = 0; i < rings.size(); ++i) {
            ourAreas[i] = overlapArea(pairs.placedPairs[i][0], pairs.placedPairs[i][1]);
        }
    };
    const auto theirs = [&] {
        std::vector<Ring> shared;
        for (std::size_t i = 0; i < rings.size(); ++i) {
            shared.clear();
            boost::geometry::intersection(rings[i][0], rings[i][1], shared);
            peerAreas[i] = shared.empty() ? 0 : boost::geometry::area(shared.front());
        }
    };
    const Times times = race(ours, theirs);
    for (std::size_t i = 0; i < rings.size(); ++i) {
        require(std::abs(ourAreas[i] - peerAreas[i]) < 1e-6, scene + ": area");
    }
    reportRatio({"Overlap area, 10,000 pairs", scene, "Boost.Geometry"}, times, 5);
}

/// The slowest of several pairs, from dead center to barely overlapping.
void timeConcaveDepth(const std::string& scene, const Polygon& first, const Polygon& second, int rounds, double budget)
{
    const Body bodyA(first);
    const Body bodyB(second);
    const Box box = bounds(Shape(first));
    double slowest = 0;
    for (int step = 0; step < 6; ++step) {
        const PlacedBody a(bodyA, {});
        const Vec2 position = directionOf(50.0 * step) * (box.width() * step / 8);
        const PlacedBody b(bodyB, Placement(position, box.center(), 1, 37.0 * step, false, false));
        Contact contact;
        slowest = std::max(slowest, bestOf([&] { contact = collide(a, b); }, rounds));
        const Vec2 way = contact.normal * -contact.separation;
        require(overlaps(a, b.moved(way * 0.999)) && !overlaps(a, b.moved(way)), scene + ": the way out");
    }
    reportTime({"Concave depth, slowest of 6 poses", scene}, slowest, budget);
}

void runNarrowPhase()
{
    test::RandomShapes random(2);
    const auto circles = shapesFrom([&] { return random.shape(test::ShapeKind::Circle, spriteSize); });
    const auto rects = shapesFrom([&] { return random.shape(test::ShapeKind::UprightRect, spriteSize); });
    const auto octagons = shapesFrom([&] { return random.convex(8, spriteSize); });
    constexpr std::size_t count = 10'000;
    raceBox2D("circles", {circles, circles, false, count}, b2CollideCircles);
    raceBox2D("upright rectangles", {rects, rects, false, count}, b2CollidePolygons);
    raceBox2D("turned rectangles", {rects, rects, true, count}, b2CollidePolygons);
    raceBox2D("8-gons", {octagons, octagons, true, count}, b2CollidePolygons);
    raceBox2D("rectangle and circle", {rects, circles, true, count}, b2CollidePolygonAndCircle);
    raceBox2D("8-gon and circle", {octagons, circles, true, count}, b2CollidePolygonAndCircle);
    raceBox2D("8-gon and rectangle", {octagons, rects, true, count}, b2CollidePolygons);
    raceBoost("8-gons", {octagons, octagons, true, count});

    for (const auto& [name, inner] : {std::pair("rough", 0.85), std::pair("spiky", 0.2)}) {
        const Polygon first = random.star(100, 128, inner);
        timeConcaveDepth(std::string("100 points, ") + name, first, random.star(100, 128, inner), 5, frameMs);
    }
    const auto maze = [&] { return random.tangle(100, [&] { return random.point(0, 128); }); };
    const Polygon firstMaze = maze();
    timeConcaveDepth("100 points, tangled", firstMaze, maze(), 5, frameMs);
    for (const auto& [name, inner] : {std::pair("rough", 0.99), std::pair("spiky", 0.2)}) {
        const Polygon first = random.star(4096, 2048, inner);
        const std::string scene = std::string("4,096 points, ") + name;
        const auto prepare = [&] {
            require(!faultOf(first), scene + ": validity");
            keep(Body(first));
        };
        reportTime({"Validate and cut a polygon", scene}, bestOf(prepare, 3), noTarget);
        timeConcaveDepth(scene, first, random.star(4096, 2048, inner), 1, noTarget);
    }
    const Body spiky(random.star(100, 128));
    reportTime({"All whole-pixel moves that overlap", "100 points, spiky, 128 px"}, bestOf([&] {
                   keep(overlappingMoves({spiky, {}}, {spiky, {}}));
               }),
               noTarget);
}

} // namespace

} // namespace graze::bench

int main() // NOLINT(bugprone-exception-escape): an exception should end a benchmark.
{
    graze::bench::runNarrowPhase();
}
