#include "drawing/level_marks.h"

#include "drawing/paths.h"

#include <graze/experimental/basics.h>

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace graze::app {
namespace {

constexpr double badgeSide = 18;
/// More would hide the level, and take too long to paint.
constexpr std::size_t mostBadges = 150;

LevelMark::Kind markKindOf(LevelFinding::Kind kind)
{
    switch (kind) {
    case LevelFinding::Kind::Escape: return LevelMark::Kind::Escape;
    case LevelFinding::Kind::Unreachable: return LevelMark::Kind::Unreachable;
    case LevelFinding::Kind::Ledge: return LevelMark::Kind::Ledge;
    case LevelFinding::Kind::Crack: break;
    }
    return LevelMark::Kind::Crack;
}

/// Dark enough for a white sign, and the same in both themes.
QColor markColor(LevelMark::Kind kind)
{
    switch (kind) {
    case LevelMark::Kind::Escape: return 0xd92020;
    case LevelMark::Kind::Unreachable: return 0x7b3fe4;
    case LevelMark::Kind::Passage: return 0x1565d8;
    case LevelMark::Kind::Ledge: return 0xcf5f00;
    case LevelMark::Kind::Crack: break;
    }
    return 0xe0147a;
}

/// In a square from -8 to 8.
struct BadgeLook {
    QPainterPath body;
    QPainterPath sign;
};

BadgeLook badgeLook(LevelMark::Kind kind)
{
    BadgeLook look;
    const auto stroke = [&](const QPolygonF& points) { look.sign.addPolygon(points); };
    switch (kind) {
    case LevelMark::Kind::Escape:
        look.body.addEllipse(QPointF(), 8, 8);
        stroke({{-4, 0}, {4, 0}});
        stroke({{1, -3}, {4, 0}, {1, 3}});
        break;
    case LevelMark::Kind::Unreachable:
        look.body.addPolygon({{-3.3, -8}, {3.3, -8}, {8, -3.3}, {8, 3.3}, {3.3, 8}, {-3.3, 8}, {-8, 3.3}, {-8, -3.3}});
        stroke({{-3, -3}, {3, 3}});
        stroke({{-3, 3}, {3, -3}});
        break;
    case LevelMark::Kind::Passage:
        look.body.addRoundedRect(QRectF(-8.5, -6, 17, 12), 5, 5);
        stroke({{-4.5, -2.5}, {-2, 0}, {-4.5, 2.5}});
        stroke({{4.5, -2.5}, {2, 0}, {4.5, 2.5}});
        break;
    case LevelMark::Kind::Crack:
        look.body.addPolygon({{0, -9}, {9, 0}, {0, 9}, {-9, 0}});
        stroke({{-1.7, -3}, {-1.7, 3}});
        stroke({{1.7, -3}, {1.7, 3}});
        break;
    case LevelMark::Kind::Ledge:
        look.body.addRoundedRect(QRectF(-7, -7, 14, 14), 1.5, 1.5);
        stroke({{-4, 2}, {0, 2}, {0, -2}, {4, -2}});
        break;
    }
    look.body.closeSubpath();
    return look;
}

void paintStretch(QPainter& painter, const LevelMark& mark, const Camera& camera)
{
    QPainterPath path;
    if (mark.kind == LevelMark::Kind::Unreachable) {
        path.addRect(camera.toView(mark.bounds()).adjusted(-2, -2, 2, 2));
    } else {
        path = linePath(camera.toView(mark.finding.from), camera.toView(mark.finding.to));
    }
    const double width = mark.kind == LevelMark::Kind::Escape ? 4 : 2;
    strokeWithHalo(painter, path, QPen(markColor(mark.kind), width, Qt::SolidLine, Qt::FlatCap), Qt::white);
}

/// Tiles come from the top down. `patches` are the marks that a later one may still touch.
void addToPatch(std::vector<LevelMark>& marks, std::vector<std::size_t>& patches, LevelMark tile, const Scene& scene)
{
    const auto assetOf = [&](const LevelMark& mark) { return scene.sprites[mark.finding.sprites.front()].asset.get(); };
    const Box around = grown(tile.bounds(), 0.5);
    std::erase_if(patches, [&](std::size_t index) { return marks[index].bounds().bottom < around.top; });
    const auto touched = std::ranges::find_if(patches, [&](std::size_t index) {
        return assetOf(marks[index]) == assetOf(tile) && meets(marks[index].bounds(), around);
    });
    if (touched == patches.end()) {
        patches.push_back(marks.size());
        marks.push_back(std::move(tile));
        return;
    }
    LevelMark& patch = marks[*touched];
    const Box both = united(patch.bounds(), tile.bounds());
    patch.finding.from = {both.left, both.top};
    patch.finding.to = {both.right, both.bottom};
    patch.finding.sprites.push_back(tile.finding.sprites.front());
}

} // namespace

Box LevelMark::bounds() const
{
    return united(boxAt(finding.from), boxAt(finding.to));
}

Vec2 LevelMark::spot() const
{
    return kind == Kind::Unreachable ? Vec2{bounds().center().x, bounds().top} : finding.at;
}

std::vector<LevelMark> marksOf(const LevelCheck& check, const Scene& scene)
{
    std::vector<LevelMark> marks;
    marks.reserve(check.findings.size());
    std::vector<std::size_t> patches;
    for (const LevelFinding& finding : check.findings) {
        LevelMark mark{markKindOf(finding.kind), finding};
        if (mark.kind != LevelMark::Kind::Unreachable || scene.sprites[finding.sprites.front()].mapLayer < 0) {
            marks.push_back(std::move(mark));
        } else {
            addToPatch(marks, patches, std::move(mark), scene);
        }
    }
    if (check.reach) {
        // The findings hold only the nearest leak.
        for (std::size_t i = 1; i < check.reach->leaks.size(); ++i) {
            const auto [from, to] = check.reach->leaks[i];
            marks.push_back(
                {LevelMark::Kind::Escape,
                 {LevelFinding::Kind::Escape, (from + to) / 2, length(to - from), {check.reach->body}, from, to}});
        }
        for (const LevelPassage& gap : check.reach->passages) {
            marks.push_back(
                {LevelMark::Kind::Passage,
                 {.at = gap.at, .size = gap.shortBy, .sprites = gap.sprites, .from = gap.at, .to = gap.at}});
        }
    }
    std::ranges::stable_sort(marks, {}, &LevelMark::kind);
    return marks;
}

QRectF badgeRect(const LevelMark& mark, const Camera& camera)
{
    const QPointF spot = camera.toView(mark.spot());
    const bool fitsAbove = spot.y() >= badgeSide + 10;
    return {spot + QPointF(-badgeSide / 2, fitsAbove ? -badgeSide - 9 : 9), QSizeF(badgeSide, badgeSide)};
}

std::vector<std::size_t> badgedMarks(std::span<const LevelMark> marks, const Camera& camera,
                                     std::optional<std::size_t> chosen)
{
    const QRectF view = camera.viewRect();
    const auto inView = [&](const LevelMark& mark) { return view.contains(camera.toView(mark.spot())); };
    // Where there are too many, they keep farther apart, so that they still show all the parts that have some.
    const bool isCrowded = static_cast<std::size_t>(std::ranges::count_if(marks, inView)) > mostBadges;
    const double cell = isCrowded ? std::sqrt(view.width() * view.height() / mostBadges) : 1;
    const auto columns = static_cast<std::size_t>(view.width() / cell) + 1;
    std::vector<bool> tried(columns * (static_cast<std::size_t>(view.height() / cell) + 1));

    std::vector<std::size_t> badged;
    std::vector<QRectF> taken;
    const auto offer = [&](std::size_t index) {
        if (!inView(marks[index])) {
            return;
        }
        const QPointF at = camera.toView(marks[index].spot()) / cell;
        const std::size_t square = static_cast<std::size_t>(at.y()) * columns + static_cast<std::size_t>(at.x());
        if (tried[square]) {
            return;
        }
        tried[square] = true;
        const QRectF place = badgeRect(marks[index], camera);
        if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(place); })) {
            badged.push_back(index);
            taken.push_back(place);
        }
    };
    if (chosen) {
        offer(*chosen);
    }
    for (std::size_t index = 0; index < marks.size(); ++index) {
        offer(index);
    }
    return badged;
}

void paintBadge(QPainter& painter, const QRectF& place, LevelMark::Kind kind)
{
    const BadgeLook look = badgeLook(kind);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(place.center());
    painter.scale(place.width() / badgeSide, place.height() / badgeSide);
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(markColor(kind));
    painter.drawPath(look.body);
    painter.strokePath(look.sign, QPen(Qt::white, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

void paintMarks(QPainter& painter, const Sight& sight, std::span<const LevelMark> marks,
                std::optional<std::size_t> chosen)
{
    const Camera& camera = sight.camera;
    painter.setRenderHint(QPainter::Antialiasing);
    std::size_t stretches = 0;
    for (const LevelMark& mark : marks) {
        const Box box = mark.bounds();
        if (meets(box, camera.visible()) && std::max(box.width(), box.height()) * camera.zoom >= 2 &&
            ++stretches <= 2 * mostBadges) {
            paintStretch(painter, mark, camera);
        }
    }
    for (const std::size_t index : badgedMarks(marks, camera, chosen)) {
        const LevelMark& mark = marks[index];
        const QRectF place = badgeRect(mark, camera);
        painter.setPen(QPen(markColor(mark.kind), 1));
        painter.drawLine(place.center(), camera.toView(mark.spot()));
        if (index == chosen) {
            QPainterPath ring;
            ring.addEllipse(place.adjusted(-4, -4, 4, 4));
            strokeWithHalo(painter, ring, QPen(sight.theme.selection, 2), sight.theme.paper);
        }
        paintBadge(painter, place, mark.kind);
    }
}

} // namespace graze::app
