#include "detect/methods/shape_explanation.h"

#include "detect/methods/common.h"
#include "geometry/pieces.h"

#include <graze/experimental/polylines.h>

namespace graze {
namespace {

double worldRadius(const PlacedBody& body)
{
    return body.body().radius() * body.placement().scale();
}

Step roundStep(const PlacedBody& a, const PlacedBody& b, const Contact& contact)
{
    const std::vector radii{worldRadius(a), worldRadius(b)};
    if (a.body().kind() == Body::Kind::Circle && b.body().kind() == Body::Kind::Circle) {
        return lessThan(Step::Kind::Radii, {length(b.centroid() - a.centroid())}, radii);
    }
    return lessThan(Step::Kind::Reach, {std::max(0.0, contact.separation + radii[0] + radii[1])}, radii);
}

std::vector<Step> axisSteps(const std::vector<Axis>& axes)
{
    std::vector<Step> steps;
    for (const Axis& axis : axes) {
        steps.push_back(
            lessThan(Step::Kind::Axis, {std::max(axis.startA, axis.startB)}, {std::min(axis.endA, axis.endB)}));
        steps.back().axis = int(steps.size()) - 1;
    }
    return steps;
}

/// Always agrees with the verdict.
Step depthOrGapStep(const Contact& contact)
{
    return contact.separation < 0 ? lessThan(Step::Kind::Depth, {touchDepth}, {-contact.separation})
                                  : lessThan(Step::Kind::Gap, {contact.separation + 0.0}, {0});
}

/// The sprite as a plain shape, so that it covers what its colliders do.
Sprite withoutArt(Sprite sprite)
{
    const Asset& asset = *sprite.asset;
    const Vec2 size = asset.frameSize();
    sprite.asset = Asset{
        .width = size.x, .height = size.y, .pivot = asset.pivot, .frames = asset.frames, .colliders = asset.colliders};
    return sprite;
}

Shape colliderShape(const Sprite& sprite, int collider)
{
    return placed(sprite.asset->collidersOrDefault()[collider].shape(sprite.asset->frameSize()), sprite.placement());
}

/// Whether `other` stays clear of the frame of a sprite that has art.
bool missesFrameOfArt(const Sprite& sprite, const Shape& other)
{
    const Vec2 size = sprite.asset->frameSize();
    const Shape frame = placed(Rect{0, 0, size.x, size.y}, sprite.placement());
    return sprite.asset->art->image && collide(frame, other).relation() != Relation::Overlapping;
}

bool isPlainPolyline(const Sprite& sprite, int collider)
{
    return !sprite.asset->hasImage() && isPolyline(sprite.asset->collidersOrDefault()[collider]);
}

Verdict::Reason blameForFalseHit(const Question& question)
{
    const std::optional<SpriteContact> contact = rulesOf(Method::Shape).measure(question);
    if (contact &&
        (isPlainPolyline(question.a, contact->colliderA) || isPlainPolyline(question.b, contact->colliderB))) {
        return Verdict::Reason::PolylineCoversNothing;
    }
    if (!contact || (!question.a.asset->art->image && !question.b.asset->art->image)) {
        return Verdict::Reason::ThinnerThanPixel;
    }
    const Shape a = colliderShape(question.a, contact->colliderA);
    const Shape b = colliderShape(question.b, contact->colliderB);
    if (missesFrameOfArt(question.a, b) || missesFrameOfArt(question.b, a)) {
        return Verdict::Reason::ColliderOutsideFrame;
    }
    return thinnessIsToBlame(question, a, b) ? Verdict::Reason::ThinnerThanPixel
                                             : Verdict::Reason::ColliderLargerThanArt;
}

Verdict::Reason blameForMiss(const Question& question)
{
    const SceneSettings noLayersIgnored;
    const std::optional<SpriteContact> unfiltered =
        rulesOf(Method::Shape).measure({question.a, question.b, noLayersIgnored, question.bodies, question.masks});
    if (!unfiltered) {
        return Verdict::Reason::NoCollider;
    }
    if (unfiltered->hit || !rulesOf(Method::Shape).measure(question)) {
        return Verdict::Reason::LayersIgnored;
    }
    const bool onCenters =
        unfiltered->relation == Relation::Touching && pixelsWouldHit(withoutArt(question.a), withoutArt(question.b));
    return onCenters ? Verdict::Reason::TouchOnPixelCenters : Verdict::Reason::ColliderSmallerThanArt;
}

} // namespace

void explainBodies(const PlacedBody& a, const PlacedBody& b, Explanation& explanation)
{
    const Contact contact = collide(a, b);
    const bool hit = contact.relation() == Relation::Overlapping;
    const AxisTrial trial = tryAxes(a, b);
    explanation.origin = trial.origin;
    explanation.decidingAxis = trial.deciding;
    for (const Shadows& on : trial.axes) {
        explanation.axes.push_back({on.direction, on.a.start, on.a.end, on.b.start, on.b.end, on.overlap});
    }
    if (!hit) {
        explanation.nearest = nearestPoints(a, b);
    }

    std::vector<Step>& steps = explanation.steps;
    if (a.body().isRound() && b.body().isRound()) {
        steps = {roundStep(a, b, contact)};
    } else if (trial.whole && !isPolyline(a.body()) && !isPolyline(b.body())) {
        // A segment's shadow on its own normal has no length, so that it would never pass.
        steps = axisSteps(explanation.axes);
    }
    const auto failed = std::find_if(steps.begin(), steps.end(), [](const Step& step) { return !step.holds; });
    if (steps.empty() || (hit && failed != steps.end())) {
        steps = {depthOrGapStep(contact)};
    } else if (failed != steps.end()) {
        explanation.decidingAxis = failed->axis >= 0 ? failed->axis : trial.deciding;
    } else if (!hit) {
        steps.push_back(depthOrGapStep(contact));
    } else if (steps.front().kind == Step::Kind::Axis) {
        steps[trial.deciding].decides = true;
    }
}

Verdict::Reason blameColliders(const Question& question, Verdict::Judgment judgment)
{
    return judgment == Verdict::Judgment::FalseHit ? blameForFalseHit(question) : blameForMiss(question);
}

} // namespace graze
