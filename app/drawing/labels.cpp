#include "drawing/labels.h"

#include <graze/experimental/basics.h>

#include "drawing/text_size.h"
#include <QFontMetricsF>
#include <QPainter>

namespace graze::app {
namespace {

/// One line, unless that would be wider than `most`.
QSizeF sizeOfLabel(const QString& text, const QFont& font, double most)
{
    const QFontMetricsF metrics(font);
    const QSizeF line(std::ceil(metrics.horizontalAdvance(text)) + scaled(12), font.pixelSize() + scaled(8));
    if (line.width() <= most) {
        return line;
    }
    const QRectF lines = metrics.boundingRect(QRectF(0, 0, most - scaled(12), 0), Qt::TextWordWrap, text);
    return {std::ceil(lines.width()) + scaled(12), std::ceil(lines.height()) + scaled(4)};
}

} // namespace

void Labels::add(const QString& text, QPointF anchor, const QColor& color, Rank rank)
{
    m_labels.push_back({text, anchor, color, rank});
}

void Labels::addNotice(const QString& text, QPointF place, const QColor& color)
{
    m_labels.push_back({text, place, color, Rank::Main, false});
}

QRectF Labels::findRoom(const Label& label, QSizeF size, const QRectF& view) const
{
    constexpr int nearRings = 15;
    const auto isClear = [](const QRectF& place, const std::vector<QRectF>& areas) {
        return std::ranges::none_of(areas,
                                    [&](const QRectF& area) { return area.intersects(place.adjusted(-2, -2, 2, 2)); });
    };
    QRectF fallback;
    for (int ring = 0; ring < nearRings || (fallback.isEmpty() && label.rank == Rank::Main && ring < 40); ++ring) {
        for (const double angle : {-90, 90, -45, -135, 45, 135, 0, 180}) {
            const Vec2 away = directionOf(angle);
            const double distance = scaled(8 + ring * 12);
            QRectF place(QPointF(), size);
            place.moveCenter(label.anchor +
                             QPointF(away.x * (distance + size.width() / 2), away.y * (distance + size.height() / 2)));
            if (label.rank == Rank::Main) {
                place.moveLeft(std::max(std::min(place.left(), view.right() - size.width() - 2), view.left() + 2));
            }
            if (view.contains(place) && isClear(place, m_taken)) {
                if (isClear(place, m_avoided)) {
                    return place;
                }
                fallback = fallback.isEmpty() ? place : fallback;
            }
        }
    }
    return fallback.isEmpty() && label.rank == Rank::Main ? QRectF(view.topLeft() + QPointF(8, 8), size) : fallback;
}

void Labels::paint(QPainter& painter, const QRectF& view, const Theme& theme)
{
    std::ranges::stable_sort(m_labels, {}, &Label::rank);
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<std::pair<const Label*, QRectF>> placed;
    const auto fontOf = [](const Label& label) {
        return label.rank == Rank::Main ? scaledFont(13, true) : scaledFont(11);
    };
    for (Label& label : m_labels) {
        if (label.rank == Rank::Main) {
            label.anchor = {std::clamp(label.anchor.x(), view.left(), view.right()),
                            std::clamp(label.anchor.y(), view.top(), view.bottom())};
        }
        const QFont font = fontOf(label);
        const QSizeF size = sizeOfLabel(label.text, font, view.width() - 16);
        const QRectF place = findRoom(label, size, view);
        if (place.isEmpty()) {
            continue;
        }
        m_taken.push_back(place);
        placed.emplace_back(&label, QRectF(QPointF(place.topLeft().toPoint()) + QPointF(0.5, 0.5), size));
        if (label.hasLeader) {
            painter.setPen(QPen(withAlpha(label.color, 170), lineScale()));
            painter.drawLine(label.anchor, QPointF(std::clamp(label.anchor.x(), place.left(), place.right()),
                                                   std::clamp(label.anchor.y(), place.top(), place.bottom())));
        }
    }
    for (const auto& [label, place] : placed) {
        painter.setPen(QPen(label->color, lineScale()));
        painter.setBrush(withAlpha(theme.paper, 240));
        painter.drawRoundedRect(place, scaled(5), scaled(5));
        painter.setFont(fontOf(*label));
        painter.setPen(label->rank == Rank::Main ? label->color : theme.ink);
        const bool wraps = place.height() > 2 * painter.font().pixelSize();
        painter.drawText(place.adjusted(scaled(5), 0, -scaled(5), 0),
                         Qt::AlignCenter | Qt::TextDontClip | (wraps ? Qt::TextWordWrap : 0), label->text);
    }
}

} // namespace graze::app
