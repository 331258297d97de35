#include "words/audit_report.h"

#include "words/wording.h"

#include <graze/experimental/polylines.h>

#include <QCoreApplication>

#include <algorithm>
#include <cstring>

namespace graze::app {
namespace {

struct AuditReport {
    Q_DECLARE_TR_FUNCTIONS(AuditReport)
};

/// Never 0.0 or 100.0 unless it is exactly so.
QString percentOf(std::uint64_t part, std::uint64_t whole)
{
    const double percent = 100.0 * static_cast<double>(part) / static_cast<double>(whole);
    int decimals = 1;
    while (part > 0 && part < whole && std::fmod(fixed(percent, decimals).toDouble(), 100) == 0) {
        ++decimals;
    }
    return fixed(percent, decimals);
}

QString shortDistance(double pixels)
{
    return fixed(pixels, pixels == std::round(pixels) ? 0 : 1);
}

/// Such as "circle" or "3 colliders".
QString sideName(const Candidate::Side& side)
{
    using Kind = Candidate::Kind;
    const int count = static_cast<int>(side.shapes.size());
    const Kind kind = side.fitted.value_or(count == 1 ? side.shapes.front() : Kind::Pixels);
    switch (kind) {
    case Kind::Circle: return AuditReport::tr("circle");
    case Kind::Rect: return AuditReport::tr("rectangle");
    case Kind::Capsule: return AuditReport::tr("capsule");
    case Kind::Polygon: return AuditReport::tr("polygon");
    case Kind::Polyline: return AuditReport::tr("polyline");
    case Kind::Box:
    case Kind::Distance:
    case Kind::Pixels: break;
    }
    return AuditReport::tr("%n collider(s)", nullptr, count);
}

} // namespace

QColor cellColor(Audit::Cell cell)
{
    // Orange and blue differ for every kind of color vision, and all three differ in lightness.
    switch (cell) {
    case Audit::Cell::TrueHit: return {0x8e, 0x94, 0x9c};
    case Audit::Cell::FalseHit: return {0xff, 0xb0, 0x00};
    case Audit::Cell::Miss: return {0x14, 0x5f, 0xe0};
    case Audit::Cell::Apart: break;
    }
    return Qt::transparent;
}

QString cellName(Audit::Cell cell)
{
    switch (cell) {
    case Audit::Cell::TrueHit: return AuditReport::tr("True hits");
    case Audit::Cell::FalseHit: return AuditReport::tr("False hits");
    case Audit::Cell::Miss: return AuditReport::tr("Misses");
    case Audit::Cell::Apart: break;
    }
    return relationName(Relation::Apart);
}

QImage auditPicture(const Audit& audit)
{
    QImage picture(audit.width, audit.height, QImage::Format_Indexed8);
    if (picture.isNull()) {
        return picture;
    }
    picture.setColorTable({cellColor(Audit::Cell::Apart).rgba(), cellColor(Audit::Cell::TrueHit).rgba(),
                           cellColor(Audit::Cell::FalseHit).rgba(), cellColor(Audit::Cell::Miss).rgba()});
    for (int y = 0; y < audit.height; ++y) {
        std::memcpy(picture.scanLine(y), &audit.cells[static_cast<std::size_t>(y) * audit.width], audit.width);
    }
    return picture;
}

QString auditSentence(const Audit& audit)
{
    if (!audit.early || !audit.late) {
        if (audit.falseHits > 0) {
            return AuditReport::tr("The method hits, but the pixels never do.");
        }
        return audit.misses > 0 ? AuditReport::tr("The pixels hit, but the method never does.")
                                : AuditReport::tr("Neither the method nor the pixels ever hit.");
    }
    const QString early = shortDistance(*audit.early);
    const QString late = shortDistance(*audit.late);
    if (audit.falseHits > 0 && audit.misses > 0) {
        return AuditReport::tr("Hits up to %1 px too early, and up to %2 px too late.").arg(early, late);
    }
    if (audit.falseHits > 0) {
        return AuditReport::tr("Hits up to %1 px too early.").arg(early);
    }
    return audit.misses > 0 ? AuditReport::tr("Hits up to %1 px too late.").arg(late)
                            : AuditReport::tr("Agrees with the pixels at every position.");
}

QString auditSentence(const Audit& audit, const Scene& scene, Pair pair)
{
    const auto hasPlainLine = [&](SpriteId id) {
        const Sprite& sprite = scene.sprites[id];
        return !sprite.asset->hasImage() && std::ranges::any_of(*sprite.asset->colliders, [&](const Collider& each) {
            return isPolyline(each) && each.existsOn(sprite.frame);
        });
    };
    const QString sentence = auditSentence(audit);
    return hasPlainLine(pair.a) || hasPlainLine(pair.b)
               ? AuditReport::tr("%1 A polyline covers no pixel, so hits on it count as false here.").arg(sentence)
               : sentence;
}

QString cellFigure(const Audit& audit, Audit::Cell cell)
{
    if (cell == Audit::Cell::Apart) {
        return QString::number(audit.cells.size() - audit.trueHits - audit.falseHits - audit.misses);
    }
    const bool isFalse = cell == Audit::Cell::FalseHit;
    const std::uint64_t count = isFalse ? audit.falseHits : cell == Audit::Cell::Miss ? audit.misses : audit.trueHits;
    if (count == 0) {
        return "0";
    }
    const QString pattern =
        isFalse ? AuditReport::tr("%1 (%2% of the method's hits)") : AuditReport::tr("%1 (%2% of the pixels' hits)");
    return pattern.arg(QString::number(count),
                       percentOf(count, audit.trueHits + (isFalse ? audit.falseHits : audit.misses)));
}

QString candidateName(const Candidate& candidate)
{
    const Candidate::Side& a = candidate.sideA;
    const Candidate::Side& b = candidate.sideB;
    if (candidate.method == Method::Shape && !(a.fitted && a.fitted == b.fitted)) {
        const QString pattern = a.fitted && b.fitted ? AuditReport::tr("Fitted %1 × fitted %2")
                                : a.fitted           ? AuditReport::tr("Fitted %1 × present %2")
                                : b.fitted           ? AuditReport::tr("Present %1 × fitted %2")
                                                     : AuditReport::tr("Present %1 × %2");
        return pattern.arg(sideName(a), sideName(b));
    }
    switch (candidate.kind) {
    case Candidate::Kind::Box: return methodName(Method::Box);
    case Candidate::Kind::Distance: return methodName(Method::Distance);
    case Candidate::Kind::Circle: return AuditReport::tr("Fitted circle");
    case Candidate::Kind::Rect: return AuditReport::tr("Fitted rectangle");
    case Candidate::Kind::Capsule: return AuditReport::tr("Fitted capsule");
    case Candidate::Kind::Polygon: return AuditReport::tr("Fitted polygon");
    case Candidate::Kind::Polyline: // None is fitted.
    case Candidate::Kind::Pixels: break;
    }
    return methodName(Method::Pixel);
}

std::vector<const Candidate*> listedCandidates(const Recommendation& advice)
{
    std::vector<const Candidate*> listed;
    for (const Candidate& candidate : advice.candidates) {
        if (!candidate.repeatsPresent()) {
            listed.push_back(&candidate);
        }
    }
    std::stable_partition(listed.begin(), listed.end(),
                          [](const Candidate* each) { return each->method != Method::Pixel; });
    return listed;
}

QString costExplanation()
{
    return AuditReport::tr(
        "Cost is the time of one test, with a bounding box test as 1. It comes from a fixed model of "
        "the kind of shape, its vertices and the art's size, fitted once to measured times.");
}

} // namespace graze::app
