#include "lab/convex_pieces.h"
#include "lab/runs.h"

namespace graze {
namespace {

constexpr const char* minkowskiListing = R"(
bool hits(Shape a, Shape b) {
  vector<Vec2> points;
  for (Vec2 p : a.corners)
    for (Vec2 q : b.corners)
      points.push_back(p - q);
  Shape difference = convexHull(points);
  difference.grow(a.radius + b.radius);
  double distance = signedDistance(difference, {0, 0});
  Shape places = difference + b.center;
  return distance < -EPS;
})";

constexpr Cause tooManyDifferences{
    "too-many-differences",
    GRAZE_TEXT("Problem", "The corners make more than %1 pairs, which is the limit for stepping through.")};

/// Of every piece of a and every piece of b. None where they are too many to draw.
std::vector<ConvexPiece> allDifferences(const World& world, Pair pair)
{
    constexpr std::size_t most = 400;
    std::vector<ConvexPiece> differences;
    if (const auto pieces = allPiecesOf(world, pair); pieces && (*pieces)[0].size() * (*pieces)[1].size() <= most) {
        for (const ConvexPiece& a : (*pieces)[0]) {
            for (const ConvexPiece& b : (*pieces)[1]) {
                differences.push_back(differenceOf(a, b));
            }
        }
    }
    return differences;
}

std::vector<Vec2> subtractCorners(const PiecesOfPair& pieces, Recorder& run)
{
    std::vector<Vec2> points;
    for (const Vec2 p : pieces.a.core) {
        for (const Vec2 q : pieces.b.core) {
            points.push_back(p - q);
            if (run.isWatched()) {
                run.set("p", p).dot(p);
                run.set("q", q).dot(q);
                run.draw("offset", Ink::Probe).arrow(q, p).second().arrow({}, p - q);
                run.set("points", points).second().unnamed().add(TraceMark::Kind::Dots, points);
            }
            run.step(
                "points.push_back",
                GRAZE_TEXT(
                    "Trace",
                    "The arrow from a corner of b to a corner of a is %1. Drawn from the origin, it gives a point."),
                p - q);
        }
    }
    run.drop({"p", "q", "offset"});
    run.set("points", points).second().unnamed().add(TraceMark::Kind::Dots, points);
    return points;
}

void buildDifference(const World& world, Pair pair, const PiecesOfPair& pieces, Recorder& run)
{
    run.begin(minkowskiListing, {{"a", Ink::A},
                                 {"b", Ink::B},
                                 {"p", Ink::A},
                                 {"q", Ink::B},
                                 {"points", Ink::Probe},
                                 {"difference", Ink::Extra},
                                 {"distance", Ink::Result},
                                 {"places", Ink::Hit}});
    showPieces(world.scene(), pair, pieces, run);
    const std::vector<ConvexPiece> others = pieces.whole ? std::vector<ConvexPiece>() : allDifferences(world, pair);
    Box view = boundsOfPiece(differenceOf(pieces.a, pieces.b));
    Pen faint = run.draw("others", Ink::Faint);
    for (const ConvexPiece& other : others) {
        view = united(view, boundsOfPiece(other));
        faint.second().area(other);
    }
    showDifferenceSpace(view, run);
    run.step(
        "vector<Vec2> points",
        GRAZE_TEXT(
            "Trace",
            "Subtract every point of b from every point of a. Where the two share a point, one result is the origin."));

    ConvexPiece difference{hullAround(subtractCorners(pieces, run))};
    run.set("difference", difference.core).second().area(difference);
    run.step(
        "convexHull",
        pieces.whole
            ? GRAZE_TEXT(
                  "Trace",
                  "The hull of those points is the Minkowski difference. Dragging a sprite moves it, and never changes its shape.")
            : GRAZE_TEXT(
                  "Trace",
                  "The hull of those points is the Minkowski difference of these two pieces. That of the whole shapes, in gray, is made of one for each pair of pieces."));
    difference.radius = pieces.a.radius + pieces.b.radius;
    if (difference.radius > 0) {
        run.set("difference", difference.core).second().area(difference);
        run.step("difference.grow",
                 GRAZE_TEXT("Trace",
                            "A round shape is a point or a line, grown by its radius. So the difference grows by %1."),
                 difference.radius);
    }

    const Contact contact = contactAtOrigin(difference);
    const bool hit = contact.relation() == Relation::Overlapping;
    run.set("distance", contact.separation).second().bar({}, contact.normal * -contact.separation);
    run.step("double distance",
             hit ? GRAZE_TEXT("Trace", "The origin is %1 px inside the outline. That is the depth of the overlap.")
                 : GRAZE_TEXT("Trace", "The origin is %1 px outside the outline. That is the gap between the two."),
             std::abs(contact.separation));

    const Sprite& moved = world.scene().sprites[pair.b];
    const Vec2 center = frameBounds(moved.asset->frameSize(), moved.placement()).center();
    const ConvexPiece places = movedPiece(difference, center);
    run.set("places", places.core).outline(places).dot(center);
    Pen otherPlaces = run.draw("other places", Ink::Faint);
    for (const ConvexPiece& other : others) {
        otherPlaces.area(movedPiece(other, center));
    }
    run.step(
        "Shape places",
        pieces.whole
            ? GRAZE_TEXT(
                  "Trace",
                  "Laid around a, it holds every place of b's center at which they hit. The error map draws just this, for the pixels and for a cheap test.")
            : GRAZE_TEXT(
                  "Trace",
                  "Laid around a, it holds the places of b's center at which these two pieces hit. The gray shape holds all places, and is what the error map draws."));
    run.answer() = {.hit = hit, .gap = std::max(contact.separation, 0.0)};
    if (hit) {
        run.answer().depth = -contact.separation;
        run.answer().normal = contact.normal;
    }
    run.finish("return distance", hit ? GRAZE_TEXT("Trace", "Hit: the origin is inside the difference.")
                                      : GRAZE_TEXT("Trace", "No hit: the origin is not inside the difference."));
}

} // namespace

Result<void> traceMinkowski(const World& world, const TraceInput& input, Recorder& run)
{
    constexpr std::size_t mostPoints = 10'000;
    return piecesOf(world, input.pair, run.notes()).and_then([&](const PiecesOfPair& pieces) -> Result<void> {
        if (pieces.a.core.size() * pieces.b.core.size() > mostPoints) {
            return refusal(tooManyDifferences, {std::to_string(mostPoints)});
        }
        buildDifference(world, input.pair, pieces, run);
        return {};
    });
}

} // namespace graze
