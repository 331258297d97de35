#pragma once

#include "drawing/theme.h"

#include <QRectF>
#include <QString>

#include <vector>

class QPainter;

namespace graze::app {

/// Gathers a frame's labels, then sets each as near its anchor as it can without covering anything that matters.
class Labels {
public:
    enum class Rank { Main, Aside, Other };

    void add(const QString& text, QPointF anchor, const QColor& color, Rank rank);
    /// A main one that speaks of the whole view, so no line leads from it to its place.
    void addNotice(const QString& text, QPointF place, const QColor& color);
    void keepClear(const QRectF& area) { m_taken.push_back(area); }
    /// Covered only where there is no room nearby.
    void avoid(const QRectF& area) { m_avoided.push_back(area); }

    /// Higher ranks choose first. A label that finds no room is left out, unless it is a main one.
    void paint(QPainter& painter, const QRectF& view, const Theme& theme);

private:
    struct Label {
        QString text;
        QPointF anchor;
        QColor color;
        Rank rank;
        bool hasLeader = true;
    };

    [[nodiscard]] QRectF findRoom(const Label& label, QSizeF size, const QRectF& view) const;

    std::vector<Label> m_labels;
    std::vector<QRectF> m_taken;
    std::vector<QRectF> m_avoided;
};

} // namespace graze::app
