#include "demand.h"

#include <graze/body.h>
#include <graze/limits.h>
#include <graze/polygon.h>

#include <fuzzer/FuzzedDataProvider.h>

#include <algorithm>

namespace graze::fuzz {
namespace {

/// Makes valid shapes of bytes. Most lie on a coarse grid, where edges coincide and corners touch.
class ShapeSource {
public:
    ShapeSource(const std::uint8_t* data, std::size_t size) : m_bytes(data, size), m_isWild(choice(4) == 3) {}

    /// Wild numbers span the limits, so that sums lose most of their digits.
    [[nodiscard]] bool isWild() const { return m_isWild; }

    double coordinate()
    {
        if (!m_isWild) {
            return m_bytes.ConsumeIntegral<std::int8_t>() / 4.0;
        }
        const double magnitude = limits::coordinate / std::pow(10, choice(20));
        return m_bytes.ConsumeIntegral<std::int16_t>() / 32768.0 * magnitude;
    }

    Vec2 point() { return {coordinate(), coordinate()}; }

    Placement placement()
    {
        return {point(), point(),        m_isWild ? 1 / (1 + size()) : (1 + choice(4)) / 2.0,
                angle(), choice(2) == 1, choice(2) == 1};
    }

    std::optional<Shape> shape()
    {
        const int kind = choice(6);
        switch (kind) {
        case 0: return Rect{coordinate(), coordinate(), size(), size(), angle()};
        case 1: return Circle{point(), size()};
        case 2: return Capsule{point(), point(), size()};
        default: break;
        }
        Polygon polygon{.open = kind == 4};
        polygon.points.resize((polygon.open ? 2 : 3) + choice(20));
        // Among so few places, an outline often touches itself.
        const auto crowded = [this] { return Vec2{4.0 * choice(4), 4.0 * choice(4)}; };
        std::ranges::generate(polygon.points, [&] { return kind == 5 ? crowded() : point(); });
        return faultOf(polygon) ? std::nullopt : std::optional<Shape>(polygon);
    }

private:
    int choice(int count) { return m_bytes.ConsumeIntegral<std::uint8_t>() % count; }
    double angle() { return choice(2) == 0 ? 45 * choice(8) : coordinate(); }
    double size()
    {
        const double value = std::abs(coordinate());
        return value > 0 ? value : 1;
    }

    FuzzedDataProvider m_bytes;
    bool m_isWild = false;
};

double areaOf(const Polygon& polygon)
{
    double twice = 0;
    for (std::size_t i = 0; i < polygon.points.size(); ++i) {
        twice += cross(polygon.points[i], polygon.points[(i + 1) % polygon.points.size()]);
    }
    return std::abs(twice) / 2;
}

void checkPieces(const Shape& shape, bool isWild)
{
    if (const auto* polygon = std::get_if<Polygon>(&shape); polygon != nullptr && !polygon->open) {
        double area = 0;
        for (const Polygon& piece : convexPieces(*polygon, 4)) {
            demand(piece.points.size() >= 3 && piece.points.size() <= 4, "pieces have the vertices asked for");
            area += areaOf(piece);
        }
        demand(isWild || std::abs(area - areaOf(*polygon)) < 1e-6, "pieces tile their polygon");
    }
}

void checkPair(const PlacedBody& a, const PlacedBody& b, Vec2 move, bool isWild)
{
    const Contact contact = collide(a, b);
    const double area = overlapArea(a, b);
    const Region region = overlap(a, b);
    const std::optional<Impact> impact = firstOverlap(a, b, move);
    demand(std::isfinite(contact.separation), "the separation is a number");
    demand(std::abs(length(contact.normal) - 1) < 1e-6, "the normal has unit length");
    demand(std::isfinite(area) && area >= 0 && std::isfinite(region.area), "the area is a number");
    demand(!impact || (impact->time >= 0 && impact->time <= 1), "an impact lies within the move");
    if (isWild) {
        return;
    }
    const bool hits = contact.relation() == Relation::Overlapping;
    demand(overlaps(a, b) == hits, "the quick verdict is the contact's");
    demand(std::abs(collide(b, a).separation - contact.separation) < 1e-6, "swapping keeps the separation");
    demand(std::abs(region.area - area) < 1e-4 && std::abs(overlapArea(b, a) - area) < 1e-4, "the areas agree");
    demand(hits || area < 1e-3, "what does not hit shares no area");
    demand(!hits || !overlaps(a, b.moved(contact.normal * -contact.separation)),
           "moving by the depth ends the overlap");
    demand(impact || !overlaps(a, b.moved(move)), "a move that ends in a hit has an impact");
}

} // namespace
} // namespace graze::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace graze;
    fuzz::ShapeSource source(data, size);
    const std::optional<Shape> shapeA = source.shape();
    const std::optional<Shape> shapeB = source.shape();
    if (shapeA && shapeB) {
        fuzz::checkPieces(*shapeA, source.isWild());
        const Body bodyA(*shapeA);
        const Body bodyB(*shapeB);
        const PlacedBody a(bodyA, source.placement());
        const PlacedBody b(bodyB, source.placement());
        fuzz::checkPair(a, b, source.point(), source.isWild());
        fuzz::demand(!(isPolyline(*shapeA) || isPolyline(*shapeB)) || overlapArea(a, b) == 0, "a polyline has no area");
    }
    return 0;
}
