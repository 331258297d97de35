#include "lab/responders.h"
#include "lab/runs.h"

#include <graze/experimental/match.h>

namespace graze {
namespace {

constexpr const char* pushOutListing = R"(
void pushOut(Sprite a, Sprite& b) {
  auto [depth, normal] = collide(a, b);
  if (depth <= EPS) return;
  Vec2 push = normal * depth;
  b.position += push;
})";

constexpr const char* reflectListing = R"(
void bounce(Sprite a, Sprite& b) {
  auto [depth, normal] = collide(a, b);
  if (depth <= EPS) return;
  Vec2 push = normal * depth;
  b.position += push;
  Vec2 v = b.velocity;
  double speed = dot(v, normal);
  if (speed >= 0) return;
  Vec2 inward = normal * speed;
  Vec2 after = v - inward * 2;
  b.velocity = after;
})";

constexpr const char* slideListing = R"(
void slide(Sprite a, Sprite& b) {
  auto [depth, normal] = collide(a, b);
  if (depth <= EPS) return;
  Vec2 push = normal * depth;
  b.position += push;
  Vec2 v = b.velocity;
  double speed = dot(v, normal);
  if (speed >= 0) return;
  Vec2 inward = normal * speed;
  Vec2 after = v - inward;
  b.velocity = after;
})";

constexpr const char* impulseListing = R"(
void trade(Sprite& a, Sprite& b) {
  auto [depth, normal] = collide(a, b);
  if (depth <= EPS) return;
  pushApart(a, b, normal * depth);
  Vec2 va = a.velocity, vb = b.velocity;
  double closing = dot(va - vb, normal);
  if (closing <= 0) return;
  double e = min(a.restitution, b.restitution);
  double wa = 1 / a.mass, wb = 1 / b.mass;
  Vec2 impulse = normal * (1 + e) * closing / (wa + wb);
  Vec2 afterA = va - impulse * wa;
  Vec2 afterB = vb + impulse * wb;
  a.velocity = afterA, b.velocity = afterB;
})";

/// A pair in contact, and the scale of its arrows.
class PairInContact {
public:
    PairInContact(const Scene& scene, const Responders& both, Recorder& run)
        : m_sprites{&scene.sprites[both.sides[0].sprite], &scene.sprites[both.sides[1].sprite]},
          m_colliders(both.colliders), m_run(run), m_velocities{both.sides[0].velocity, both.sides[1].velocity}
    {
        const Box box = bounds(m_colliders.shapes[1]);
        m_size = std::max(box.width(), box.height());
    }

    [[nodiscard]] Vec2 normal() const { return m_colliders.contact.normal; }
    [[nodiscard]] double depth() const { return -m_colliders.contact.separation; }
    [[nodiscard]] Vec2 velocity(int side) const { return m_velocities[side]; }
    [[nodiscard]] Vec2 center(int side) const { return centroid(m_colliders.shapes[side]) + m_moves[side]; }
    /// How a velocity is drawn.
    [[nodiscard]] Vec2 arrowOf(Vec2 velocity) const
    {
        return velocity * (1.2 * m_size / std::max(length(m_velocities[0]), length(m_velocities[1])));
    }

    /// False if the run ends there.
    bool measure()
    {
        drawShape(m_run.set("a", m_sprites[0]->name), 0, TraceMark::Kind::Area);
        drawShape(m_run.set("b", m_sprites[1]->name), 1, TraceMark::Kind::Area);
        m_run.set("depth", depth());
        m_run.set("normal", normal()).arrow(center(1) + normal() * (m_size / 2), center(1) + normal() * m_size);
        m_run.answer() = {.hit = depth() > touchDepth, .moves = m_moves, .velocities = m_velocities};
        if (depth() <= touchDepth) {
            m_run.finish(
                "if (depth",
                GRAZE_TEXT("Trace",
                           "They do not overlap, so there is nothing to respond to. Drag one into the other."));
            return false;
        }
        m_run.answer().depth = depth();
        m_run.answer().normal = normal();
        m_run.step("collide(a, b)",
                   GRAZE_TEXT("Trace", "They overlap by %1 px. The normal is the direction of b's shortest way out."),
                   depth());
        return true;
    }

    void push(double shareOfA)
    {
        m_moves = {normal() * (-depth() * shareOfA), normal() * (depth() * (1 - shareOfA))};
        m_run.answer().moves = m_moves;
        for (const int side : {0, 1}) {
            if (m_moves[side] != Vec2()) {
                drawShape(m_run.draw(side == 0 ? "a, pushed" : "b, pushed", side == 0 ? Ink::A : Ink::B), side,
                          TraceMark::Kind::Outline);
            }
        }
    }

private:
    void drawShape(Pen pen, int side, TraceMark::Kind kind) const
    {
        match(
            translated(m_colliders.shapes[side], m_moves[side]),
            [&](const Rect& rect) {
                const std::array<Vec2, 4> points = corners(rect);
                pen.add(kind, {points.begin(), points.end()});
            },
            [&](const Circle& circle) { pen.add(kind, {circle.center}, circle.radius); },
            [&](const Capsule& capsule) {
                pen.add(kind, {capsule.from, capsule.to}, capsule.radius);
            },
            [&](const Polygon& polygon) {
                // There and back, so that an open line closes on itself.
                std::vector<Vec2> points = polygon.points;
                points.insert(points.end(), polygon.points.rbegin(),
                              polygon.open ? polygon.points.rend() : polygon.points.rbegin());
                pen.add(kind, std::move(points));
            });
    }

    std::array<const Sprite*, 2> m_sprites;
    WholeColliders m_colliders;
    Recorder& m_run;
    std::array<Vec2, 2> m_velocities;
    std::array<Vec2, 2> m_moves;
    double m_size = 0;
};

void turnVelocity(PairInContact& meeting, bool reflects, Recorder& run)
{
    const Vec2 v = meeting.velocity(1);
    const Vec2 at = meeting.center(1);
    const Vec2 tip = at + meeting.arrowOf(v);
    run.set("v", v).arrow(at, tip);
    const double speed = dot(v, meeting.normal());
    run.set("speed", speed);
    if (speed >= 0) {
        run.finish(
            "if (speed",
            GRAZE_TEXT("Trace",
                       "b is not moving inward, so its velocity stays. Turning it here is what makes sprites stick."));
        return;
    }
    run.step("double speed",
             GRAZE_TEXT("Trace", "Along the normal b's speed is %1. Below 0 means that it moves inward."), speed);
    const Vec2 inward = meeting.normal() * speed;
    run.set("inward", inward).arrow(at, at + meeting.arrowOf(inward)).dashes(at + meeting.arrowOf(inward), tip);
    run.step(
        "Vec2 inward",
        GRAZE_TEXT("Trace", "This is the part of the velocity that points into the surface. The rest runs along it."));
    const Vec2 after = v - inward * (reflects ? 2 : 1);
    run.set("after", after).arrow(at, at + meeting.arrowOf(after)).dashes(tip, at + meeting.arrowOf(after));
    (*run.answer().velocities)[1] = after;
    run.finish(
        "Vec2 after",
        reflects ? GRAZE_TEXT("Trace", "Taking that part away twice mirrors it: b leaves with %1, as fast as it came.")
                 : GRAZE_TEXT("Trace", "Taking that part away leaves %1: b slides along the surface."),
        after);
}

void respondAlone(Algorithm algorithm, PairInContact& meeting, Recorder& run)
{
    if (algorithm == Algorithm::PushOut) {
        run.begin(pushOutListing,
                  {{"a", Ink::A}, {"b", Ink::B}, {"depth"}, {"normal", Ink::Probe}, {"push", Ink::Extra}});
    } else {
        run.begin(algorithm == Algorithm::Reflect ? reflectListing : slideListing, {{"a", Ink::A},
                                                                                    {"b", Ink::B},
                                                                                    {"depth"},
                                                                                    {"normal", Ink::Probe},
                                                                                    {"push", Ink::Extra},
                                                                                    {"v", Ink::B},
                                                                                    {"speed"},
                                                                                    {"inward", Ink::Hit},
                                                                                    {"after", Ink::Result}});
    }
    if (!meeting.measure()) {
        return;
    }
    const Vec2 push = meeting.normal() * meeting.depth();
    run.set("push", push).arrow(meeting.center(1), meeting.center(1) + push);
    run.step("Vec2 push",
             GRAZE_TEXT("Trace", "The normal times the depth is the way out, or minimum translation vector."));
    meeting.push(0);
    const char* pushed = GRAZE_TEXT("Trace", "Moved by that, b only touches a.");
    if (algorithm == Algorithm::PushOut) {
        run.finish("b.position", pushed);
        return;
    }
    run.step("b.position", pushed);
    turnVelocity(meeting, algorithm == Algorithm::Reflect, run);
}

void tradeMomentum(const Responder& a, const Responder& b, PairInContact& meeting, Recorder& run)
{
    run.begin(impulseListing, {{"a", Ink::A},
                               {"b", Ink::B},
                               {"depth"},
                               {"normal", Ink::Probe},
                               {"va", Ink::A},
                               {"vb", Ink::B},
                               {"closing"},
                               {"e"},
                               {"wa"},
                               {"wb"},
                               {"impulse", Ink::Hit},
                               {"afterA", Ink::Result},
                               {"afterB", Ink::Result}});
    const double wa = a.inverseMass;
    const double wb = b.inverseMass;
    const Vec2 va = meeting.velocity(0);
    const Vec2 vb = meeting.velocity(1);
    const auto showVelocity = [&](std::string_view name, int side, Vec2 velocity) {
        run.set(name, velocity).arrow(meeting.center(side), meeting.center(side) + meeting.arrowOf(velocity));
    };
    if (!meeting.measure()) {
        return;
    }
    meeting.push(wa > 0 ? (wb > 0 ? 0.5 : 1) : 0);
    run.step("pushApart", GRAZE_TEXT("Trace", "First part them. If both can move, each goes half the way."));
    showVelocity("va", 0, va);
    showVelocity("vb", 1, vb);
    const double closing = dot(va - vb, meeting.normal());
    run.set("closing", closing);
    if (closing <= 0) {
        run.finish("if (closing", GRAZE_TEXT("Trace", "They are not closing on each other, so both velocities stay."));
        return;
    }
    run.step("double closing", GRAZE_TEXT("Trace", "Along the normal they close at %1 px a tick."), closing);
    const double e = std::min(a.restitution, b.restitution);
    run.set("e", e);
    run.step(
        "double e",
        GRAZE_TEXT(
            "Trace",
            "The restitution, %1, is the share of that speed at which they will part: 1 is elastic, and 0 is clay."),
        e);
    run.set("wa", wa);
    run.set("wb", wb);
    run.step("double wa", GRAZE_TEXT("Trace", "The inverse of a mass says how easily it is moved. A wall's is 0."));
    const Vec2 impulse = meeting.normal() * ((1 + e) * closing / (wa + wb));
    const Vec2 between = (meeting.center(0) + meeting.center(1)) / 2;
    const Vec2 arrow = meeting.arrowOf(impulse * std::max(wa, wb)) / 2;
    run.set("impulse", impulse).arrow(between, between + arrow).arrow(between, between - arrow);
    run.step(
        "Vec2 impulse",
        GRAZE_TEXT("Trace",
                   "b gets this impulse, and a its opposite. Each one's velocity changes by it, divided by its mass."));
    run.answer().velocities = {va - impulse * wa, vb + impulse * wb};
    showVelocity("afterA", 0, va - impulse * wa);
    showVelocity("afterB", 1, vb + impulse * wb);
    run.finish("a.velocity = afterA", GRAZE_TEXT("Trace", "a leaves with %1, and b with %2."), va - impulse * wa,
               vb + impulse * wb);
}

} // namespace

Result<void> traceResponse(const World& world, const TraceInput& input, Recorder& run)
{
    return respondersOf(world, input, run.notes()).map([&](const Responders& both) {
        PairInContact meeting(world.scene(), both, run);
        if (input.algorithm == Algorithm::Impulse) {
            tradeMomentum(both.sides[0], both.sides[1], meeting, run);
        } else {
            respondAlone(input.algorithm, meeting, run);
        }
        // The answer is in the input's order.
        if (TraceAnswer& answer = run.answer(); both.sides[0].sprite != input.pair.a) {
            answer.normal = answer.normal ? std::optional(-*answer.normal) : std::nullopt;
            std::swap((*answer.moves)[0], (*answer.moves)[1]);
            std::swap((*answer.velocities)[0], (*answer.velocities)[1]);
        }
    });
}

} // namespace graze
