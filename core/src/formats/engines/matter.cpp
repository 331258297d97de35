#include "formats/engines/matter.h"

#include "formats/common/outlines.h"

#include <graze/experimental/basics.h>
#include <graze/polygon.h>

#include <algorithm>
#include <cmath>

namespace graze {
namespace {

/// Matter's own, in mass for each square pixel.
constexpr double usualMatterDensity = 0.001;
/// It divides by a part's mass.
constexpr double leastMatterDensity = 1e-12;
/// Phaser's loader leaves a static body the mass of its parts, and what lands on a light one sinks in.
constexpr double staticMatterDensity = 1e6;

std::vector<Vec2> matterCirclePoints(const Circle& circle)
{
    const int sides = 2 * static_cast<int>(std::ceil(std::clamp(circle.radius, 10.0, 25.0) / 2));
    const auto rounded = [](double value) { return std::round(value * 1000) / 1000; };
    std::vector<Vec2> points(sides);
    for (int i = 0; i < sides; ++i) {
        const Vec2 spoke = directionOf(360 * (i + 0.5) / sides) * circle.radius;
        points[i] = circle.center + Vec2{rounded(spoke.x), rounded(spoke.y)};
    }
    return points;
}

std::vector<Vec2> stripAlong(Vec2 from, Vec2 to)
{
    const Vec2 side = perpendicular(unitOr(to - from, {1, 0})) * matterTolerance;
    return {from - side, to - side, to + side, from + side};
}

void addPieceTo(MatterFixture& fixture, const Shape& piece, Vec2 shrink)
{
    if (isPolyline(piece)) {
        const std::vector<Vec2>& points = std::get<Polygon>(piece).points;
        for (std::size_t i = 1; i < points.size(); ++i) {
            fixture.polygons.push_back(stripAlong(stretched(points[i - 1], shrink), stretched(points[i], shrink)));
        }
        return;
    }
    const Shape shape = shrink == Vec2{1, 1} ? piece : stretched(piece, shrink, matterTolerance);
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        fixture.circle = *circle;
        fixture.polygons.push_back(matterCirclePoints(*circle));
    } else {
        fixture.polygons.push_back(flattened(shape, matterTolerance));
    }
}

std::optional<double> matterDensityOf(const BodyCollider& cut, std::optional<LayerSettings::Body> body)
{
    if (cut.material.density) {
        return std::max(*cut.material.density, leastMatterDensity);
    }
    if (isSensorLayer(*cut.layer)) {
        // A hitbox that appears must not shift a solid body's center.
        return body == LayerSettings::Body::Area ? std::nullopt : std::optional(leastMatterDensity);
    }
    return body == LayerSettings::Body::Static ? std::optional(staticMatterDensity) : std::nullopt;
}

} // namespace

std::vector<MatterFixture> matterFixturesOf(const Asset& asset, const std::vector<BodyCollider>& colliders)
{
    const Vec2 shrink{1 / asset.art->stretch.x, 1 / asset.art->stretch.y};
    const std::optional<LayerSettings::Body> body = bodyKindOf(colliders);
    std::vector<MatterFixture> fixtures;
    for (const BodyCollider& cut : colliders) {
        MatterFixture fixture{.source = &cut, .density = matterDensityOf(cut, body)};
        for (const Shape& piece : cut.pieces) {
            addPieceTo(fixture, piece, shrink);
        }
        fixtures.push_back(std::move(fixture));
    }
    return fixtures;
}

MatterFixture placeholderAt(Vec2 place)
{
    return {.polygons = {flattened(Rect{place.x - 0.5, place.y - 0.5, 1, 1}, matterTolerance)}};
}

Vec2 originOffsetOf(std::span<const MatterFixture* const> fixtures, Vec2 frameSize)
{
    double mass = 0;
    Vec2 moment;
    std::vector<Vec2> all;
    for (const MatterFixture* fixture : fixtures) {
        for (const std::vector<Vec2>& points : fixture->polygons) {
            all.insert(all.end(), points.begin(), points.end());
            for (std::size_t i = 2; i < points.size(); ++i) {
                const double area = std::abs(cross(points[i - 1] - points[0], points[i] - points[0])) / 2;
                const double weight = area * fixture->density.value_or(usualMatterDensity);
                mass += weight;
                moment = moment + (points[0] + points[i - 1] + points[i]) * (weight / 3);
            }
        }
    }
    constexpr double phaserEpsilon = 1e-4;
    const Vec2 center = moment / mass;
    const Box box = boundsOfPoints(all);
    const bool isInTheMiddle = std::abs(center.x - box.center().x) < phaserEpsilon * box.width() &&
                               std::abs(center.y - box.center().y) < phaserEpsilon * box.height();
    // Rounded, so that a body in the middle of its frame has none.
    return isInTheMiddle ? withoutNoise({center.x / frameSize.x - 0.5, center.y / frameSize.y - 0.5}) : Vec2{};
}

} // namespace graze
