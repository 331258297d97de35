#include "level/level_overlay.h"

#include "drawing/level_painter.h"
#include "drawing/paths.h"
#include "level/mark_text.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/tile_map.h>

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <functional>

namespace graze::app {
namespace {

constexpr std::size_t mostShownApart = 50;

/// Acts on the release, so that nothing moves the canvas while the button is down.
class BadgeClick final : public Gesture {
public:
    explicit BadgeClick(std::function<void()> clicked) : m_clicked(std::move(clicked)) {}

    void move(const Pointer& /*pointer*/) override {}
    bool release(const Pointer& pointer) override
    {
        if (!pointer.dragged) {
            m_clicked();
        }
        return true;
    }
    [[nodiscard]] Text hint() const override { return {}; }

private:
    std::function<void()> m_clicked;
};

} // namespace

LevelOverlay::LevelOverlay(Workspace& workspace, Navigator& navigator)
    : m_workspace(workspace), m_navigator(navigator), m_study(workspace)
{
}

void LevelOverlay::goTo(std::size_t mark)
{
    const LevelMark target = m_study.marks()[mark];
    m_study.choose(mark);
    const Camera& camera = m_navigator.camera();
    const Box box = target.bounds();
    const bool isTiny = target.kind >= LevelMark::Kind::Crack;
    // A fault of a pixel or so should be a few pixels large, with the tiles around it still in view.
    const double needed =
        isTiny ? std::clamp(8 / target.finding.size, 4.0, 8.0) : std::min(2.0, camera.zoomToFit(grown(box, 1), 80));
    const bool isTooClose = !isTiny && camera.zoom > camera.zoomToFit(grown(box, 1), 0);
    const double zoom = std::max(isTooClose ? 0 : camera.zoom, std::exp2(std::floor(std::log2(needed))));
    if (zoom != camera.zoom || !camera.viewRect().adjusted(40, 40, -40, -40).contains(camera.toView(target.spot()))) {
        m_navigator.returnTo({.center = target.spot(), .zoom = zoom});
    }
}

void LevelOverlay::paint(QPainter& painter, const Sight& sight, Labels& labels, ArtCache& /*cache*/)
{
    const bool plays = m_workspace.player().isActive();
    painter.setOpacity(m_study.isLate() ? 0.6 : 1);
    if (const LevelAnswer* answer = m_study.answer(); answer != nullptr && answer->reach && !plays) {
        paintReach(painter, sight, *answer->reach);
    }
    if (const LevelSolid* solid = m_study.solid()) {
        paintSolid(painter, sight, *solid);
    }
    painter.setOpacity(1);

    const bool showsSelected =
        sight.selection.size() <= mostShownApart && !m_workspace.editsColliders() && !selectsOnlyTheCause();
    paintLooseColliders(painter, sight, showsSelected ? sight.selection : std::span<const SpriteId>());

    if (m_study.answer() != nullptr && !plays) {
        paintAnswer(painter, sight, labels);
    }
    if (m_study.isLate()) {
        labels.add(m_study.solid() != nullptr ? Text::tr("Checking… This is the last answer.") : Text::tr("Checking…"),
                   {0, 0}, sight.theme.apart, Labels::Rank::Main);
    }
}

void LevelOverlay::paintAnswer(QPainter& painter, const Sight& sight, Labels& labels) const
{
    const LevelAnswer& answer = *m_study.answer();
    const Camera& camera = sight.camera;
    painter.setOpacity(m_study.isLate() ? 0.45 : 1);
    paintMarks(painter, sight, answer.marks, m_study.chosen());
    painter.setOpacity(1);
    const std::vector<std::size_t> badged = badgedMarks(answer.marks, camera, m_study.chosen());
    for (const std::size_t index : badged) {
        labels.keepClear(badgeRect(answer.marks[index], camera));
    }
    if (!badged.empty() && badged.front() == m_study.chosen()) {
        const LevelMark& mark = answer.marks[badged.front()];
        const QRectF badge = badgeRect(mark, camera).adjusted(-4, -4, 4, 4);
        labels.keepClear(badge);
        labels.keepClear(QRectF(camera.toView(mark.spot()) - QPointF(10, 10), QSizeF(20, 20)));
        labels.add(Text::tr("%1: %2").arg(markTitle(mark)).arg(markSubject(mark, *answer.scene)),
                   {badge.center().x(), badge.top()}, sight.theme.ink, Labels::Rank::Main);
    }
    if (answer.reach && m_study.isCurrent()) {
        const QRectF body = camera.toView(frameBounds(answer.scene->sprites[answer.reach->body]));
        if (camera.viewRect().intersects(body)) {
            labels.keepClear(body);
            labels.add(Text::tr("Body", "that moves through a level"), {body.center().x(), body.top()},
                       sight.theme.selection, Labels::Rank::Aside);
        }
    }
}

bool LevelOverlay::hidesHandles() const
{
    // The map decides where its cells lie.
    const Scene& scene = m_workspace.document().scene();
    const auto isCell = [&](SpriteId id) { return isInTileLayer(scene, scene.sprites[id]); };
    return selectsOnlyTheCause() || (!m_workspace.editsColliders() && !scene.settings.map->file.empty() &&
                                     std::ranges::any_of(m_workspace.document().selection(), isCell));
}

bool LevelOverlay::selectsOnlyTheCause() const
{
    if (!m_study.chosen() || m_workspace.editsColliders()) {
        return false;
    }
    const LevelMark& mark = m_study.marks()[*m_study.chosen()];
    return mark.kind >= LevelMark::Kind::Crack && !mark.finding.sprites.empty() &&
           m_workspace.selection() == Selection{mark.finding.sprites.front()};
}

std::optional<std::size_t> LevelOverlay::markAt(QPointF point) const
{
    if (m_workspace.player().isActive()) {
        return std::nullopt;
    }
    const Camera& camera = m_navigator.camera();
    for (const std::size_t index : badgedMarks(m_study.marks(), camera, m_study.chosen())) {
        if (badgeRect(m_study.marks()[index], camera).contains(point)) {
            return index;
        }
    }
    return std::nullopt;
}

std::unique_ptr<Gesture> LevelOverlay::press(const Pointer& pointer)
{
    if (!markAt(pointer.view)) {
        return nullptr;
    }
    // A new answer may come before the release.
    return std::make_unique<BadgeClick>([this, point = pointer.view] {
        if (const std::optional<std::size_t> mark = markAt(point)) {
            goTo(*mark);
        }
    });
}

std::optional<Text> LevelOverlay::hint(const Pointer& pointer) const
{
    const std::optional<std::size_t> index = markAt(pointer.view);
    if (!index) {
        return std::nullopt;
    }
    const LevelMark& mark = m_study.marks()[*index];
    return Text::tr("%1: %2").arg(markTitle(mark)).arg(markDetail(mark, *m_study.answer()->scene));
}

} // namespace graze::app
