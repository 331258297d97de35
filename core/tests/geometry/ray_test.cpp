#include "geometry/ray.h"
#include "geometry/reference.h"

#include <gtest/gtest.h>

#include <limits>

namespace graze::test {
namespace {

constexpr double noEntry = std::numeric_limits<double>::infinity();

/// Cuts the ray wherever it could pass the outline, and returns the start of the first part that goes `depth` inside.
double bruteEntry(const Figure& figure, const Ray& ray, double depth)
{
    const auto distanceAt = [&](double along) { return figure.distanceTo(ray.from + ray.direction * along); };
    if (figure.radius > 0) {
        double low = 0;
        double high = ray.reach;
        for (int step = 0; step < 80; ++step) {
            const double third = (high - low) / 3;
            distanceAt(low + third) < distanceAt(high - third) ? high -= third : low += third;
        }
        if (distanceAt(high) > -depth) {
            return noEntry;
        }
        for (low = 0; high - low > 1e-10;) {
            (distanceAt((low + high) / 2) < 0 ? high : low) = (low + high) / 2;
        }
        return low;
    }
    std::vector<double> cuts{0, ray.reach};
    for (std::size_t i = 0; i < figure.points.size(); ++i) {
        const Vec2 side = figure.points[(i + 1) % figure.points.size()] - figure.points[i];
        const double cut = cross(figure.points[i] - ray.from, side) / cross(ray.direction, side);
        if (cut > 0 && cut < ray.reach) {
            cuts.push_back(cut);
        }
    }
    std::sort(cuts.begin(), cuts.end());
    for (std::size_t i = 0; i + 1 < cuts.size(); ++i) {
        if (distanceAt((cuts[i] + cuts[i + 1]) / 2) < -depth) {
            return cuts[i];
        }
    }
    return noEntry;
}

void checkRay(const PlacedBody& body, const Figure& figure, Vec2 from, Vec2 to)
{
    const Ray ray(from, to - from);
    const std::optional<RayEntry> entry = entryOf(ray, body);
    const double distance = entry ? entry->distance : noEntry;
    const std::string story = describe(Figure(Capsule{from, to, 0}));
    ASSERT_LE(distance, bruteEntry(figure, ray, 1e-5) + 1e-5) << story;
    ASSERT_GE(distance, bruteEntry(figure, ray, 1e-8) - 1e-5) << story;
    if (!entry) {
        return;
    }
    EXPECT_NEAR(length(entry->normal), 1, 1e-9);
    const Vec2 point = from + ray.direction * distance;
    const double depth = -figure.distanceTo(point);
    if (depth > 2 * touchDepth) {
        EXPECT_EQ(distance, 0) << story;
        EXPECT_NEAR(figure.distanceTo(from + entry->normal * depth), 0, 1e-7) << story;
        return;
    }
    EXPECT_LT(dot(entry->normal, ray.direction), 0) << story;
    const auto isNear = [&](Vec2 corner) { return length(corner - point) < 1e-2; };
    if (std::none_of(figure.points.begin(), figure.points.end(), isNear)) {
        EXPECT_NEAR(figure.distanceTo(point + entry->normal * 1e-5), 1e-5, 1e-7) << story;
    }
}

TEST(Ray, EntersWhereBruteForceSays)
{
    forEachTrial(6, [](const Trial& trial, RandomShapes& random) {
        const Figure& figure = trial.figureA;
        const auto corner = [&] { return figure.points[random.whole(0, int(figure.points.size()) - 1)]; };
        for (int count = 0; count < 4 && !figure.open; ++count) {
            checkRay(trial.a, figure, corner() + random.point(-30, 30), corner() + random.point(-10, 10));
            // Lines through two corners run along sides and seams, and these may start or end on either.
            const Vec2 first = corner();
            const Vec2 way = corner() - first;
            checkRay(trial.a, figure, first - way * (random.whole(-1, 2) / 2.0), first + way * random.whole(1, 2));
        }
    });
}

/// The first distance at which the ray passes from one side of a segment to the other.
double bruteCrossing(const Polygon& chain, const Ray& ray)
{
    double nearest = noEntry;
    for (std::size_t i = 0; i + 1 < chain.points.size(); ++i) {
        const Vec2 a = chain.points[i] - ray.from;
        const Vec2 b = chain.points[i + 1] - ray.from;
        const double along = cross(a, b - a) / cross(ray.direction, b - a);
        if (cross(ray.direction, a) * cross(ray.direction, b) < -1e-9 && along > 1e-9 && along < ray.reach - 1e-9) {
            nearest = std::min(nearest, along);
        }
    }
    return nearest;
}

TEST(Ray, CrossesPolylinesWhereBruteForceSays)
{
    RandomShapes random(2);
    for (int round = 0; round < roundsOf(4000); ++round) {
        const bool onGrid = round % 2 == 0;
        const auto point = [&] { return onGrid ? random.gridPoint(0, 6) : random.point(0, 40); };
        Polygon chain{{{-1, 0}}, true};
        std::generate_n(std::back_inserter(chain.points), random.whole(1, 6), point);
        const Placement placement = random.placement(random.point(-50, 50));
        const Body body(chain);
        const Polygon inWorld = std::get<Polygon>(placed(chain, placement));
        const Ray ray(placement.toWorld(point()), placement.turn(point() - point()) * placement.scale());
        const std::optional<RayEntry> entry = entryOf(ray, {body, placement});
        const double distance = entry ? entry->distance : noEntry;
        SCOPED_TRACE(round);
        ASSERT_LE(distance, bruteCrossing(inWorld, ray) + 1e-7);
        if (!entry) {
            continue;
        }
        // It is more than a touch, so no small step to either side gets the ray past.
        for (const double step : {-1e-3, 1e-3}) {
            const Ray aside(ray.from + perpendicular(ray.direction) * step, ray.direction * (distance + 0.2));
            ASSERT_LT(bruteCrossing(inWorld, onGrid ? aside : ray), noEntry);
        }
        EXPECT_NEAR(Figure(inWorld).distanceTo(ray.from + ray.direction * distance), 0, 1e-7);
        EXPECT_LT(dot(entry->normal, ray.direction), 0);
    }
}

} // namespace
} // namespace graze::test
