// The narrow phase as a game can call it, against Box2D: one pair with its depth, and the verdicts of many.
// Also the overlap area against Boost.Geometry, and concave depth.

#include "harness.h"
#include "narrow_phase_box2d.h"
#include "narrow_phase_scene.h"

#include <graze/body_set.h>

// Boost then works in plain doubles, which is both its faster and its more precise way.
#define BOOST_GEOMETRY_NO_ROBUSTNESS
#include <boost/geometry/algorithms/area.hpp>
#include <boost/geometry/algorithms/correct.hpp>
#include <boost/geometry/algorithms/intersection.hpp>
#include <boost/geometry/geometries/point_xy.hpp>
#include <boost/geometry/geometries/ring.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/version.hpp>

namespace graze::bench {

namespace {

/// Floats cannot call a closer pair, in px.
constexpr double tooClose = 0.01;

struct Contender {
    std::function<void(int frame)> prepare; ///< Not timed.
    std::function<void(int frame)> run;
};

/// The time of each in ms: the sum over the frames of its best round. They take turns, and go through all the frames
/// before any comes again, so that the processor cannot learn the answers.
std::vector<double> timeFrames(const std::vector<Contender>& contenders, int rounds = 5)
{
    std::vector<double> best(contenders.size() * MovingScene::frameCount, std::numeric_limits<double>::infinity());
    for (int round = 0; round < rounds; ++round) {
        auto slot = best.begin();
        for (const Contender& contender : contenders) {
            for (int frame = 0; frame < MovingScene::frameCount; ++frame, ++slot) {
                contender.prepare(frame);
                *slot = std::min(*slot, timeMs([&] { contender.run(frame); }));
            }
        }
    }
    std::vector<double> sums(contenders.size());
    for (std::size_t i = 0; i < best.size(); ++i) {
        sums[i / MovingScene::frameCount] += best[i];
    }
    return sums;
}

void requireSameContact(const std::string& name, const PlacedBody& a, const PlacedBody& b, const Box2DScene& peer,
                        BodyPair pair)
{
    const double separation = collide(a, b).separation;
    const std::optional<Contact> hit = collideWithin(a, b, 0);
    require(hit ? hit->separation == separation : separation > 0, name + ": collideWithin");
    const std::optional<double> exact = peer.separation(pair);
    const double radii = a.body().radius() + b.body().radius();
    require(exact ? std::abs(*exact - separation) < tooClose : separation + radii < tooClose, name + ": distance");
    // `b2Collide…` is raced for capsules too, but near their ends it is right only if the other shape is a circle.
    const bool rough = radii > 0 && b.body().kind() != Body::Kind::Circle;
    if ((rough && exact) || std::abs(separation + radii) < tooClose || std::abs(separation) < tooClose) {
        return;
    }
    std::optional<b2Vec2> normal;
    peer.forEachHit({&pair, 1}, [&](BodyPair, const b2Manifold& found) { normal = peer.measured(pair, found).normal; });
    require(rough || normal.has_value() == hit.has_value(), name + ": verdict");
    if (normal) {
        // Box2D clips its points to a side, so they may lie less deep than the shapes do. Its normal must free the pair
        // at our depth, but for the 2% by which it prefers an edge's own normal.
        const double left = collide(a, b.moved(Vec2{normal->x, normal->y} * -separation)).separation;
        require(std::abs(left) < tooClose - 0.025 * separation, name + ": depth");
    }
}

void requireSameAnswers(const std::string& name, const MovingScene& scene, Box2DScene& peer)
{
    for (int frame = 0; frame < MovingScene::frameCount; frame += 5) {
        const std::vector<PlacedBody> placed = scene.placedAt(frame);
        peer.place(frame);
        for (const BodyPair pair : scene.pairs[frame]) {
            requireSameContact(name, placed[pair.a], placed[pair.b], peer, pair);
        }
    }
}

/// Each side is handed every sprite's place, as a `Placement` or a `b2Transform`. All else is timed, and that includes
/// telling the `BodySet` of each move.
void raceBox2D(const std::string& name, const std::vector<Kind>& kinds, bool unpreparedToo)
{
    const MovingScene scene(kinds);
    std::vector<PlacedBody> placed;
    std::vector<Vec2> positions(scene.sprites.size());
    std::vector<Shape> shapes(scene.sprites.size());
    std::vector<BodyPair> hits;
    BodySet set;
    BodyId turning = 0;
    for (const MovingScene::Sprite& sprite : scene.sprites) {
        set.add(scene.bodies[sprite.shape]);
        turning += sprite.turns() ? 1 : 0;
    }
    const auto place = [&](int frame) {
        placed = scene.placedAt(frame);
        std::transform(scene.sprites.begin(), scene.sprites.end(), positions.begin(),
                       [frame](const MovingScene::Sprite& sprite) { return sprite.position(frame); });
    };
    const auto onePair = [&](int frame) {
        const PlacedBody* bodies = placed.data();
        for (const BodyPair pair : scene.pairs[frame]) {
            if (const std::optional<Contact> contact = collideWithin(bodies[pair.a], bodies[pair.b], 0)) {
                keep(*contact);
            }
        }
    };
    const auto batch = [&](int frame) {
        for (BodyId id = 0; id < turning; ++id) {
            set.place(id, placed[id].placement());
        }
        set.moveAllTo(turning, std::span(positions).subspan(turning));
        set.findOverlaps(scene.pairs[frame], hits);
    };
    for (int frame = 0; frame < MovingScene::frameCount; ++frame) {
        place(frame);
        batch(frame);
        std::vector<BodyPair> singly = scene.pairs[frame];
        std::erase_if(singly, [&](BodyPair pair) { return !overlaps(placed[pair.a], placed[pair.b]); });
        require(hits == singly, name + ": batch");
    }

    std::vector<Contender> contenders{{place, onePair}, {place, batch}};
    std::vector<Box2DScene> peers;
    peers.reserve(2);
    peers.emplace_back(scene, false);
    if (kinds.front() <= Kind::Capsule) {
        peers.emplace_back(scene, true);
    }
    for (Box2DScene& peer : peers) {
        requireSameAnswers(name, scene, peer);
        const auto placePeer = [&peer](int frame) { peer.place(frame); };
        const auto withDepth = [&scene, &peer](int frame) {
            peer.forEachHit(scene.pairs[frame],
                            [&peer](BodyPair pair, const b2Manifold& found) { keep(peer.measured(pair, found)); });
        };
        const auto alone = [&scene, &peer](int frame) {
            std::size_t count = 0;
            peer.forEachHit(scene.pairs[frame], [&count](BodyPair, const b2Manifold&) { ++count; });
            keep(count);
        };
        contenders.insert(contenders.end(), {{placePeer, withDepth}, {placePeer, alone}});
    }
    const std::vector<double> ms = timeFrames(contenders);
    const double peerWithDepth = std::min(ms[2], ms[ms.size() - 2]);
    reportRatio({"One pair: collideWithin", name, box2DName + ", with its depth"}, {ms[0], peerWithDepth}, 1.2);
    reportRatio({"Verdicts: BodySet, moves included", name, box2DName + ", b2Collide alone"},
                {ms[1], std::min(ms[3], ms.back())}, 2);

    if (unpreparedToo) {
        const auto placeShapes = [&](int frame) {
            for (std::size_t i = 0; i < shapes.size(); ++i) {
                shapes[i] = graze::placed(scene.shapes[scene.sprites[i].shape], scene.sprites[i].placement(frame));
            }
        };
        const auto unprepared = [&](int frame) {
            for (const BodyPair pair : scene.pairs[frame]) {
                keep(collide(shapes[pair.a], shapes[pair.b]));
            }
        };
        place(0);
        placeShapes(0);
        for (const auto [a, b] : scene.pairs.front()) {
            const double error = collide(shapes[a], shapes[b]).separation - collide(placed[a], placed[b]).separation;
            require(std::abs(error) < 1e-9, name + ": unprepared");
        }
        reportRatio({"One pair, unprepared: collide", name, box2DName + ", prepared, with its depth"},
                    {timeFrames({{placeShapes, unprepared}}, 3).front(), peerWithDepth}, noTarget);
    }
}

void raceBoost()
{
    using Ring = boost::geometry::model::ring<boost::geometry::model::d2::point_xy<double>>;
    const MovingScene scene({Kind::Octagon});
    std::vector<PlacedBody> bodies;
    std::vector<Ring> rings(scene.sprites.size());
    std::vector<std::vector<double>> ourAreas(MovingScene::frameCount);
    std::vector<std::vector<double>> peerAreas(MovingScene::frameCount);
    const auto place = [&](int frame) { bodies = scene.placedAt(frame); };
    const auto placeRings = [&](int frame) {
        for (std::size_t i = 0; i < rings.size(); ++i) {
            const Shape shape = placed(scene.shapes[scene.sprites[i].shape], scene.sprites[i].placement(frame));
            rings[i].clear();
            for (const Vec2 point : std::get<Polygon>(shape).points) {
                rings[i].emplace_back(point.x, point.y);
            }
            boost::geometry::correct(rings[i]);
        }
    };
    const auto ours = [&](int frame) {
        ourAreas[frame].clear();
        for (const auto [a, b] : scene.pairs[frame]) {
            ourAreas[frame].push_back(overlapArea(bodies[a], bodies[b]));
        }
    };
    const auto theirs = [&](int frame) {
        std::vector<Ring> shared;
        peerAreas[frame].clear();
        for (const auto [a, b] : scene.pairs[frame]) {
            shared.clear();
            boost::geometry::intersection(rings[a], rings[b], shared);
            peerAreas[frame].push_back(shared.empty() ? 0 : boost::geometry::area(shared.front()));
        }
    };
    const std::vector<double> ms = timeFrames({{place, ours}, {placeRings, theirs}}, 3);
    for (int frame = 0; frame < MovingScene::frameCount; ++frame) {
        require(std::ranges::equal(ourAreas[frame], peerAreas[frame],
                                   [](double a, double b) { return std::abs(a - b) < 1e-6; }),
                "8-gons: area");
    }
    reportRatio({"One pair: overlapArea", "8-gons", "Boost.Geometry " GRAZE_BOOST_VERSION}, {ms[0], ms[1]}, 5);
}

/// The slowest of several pairs, from dead center to barely overlapping.
void timeConcaveDepth(const std::string& scene, const Polygon& first, const Polygon& second)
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
        slowest = std::max(slowest, bestOf([&] { contact = collide(a, b); }, 5));
        const Vec2 way = contact.normal * -contact.separation;
        require(overlaps(a, b.moved(way * 0.999)) && !overlaps(a, b.moved(way)), scene + ": the way out");
    }
    reportTime({"Concave depth, slowest of 6 poses", scene}, slowest);
}

void runConcave()
{
    test::RandomShapes random(2);
    for (const auto& [name, inner] : {std::pair("rough", 0.85), std::pair("spiky", 0.2)}) {
        const Polygon first = random.star(100, 128, inner);
        timeConcaveDepth(std::string("100 points, ") + name, first, random.star(100, 128, inner));
    }
    const auto maze = [&] { return random.tangle(100, [&] { return random.point(0, 128); }); };
    const Polygon firstMaze = maze();
    timeConcaveDepth("100 points, tangled", firstMaze, maze());
    const Body spiky(random.star(100, 128));
    reportTime({"All whole-pixel moves that overlap", "100 points, spiky, 128 px"}, bestOf([&] {
                   keep(overlappingMoves({spiky, {}}, {spiky, {}}));
               }),
               noTarget);
}

void runNarrowPhase()
{
    for (const Kind a : allKinds) {
        raceBox2D(nameOf(a) + "s", {a}, true);
        for (const Kind b : allKinds) {
            if (a < b) {
                raceBox2D(nameOf(a) + " and " + nameOf(b), {a, b}, a == Kind::Octagon && b == Kind::Circle);
            }
        }
    }
    raceBox2D("all kinds mixed", {allKinds.begin(), allKinds.end()}, true);
    raceBoost();
    runConcave();
}

} // namespace

} // namespace graze::bench

int main() // NOLINT(bugprone-exception-escape): an exception should end a benchmark.
{
    graze::bench::runNarrowPhase();
}
