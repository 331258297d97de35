// The tests that have a formula of their own.

#include "lab/runs.h"

namespace graze {
namespace {

constexpr const char* circlesListing = R"(
bool hits(Circle a, Circle b) {
  double dx = b.center.x - a.center.x;
  double dy = b.center.y - a.center.y;
  double squared = dx * dx + dy * dy;
  double reach = a.radius + b.radius - EPS;
  return squared < reach * reach;
})";

constexpr const char* uprightRectListing = R"(
bool hits(Circle circle, Rect rect) {
  Vec2 p = circle.center;
  Vec2 nearest = p;
  nearest.x = clamp(p.x, rect.left, rect.right);
  nearest.y = clamp(p.y, rect.top, rect.bottom);
  double distance = length(p - nearest);
  double radius = circle.radius;
  return distance < radius - EPS;
})";

constexpr const char* turnedRectListing = R"(
bool hits(Circle circle, Rect rect) {
  Vec2 p = rotate(circle.center, -rect.angle,
                  rect.center);
  Vec2 nearest = p;
  nearest.x = clamp(p.x, rect.left, rect.right);
  nearest.y = clamp(p.y, rect.top, rect.bottom);
  double distance = length(p - nearest);
  double radius = circle.radius;
  return distance < radius - EPS;
})";

constexpr const char* crossingsListing = R"(
bool isInside(Vec2 p, Polygon polygon) {
  int crossings = 0;
  for (auto [u, v] : polygon.edges()) {
    if ((u.y > p.y) == (v.y > p.y)) continue;
    double t = (p.y - u.y) / (v.y - u.y);
    double x = u.x + t * (v.x - u.x);
    if (x > p.x) crossings++;
  }
  return crossings % 2 == 1;
})";

void compareSquares(const Scene& scene, Pair pair, const Circle& a, const Circle& b, Recorder& run)
{
    run.begin(circlesListing, {{"a", Ink::A},
                               {"b", Ink::B},
                               {"dx", Ink::Probe},
                               {"dy", Ink::Probe},
                               {"squared", Ink::Result},
                               {"reach", Ink::Extra}});
    run.set("a", scene.sprites[pair.a].name).area({{a.center}, a.radius}).dot(a.center);
    run.set("b", scene.sprites[pair.b].name).area({{b.center}, b.radius}).dot(b.center);
    const Vec2 offset = b.center - a.center;
    const Vec2 corner{b.center.x, a.center.y};
    run.set("dx", offset.x).line(a.center, corner);
    run.step("double dx",
             GRAZE_TEXT("Trace", "dx is the way from one center to the other in x: one side of a right triangle."));
    run.set("dy", offset.y).line(corner, b.center);
    run.step("double dy", GRAZE_TEXT("Trace", "dy is the way in y: the other side."));
    const double squared = dot(offset, offset);
    run.set("squared", squared).bar(a.center, b.center);
    run.step("double squared",
             GRAZE_TEXT("Trace", "By Pythagoras this is the square of the distance, %1. Its root is never needed."),
             length(offset));
    const double reach = std::max(a.radius + b.radius - touchDepth, 0.0);
    run.set("reach", reach).outline({{a.center}, reach});
    run.step(
        "double reach",
        GRAZE_TEXT(
            "Trace",
            "The radii add up to %1. The circles overlap while the second center is within that reach of the first."),
        reach);
    run.answer().hit = squared < reach * reach;
    run.finish("return squared",
               *run.answer().hit
                   ? GRAZE_TEXT("Trace", "Hit: the squared distance, %1, is less than the squared reach, %2.")
                   : GRAZE_TEXT("Trace", "No hit: the squared distance, %1, is not less than the squared reach, %2."),
               squared, reach * reach);
}

void clampCenter(const Scene& scene, Pair pair, const CircleAndRect& shapes, Recorder& run)
{
    const Circle& circle = shapes.circle;
    const Rect& rect = shapes.rect;
    const Ink round = shapes.circleIsA ? Ink::A : Ink::B;
    const Box box{rect.x, rect.y, rect.x + rect.width, rect.y + rect.height};
    const auto turned = [&](Vec2 point, double sign) {
        return rect.rotation == 0 ? point : box.center() + rotated(point - box.center(), sign * rect.rotation);
    };
    run.begin(rect.rotation == 0 ? uprightRectListing : turnedRectListing,
              {{"circle", round},
               {"rect", shapes.circleIsA ? Ink::B : Ink::A},
               {"p", round},
               {"nearest", Ink::Probe},
               {"distance", Ink::Result},
               {"radius", Ink::Extra}});
    const std::array<Vec2, 4> outline = corners(rect);
    run.set("circle", scene.sprites[shapes.circleIsA ? pair.a : pair.b].name).area({{circle.center}, circle.radius});
    run.set("rect", box).area({{outline.begin(), outline.end()}});

    const Vec2 p = turned(circle.center, -1);
    run.set("p", p).dot(circle.center);
    run.step(
        "Vec2 p",
        rect.rotation == 0
            ? GRAZE_TEXT("Trace", "Start at the circle's center, and look for the rectangle's nearest point.")
            : GRAZE_TEXT("Trace",
                         "Turn the center back about the rectangle. In these coordinates, the rectangle is upright."));
    const char* kept = GRAZE_TEXT("Trace", "%1 lies between the edges at %2 and %3, so it stays.");
    const char* clamped = GRAZE_TEXT("Trace", "%1 lies outside the edges at %2 and %3, so it moves to the nearer one.");
    const Vec2 across{std::clamp(p.x, box.left, box.right), p.y};
    run.set("nearest", across).dot(turned(across, 1)).dashes(circle.center, turned(across, 1));
    run.step("nearest.x", across.x == p.x ? kept : clamped, p.x, box.left, box.right);
    const Vec2 nearest{across.x, std::clamp(p.y, box.top, box.bottom)};
    const Vec2 shown = turned(nearest, 1);
    run.set("nearest", nearest).dot(shown).dashes(circle.center, turned(across, 1)).dashes(turned(across, 1), shown);
    run.step("nearest.y", nearest.y == p.y ? kept : clamped, p.y, box.top, box.bottom);

    const double distance = length(p - nearest);
    run.set("distance", distance).bar(circle.center, shown);
    run.step("double distance",
             GRAZE_TEXT("Trace", "No point of the rectangle is nearer to the center than this one, at %1 px."),
             distance);
    run.set("radius", circle.radius)
        .line(circle.center, circle.center + unitOr(circle.center - shown, {1, 0}) * circle.radius);
    run.answer().hit = distance < circle.radius - touchDepth;
    run.finish("return distance",
               *run.answer().hit ? GRAZE_TEXT("Trace", "Hit: the distance, %1, is less than the radius, %2.")
                                 : GRAZE_TEXT("Trace", "No hit: the distance, %1, is not less than the radius, %2."),
               distance, circle.radius);
}

void countCrossings(const Scene& scene, Pair pair, const PointAndPolygon& shapes, Recorder& run)
{
    const Vec2 p = shapes.point;
    const std::vector<Vec2>& polygon = shapes.polygon;
    const Box box = boundsOfPoints(polygon);
    run.begin(crossingsListing, {{"p", shapes.pointIsA ? Ink::A : Ink::B},
                                 {"polygon", shapes.pointIsA ? Ink::B : Ink::A},
                                 {"u", Ink::Probe},
                                 {"v", Ink::Probe},
                                 {"t"},
                                 {"x", Ink::Result},
                                 {"crossings", Ink::Hit}});
    run.set("p", p).dot(p).arrow(p, {std::max(p.x, box.right) + box.width() / 5, p.y});
    run.set("polygon", scene.sprites[shapes.pointIsA ? pair.b : pair.a].name).area({polygon});
    run.set("crossings", 0);
    run.step(
        "int crossings",
        GRAZE_TEXT("Trace",
                   "Send a ray to the right from the center of “%1”. Each edge that it crosses takes it in or out."),
        scene.sprites[shapes.pointIsA ? pair.a : pair.b].name);

    std::vector<Vec2> crossings;
    bool isOnEdge = false;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec2 u = polygon[index];
        const Vec2 v = polygon[(index + 1) % polygon.size()];
        isOnEdge = isOnEdge || length(nearestOnSegment(u, v, p) - p) <= touchDepth;
        run.set("u", u).dot(u).bar(u, v);
        run.set("v", v).dot(v);
        run.drop({"t", "x"});
        if ((u.y > p.y) == (v.y > p.y)) {
            run.step(
                "if ((u.y",
                u.y == p.y || v.y == p.y
                    ? GRAZE_TEXT(
                          "Trace",
                          "An end on the ray's line counts as above it, so that a vertex is not counted twice. Skip this edge.")
                    : GRAZE_TEXT("Trace", "Both ends of this edge are on the same side of the ray's line. Skip it."));
            continue;
        }
        const double t = (p.y - u.y) / (v.y - u.y);
        const double x = u.x + t * (v.x - u.x);
        run.set("t", t);
        run.set("x", x).dot({x, p.y});
        run.step("double x", GRAZE_TEXT("Trace", "This edge crosses the ray's line, at x = %1."), x);
        if (x > p.x) {
            crossings.push_back({x, p.y});
            run.set("crossings", crossings.size()).add(TraceMark::Kind::Dots, crossings);
        }
        run.step("if (x > p.x)",
                 x > p.x ? GRAZE_TEXT("Trace", "That is right of the point, so the ray crosses it. Count it.")
                         : GRAZE_TEXT("Trace", "That is behind the ray's start, so it does not count."));
    }
    run.drop({"u", "v", "t", "x"});
    if (isOnEdge) {
        run.answer().hit = false;
        run.finish(
            "return crossings",
            GRAZE_TEXT("Trace",
                       "The point is on the outline, where the count may be odd or even. To touch is not a hit."));
        return;
    }
    run.answer().hit = crossings.size() % 2 == 1;
    run.finish("return crossings",
               *run.answer().hit ? GRAZE_TEXT("Trace", "Inside: the count of crossings, %1, is odd.")
                                 : GRAZE_TEXT("Trace", "Outside: the count of crossings, %1, is even."),
               crossings.size());
}

} // namespace

Result<void> traceCircles(const World& world, const TraceInput& input, Recorder& run)
{
    return circlesOf(world, input.pair, run.notes()).map([&](const auto& circles) {
        compareSquares(world.scene(), input.pair, circles[0], circles[1], run);
    });
}

Result<void> traceCircleRect(const World& world, const TraceInput& input, Recorder& run)
{
    return circleAndRectOf(world, input.pair, run.notes()).map([&](const auto& shapes) {
        clampCenter(world.scene(), input.pair, shapes, run);
    });
}

Result<void> tracePointInPolygon(const World& world, const TraceInput& input, Recorder& run)
{
    return pointAndPolygonOf(world, input.pair, run.notes()).map([&](const auto& shapes) {
        countCrossings(world.scene(), input.pair, shapes, run);
    });
}

} // namespace graze
