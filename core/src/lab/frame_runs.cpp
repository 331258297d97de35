// The three classic tests, which know only a sprite's frame.

#include "detect/classic.h"
#include "lab/runs.h"

namespace graze {
namespace {

constexpr const char* spanListing = R"(
bool spansHit(Sprite a, Sprite b) {
  double leftA = a.x;
  double rightA = a.x + a.width * a.scale;
  double leftB = b.x;
  double rightB = b.x + b.width * b.scale;
  if (rightA <= leftB) return false;
  if (rightB <= leftA) return false;
  return true;
})";

constexpr const char* boxListing = R"(
bool boxesHit(Sprite first, Sprite second) {
  RECT a = boundingBox(first);
  RECT b = boundingBox(second);
  long left = max(a.left, b.left);
  long right = min(a.right, b.right);
  if (left >= right) return false;
  long top = max(a.top, b.top);
  long bottom = min(a.bottom, b.bottom);
  if (top >= bottom) return false;
  return true;
}
RECT boundingBox(Sprite s) {
  long x = s.x, y = s.y;
  return {x, y, long(x + s.width * s.scale),
                long(y + s.height * s.scale)};
})";

constexpr const char* distanceListing = R"(
bool circlesHit(Sprite a, Sprite b) {
  double r1 = max(a.width, a.height) * a.scale / 2;
  double r2 = max(b.width, b.height) * b.scale / 2;
  Vec2 c1 = {a.x + r1, a.y + r1};
  Vec2 c2 = {b.x + r2, b.y + r2};
  double dx = c2.x - c1.x;
  double dy = c2.y - c1.y;
  double distance = sqrt(dx * dx + dy * dy);
  double reach = r1 + r2;
  bool hit = distance < reach;
  bool same = dx * dx + dy * dy < reach * reach;
  return hit;
})";

} // namespace

Result<void> traceSpan(const World& world, const TraceInput& input, Recorder& run)
{
    const Sprite& first = world.scene().sprites[input.pair.a];
    const Sprite& second = world.scene().sprites[input.pair.b];
    const Box a = uprightFrame(first);
    const Box b = uprightFrame(second);
    const Box both = united(a, b);
    const double aside = std::max(a.height(), b.height()) / 8;
    run.begin(
        spanListing,
        {{"a", Ink::A}, {"b", Ink::B}, {"leftA", Ink::A}, {"rightA", Ink::A}, {"leftB", Ink::B}, {"rightB", Ink::B}});
    const auto edge = [&](std::string_view name, double x, const Box& frame, double floor) {
        run.set(name, x).dot({x, floor}).dashes({x, frame.top}, {x, floor});
    };
    const double floorA = both.bottom + aside;
    const double floorB = both.bottom + 2 * aside;

    run.set("a", first.name).frame(a);
    run.set("b", second.name).frame(b);
    edge("leftA", a.left, a, floorA);
    run.step("double leftA", GRAZE_TEXT("Trace", "“%1” starts at x = %2."), first.name, a.left);
    edge("rightA", a.right, a, floorA);
    run.draw("span of a", Ink::A).bar({a.left, floorA}, {a.right, floorA});
    run.step("double rightA", GRAZE_TEXT("Trace", "It is %1 px wide, so it ends at x = %2."), a.width(), a.right);
    edge("leftB", b.left, b, floorB);
    run.step("double leftB", GRAZE_TEXT("Trace", "“%1” starts at x = %2."), second.name, b.left);
    edge("rightB", b.right, b, floorB);
    run.draw("span of b", Ink::B).bar({b.left, floorB}, {b.right, floorB});
    run.step("double rightB", GRAZE_TEXT("Trace", "It is %1 px wide, so it ends at x = %2."), b.width(), b.right);

    run.answer().hit = false;
    const auto endsBefore = [&](std::string_view line, const Sprite& one, double end, const Sprite& other,
                                double start) {
        if (end <= start) {
            run.finish(line, GRAZE_TEXT("Trace", "No hit: “%1” ends at %2, and “%3” only starts at %4."), one.name, end,
                       other.name, start);
        } else {
            run.step(line, GRAZE_TEXT("Trace", "“%1” ends at %2, past the start of “%3” at %4, so go on."), one.name,
                     end, other.name, start);
        }
        return end <= start;
    };
    if (endsBefore("if (rightA", first, a.right, second, b.left) ||
        endsBefore("if (rightB", second, b.right, first, a.left)) {
        return {};
    }
    run.answer().hit = true;
    run.draw("shared", Ink::Hit).cell({std::max(a.left, b.left), both.top, std::min(a.right, b.right), floorB});
    run.finish("return true", GRAZE_TEXT("Trace", "Hit: the x ranges overlap. The test never looked at y."));
    return {};
}

Result<void> traceBox(const World& world, const TraceInput& input, Recorder& run)
{
    const Sprite& first = world.scene().sprites[input.pair.a];
    const Sprite& second = world.scene().sprites[input.pair.b];
    const PixelBox a = classicBox(first);
    const PixelBox b = classicBox(second);
    const Box both = united(toBox(a), toBox(b));
    const Box around = grown(both, std::min(both.width(), both.height()) / 8);
    run.begin(boxListing, {{"a", Ink::A},
                           {"b", Ink::B},
                           {"left", Ink::Probe},
                           {"right", Ink::Probe},
                           {"top", Ink::Result},
                           {"bottom", Ink::Result}});
    run.answer().hit = false;

    const char* boxed =
        GRAZE_TEXT("Trace", "The box of “%1” is its frame, cut down to whole pixels: left, top, right, bottom.");
    run.set("a", toBox(a)).frame(toBox(a));
    run.step("RECT a", boxed, first.name);
    run.set("b", toBox(b)).frame(toBox(b));
    run.step("RECT b", boxed, second.name);

    const int left = std::max(a.left, b.left);
    run.set("left", left).dot({1.0 * left, around.top}).line({1.0 * left, around.top}, {1.0 * left, around.bottom});
    run.step("long left", GRAZE_TEXT("Trace", "What both cover starts at the greater of the left edges, %1 and %2."),
             a.left, b.left);
    const int right = std::min(a.right, b.right);
    run.set("right", right)
        .dot({1.0 * right, around.bottom})
        .line({1.0 * right, around.top}, {1.0 * right, around.bottom});
    run.step("long right", GRAZE_TEXT("Trace", "It ends at the lesser of the right edges, %1 and %2."), a.right,
             b.right);
    const char* parted = GRAZE_TEXT("Trace", "No hit: from %1 to %2 there is no room, so the boxes share nothing.");
    const char* shared = GRAZE_TEXT("Trace", "On this axis they share the %3 px from %1 to %2, so go on.");
    if (left >= right) {
        run.finish("if (left", parted, left, right);
        return {};
    }
    run.step("if (left", shared, left, right, right - left);

    const int top = std::max(a.top, b.top);
    run.set("top", top).dot({around.left, 1.0 * top}).line({around.left, 1.0 * top}, {around.right, 1.0 * top});
    run.step("long top", GRAZE_TEXT("Trace", "The same on y: the greater of the top edges, %1 and %2."), a.top, b.top);
    const int bottom = std::min(a.bottom, b.bottom);
    run.set("bottom", bottom)
        .dot({around.right, 1.0 * bottom})
        .line({around.left, 1.0 * bottom}, {around.right, 1.0 * bottom});
    run.step("long bottom", GRAZE_TEXT("Trace", "And the lesser of the bottom edges, %1 and %2."), a.bottom, b.bottom);
    if (top >= bottom) {
        run.finish("if (top", parted, top, bottom);
        return {};
    }
    run.step("if (top", shared, top, bottom, bottom - top);

    run.answer().hit = true;
    run.draw("shared", Ink::Hit).cell(toBox(PixelBox{left, top, right, bottom}));
    run.finish("return true",
               GRAZE_TEXT("Trace", "Hit: the boxes share %1 × %2 px, whether or not there is art in it."), right - left,
               bottom - top);
    return {};
}

Result<void> traceDistance(const World& world, const TraceInput& input, Recorder& run)
{
    const Sprite& first = world.scene().sprites[input.pair.a];
    const Sprite& second = world.scene().sprites[input.pair.b];
    const ClassicCircle a = classicCircle(first);
    const ClassicCircle b = classicCircle(second);
    const Vec2 c1{a.x, a.y};
    const Vec2 c2{b.x, b.y};
    run.begin(distanceListing, {{"a", Ink::A},
                                {"b", Ink::B},
                                {"r1", Ink::A},
                                {"r2", Ink::B},
                                {"c1", Ink::A},
                                {"c2", Ink::B},
                                {"dx", Ink::Probe},
                                {"dy", Ink::Probe},
                                {"distance", Ink::Result},
                                {"reach", Ink::Extra},
                                {"hit"},
                                {"same"}});
    run.set("a", first.name).unnamed().frame(uprightFrame(first));
    run.set("b", second.name).unnamed().frame(uprightFrame(second));

    const Vec2 along = unitOr(c2 - c1, {1, 0});
    const char* radius = GRAZE_TEXT("Trace", "The radius of “%1” is half the longer side of its frame: %2.");
    run.set("r1", a.radius).line(c1, c1 - along * a.radius).outline({{c1}, a.radius});
    run.step("double r1", radius, first.name, a.radius);
    run.set("r2", b.radius).line(c2, c2 + along * b.radius).outline({{c2}, b.radius});
    run.step("double r2", radius, second.name, b.radius);
    const char* center =
        GRAZE_TEXT("Trace", "The center of “%1” lies one radius right of its top-left corner, and one below.");
    run.set("c1", c1).dot(c1);
    run.step("Vec2 c1", center, first.name);
    run.set("c2", c2).dot(c2);
    run.step("Vec2 c2", center, second.name);

    const Vec2 offset = centerOffset(a, b);
    run.set("dx", offset.x).line(c1, {c2.x, c1.y});
    run.step("double dx",
             GRAZE_TEXT("Trace", "dx is the way from one center to the other in x: one side of a right triangle."));
    run.set("dy", offset.y).line({c2.x, c1.y}, c2);
    run.step("double dy", GRAZE_TEXT("Trace", "dy is the way in y: the other side."));
    const double distance = length(offset);
    run.set("distance", distance).bar(c1, c2);
    run.step("double distance", GRAZE_TEXT("Trace", "By Pythagoras the long side is √(%1² + %2²) = %3."),
             std::abs(offset.x), std::abs(offset.y), distance);
    const double reach = a.radius + b.radius;
    run.set("reach", reach).outline({{c1}, reach});
    run.step(
        "double reach",
        GRAZE_TEXT(
            "Trace",
            "The radii add up to %1. The circles overlap while the second center is within that reach of the first."),
        reach);

    const bool hit = distance < reach;
    run.answer().hit = hit;
    run.set("hit", hit);
    run.step("bool hit", GRAZE_TEXT("Trace", "Is the distance, %1, less than the sum of the radii, %2?"), distance,
             reach);
    run.set("same", dot(offset, offset) < reach * reach);
    run.step("bool same",
             GRAZE_TEXT("Trace", "Their squares, %1 and %2, compare the same way, and need no square root."),
             dot(offset, offset), reach * reach);
    run.finish("return hit", hit ? GRAZE_TEXT("Trace", "Hit: the centers are closer than the sum of the radii.")
                                 : GRAZE_TEXT("Trace", "No hit: the centers are no closer than the sum of the radii."));
    return {};
}

} // namespace graze
