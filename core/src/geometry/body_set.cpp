#include "geometry/contact_ways.h"
#include "geometry/sieve.h"

#include <graze/body_set.h>
#include <graze/limits.h>

#include <bit>
#include <stdexcept>
#include <string>
#include <unordered_map>

namespace graze {

namespace {

/// The sieve tries each side against each corner, so it knows a polygon of more only by its bounds.
constexpr std::size_t mostSiftedCorners = 64;

/// Far beyond the limits, the sieve's doubt would not cover the rounding of doubles, and its floats could overflow.
constexpr double longestSifted = 10 * limits::coordinate;

/// What the sieve needs of a body, in frame coordinates.
struct SieveModel {
    Duo origin;
    Duo axis;
    Duo half;
    double radius = 0;
    double scaleLimit = 0; ///< The sieve decides only below it. 0 for a body that is not valid.
};

/// What `moveTo` reads and writes.
struct Mooring {
    Duo anchor;
    Duo toAnchor; ///< From the position.
    Duo lever;    ///< From the anchor to the center. NaN where the sieve must not decide.
};

struct SharedOutline {
    std::vector<sieve::Sides> sides;
    std::size_t users = 0;
};

sieve::Form sieveFormOf(const Body& body)
{
    switch (body.kind()) {
    case Body::Kind::Circle: return sieve::Disc;
    case Body::Kind::Capsule:
    case Body::Kind::Rect: return sieve::RoundedBox;
    case Body::Kind::Convex:
        return cornersOfConvex(body).size() <= mostSiftedCorners ? sieve::Outlined : sieve::Bounded;
    case Body::Kind::Concave: break;
    }
    return isSegment(body) ? sieve::RoundedBox : sieve::Bounded;
}

SieveModel sieveModelOf(const Body& body, sieve::Form form)
{
    SieveModel model{body.origin(), body.axis(), body.half(), body.radius()};
    if (const Pieces* pieces = body.pieces()) {
        const Pieces::Node& root = pieces->nodes.front();
        if (form == sieve::RoundedBox) {
            model.axis = perpendicular(pieces->cornersOf(root).front().normal);
            model.half = Duo(length(root.half), 0);
        } else {
            model.half = reachOf(root.center, root.half);
        }
    }
    const double size = length(body.origin()) + length(body.half()) + body.radius();
    if (body.half().x >= 0 && body.half().y >= 0 && body.radius() >= 0 && size < longestSifted) {
        model.scaleLimit = longestSifted / std::max(size, 1.0);
    }
    return model;
}

std::vector<sieve::Sides> siftedSidesOf(const Pieces& pieces)
{
    const Convex polygon{pieces.cornersOf(pieces.whole)};
    std::vector<sieve::Sides> groups((polygon.corners.size() + sieve::lanes - 1) / sieve::lanes);
    for (std::size_t slot = 0; slot < groups.size() * sieve::lanes; ++slot) {
        const std::size_t i = std::min(slot, polygon.corners.size() - 1);
        const Corner& corner = polygon.corners[i];
        sieve::Sides& sides = groups[slot / sieve::lanes];
        const std::size_t lane = slot % sieve::lanes;
        sides.x[lane] = static_cast<float>(corner.point.x);
        sides.y[lane] = static_cast<float>(corner.point.y);
        sides.normalX[lane] = static_cast<float>(corner.normal.x);
        sides.normalY[lane] = static_cast<float>(corner.normal.y);
        sides.length[lane] = static_cast<float>(length(polygon.after(i).point - corner.point));
    }
    return groups;
}

void setAnchorOf(Mooring& mooring, sieve::Center& center, Duo anchor)
{
    center.point = (anchor + mooring.lever).floats();
    mooring.anchor = anchor;
}

[[noreturn]] void refuseBodyId(std::size_t id)
{
    throw std::out_of_range("graze::BodySet has no body " + std::to_string(id));
}

} // namespace

/// Each vector has an entry for each body. They are apart so that a frame's work reads little memory.
struct BodySet::Data {
    std::vector<sieve::Center> centers;
    std::vector<sieve::Extent> extents;
    std::vector<Mooring> moorings;
    std::vector<SieveModel> models;
    std::vector<Placement> placements; ///< Their anchors are out of date after `moveTo`.
    std::vector<Body> bodies;
    std::unordered_map<const Pieces*, SharedOutline> outlines;

    void require(std::size_t id) const
    {
        if (id >= centers.size()) {
            refuseBodyId(id);
        }
    }

    std::span<const sieve::Sides> shareOutline(const Pieces& pieces)
    {
        SharedOutline& outline = outlines[&pieces];
        if (outline.users == 0) {
            outline.sides = siftedSidesOf(pieces);
        }
        ++outline.users;
        return outline.sides;
    }
};

BodySet::BodySet() : m_data(std::make_unique<Data>()) {}
BodySet::BodySet(BodySet&&) noexcept = default;
BodySet& BodySet::operator=(BodySet&&) noexcept = default;
BodySet::~BodySet() = default;

BodyId BodySet::add(Body body, const Placement& placement)
{
    Data& data = *m_data;
    const auto id = static_cast<BodyId>(size());
    // `centers` gives the size, so it grows last: if memory runs out, no vector is too short.
    data.bodies.resize(size() + 1, body);
    data.placements.resize(size() + 1);
    data.models.resize(size() + 1);
    data.moorings.resize(size() + 1);
    data.extents.resize(size() + 1);
    data.centers.emplace_back();
    replace(id, std::move(body), placement);
    return id;
}

void BodySet::replace(BodyId id, Body body, const Placement& placement)
{
    Data& data = *m_data;
    data.require(id);
    const sieve::Form form = sieveFormOf(body);
    if (form == sieve::Outlined) {
        data.extents[id].outline = data.shareOutline(*body.pieces());
    }
    if (const Pieces* old = data.bodies[id].pieces();
        data.centers[id].form == sieve::Outlined && --data.outlines[old].users == 0) {
        data.outlines.erase(old);
    }
    data.centers[id].form = form;
    data.models[id] = sieveModelOf(body, form);
    data.bodies[id] = std::move(body);
    place(id, placement);
}

std::size_t BodySet::size() const
{
    return m_data->centers.size();
}

void BodySet::place(BodyId id, const Placement& placement)
{
    Data& data = *m_data;
    data.require(id);
    const SieveModel& model = data.models[id];
    const DuoAxes axes(placement);
    const Duo scale(placement.scale());
    const Duo anchor = placement.anchor();
    const Duo pivot = placement.pivot();
    const Duo lever = axes.turn(model.origin - pivot) * scale;
    const bool siftable = placement.scale() > 0 && placement.scale() < model.scaleLimit &&
                          lanesBelow(magnitude(lever), Duo(longestSifted)) == 3;

    sieve::Center& center = data.centers[id];
    sieve::Extent& extent = data.extents[id];
    Mooring& mooring = data.moorings[id];
    data.placements[id] = placement;
    center.radius = static_cast<float>(model.radius * scale.x());
    extent.axis = axes.turn(model.axis).floats();
    extent.half = (model.half * scale).floats();
    extent.scaleAndMirror = xs(scale, axes.handedness()).floats();
    mooring.toAnchor = pivot * scale + anchor * Duo(0); // It stays no number if the anchor is none.
    mooring.lever = siftable ? lever : Duo(std::numeric_limits<double>::quiet_NaN());
    setAnchorOf(mooring, center, anchor);
}

void BodySet::moveTo(BodyId id, const Vec2& position)
{
    m_data->require(id);
    Mooring& mooring = m_data->moorings[id];
    setAnchorOf(mooring, m_data->centers[id], position + mooring.toAnchor);
}

void BodySet::moveAllTo(BodyId first, std::span<const Vec2> positions)
{
    if (positions.empty()) {
        return;
    }
    m_data->require(first + positions.size() - 1);
    Mooring* mooring = m_data->moorings.data() + first;
    sieve::Center* center = m_data->centers.data() + first;
    for (const Vec2& position : positions) {
        setAnchorOf(*mooring, *center, position + mooring->toAnchor);
        ++mooring;
        ++center;
    }
}

PlacedBody BodySet::operator[](BodyId id) const
{
    m_data->require(id);
    // By way of 0, so that nothing is rounded.
    const Placement& placement = m_data->placements[id];
    return {m_data->bodies[id], placement.moved(-placement.anchor()).moved(m_data->moorings[id].anchor.vec())};
}

void BodySet::findOverlaps(std::span<const BodyPair> candidates, std::vector<BodyPair>& hits) const
{
    // If the candidates lie in `hits`, it does not grow, and no hit is written beyond the candidate that it came from.
    hits.resize(std::max(hits.size(), candidates.size()));
    BodyPair* end = hits.data();
    for (std::size_t first = 0; first < candidates.size(); first += sieve::mostPairs) {
        const auto some = candidates.subspan(first, std::min(sieve::mostPairs, candidates.size() - first));
        sieve::Verdicts verdicts = sieve::sift(m_data->centers, m_data->extents.data(), some);
        for (std::uint64_t rest = verdicts.undecided; rest != 0; rest &= rest - 1) {
            const int i = std::countr_zero(rest);
            verdicts.hits |= std::uint64_t{overlaps((*this)[some[i].a], (*this)[some[i].b])} << i;
        }
        for (const BodyPair pair : some) {
            *end = pair;
            end += verdicts.hits & 1;
            verdicts.hits >>= 1;
        }
    }
    hits.resize(end - hits.data());
}

} // namespace graze
