#include "character/timeline_view.h"

#include "character/timeline_painter.h"
#include "document/clip_edits.h"
#include "document/tidy.h"
#include "document/track_edits.h"
#include "widgets/localize.h"

#include <graze/experimental/timing.h>

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace graze::app {
namespace {

/// Scrolls no further than it takes to show the stretch.
void scrollInto(QScrollBar& bar, double from, double to)
{
    bar.setValue(static_cast<int>(std::min(from, std::max<double>(bar.value(), to - bar.pageStep()))));
}

/// With Shift it selects up to there, and the canvas stays on the first: that is where a new box gets its key.
void goToFrame(Workbench& bench, int frame, Qt::KeyboardModifiers modifiers)
{
    const int shown = bench.frame();
    bench.showFrame(frame);
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        bench.showFrame(shown, true);
    }
}

} // namespace

TimelineView::TimelineView(Workspace& workspace) : m_workspace(workspace), m_bench(workspace.bench())
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    viewport()->setMouseTracking(true);
    horizontalScrollBar()->setSingleStep(24);
    verticalScrollBar()->setSingleStep(TimelineGrid::rowHeight() / 2);
    nameWidget(this, Text::tr("Timeline"));
    onLanguage(this, [this] { refresh(); });
    connect(&workspace, &Workspace::changed, this, &TimelineView::refresh);
    connect(&workspace.document(), &Document::interrupted, this, &TimelineView::endDrag);
}

QSize TimelineView::minimumSizeHint() const
{
    return {TimelineGrid::namesWidth() + 100, scaled(76) + TimelineGrid::rowHeight()};
}

void TimelineView::refresh()
{
    if (m_grid) {
        m_outdated = std::exchange(m_grid, {});
    }
    viewport()->update();
}

const TimelineGrid& TimelineView::grid()
{
    if (m_grid) {
        return *m_grid;
    }
    // The room is measured as if the scroll bar were there, so that its coming changes nothing.
    TimelineGrid made(m_bench, width() - TimelineGrid::namesWidth() - verticalScrollBar()->sizeHint().width() - 2,
                      m_drag ? std::optional(m_drag->grid.pixelsPerMillisecond()) : std::nullopt,
                      m_outdated ? &*m_outdated : nullptr);
    m_outdated.reset();
    QScrollBar& across = *horizontalScrollBar();
    QScrollBar& down = *verticalScrollBar();
    across.setPageStep(viewport()->width() - TimelineGrid::namesWidth());
    across.setMaximum(std::max(static_cast<int>(made.width()) - across.pageStep(), m_drag ? across.value() : 0));
    down.setPageStep(viewport()->height() - made.headerHeight());
    down.setMaximum(std::max(made.rows() * TimelineGrid::rowHeight() - down.pageStep(), 0));

    if (const std::pair at(m_bench.clipIndex(), m_bench.frame()); std::exchange(m_revealed, at) != at) {
        const int place = m_bench.placeOf(m_bench.frame());
        scrollInto(across, made.left(place), made.left(place + 1));
    }
    const auto chosen = std::ranges::find_if(m_bench.tracks(), [&](const Track& row) { return m_bench.isChosen(row); });
    if (const int row = static_cast<int>(chosen - m_bench.tracks().begin());
        std::exchange(m_revealedRow, row) != row && row < made.rows() && !m_drag) {
        scrollInto(down, row * TimelineGrid::rowHeight(), (row + 1) * TimelineGrid::rowHeight());
    }
    return m_grid.emplace(std::move(made));
}

double TimelineView::gridX(QPointF point) const
{
    return point.x() - TimelineGrid::namesWidth() + horizontalScrollBar()->value();
}

QRect TimelineView::cellRect(int row, int place)
{
    const TimelineGrid& cells = grid();
    const int left = static_cast<int>(cells.left(place) - gridX({}));
    const int top =
        cells.headerHeight() + row * TimelineGrid::rowHeight() - (row < 0 ? 0 : verticalScrollBar()->value());
    return {left, top, static_cast<int>(cells.left(place + 1) - cells.left(place)), TimelineGrid::rowHeight()};
}

TimelineView::Spot TimelineView::spotAt(QPointF point)
{
    const TimelineGrid& cells = grid();
    const double x = gridX(point);
    const int place = cells.placeAt(x);
    const bool onNames = point.x() < TimelineGrid::namesWidth();
    if (point.y() < cells.headerHeight()) {
        if (const int before = cells.placeAt(x - 3); !onNames && std::abs(x - cells.left(before + 1)) <= 3) {
            return {Grip::Duration, -1, before};
        }
        return {onNames || x >= cells.width() ? Grip::Nothing : Grip::Frame, -1, place};
    }
    const int row =
        static_cast<int>(point.y() - cells.headerHeight() + verticalScrollBar()->value()) / TimelineGrid::rowHeight();
    if (row >= cells.rows()) {
        return {onNames || x >= cells.width() ? Grip::Nothing : Grip::Frame, -1, place};
    }
    if (onNames || x >= cells.width()) {
        return {point.x() < 24 ? Grip::Swatch : Grip::Name, row};
    }
    if (!cells.isOn(row, place)) {
        return {Grip::Gap, row, place};
    }
    if (cells.isKey(row, place) && x < cells.left(place) + 19) {
        return {Grip::Key, row, place};
    }
    return {!cells.isOn(row, place + 1) && x > cells.left(place + 1) - 14 ? Grip::End : Grip::Stretch, row, place};
}

Text TimelineView::tipFor(const Spot& spot)
{
    switch (spot.grip) {
    case Grip::Swatch: return Text::tr("Click to hide or show this row on the canvas. It still hits.");
    case Grip::Name: return Text::tr("Double-click to rename this row.");
    case Grip::Frame: {
        const int frame = grid().order()[spot.place];
        return Text::tr("Frame %1 lasts %2 ms. Shift+click selects the frames up to here.")
            .arg(frame)
            .arg(QString::number(durationOf(*m_bench.asset()->art, frame)));
    }
    case Grip::Duration: return Text::tr("Drag to change how long this frame lasts.");
    case Grip::Key: return Text::tr("Drag to move this key.");
    case Grip::End: return Text::tr("Drag to make it last longer or shorter.");
    case Grip::Stretch: return Text::tr("Drag to move it to other frames. Double-click: switch it off here.");
    case Grip::Gap: return Text::tr("Double-click or drag to switch it on here.");
    case Grip::Nothing: break;
    }
    return {};
}

bool TimelineView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::ToolTip && m_bench.isCharacter()) {
        const auto& help = static_cast<const QHelpEvent&>(*event);
        QToolTip::showText(help.globalPos(), tipFor(spotAt(help.pos())), viewport());
        return true;
    }
    // It is hidden without a character, but events may still be on their way.
    return (event->isPointerEvent() && !m_bench.isCharacter()) || QAbstractScrollArea::viewportEvent(event);
}

void TimelineView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_bench.isCharacter()) {
        const TimelineGrid& cells = grid();
        QPainter painter(viewport());
        paintTimeline(painter, palette(), viewport()->size(),
                      {horizontalScrollBar()->value(), verticalScrollBar()->value()}, m_bench, cells, m_cache);
    }
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/)
{
    if (!m_drag) {
        m_revealed = {-1, -1}; // A scroll bar that has just come may cover the frame.
    }
    refresh();
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    if (verticalScrollBar()->maximum() == 0 || event->position().y() < grid().headerHeight()) {
        QApplication::sendEvent(horizontalScrollBar(), event);
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    emit pressed();
    m_workspace.document().interrupt();
    if (!m_bench.isCharacter()) {
        return;
    }
    const Spot spot = spotAt(event->position());
    const TimelineGrid cells = grid();
    const bool forMenu = event->button() == Qt::RightButton;
    if (spot.grip == Grip::Swatch) {
        m_bench.setHidden(cells.track(spot.row), !m_bench.isHidden(cells.track(spot.row)));
        return;
    }
    const auto [first, last] = m_bench.range();
    if (spot.grip != Grip::Nothing && spot.grip != Grip::Name &&
        !(forMenu && first <= spot.place && spot.place <= last)) {
        m_bench.setLooping(false);
        goToFrame(m_bench, cells.order()[spot.place], event->modifiers());
    }
    if (spot.row >= 0) {
        m_bench.choose(cells.track(spot.row));
    }
    if (forMenu) {
        emit menuRequested(event->globalPosition().toPoint());
    } else if (event->button() == Qt::LeftButton) {
        m_edit.emplace(m_workspace.document());
        m_drag = {spot, gridX(event->position()), m_bench.asset(), cells};
    }
}

void TimelineView::dragTo(double x, Qt::KeyboardModifiers modifiers)
{
    const Drag drag = m_drag.value();
    const std::vector<int>& order = drag.grid.order();
    const int from = drag.from.place;
    // A key and an end sit at the edge of their frame, and go to the edge that is nearest.
    const double middle = (drag.grid.left(from) + drag.grid.left(from + 1)) / 2;
    const bool byEdge = drag.from.grip == Grip::Key || drag.from.grip == Grip::End;
    const double lead = byEdge ? std::clamp(middle - drag.x, -14.0, 14.0) : 0;
    const int to = drag.grid.placeAt(x + lead);
    Asset asset = *drag.asset;
    switch (drag.from.grip) {
    case Grip::Nothing:
    case Grip::Swatch:
    case Grip::Name: return;
    case Grip::Frame: goToFrame(m_bench, order[to], modifiers); return;
    case Grip::Duration: {
        const double more = snapped((x - drag.x) / drag.grid.pixelsPerMillisecond(), 5);
        asset =
            withDurations(asset, std::array{order[from]}, std::max(durationOf(*asset.art, order[from]) + more, 1.0));
        break;
    }
    case Grip::Key: moveKey(asset, drag.grid.track(drag.from.row), order, from, to); break;
    case Grip::End: moveEnd(asset, drag.grid.track(drag.from.row), order, from, to); break;
    case Grip::Stretch: moveStretch(asset, drag.grid.track(drag.from.row), order, from, to); break;
    case Grip::Gap:
        switchOn(asset, drag.grid.track(drag.from.row), order, std::min(from, to), std::max(from, to));
        break;
    }
    m_bench.show(m_edit.value(), std::move(asset));
    if (drag.from.row >= 0) {
        m_bench.showFrame(order[to]);
    }
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        const Grip grip = spotAt(event->position()).grip;
        const bool resizes = grip == Grip::Duration || grip == Grip::End;
        viewport()->setCursor(resizes ? Qt::SplitHCursor : (grip == Grip::Key ? Qt::SizeHorCursor : Qt::ArrowCursor));
    } else if (const double x = gridX(event->position());
               std::abs(x - m_drag->x) > 3 || m_bench.asset() != m_drag->asset) {
        dragTo(x, event->modifiers());
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_drag && m_edit && event->button() == Qt::LeftButton) {
        m_edit->commit(
            Text::tr("Change %1").arg(m_drag->from.grip == Grip::Duration ? Text::tr("Duration") : Text::tr("Frames")));
        endDrag();
    }
}

void TimelineView::endDrag()
{
    m_drag.reset();
    m_edit.reset();
    refresh();
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Spot spot = spotAt(event->position());
    if (event->button() != Qt::LeftButton || spot.row < 0 || spot.grip == Grip::Swatch ||
        !m_bench.isChosen(grid().track(spot.row)) || !m_bench.track()) {
        mousePressEvent(event);
    } else if (spot.grip == Grip::Name) {
        emit renameRequested();
    } else {
        m_bench.showFrame(grid().order()[spot.place]);
        switchHere(m_bench);
    }
}

} // namespace graze::app
