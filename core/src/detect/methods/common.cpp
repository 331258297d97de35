#include "detect/methods/common.h"

#include "detect/classic.h"
#include "pixels/scan.h"

#include <numeric>

namespace graze {
namespace {

Sprite unturned(Sprite sprite)
{
    sprite.rotation = 0;
    sprite.flipX = false;
    sprite.flipY = false;
    return sprite;
}

} // namespace

SpriteContact spriteContact(const Contact& contact, bool hit, Vec2 centerA, Vec2 centerB)
{
    return {.relation = contact.relation(),
            .hit = hit,
            .centerA = centerA,
            .centerB = centerB,
            .centerDistance = length(centerB - centerA),
            .depth = hit ? std::max(0.0, -contact.separation) : 0,
            .gap = std::max(0.0, contact.separation),
            .normal = contact.normal + Vec2{}}; // Adding 0 turns -0 into 0.
}

Contact contactAlong(Vec2 axis, Interval a, Interval b)
{
    const double after = b.start - a.end;
    const double before = a.start - b.end;
    return after >= before ? Contact{after, axis} : Contact{before, -axis};
}

Region regionOf(const Box& box)
{
    if (box.width() <= 0 || box.height() <= 0) {
        return {};
    }
    const std::array<Vec2, 4> points{
        {{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}}};
    std::vector<Edge> loop;
    loop.reserve(points.size());
    for (std::size_t index = 0; index < points.size(); ++index) {
        loop.push_back({.from = points[index], .to = points[(index + 1) % points.size()]});
    }
    return {{std::move(loop)}, box.width() * box.height()};
}

Step lessThan(Step::Kind kind, std::vector<double> left, std::vector<double> right)
{
    const bool holds =
        std::accumulate(left.begin(), left.end(), 0.0) < std::accumulate(right.begin(), right.end(), 0.0);
    return {.kind = kind, .left = std::move(left), .right = std::move(right), .holds = holds};
}

bool pixelsWouldHit(const Sprite& a, const Sprite& b)
{
    const Coverage first(a);
    const Coverage second(b);
    return !pixelProblem(a, b, common(first.bounds(), second.bounds())) && anyShared(first, second);
}

Sprite spriteOf(const Shape& shape)
{
    Collider collider;
    collider.setShape(shape, {1, 1});
    return {.asset = Asset{.width = 1, .height = 1, .colliders = std::vector{std::move(collider)}}};
}

namespace {

/// A flip about the center leaves the frame where it was, so a test on frames loses nothing by ignoring it.
bool frameLandsElsewhere(const Sprite& sprite)
{
    const Box landed = frameBounds(sprite.asset->frameSize(), sprite.placement());
    const Box room = grown(uprightFrame(sprite), touchDepth);
    return united(landed, room) != room;
}

} // namespace

bool turnIsToBlame(const Question& question, Verdict::Judgment judgment)
{
    return (frameLandsElsewhere(question.a) || frameLandsElsewhere(question.b)) &&
           pixelsWouldHit(unturned(question.a), unturned(question.b)) == (judgment == Verdict::Judgment::FalseHit);
}

bool thinnessIsToBlame(const Question& question, const Shape& a, const Shape& b)
{
    const std::optional<SpriteContact> pixels = rulesOf(Method::Pixel).measure(question);
    return pixels && pixels->relation == Relation::Touching && !pixelsWouldHit(spriteOf(a), spriteOf(b));
}

Verdict::Reason blameFramesForMiss(const Question& question)
{
    const Box frames = sharedBox(uprightFrame(question.a), uprightFrame(question.b));
    const Coverage a(unturned(question.a), question.bodies.find(*question.a.asset));
    const Coverage b(unturned(question.b), question.bodies.find(*question.b.asset));
    if (!PixelScan(pixelsIn(frames), a, &b).any()) {
        return Verdict::Reason::ColliderOutsideFrame;
    }
    return frames.width() > 0 && frames.height() > 0 ? Verdict::Reason::Truncated
                                                     : Verdict::Reason::TouchOnPixelCenters;
}

} // namespace graze
