#include "words/explanation_text.h"

#include "words/wording.h"

#include <graze/methods.h>

#include <QCoreApplication>

#include <algorithm>

namespace graze::app {
namespace {

struct Why {
    Q_DECLARE_TR_FUNCTIONS(Why)
};

QString hitConclusion(const SpriteContact& contact)
{
    const QString depth = fixedNonZero(contact.depth);
    switch (contact.method) {
    case Method::Span: return Why::tr("Hit: the x ranges overlap, whatever the heights.");
    case Method::Box: return Why::tr("Hit: the boxes overlap on both x and y.");
    case Method::Distance: return Why::tr("Hit: the centers are closer than the sum of the radii.");
    case Method::Shape: return Why::tr("Hit: the colliders overlap, and the shortest way out is %1 px.").arg(depth);
    case Method::Pixel: break;
    }
    return Why::tr("Hit: both sprites cover the same pixels, %1 in all.").arg(fixed(contact.area.value_or(0), 0));
}

QString noHitConclusion(const SpriteContact& contact)
{
    if (infoOf(contact.method).usesPixels()) {
        return Why::tr("No hit: no pixel is covered by both sprites.");
    }
    if (contact.relation == Relation::Touching) {
        return Why::tr("No hit: they only touch, and touching is not a hit.");
    }
    const QString gap = fixedNonZero(contact.gap);
    switch (contact.method) {
    case Method::Span: return Why::tr("No hit: the x ranges are %1 px apart.").arg(gap);
    case Method::Box: return Why::tr("No hit: the boxes are %1 px apart.").arg(gap);
    case Method::Distance: return Why::tr("No hit: the circles are %1 px apart.").arg(gap);
    case Method::Shape:
    case Method::Pixel: break;
    }
    return Why::tr("No hit: the colliders are %1 px apart.").arg(gap);
}

/// What the numbers of a step are, from left to right. The second list is for a sum that is shown as one number.
std::array<QStringList, 2> termNames(Step::Kind kind)
{
    const QString radius = Why::tr("radius");
    switch (kind) {
    case Step::Kind::SpanReach:
        return {{{Why::tr("right one's x"), Why::tr("left one's x"), Why::tr("its width")},
                 {Why::tr("right one's x"), Why::tr("left one's end")}}};
    case Step::Kind::SpanSameX: return {{{Why::tr("one's x"), Why::tr("the other's x")}}};
    case Step::Kind::BoxEmpty: return {{{QString(), Why::tr("shorter side")}}};
    case Step::Kind::BoxX: return {{{Why::tr("greater left"), Why::tr("lesser right")}}};
    case Step::Kind::BoxY: return {{{Why::tr("greater top"), Why::tr("lesser bottom")}}};
    case Step::Kind::Radii:
        return {{{Why::tr("center distance", "of circles"), radius, radius},
                 {Why::tr("center distance", "of circles"), Why::tr("sum of radii")}}};
    case Step::Kind::Reach:
        return {
            {{Why::tr("distance of cores"), radius, radius}, {Why::tr("distance of cores"), Why::tr("sum of radii")}}};
    case Step::Kind::Axis: return {{{Why::tr("later start"), Why::tr("earlier end")}}};
    case Step::Kind::Depth: return {{{Why::tr("a mere touch"), Why::tr("depth")}}};
    case Step::Kind::Gap: return {{{Why::tr("gap"), Why::tr("a mere touch")}}};
    case Step::Kind::SharedPixels: break;
    }
    return {{{QString(), Why::tr("shared pixels")}}};
}

} // namespace

std::vector<FormulaPart> formulaParts(const Step& step)
{
    const QStringList words = stepFormula(step).split(u' ');
    const std::array<QStringList, 2> lists = termNames(step.kind);
    const QStringList& names = lists[words.size() / 2 + 1 == lists[0].size() ? 0 : 1];
    std::vector<FormulaPart> parts;
    parts.reserve(words.size());
    for (qsizetype i = 0; i < words.size(); ++i) {
        parts.push_back({words[i], i % 2 == 0 ? names.value(i / 2) : QString()});
    }
    // A number is compared with 0 more naturally than 0 with a number.
    if (step.kind == Step::Kind::Depth || step.kind == Step::Kind::SharedPixels || step.kind == Step::Kind::BoxEmpty) {
        std::ranges::reverse(parts);
        parts[1].text = step.holds ? QStringLiteral(">") : QStringLiteral("≤");
    }
    return parts;
}

QString namedFormula(const Step& step)
{
    QStringList words;
    for (const FormulaPart& part : formulaParts(step)) {
        words << (part.name.isEmpty() ? part.text : part.name + u' ' + part.text);
    }
    return words.join(u' ');
}

QString distanceText(const SpriteContact& contact)
{
    const QString name =
        contact.method == Method::Distance ? Why::tr("center distance", "of circles") : Why::tr("center distance");
    return name + u' ' + fixed(contact.centerDistance);
}

QString stepCaption(const Step& step)
{
    switch (step.kind) {
    case Step::Kind::SpanReach: return Why::tr("Does the right sprite start before the left one ends?");
    case Step::Kind::SpanSameX: return Why::tr("Both sprites have the same x");
    case Step::Kind::BoxEmpty: return Why::tr("A box needs a width and a height");
    case Step::Kind::BoxX: return Why::tr("On x, is the greater left before the lesser right?");
    case Step::Kind::BoxY: return Why::tr("On y, is the greater top before the lesser bottom?");
    case Step::Kind::Radii: return Why::tr("Is the distance less than the sum of radii?");
    case Step::Kind::Reach: return Why::tr("Are the shapes' cores closer than their radii?");
    case Step::Kind::Axis:
        return Why::tr("On axis %1, does each shadow start before the other ends?").arg(step.axis + 1);
    case Step::Kind::Depth: return Why::tr("Is the overlap deeper than a mere touch?");
    case Step::Kind::Gap: return Why::tr("Is the gap between them below zero?");
    case Step::Kind::SharedPixels: return Why::tr("Do they share at least one pixel?");
    }
    return {};
}

QString loneStepCaption(const Step& step)
{
    if (step.kind != Step::Kind::Axis) {
        return stepCaption(step);
    }
    return step.holds ? Why::tr("Do the shadows overlap on all axes, even this one?")
                      : Why::tr("Do the shadows overlap on the axis shown?");
}

QString conclusionText(const Explanation& explanation)
{
    if (!explanation.contact) {
        return infoOf(explanation.method).usesPixels()
                   ? Why::tr("The pixels cannot be compared: an image is missing, or the sprites share too many.")
                   : Why::tr("No hit: these sprites have no colliders that may meet.");
    }
    for (const Step& step : explanation.steps) {
        if (step.kind == Step::Kind::BoxEmpty && !step.holds) {
            return Why::tr("No hit: cut down to whole pixels, one box is empty.");
        }
    }
    const SpriteContact& contact = *explanation.contact;
    return contact.hit ? hitConclusion(contact) : noHitConclusion(contact);
}

QString verdictName(const Verdict& verdict)
{
    if (!verdict.known) {
        return Why::tr("Unknown");
    }
    if (verdict.judgment == Verdict::Judgment::FalseHit) {
        return Why::tr("False hit");
    }
    if (verdict.judgment == Verdict::Judgment::Miss) {
        return Why::tr("Miss");
    }
    if (verdict.hit) {
        return Why::tr("Hit");
    }
    if (verdict.intended) {
        return Why::tr("Ignored");
    }
    return relationName(verdict.relation == Relation::Touching ? Relation::Touching : Relation::Apart);
}

QString reasonText(const Verdict& verdict)
{
    using Reason = Verdict::Reason;
    if (verdict.intended && verdict.hit && verdict.reason != Reason::PolylineCoversNothing) {
        return Why::tr("A hitbox lands. It may reach past the art.");
    }
    if (verdict.inHollow) {
        return Why::tr("One sprite lies in a hollow of the other, which this test fills in.");
    }
    switch (verdict.reason) {
    case Reason::HeightIgnored: return Why::tr("This test ignores height, and one sprite is above the other.");
    case Reason::EmptyCorners: return Why::tr("The boxes overlap only where the sprites leave them empty.");
    case Reason::RadiusTooLarge:
        return Why::tr("The radius is half the sprite's longer side, so the circle takes in empty space.");
    case Reason::CircleOffCenter:
        return Why::tr("A sprite is not square, and this test then puts its circle off center.");
    case Reason::ArtOutsideCircle: return Why::tr("A sprite reaches outside its circle.");
    case Reason::TurnIgnored: return Why::tr("This test ignores rotation and flips.");
    case Reason::Truncated: return Why::tr("Cutting the boxes down to whole pixels moved their edges.");
    case Reason::ColliderLargerThanArt: return Why::tr("A collider covers more than the art does here.");
    case Reason::ColliderSmallerThanArt: return Why::tr("The art reaches outside its colliders here.");
    case Reason::ColliderOutsideFrame: return Why::tr("A collider reaches outside its frame.");
    case Reason::NoCollider: return Why::tr("A sprite has no collider on this frame.");
    case Reason::LayersIgnored: return Why::tr("The scene ignores this pair of collision layers.");
    case Reason::ThinnerThanPixel: return Why::tr("The overlap is so thin that it holds no pixel center.");
    case Reason::TouchOnPixelCenters: return Why::tr("The edges only touch, but they run through pixel centers.");
    case Reason::PolylineCoversNothing: return Why::tr("A polyline has no area, so it covers no pixel.");
    case Reason::None: break;
    }
    return {};
}

} // namespace graze::app
