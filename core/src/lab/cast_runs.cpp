#include "lab/convex_pieces.h"
#include "lab/gjk.h"
#include "lab/runs.h"

namespace graze {
namespace {

constexpr const char* slabsListing = R"(
optional<double> cast(Vec2 from, Vec2 move, Box box) {
  double enter = 0, leave = 1;
  for (int i : {X, Y}) {
    if (move[i] == 0) {
      if (box.min[i] < from[i] && from[i] < box.max[i])
        continue;
      return nullopt;
    }
    double t1 = (box.min[i] - from[i]) / move[i];
    double t2 = (box.max[i] - from[i]) / move[i];
    enter = max(enter, min(t1, t2));
    leave = min(leave, max(t1, t2));
    if (enter >= leave) return nullopt;
  }
  return enter;
})";

constexpr const char* rootListing = R"(
optional<double> cast(Vec2 from, Vec2 move,
                      Circle circle) {
  Vec2 m = from - circle.center;
  double A = dot(move, move);
  double B = 2 * dot(m, move);
  double C = dot(m, m) - circle.radius * circle.radius;
  if (C < 0) return 0;
  double discriminant = B * B - 4 * A * C;
  if (discriminant <= 0) return nullopt;
  double t = (-B - sqrt(discriminant)) / (2 * A);
  if (t < 0 || t >= 1) return nullopt;
  Vec2 normal = (m + move * t) / circle.radius;
  return t;
})";

constexpr const char* sweepListing = R"(
optional<double> sweep(Shape a, Shape b, Vec2 move) {
  double t = 0;
  while (true) {
    auto [gap, normal] = measure(a, b + move * t);
    if (gap < -EPS) return t;
    double closing = -dot(move, normal);
    if (closing <= 0) return nullopt;
    t += (gap + 2 * EPS) / closing;
    if (t > 1) return nullopt;
  }
})";

void showRay(const TraceInput& ray, Recorder& run)
{
    run.set("from", ray.from).dot(ray.from);
    run.set("move", ray.move).arrow(ray.from + ray.move * 0.9, ray.from + ray.move).line(ray.from, ray.from + ray.move);
    run.answer().hit = false;
}

/// The formulas know nothing of `touchDepth`, and rounding would decide a graze.
bool finishIfGrazing(std::string_view line, const TraceInput& ray, const ConvexPiece& target, Recorder& run)
{
    const bool grazes = measurePieces(target, {{ray.from, ray.from + ray.move}}).relation() != Relation::Overlapping;
    if (grazes) {
        run.finish(line, GRAZE_TEXT("Trace", "No hit: they only touch."));
    }
    return grazes;
}

void finishInside(std::string_view line, Recorder& run)
{
    run.answer() = {.hit = true, .fraction = 0};
    run.finish(line, GRAZE_TEXT("Trace", "Hit: the ray starts inside, so the fraction is 0."));
}

void finishAtPoint(std::string_view line, const TraceInput& ray, double fraction, Vec2 normal, Recorder& run)
{
    run.answer() = {.hit = true, .fraction = fraction, .normal = normal};
    run.finish(line, GRAZE_TEXT("Trace", "Hit: at %1 of its way the ray enters at %2, where the normal is %3."),
               fraction, ray.from + ray.move * fraction, normal);
}

void clipToSlabs(const TraceInput& ray, const Box& box, Recorder& run)
{
    run.begin(slabsListing, {{"from", Ink::B},
                             {"move", Ink::B},
                             {"box", Ink::A},
                             {"i", Ink::Extra},
                             {"t1", Ink::Probe},
                             {"t2", Ink::Probe},
                             {"enter", Ink::Hit},
                             {"leave", Ink::Result}});
    showRay(ray, run);
    run.set("box", box).frame(box);
    const auto at = [&](double t) { return ray.from + ray.move * t; };
    const Box all = united(box, boundsOfPoints(std::array{at(0), at(1)}));
    const Box reach = grown(all, std::max(all.width(), all.height()));
    double enter = 0;
    double leave = 1;
    std::optional<Vec2> normal;
    const auto showStretch = [&] {
        run.set("enter", enter).dot(at(enter)).bar(at(enter), at(std::max(enter, leave)));
        run.set("leave", leave).dot(at(leave));
    };
    showStretch();
    run.step(
        "double enter",
        GRAZE_TEXT("Trace",
                   "A box is where two slabs cross. Start with the whole ray, from 0 to 1, and cut it down to each."));

    for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}}) {
        const double low = dot({box.left, box.top}, axis);
        const double high = dot({box.right, box.bottom}, axis);
        const double start = dot(ray.from, axis);
        const double speed = dot(ray.move, axis);
        run.drop({"t1", "t2"});
        run.set("i", std::string(axis.x > 0 ? "X" : "Y"))
            .unnamed()
            .cell(axis.x > 0 ? Box{low, reach.top, high, reach.bottom} : Box{reach.left, low, reach.right, high});
        run.step("for (int i", GRAZE_TEXT("Trace", "This slab is the band between the box's edges at %1 and %2."), low,
                 high);
        if (speed == 0 && !(low < start && start < high)) {
            run.finish("      return nullopt",
                       GRAZE_TEXT("Trace", "No hit: the ray runs along the slab, and not inside it."));
            return;
        }
        if (speed == 0) {
            run.step("continue", GRAZE_TEXT("Trace", "The ray runs along the slab, inside it, so nothing is cut off."));
            continue;
        }
        const double t1 = (low - start) / speed;
        const double t2 = (high - start) / speed;
        run.set("t1", t1).dot(at(t1)).dashes(at(0), at(std::min(t1, 0.0))).dashes(at(1), at(std::max(t1, 1.0)));
        run.set("t2", t2).dot(at(t2)).dashes(at(0), at(std::min(t2, 0.0))).dashes(at(1), at(std::max(t2, 1.0)));
        run.step("double t2", GRAZE_TEXT("Trace", "The ray's line crosses those edges at %1 and %2 of its way."), t1,
                 t2);
        if (std::min(t1, t2) >= enter) {
            enter = std::min(t1, t2);
            normal = speed > 0 ? Vec2() - axis : axis;
        }
        leave = std::min(leave, std::max(t1, t2));
        showStretch();
        if (enter >= leave) {
            run.finish(
                "if (enter >= leave",
                GRAZE_TEXT("Trace",
                           "No hit: it would enter at %1 but has left by %2, so nothing of the ray is in both slabs."),
                enter, leave);
            return;
        }
        run.step("leave = min",
                 GRAZE_TEXT("Trace", "Keep the latest entry and the earliest exit. The ray is left from %1 to %2."),
                 enter, leave);
    }
    run.drop({"i", "t1", "t2"});
    if (finishIfGrazing("return enter", ray,
                        {{{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}}},
                        run)) {
        return;
    }
    normal ? finishAtPoint("return enter", ray, enter + 0.0, *normal, run) : finishInside("return enter", run);
}

/// Plots A·t² + B·t + C in the second view, and gives the place of a t on its axis.
auto showParabola(double a, double b, double c, Recorder& run)
{
    constexpr double width = 200;
    constexpr double height = 100;
    constexpr int samples = 48;
    const auto valueAt = [&](double t) { return (a * t + b) * t + c; };
    const double lowest = std::min(valueAt(a > 0 ? std::clamp(-b / (2 * a), 0.0, 1.0) : 0), 0.0);
    const double highest = std::max({valueAt(0), valueAt(1), 0.0});
    const double scale = highest > lowest ? height / (highest - lowest) : 1;
    std::vector<Vec2> curve;
    for (int i = 0; i < samples; ++i) {
        for (const double t : {1.0 * i / samples, (i + 1.0) / samples}) {
            curve.push_back({t * width, -valueAt(t) * scale});
        }
    }
    run.trace().secondView = Box{0, -highest * scale, width, height - highest * scale};
    run.trace().secondTitle = GRAZE_TEXT("Trace", "A·t² + B·t + C from t = 0 to 1: below 0 inside the circle");
    run.draw("axes", Ink::Faint).second().line({}, {width, 0}).line({0, -highest * scale}, {0, -lowest * scale});
    run.draw("curve", Ink::Extra).second().add(TraceMark::Kind::Lines, curve);
    return [](double t) { return Vec2{t * width, 0}; };
}

void solveForRoot(const std::string& name, const TraceInput& ray, const Circle& circle, Recorder& run)
{
    run.begin(rootListing, {{"from", Ink::B},
                            {"move", Ink::B},
                            {"circle", Ink::A},
                            {"m", Ink::Probe},
                            {"A", Ink::Extra},
                            {"B", Ink::Extra},
                            {"C", Ink::Extra},
                            {"discriminant"},
                            {"t", Ink::Hit},
                            {"normal", Ink::Result}});
    showRay(ray, run);
    const ConvexPiece disc{{circle.center}, circle.radius};
    run.set("circle", name).area(disc).dot(circle.center);
    const Vec2 m = ray.from - circle.center;
    const double a = dot(ray.move, ray.move);
    const double b = 2 * dot(m, ray.move);
    const double c = dot(m, m) - circle.radius * circle.radius;
    const auto onPlot = showParabola(a, b, c, run);
    run.set("m", m).arrow(circle.center, ray.from);
    run.step("Vec2 m =",
             GRAZE_TEXT("Trace", "Measure from the center. At the fraction t, the ray is at m + move · t."));
    run.set("A", a);
    run.set("B", b);
    run.set("C", c);
    run.step(
        "double C",
        GRAZE_TEXT("Trace", "It is on the circle where that is one radius long. Squared, this is A·t² + B·t + C = 0."));
    if (c < 0) {
        if (!finishIfGrazing("if (C < 0)", ray, disc, run)) {
            finishInside("if (C < 0)", run);
        }
        return;
    }
    const double discriminant = b * b - 4 * a * c;
    run.set("discriminant", discriminant);
    if (discriminant <= 0) {
        run.finish(
            "if (discriminant",
            GRAZE_TEXT("Trace",
                       "No hit: the discriminant is not above 0, so the ray's line never gets inside the circle."));
        return;
    }
    run.step(
        "double discriminant",
        GRAZE_TEXT(
            "Trace",
            "The discriminant is above 0, so there are two roots: where the line goes in, and where it comes out."));
    const double t = (-b - std::sqrt(discriminant)) / (2 * a) + 0.0;
    const Vec2 point = ray.from + ray.move * t;
    run.set("t", t).dot(point).dashes(ray.from, point).second().dot(onPlot(t));
    run.step("double t =", GRAZE_TEXT("Trace", "The lesser root, %1, is where it goes in."), t);
    if (t < 0 || t >= 1) {
        run.finish("if (t < 0", GRAZE_TEXT("Trace", "No hit: that is behind the ray's start or past its end."));
        return;
    }
    if (finishIfGrazing("  return t;", ray, disc, run)) {
        return;
    }
    const Vec2 normal = (m + ray.move * t) / circle.radius;
    run.set("normal", normal).arrow(point, point + normal * (circle.radius / 2));
    finishAtPoint("  return t;", ray, t, normal, run);
}

void advanceConservatively(const Scene& scene, const TraceInput& input, const PiecesOfPair& pieces, Recorder& run)
{
    constexpr int mostAdvances = 100;
    run.begin(sweepListing, {{"a", Ink::A},
                             {"b", Ink::B},
                             {"move", Ink::B},
                             {"t", Ink::Hit},
                             {"gap", Ink::Result},
                             {"normal", Ink::Probe},
                             {"closing", Ink::Extra}});
    showPieces(scene, input.pair, pieces, run);
    const Vec2 move = input.move;
    const Box start = boundsOfPiece(pieces.b);
    std::vector<Vec2> ends = movedPiece(pieces.b, move).core;
    ends.insert(ends.end(), pieces.b.core.begin(), pieces.b.core.end());
    run.draw("swept", Ink::Faint).area({hullAround(std::move(ends)), pieces.b.radius});
    run.set("move", move)
        .arrow(start.center() + move * 0.9, start.center() + move)
        .line(start.center(), start.center() + move);
    run.answer().hit = false;
    double t = 0;
    run.set("t", t);
    run.step("double t = 0",
             GRAZE_TEXT("Trace",
                        "The gray shape is all that b sweeps on its way. Find the first moment t at which b meets a."));
    for (int advances = 0; advances < mostAdvances; ++advances) {
        const ConvexPiece b = movedPiece(pieces.b, move * t);
        const auto [gap, normal] = measurePieces(pieces.a, b);
        // With b a pixel away, the nearest points are defined even where they touch.
        const ConvexPiece backedOff = movedPiece(b, normal * (1 - std::min(gap, 0.0)));
        Gjk nearest(pieces.a, backedOff);
        nearest.finish();
        const Vec2 wall = nearest.nearest().p + normal * pieces.a.radius;
        const double size = std::max(start.width(), start.height());
        run.drop({"closing"});
        run.set("gap", gap).bar(wall, wall + normal * gap);
        run.set("normal", normal)
            .arrow(wall, wall + normal * (size / 3))
            .dashes(wall - perpendicular(normal) * size, wall + perpendicular(normal) * size);
        if (gap < -touchDepth) {
            run.answer() = {.hit = true, .fraction = t, .normal = normal};
            run.finish("if (gap < -EPS", GRAZE_TEXT("Trace", "Hit: the time of impact is %1, and the normal is %2."), t,
                       normal);
            return;
        }
        run.step("auto [gap", GRAZE_TEXT("Trace", "GJK gives a gap of %1 px. All of a lies behind the dashed line."),
                 std::max(gap, 0.0));
        const double closing = -dot(move, normal);
        const Vec2 center = start.center() + move * t;
        run.set("closing", closing).arrow(center, center - normal * closing);
        if (closing <= 0) {
            run.finish("if (closing", GRAZE_TEXT("Trace", "No hit: b does not come any nearer to that line."));
            return;
        }
        run.step("double closing", GRAZE_TEXT("Trace", "Over its whole move, b comes %1 px nearer to that line."),
                 closing);
        t += (gap + 2 * touchDepth) / closing;
        run.drop({"gap", "closing"});
        run.set("t", t).outline(movedPiece(pieces.b, move * std::min(t, 1.0)));
        if (t > 1) {
            break;
        }
        run.step("t += ", GRAZE_TEXT("Trace", "So it can safely go on to the line, which it reaches at t = %1."), t);
    }
    run.finish("if (t > 1", GRAZE_TEXT("Trace", "No hit: the move ends before b gets past that line."));
}

} // namespace

Result<void> traceSlabs(const World& world, const TraceInput& input, Recorder& run)
{
    return boxForRay(world, input.pair.a, input.from, input.move, run.notes()).map([&](const Box& box) {
        clipToSlabs(input, box, run);
    });
}

Result<void> traceRayCircle(const World& world, const TraceInput& input, Recorder& run)
{
    return circleForRay(world, input.pair.a, input.from, input.move, run.notes()).map([&](const Circle& circle) {
        solveForRoot(world.scene().sprites[input.pair.a].name, input, circle, run);
    });
}

Result<void> traceSweep(const World& world, const TraceInput& input, Recorder& run)
{
    return piecesMet(world, input.pair, input.move, run.notes()).map([&](const auto& pieces) {
        advanceConservatively(world.scene(), input, pieces, run);
    });
}

} // namespace graze
