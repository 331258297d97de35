// Two outlines of 4,096 points against the same figures with fewer: their depth, and all else that is asked of them.

#include "harness.h"
#include "large_content.h"

#include <graze/body.h>
#include <graze/explain.h>
#include <graze/polygon.h>
#include <graze/world.h>

namespace graze::bench {
namespace {

constexpr double outlineSide = 2048;
constexpr Vec2 frameMiddle{outlineSide / 2, outlineSide / 2};

struct OutlinePose {
    const char* name;
    double offset; ///< In frames. Below 0, it is that much less than where the two first touch.
    double direction;
    double rotation;
    double scale = 1;
};

constexpr std::array<OutlinePose, 6> stances{{{"concentric", 0, 0, 37},
                                              {"upright", 0.1, 20, 0},
                                              {"half over", 0.35, 100, 74},
                                              {"facing", 0.2, -80, 180},
                                              {"one inside", 0.05, 200, 111, 0.3},
                                              {"shallow", -0.01, 150, 148}}};

using Side = std::pair<Vec2, Vec2>;

std::vector<Side> sidesOf(const Polygon& outline, const Placement& placement)
{
    const std::vector<Vec2>& points = outline.points;
    std::vector<Side> sides;
    sides.reserve(points.size());
    for (std::size_t i = outline.open ? 1 : 0; i < points.size(); ++i) {
        sides.emplace_back(placement.toWorld(points[(i > 0 ? i : points.size()) - 1]), placement.toWorld(points[i]));
    }
    return sides;
}

bool anySidesCross(const std::vector<Side>& a, const std::vector<Side>& b)
{
    const auto parts = [](const Side& line, const Side& other) {
        const Vec2 along = line.second - line.first;
        return cross(along, other.first - line.first) * cross(along, other.second - line.first) <= 0;
    };
    return std::ranges::any_of(a, [&](const Side& one) {
        return std::ranges::any_of(b, [&](const Side& other) { return parts(one, other) && parts(other, one); });
    });
}

/// An outline is the sum of what lies under its sides, counted by their direction. So is what two of them share.
double areaSideBySide(const std::vector<Side>& a, const std::vector<Side>& b)
{
    const auto heightAt = [](const Side& side, double x) {
        return std::lerp(side.first.y, side.second.y, (x - side.first.x) / (side.second.x - side.first.x));
    };
    double area = 0;
    for (const Side& one : a) {
        for (const Side& other : b) {
            const double left = std::max(std::min(one.first.x, one.second.x), std::min(other.first.x, other.second.x));
            const double right = std::min(std::max(one.first.x, one.second.x), std::max(other.first.x, other.second.x));
            if (left >= right) {
                continue;
            }
            // The lesser height is the mean less half the gap, and the means of closed outlines cancel.
            const double first = heightAt(one, left) - heightAt(other, left);
            const double last = heightAt(one, right) - heightAt(other, right);
            const double sum = std::abs(first) + std::abs(last);
            const double gap = first * last < 0 ? (first * first + last * last) / (2 * sum) : sum / 2;
            const bool sameWay = (one.first.x < one.second.x) == (other.first.x < other.second.x);
            area += (sameWay ? -gap : gap) * (right - left) / 2;
        }
    }
    return std::abs(area);
}

/// Two different outlines of one kind.
struct OutlinePair {
    OutlinePair(Outline kind, int points)
        : first(largeOutline(kind, points, 1)), second(largeOutline(kind, points, 2)), bodyA(first), bodyB(second)
    {
        require(!faultOf(first) && !faultOf(second), "an outline is not valid");
    }

    [[nodiscard]] PlacedBody a() const { return {bodyA, {}}; }
    [[nodiscard]] PlacedBody b(const OutlinePose& stance) const
    {
        const auto at = [&](double offset) {
            const Vec2 position =
                directionOf(stance.direction) * (outlineSide * offset) + frameMiddle * (1 - stance.scale);
            return PlacedBody(bodyB, Placement(position, frameMiddle, stance.scale, stance.rotation, false, false));
        };
        int steps = stance.offset < 0 ? 300 : 0;
        while (steps > 0 && !overlaps(a(), at(steps / 200.0))) {
            --steps;
        }
        return at(steps / 200.0 + stance.offset);
    }

    /// The move must free them, and no shorter one that is tried may.
    void requireWayOut(const PlacedBody& b, const Contact& contact, const std::string& what) const
    {
        const double depth = -contact.separation;
        require(depth > 0 && !overlaps(a(), b.moved(contact.normal * depth)), what + ": the move does not free them");
        for (int turn = 0; turn < 360; turn += 5) {
            require(overlaps(a(), b.moved(rotated(contact.normal, turn) * (depth * 0.9999))),
                    what + ": a shorter one does");
        }
        const Placement stuck = b.placement().moved(contact.normal * (depth * 0.9999));
        require(anySidesCross(sidesOf(first, {}), sidesOf(second, stuck)),
                what + ": no sides cross short of the depth");
    }

    Polygon first;
    Polygon second;
    Body bodyA;
    Body bodyB;
};

void reportGrowth(const Label& label, Times times, double most)
{
    const double growth = times.ours / times.peer;
    printRow(label, figure(times.ours), figure(times.peer), figure(growth) + " times",
             most == noTarget ? "-" : "<= " + figure(most) + " times", growth <= most);
}

void raceDepths(const OutlineKind& kind, const OutlinePair& large)
{
    const OutlinePair small(kind.outline, 100);
    Times slowest;
    Times steepest{0, 1};
    const char* steepestStance = "";
    for (const OutlinePose& stance : stances) {
        const PlacedBody largeB = large.b(stance);
        const PlacedBody smallB = small.b(stance);
        Contact contact;
        const Times times{bestOf([&] { contact = collide(large.a(), largeB); }, 3),
                          bestOf([&] { keep(collide(small.a(), smallB)); }, 3)};
        large.requireWayOut(largeB, contact, std::string(kind.name) + ", " + stance.name);
        slowest = {std::max(slowest.ours, times.ours), std::max(slowest.peer, times.peer)};
        if (times.ours / times.peer > steepest.ours / steepest.peer) {
            steepest = times;
            steepestStance = stance.name;
        }
    }
    reportGrowth({"Depth at 4,096 points, slowest of 6 poses", kind.name, "ours at 100"}, slowest, 100);
    reportGrowth(
        {"The same, in the pose where it grows most", std::string(kind.name) + ", " + steepestStance, "ours at 100"},
        steepest, 100);
}

/// A tenth of the points is 408, and n log n then grows 14 times.
void raceTheRest(const OutlineKind& kind, const OutlinePair& large)
{
    const OutlinePair small(kind.outline, 408);
    // Of an outline that no body has yet, since bodies share their pieces.
    const auto prepare = [&](int points) {
        const Polygon outline = largeOutline(kind.outline, points, 3);
        return bestOf([&] { keep(std::pair(faultOf(outline), Body(outline))); }, 3);
    };
    const auto verdictAndAxes = [](const OutlinePair& pair) {
        const PlacedBody deep = pair.b(stances[2]);
        const Contact contact = collide(pair.a(), deep);
        const PlacedBody freed = deep.moved(contact.normal * -contact.separation);
        return bestOf([&] {
            require(overlaps(pair.a(), deep) && !overlaps(pair.a(), freed), "the verdict");
            keep(tryAxes(pair.a(), deep));
        });
    };
    const auto region = [](const OutlinePair& pair) {
        return bestOf([&] { keep(overlap(pair.a(), pair.b(stances[2]))); }, 2);
    };
    reportGrowth({"Validate and prepare 4,096 points", kind.name, "ours at 408"}, {prepare(4096), prepare(408)}, 20);
    reportGrowth({"Verdict and axes", kind.name, "ours at 408"}, {verdictAndAxes(large), verdictAndAxes(small)}, 20);
    if (large.first.open) {
        return;
    }
    // The spikes and teeth of one cross all of the other's, so the region itself has a hundred times the pieces.
    const bool crissCrosses = kind.outline == Outline::Star || kind.outline == Outline::Comb;
    reportGrowth({"Overlap region", kind.name, "ours at 408"}, {region(large), region(small)},
                 crissCrosses ? noTarget : 20);
    const PlacedBody b = large.b(stances[2]);
    const double area = areaSideBySide(sidesOf(large.first, {}), sidesOf(large.second, b.placement()));
    require(std::abs(overlapArea(large.a(), b) - area) < 1e-4, std::string(kind.name) + ": the area");
}

/// Of two sprites that just miss each other, where the methods disagree and there is the most to explain.
double timeExplanation(const OutlinePair& pair)
{
    Scene scene{.sprites = {{.asset = outlineAsset(pair.first)},
                            {.asset = outlineAsset(pair.second), .position = {500, 500}, .rotation = 74}}};
    const SpriteContact contact = World(scene).measure({0, 1}, Method::Shape).value();
    scene.sprites[1].position = scene.sprites[1].position + contact.normal * contact.depth;
    const World world(scene);
    return bestOf([&] { require(!explain(world, {0, 1}).contact.value().hit, "the explanation"); }, 2);
}

/// The deepest contact and all contacts of two sprites whose islands of 16 points are a collider each.
double timeIslands(int count)
{
    const Scene scene{.sprites = {{.asset = islandsAsset(count, 1)},
                                  {.asset = islandsAsset(count, 2), .position = {150, 90}, .rotation = 20}}};
    const World world(scene);
    return bestOf(
        [&] {
            const std::vector<SpriteContact> contacts = world.contacts({0, 1});
            require(world.measure({0, 1}, Method::Shape).value().depth ==
                        std::ranges::max(contacts, {}, &SpriteContact::depth).depth,
                    "the deepest of the islands");
        },
        3);
}

} // namespace
} // namespace graze::bench

int main() // NOLINT(bugprone-exception-escape)
{
    using namespace graze::bench;
    for (const OutlineKind& kind : outlineKinds) {
        const OutlinePair large(kind.outline, 4096);
        raceDepths(kind, large);
        raceTheRest(kind, large);
        reportGrowth({"Explanation of a near miss", kind.name, "ours at 408"},
                     {timeExplanation(large), timeExplanation({kind.outline, 408})}, 20);
    }
    reportGrowth({"Depth at 4,096 points", "256 islands", "ours at 6 islands"}, {timeIslands(256), timeIslands(6)},
                 100);
    reportGrowth({"Depth at 40,960 points", "2,560 islands", "ours at 256 islands"},
                 {timeIslands(2560), timeIslands(256)}, 20);
}
