#include "lab/convex_pieces.h"
#include "lab/gjk.h"
#include "lab/runs.h"

namespace graze {
namespace {

constexpr const char* gjkListing = R"(
double gjk(Shape a, Shape b) {
  Simplex simplex = {support(a, b, {1, 0})};
  while (true) {
    Vec2 v = simplex.reduceTowardOrigin();
    if (length(v) == 0) return 0;
    Vec2 d = unit(-v);
    Vec2 p = a.farthest(d), q = b.farthest(-d);
    Vec2 w = p - q;
    if (dot(w - v, d) <= EPS) {
      double gap = length(v) - a.radius - b.radius;
      return max(gap, 0.0);
    }
    simplex.add(w);
  }
})";

constexpr const char* epaListing = R"(
Contact epa(Shape a, Shape b) {
  auto [polygon, v] = gjk(a, b);
  double radii = a.radius + b.radius;
  if (length(v) > 0)
    return {radii - length(v), unit(-v)};
  while (true) {
    Edge edge = polygon.nearestToOrigin();
    Vec2 normal = edge.outward();
    double depth = dot(edge.from, normal);
    Vec2 p = a.farthest(normal), q = b.farthest(-normal);
    Vec2 w = p - q;
    if (dot(w, normal) - depth <= EPS)
      return {depth + radii, normal};
    polygon.insert(edge, w);
  }
})";

/// Draws points of the difference in both views: as they are, and as the corners of a and b that they come from.
class DifferencePicture {
public:
    DifferencePicture(const Scene& scene, Pair pair, const PiecesOfPair& pieces, Recorder& run) : m_run(run)
    {
        showPieces(scene, pair, pieces, run);
        const ConvexPiece difference = differenceOf(pieces.a, pieces.b);
        const Box box = boundsOfPiece(difference);
        m_arrow = std::max(box.width(), box.height()) / 7;
        run.draw("difference", Ink::Faint).second().area(difference).outline({difference.core});
        showDifferenceSpace(box, run);
        if (difference.radius > 0) {
            run.notes().push_back({GRAZE_TEXT(
                "Trace",
                "A round shape counts as its center or its middle line here. The radius comes in at the end.")});
        }
    }

    void showCorners(std::string_view name, std::span<const Support> corners) const
    {
        std::vector<Vec2> points;
        std::vector<Vec2> links;
        for (const Support& corner : corners) {
            points.push_back(corner.point());
            links.insert(links.end(), {corner.q, corner.p});
        }
        m_run.set(name, points)
            .add(TraceMark::Kind::Dashes, links)
            .second()
            .area({points})
            .add(TraceMark::Kind::Dots, points);
    }

    void showNearest(const Gjk& gjk) const
    {
        const Support& nearest = gjk.nearest();
        if (gjk.holdsOrigin()) {
            m_run.set("v", Vec2());
        } else {
            m_run.set("v", nearest.point()).arrow(nearest.q, nearest.p).second().arrow({}, nearest.point());
        }
    }

    void showDirection(std::string_view name, const Support& probed, Vec2 from) const
    {
        const Vec2 arrow = probed.direction * m_arrow;
        m_run.set(name, probed.direction)
            .arrow(probed.p, probed.p + arrow)
            .arrow(probed.q, probed.q - arrow)
            .second()
            .arrow(from, from + arrow);
    }

    void showSupport(const Support& probed) const
    {
        const Vec2 across = perpendicular(probed.direction) * (2 * m_arrow);
        m_run.set("p", probed.p).dot(probed.p).dashes(probed.p - across, probed.p + across);
        m_run.set("q", probed.q).dot(probed.q).dashes(probed.q - across, probed.q + across);
        m_run.step(
            "Vec2 p =",
            GRAZE_TEXT(
                "Trace",
                "The support points: p is the farthest corner of a in that direction, and q the farthest of b against it."));
        const Vec2 w = probed.point();
        m_run.set("w", w).arrow(probed.q, probed.p).second().dot(w).dashes(w - across, w + across);
        m_run.step(
            "Vec2 w =",
            GRAZE_TEXT("Trace",
                       "So p − q is the farthest point of the whole difference that way, found without building it."));
    }

private:
    Recorder& m_run;
    double m_arrow = 0;
};

void finishWithoutHit(std::string_view line, const Contact& contact, Recorder& run)
{
    run.answer().hit = false;
    run.finish(line,
               contact.relation() == Relation::Touching ? GRAZE_TEXT("Trace", "No hit: they only touch.")
                                                        : GRAZE_TEXT("Trace", "No hit: the gap is %1 px."),
               contact.separation);
}

void walkToOrigin(const Scene& scene, Pair pair, const PiecesOfPair& pieces, Recorder& run)
{
    run.begin(gjkListing, {{"a", Ink::A},
                           {"b", Ink::B},
                           {"simplex", Ink::Extra},
                           {"v", Ink::Result},
                           {"d", Ink::Probe},
                           {"p", Ink::A},
                           {"q", Ink::B},
                           {"w", Ink::Hit},
                           {"gap", Ink::Result}});
    const DifferencePicture picture(scene, pair, pieces, run);
    Gjk gjk(pieces.a, pieces.b);
    picture.showCorners("simplex", gjk.simplex());
    run.step("Simplex simplex",
             GRAZE_TEXT("Trace", "Start with any point of the difference. From there GJK walks toward the origin."));
    while (true) {
        const std::size_t before = gjk.simplex().size();
        gjk.reduce();
        run.drop({"d", "p", "q", "w"});
        picture.showCorners("simplex", gjk.simplex());
        picture.showNearest(gjk);
        if (gjk.holdsOrigin()) {
            run.step("Vec2 v =", GRAZE_TEXT("Trace", "The simplex holds the origin, so the difference does too."));
            break;
        }
        run.step(
            "Vec2 v =",
            gjk.simplex().size() < before
                ? GRAZE_TEXT(
                      "Trace",
                      "v is the simplex's nearest point to the origin, %1 px away. Corners that it does not need are dropped.")
                : GRAZE_TEXT("Trace", "v is the simplex's nearest point to the origin, %1 px away."),
            gjk.distance());
        const bool gains = gjk.probe();
        picture.showDirection("d", gjk.probed(), gjk.nearest().point());
        run.step("Vec2 d =", GRAZE_TEXT("Trace", "Search from there in the direction of the origin."));
        picture.showSupport(gjk.probed());
        if (!gains) {
            run.step("if (dot(w",
                     GRAZE_TEXT("Trace", "w gets no farther that way than v does. So v is the nearest point of all."));
            break;
        }
        gjk.add();
        picture.showCorners("simplex", gjk.simplex());
        run.step("simplex.add", GRAZE_TEXT("Trace", "w gets %1 px farther that way than v, so it joins the simplex."),
                 dot(gjk.probed().point(), gjk.nearest().direction) + gjk.distance());
    }

    // A gap of 0 may be a touch or a hit, which only the depth tells apart.
    const Contact contact = measurePieces(pieces.a, pieces.b);
    const std::string_view line = gjk.holdsOrigin() ? "if (length(v) == 0)" : "return max(gap";
    run.answer().gap = std::max(contact.separation, 0.0);
    run.drop({"d", "p", "q", "w"});
    if (!gjk.holdsOrigin()) {
        const Support& nearest = gjk.nearest();
        run.set("gap", contact.separation)
            .bar(nearest.p + contact.normal * pieces.a.radius, nearest.q - contact.normal * pieces.b.radius);
    }
    if (contact.relation() != Relation::Overlapping) {
        finishWithoutHit(line, contact, run);
        return;
    }
    run.answer().hit = true;
    run.finish(line,
               gjk.holdsOrigin()
                   ? GRAZE_TEXT("Trace", "Hit: there is no gap. EPA goes on from this simplex, and finds the depth.")
                   : GRAZE_TEXT("Trace", "Hit: the distance, %1, is less than the radii, %2."),
               gjk.distance(), pieces.a.radius + pieces.b.radius);
}

Contact expandPolygon(const PiecesOfPair& pieces, const Gjk& gjk, const DifferencePicture& picture, Recorder& run)
{
    Epa epa(pieces.a, pieces.b, gjk.simplex());
    while (true) {
        epa.findNearestEdge();
        const auto [from, to] = epa.edge();
        const Vec2 foot = epa.normal() * epa.distance();
        run.drop({"normal", "p", "q", "w"});
        run.set("edge", std::vector{from.point(), to.point()})
            .bar(from.p, to.p)
            .bar(from.q, to.q)
            .second()
            .bar(from.point(), to.point());
        run.set("depth", epa.distance()).second().line({}, foot);
        run.step("Edge edge",
                 GRAZE_TEXT(
                     "Trace",
                     "This edge of the polygon is the nearest to the origin, %1 px away. The depth is at least that."),
                 epa.distance());
        const bool gains = epa.probe();
        picture.showDirection("normal", epa.probed(), foot);
        run.step("Vec2 normal", GRAZE_TEXT("Trace", "Search outward from that edge."));
        picture.showSupport(epa.probed());
        if (!gains) {
            run.step("if (dot(w",
                     GRAZE_TEXT("Trace", "Nothing lies beyond the edge, so it is on the outline of the difference."));
            run.drop({"p", "q", "w"});
            return {-epa.distance() - pieces.a.radius - pieces.b.radius, epa.normal()};
        }
        epa.insert();
        run.drop({"edge"});
        picture.showCorners("polygon", epa.polygon());
        run.step("polygon.insert",
                 GRAZE_TEXT("Trace", "w lies %1 px beyond the edge, so the polygon grows to take it in."),
                 dot(epa.probed().point(), epa.normal()) - epa.distance());
    }
}

void findDepth(const Scene& scene, Pair pair, const PiecesOfPair& pieces, Recorder& run)
{
    run.begin(epaListing, {{"a", Ink::A},
                           {"b", Ink::B},
                           {"polygon", Ink::Extra},
                           {"v", Ink::Result},
                           {"radii"},
                           {"edge", Ink::Probe},
                           {"normal", Ink::Probe},
                           {"depth", Ink::Result},
                           {"p", Ink::A},
                           {"q", Ink::B},
                           {"w", Ink::Hit}});
    const DifferencePicture picture(scene, pair, pieces, run);
    Gjk gjk(pieces.a, pieces.b);
    gjk.finish();
    const double radii = pieces.a.radius + pieces.b.radius;
    picture.showCorners("polygon", gjk.simplex());
    picture.showNearest(gjk);
    run.set("radii", radii);
    run.step(
        "= gjk(a, b)",
        gjk.holdsOrigin()
            ? GRAZE_TEXT(
                  "Trace",
                  "GJK ends with a simplex that holds the origin. EPA grows it until it meets the outline of the difference.")
            : GRAZE_TEXT(
                  "Trace",
                  "GJK ends %1 px short of the origin, so there is nothing for EPA to grow. Drag the two deeper into each other."),
        gjk.distance());
    const Contact contact = gjk.holdsOrigin() ? expandPolygon(pieces, gjk, picture, run)
                                              : Contact{gjk.distance() - radii, gjk.nearest().direction};
    const std::string_view line = gjk.holdsOrigin() ? "return {depth + radii" : "return {radii - length";
    if (contact.relation() == Relation::Overlapping) {
        finishWithWayOut(line, pieces.b, contact.normal, -contact.separation, pieces.whole, run);
    } else {
        finishWithoutHit(line, contact, run);
    }
}

} // namespace

Result<void> traceGjk(const World& world, const TraceInput& input, Recorder& run)
{
    return piecesOf(world, input.pair, run.notes()).map([&](const auto& pieces) {
        walkToOrigin(world.scene(), input.pair, pieces, run);
    });
}

Result<void> traceEpa(const World& world, const TraceInput& input, Recorder& run)
{
    return piecesOf(world, input.pair, run.notes()).map([&](const auto& pieces) {
        findDepth(world.scene(), input.pair, pieces, run);
    });
}

} // namespace graze
