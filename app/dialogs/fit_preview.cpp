#include "dialogs/fit_preview.h"

#include "drawing/paths.h"
#include "drawing/sprite_painter.h"
#include "drawing/theme.h"
#include "words/text.h"
#include "words/wording.h"

#include <graze/experimental/basics.h>

#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace graze::app {
namespace {

constexpr double leastFitCell = 130;

} // namespace

FitPreview::FitPreview(const std::vector<FitTarget>& targets, FitOptions& options, std::function<void()> changed)
    : m_targets(targets), m_options(options), m_changed(std::move(changed)), m_frame(targets.front().frame)
{
    setMinimumSize(440, 240);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(Text::tr("Preview"));
    viewport()->setCursor(Qt::CrossCursor);
}

void FitPreview::showFrame(int frame)
{
    m_frame = frame;
    viewport()->update();
}

int FitPreview::columns() const
{
    const int square = static_cast<int>(std::ceil(std::sqrt(m_targets.size())));
    return std::clamp(static_cast<int>(viewport()->width() / leastFitCell), 1, square);
}

int FitPreview::rows() const
{
    return (static_cast<int>(m_targets.size()) + columns() - 1) / columns();
}

QRectF FitPreview::cellOf(std::size_t target) const
{
    const double width = 1.0 * viewport()->width() / columns();
    const double height = std::max(1.0 * viewport()->height() / rows(), leastFitCell);
    const int row = static_cast<int>(target) / columns();
    const int column = static_cast<int>(target) % columns();
    return {column * width, row * height - verticalScrollBar()->value(), width, height};
}

QRectF FitPreview::pictureAreaOf(std::size_t target) const
{
    const double margin = m_targets.size() == 1 ? 24 : 10;
    return cellOf(target).adjusted(margin, margin, -margin, -fontMetrics().height() - 14);
}

Camera FitPreview::cameraOf(std::size_t target) const
{
    const QRectF area = pictureAreaOf(target);
    const Vec2 size = m_targets[target].asset->frameSize();
    Camera camera{.size = area.size()};
    camera.zoom = camera.zoomToFit({0, 0, size.x, size.y}, 0);
    camera.centerOn(size / 2 - Vec2{area.x(), area.y()} / camera.zoom);
    camera.size = viewport()->size();
    return camera;
}

void FitPreview::resizeEvent(QResizeEvent* /*event*/)
{
    verticalScrollBar()->setRange(0, std::max(qRound(rows() * leastFitCell) - viewport()->height(), 0));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(qRound(leastFitCell / 4));
}

void FitPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), Theme::of(palette()).backdrop);
    m_cache.trim();
    for (std::size_t index = 0; index < m_targets.size(); ++index) {
        if (cellOf(index).intersects(viewport()->rect())) {
            painter.save();
            painter.setClipRect(cellOf(index));
            paintTarget(painter, index);
            painter.restore();
        }
    }
}

void FitPreview::paintTarget(QPainter& painter, std::size_t index)
{
    const Theme theme = Theme::of(palette());
    const FitTarget& target = m_targets[index];
    const int frame = m_targets.size() == 1 ? m_frame : target.frame;
    const Camera camera = cameraOf(index);
    const Vec2 size = target.asset->frameSize();
    painter.fillRect(camera.toView(Box{0, 0, size.x, size.y}), theme.world);
    paintSprite(painter, {.asset = target.asset, .frame = frame}, camera, m_cache);
    paintRegions(painter, camera, size);

    const Fit* fitted = target.fitOn(frame);
    QString caption = QString::fromStdString(target.title);
    if (m_targets.size() == 1 && target.asset->frames > 1) {
        caption = Text::tr("%1, frame %2").arg(caption).arg(frame);
    }
    const QString error = fitted != nullptr ? Text::tr("%1 px").arg(fixed(fitted->error, 2)).now().prepend(" · ") : "";
    const QRectF line(cellOf(index).left() + 4, pictureAreaOf(index).bottom() + 6, cellOf(index).width() - 8,
                      fontMetrics().height());
    const int room = static_cast<int>(line.width()) - fontMetrics().horizontalAdvance(error);
    painter.setPen(theme.ink);
    painter.drawText(line, Qt::AlignCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(caption, Qt::ElideMiddle, room) + error);
    if (fitted == nullptr) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Shape& shape : fitted->shapes) {
        painter.fillPath(pathOf(shape, camera), withAlpha(theme.selection, 45));
        strokeWithHalo(painter, pathOf(shape, camera), QPen(theme.selection, 2), theme.paper);
        if (const auto* polygon = std::get_if<Polygon>(&shape); polygon != nullptr && m_targets.size() <= 4) {
            for (const Vec2 point : polygon->points) {
                drawDot(painter, camera.toView(point), theme.selection, theme.paper);
            }
        }
    }
}

void FitPreview::paintRegions(QPainter& painter, const Camera& camera, Vec2 size) const
{
    const Theme theme = Theme::of(palette());
    const QRectF frame = camera.toView(Box{0, 0, size.x, size.y});
    std::vector<Box> excluded = m_options.excluded;
    std::optional<Box> only = m_options.only;
    if (const std::optional<Box> dragged = draggedBox(); dragged && m_keepsDragged) {
        only = dragged;
    } else if (dragged) {
        excluded.push_back(*dragged);
    }
    QRegion leftOut = only ? QRegion(frame.toRect()) - camera.toView(*only).toRect() : QRegion();
    for (const Box& box : excluded) {
        leftOut += (camera.toView(box) & frame).toRect();
    }
    for (const QRect& part : leftOut) {
        painter.fillRect(part, withAlpha(theme.backdrop, 150));
        painter.fillRect(part, QBrush(withAlpha(theme.ink, 90), Qt::BDiagPattern));
    }
    if (only) {
        excluded.push_back(*only);
    }
    painter.setPen(QPen(theme.ink, 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    for (const Box& box : excluded) {
        painter.drawRect(camera.toView(box) & frame);
    }
}

std::optional<Box> FitPreview::draggedBox() const
{
    if (!m_drag || (m_drag->to - m_drag->from).manhattanLength() < QApplication::startDragDistance()) {
        return std::nullopt;
    }
    const Camera camera = cameraOf(m_drag->target);
    const Vec2 size = m_targets[m_drag->target].asset->frameSize();
    const auto cornerAt = [&](QPointF point) {
        const Vec2 at = camera.toWorld(point);
        return boxAt({std::clamp(std::round(at.x), 0.0, size.x), std::clamp(std::round(at.y), 0.0, size.y)});
    };
    const Box box = united(cornerAt(m_drag->from), cornerAt(m_drag->to));
    return box.width() > 0 && box.height() > 0 ? std::optional(box) : std::nullopt;
}

void FitPreview::mousePressEvent(QMouseEvent* event)
{
    m_drag.reset();
    for (std::size_t index = 0; index < m_targets.size() && event->button() == Qt::LeftButton; ++index) {
        if (cellOf(index).contains(event->position())) {
            m_drag = {index, event->position(), event->position()};
        }
    }
    viewport()->update();
}

void FitPreview::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag) {
        m_drag->to = event->position();
        viewport()->update();
    }
}

void FitPreview::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_drag) {
        return;
    }
    m_drag->to = event->position();
    const std::optional<Box> dragged = draggedBox();
    const Box point = boxAt(cameraOf(m_drag->target).toWorld(m_drag->from));
    m_drag.reset();
    viewport()->update();
    if (dragged && m_keepsDragged) {
        m_options.only = dragged;
    } else if (dragged) {
        m_options.excluded.push_back(*dragged);
    } else if (std::erase_if(m_options.excluded, [&](const Box& box) { return meets(box, point); }) == 0) {
        if (!m_options.only || meets(*m_options.only, point)) {
            return;
        }
        m_options.only.reset();
    }
    m_changed();
}

void FitPreview::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_drag) {
        m_drag.reset();
        viewport()->update();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace graze::app
