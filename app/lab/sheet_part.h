#pragma once

#include "document/workspace.h"
#include "drawing/trace_sheet.h"

#include <QWidget>

#include <functional>

namespace graze::app {

/// A widget that paints one part of the present step's `TraceSheet`.
class SheetPart final : public QWidget {
public:
    using Paint = std::function<void(const TraceSheet& sheet, QPainter& painter)>;

    SheetPart(const Workspace& workspace, const Text& name, Paint paint);

    /// For a part whose height follows from its width and its content.
    void setMeasure(std::function<double(const TraceSheet&)> measure) { m_measure = std::move(measure); }
    void onClick(std::function<void(const TraceSheet&, QPointF)> click) { m_click = std::move(click); }

    /// None while there is no trace.
    [[nodiscard]] std::optional<TraceSheet> sheet() const;
    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    const Workspace& m_workspace;
    Paint m_paint;
    std::function<double(const TraceSheet&)> m_measure;
    std::function<void(const TraceSheet&, QPointF)> m_click;
};

} // namespace graze::app
