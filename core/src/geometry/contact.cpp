// The verdict and the contact come from one function, so they cannot disagree.

#include "geometry/contact_ways.h"

namespace graze {

namespace {

inline std::optional<Contact> circleAndCircle(const PlacedBody& a, const PlacedBody& b, double margin, double sign)
{
    const Duo offset = offsetBetween(a, b);
    const Duo square = sum(offset * offset);
    const double radius = scaledRadius(a) + scaledRadius(b);
    if (isFarBeyond(square.x(), radius, margin)) {
        return std::nullopt;
    }
    const Duo distance = root(square);
    if (!(distance.x() > negligible)) [[unlikely]] {
        return contactIfWithin(distance.x() - radius, {1, 0}, margin, sign);
    }
    return contactIfWithin(distance.x() - radius, offset / distance, margin, sign);
}

template <ContactWay& Way>
std::optional<Contact> swappedWay(const PlacedBody& a, const PlacedBody& b, double margin, double sign)
{
    return Way(b, a, margin, -sign);
}

/// By the kinds of a and of b: circle, capsule, rectangle, convex, concave.
constexpr std::array<std::array<ContactWay*, 5>, 5> contactWays{{
    {circleAndCircle, swappedWay<sidesAndCircle>, swappedWay<sidesAndCircle>, swappedWay<convexAndCircle>,
     circleAndLine},
    {sidesAndCircle, lineAndLine, swappedWay<blockAndLine>, swappedWay<blockAndLine>, lineAndLine},
    {sidesAndCircle, blockAndLine, rectAndRect, swappedWay<convexAndPolygon>, blockAndLine},
    {convexAndCircle, blockAndLine, convexAndPolygon, convexAndPolygon, blockAndLine},
    {lineAndCircle, lineAndLine, lineAndBlock, lineAndBlock, lineAndLine},
}};

/// A pivot or a scale that is no number shows in the anchor, and a rotation in the axes.
bool hasFinitePlace(const PlacedBody& body)
{
    const Placement& placement = body.placement();
    return std::isfinite(placement.anchor().x + placement.anchor().y + placement.xAxis().x);
}

bool hasManyPieces(const Body& body)
{
    return body.kind() == Body::Kind::Concave && !isSegment(body);
}

} // namespace

std::optional<Contact> anyPair(const PlacedBody& a, const PlacedBody& b, double margin, double sign)
{
    const Contact contact = wholeContact(PosedPair(a, b), margin);
    return contactIfWithin(contact.separation, contact.normal, margin, sign);
}

bool overlaps(const PlacedBody& a, const PlacedBody& b)
{
    if (!hasFinitePlace(a) || !hasFinitePlace(b)) {
        return false;
    }
    if (hasManyPieces(a.body()) || hasManyPieces(b.body())) {
        return wholeOverlaps(PosedPair(a, b));
    }
    const std::optional<Contact> contact = collideWithin(a, b, -touchDepth);
    return contact && contact->separation < -touchDepth;
}

Contact collide(const PlacedBody& a, const PlacedBody& b)
{
    return collideWithin(a, b, unbounded).value_or(Contact{unbounded});
}

std::optional<Contact> collideWithin(const PlacedBody& a, const PlacedBody& b, double margin)
{
    const auto kindOf = [](const PlacedBody& body) { return static_cast<std::size_t>(body.body().kind()); };
    if (a.body().kind() == Body::Kind::Circle && b.body().kind() == Body::Kind::Circle) {
        return circleAndCircle(a, b, margin, 1); // So little work that the table would show.
    }
    return contactWays[kindOf(a)][kindOf(b)](a, b, margin, 1);
}

} // namespace graze
