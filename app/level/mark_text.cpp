#include "level/mark_text.h"

#include "words/sprite_names.h"
#include "words/wording.h"

#include <cmath>

namespace graze::app {
namespace {

QString markLength(double pixels)
{
    return pixels < 0.01 ? fixedNonZero(pixels) : QString::number(std::round(pixels * 100) / 100, 'g', 10);
}

/// With its tile, which is where its shapes are.
Text causeName(const Scene& scene, SpriteId id)
{
    const Sprite& sprite = scene.sprites[id];
    const QString name = shownName(scene, id);
    const std::string& asset = sprite.asset->name;
    return asset.empty() || asset == sprite.name || name.toStdString() != sprite.name
               ? Text::tr("“%1”").arg(name)
               : Text::tr("“%1” (%2)").arg(name).arg(asset);
}

} // namespace

Text markTitle(const LevelMark& mark)
{
    const QString size = markLength(mark.finding.size);
    switch (mark.kind) {
    case LevelMark::Kind::Escape:
        return mark.finding.size > 0 ? Text::tr("Leak, %1 px").arg(size) : Text::tr("Outside the world");
    case LevelMark::Kind::Unreachable: return Text::tr("Unreachable");
    case LevelMark::Kind::Passage: return Text::tr("%1 px too narrow").arg(size);
    case LevelMark::Kind::Ledge: return Text::tr("Ledge, %1 px").arg(size);
    case LevelMark::Kind::Crack: break;
    }
    return Text::tr("Crack, %1 px").arg(size);
}

QString markSubject(const LevelMark& mark, const Scene& scene)
{
    const LevelFinding& finding = mark.finding;
    if (mark.kind == LevelMark::Kind::Escape || finding.sprites.empty()) {
        return QStringLiteral("x %1   y %2").arg(fixed(finding.at.x, 0), fixed(finding.at.y, 0));
    }
    const Sprite& first = scene.sprites[finding.sprites.front()];
    if (mark.kind == LevelMark::Kind::Unreachable && finding.sprites.size() > 1) {
        return QString::fromStdString(first.asset->name + " × " + std::to_string(finding.sprites.size()));
    }
    return shownName(scene.settings, first.name);
}

Text markDetail(const LevelMark& mark, const Scene& scene)
{
    const std::vector<SpriteId>& sprites = mark.finding.sprites;
    if (sprites.empty()) {
        return markTitle(mark);
    }
    const Text first = causeName(scene, sprites.front());
    switch (mark.kind) {
    case LevelMark::Kind::Escape: return Text::tr("%1 can leave the world here.").arg(first);
    case LevelMark::Kind::Unreachable: return Text::tr("The body cannot get to %1.").arg(first);
    case LevelMark::Kind::Passage: return Text::tr("The body just fails to get past %1.").arg(first);
    case LevelMark::Kind::Ledge: return Text::tr("%1 makes a step to snag on.").arg(first);
    case LevelMark::Kind::Crack: break;
    }
    return Text::tr("%1 leaves a gap in the solid.").arg(first);
}

Text mendDetail(const LevelMend& mend, const Scene& scene)
{
    const Sprite& sprite = scene.sprites[mend.sprite];
    const auto count = static_cast<qsizetype>(mend.mended);
    if (!mend.collider) {
        return Text::tr("Moving “%1” into line mends %n finding(s).", nullptr, count).arg(sprite.name);
    }
    return Text::tr("Snapping the shape of “%1” mends %n finding(s).", nullptr, count)
        .arg(sprite.asset->name.empty() ? sprite.name : sprite.asset->name);
}

} // namespace graze::app
