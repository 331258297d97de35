#pragma once

#include "document/latest_task.h"
#include "document/workspace.h"

#include <graze/experimental/trace.h>

#include <QWidget>

namespace graze::app {

/// Plots how many tests each broad phase makes as a crowd like the scene's grows. A click on a name chooses that one.
class CostChart final : public QWidget {
public:
    explicit CostChart(Workspace& workspace);

    /// Works the counts out again, in the background, if the crowd or the cell size has changed.
    void refresh();
    [[nodiscard]] const std::vector<CrowdCost>& costs() const { return m_costs; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF plotArea() const;
    [[nodiscard]] QRectF legendRow(std::size_t index) const;
    /// Both axes are logarithmic.
    [[nodiscard]] QPointF placeOf(double sprites, double tests) const;
    void paintAxes(QPainter& painter) const;

    Workspace& m_workspace;
    std::vector<Algorithm> m_algorithms;
    std::vector<Box> m_crowd;
    double m_cellSize = 0;
    std::vector<CrowdCost> m_costs;
    std::size_t m_ownCount = 0; ///< Of the crowd that `m_costs` are for.
    LatestTask m_task;
};

} // namespace graze::app
