#include "canvas/overlays.h"

#include "drawing/paths.h"
#include "words/wording.h"

#include <graze/experimental/hit_search.h>
#include <graze/experimental/inspect.h>

#include <QPainter>

#include "drawing/text_size.h"
#include <algorithm>

namespace graze::app {

void paintSelection(QPainter& painter, const Sight& sight, const Workspace& workspace, const Box& selectionBounds,
                    std::span<const Handle> handles)
{
    constexpr std::size_t mostOutlined = 200;
    const QPen line(withAlpha(sight.theme.selection, workspace.showsLab() ? 60 : 255), sight.hairline());
    painter.setRenderHint(QPainter::Antialiasing);
    // Of a large selection, only a few may be in view.
    const std::span<const SpriteId> candidates =
        sight.selection.size() <= mostOutlined ? sight.selection : std::span<const SpriteId>(sight.sprites);
    if (!workspace.editsColliders() && candidates.size() <= mostOutlined) {
        for (const SpriteId id : candidates) {
            if (std::ranges::binary_search(sight.selection, id)) {
                painter.strokePath(pathOf(frameShape(workspace.scene().sprites[id]), sight.camera), line);
            }
        }
    }
    if (sight.selection.size() > 1 && !handles.empty()) {
        painter.setPen(QPen(withAlpha(sight.theme.selection, 130), sight.hairline(), Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(sight.camera.toView(selectionBounds) & sight.camera.viewRect().adjusted(-4, -4, 4, 4));
    }
    for (const Handle& handle : handles) {
        if (handle.kind == Handle::Kind::Turn) {
            painter.strokePath(linePath(handle.from, handle.at), line);
        } else if (handle.kind == Handle::Kind::Velocity && handle.lit && !workspace.showsLab()) {
            strokeWithHalo(painter, linePath(handle.from, handle.at), QPen(sight.theme.selection, 2),
                           sight.theme.paper);
        }
    }
}

void paintIndex(QPainter& painter, const Sight& sight, Labels& labels)
{
    const IndexReport report = indexReport(sight.world, sight.camera.visible(), 3000);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(withAlpha(sight.theme.first, 110), 0));
    for (const Box& cell : report.cells) {
        painter.drawRect(sight.camera.toView(cell) & sight.camera.viewRect().adjusted(-4, -4, 4, 4));
    }
    painter.setPen(QPen(sight.theme.second, 0));
    const auto center = [&](SpriteId id) {
        return sight.camera.toView(frameBounds(sight.world.scene().sprites[id]).center());
    };
    for (const Pair pair : report.tested) {
        painter.drawLine(center(pair.a), center(pair.b));
    }
    labels.addNotice(
        Text::tr("Last update: %n pair(s) tested in %1 ms", nullptr, static_cast<qsizetype>(report.lastTests))
            .arg(fixed(report.lastMilliseconds, 2)),
        {0, 0}, sight.theme.second);
}

void paintNotice(QPainter& painter, const Sight& sight, Labels& labels)
{
    const QRectF view = sight.camera.viewRect();
    if (const std::optional<Problem> problem = sight.world.problem();
        problem && sight.showsHits && !hitsArePutOff(sight.world)) {
        const Text text = Text::tr("Only the hits that can be found in view are shown. %1").arg(problemText(*problem));
        const QRectF band(0, view.bottom() - scaled(44), view.width(), scaled(44));
        painter.setFont(scaledFont(12));
        painter.fillRect(band, withAlpha(sight.theme.paper, 235));
        painter.setPen(sight.theme.touching);
        painter.drawText(band.adjusted(10, 0, -10, 0), Qt::AlignVCenter | Qt::TextWordWrap, text);
        labels.keepClear(band);
    }
}

} // namespace graze::app
