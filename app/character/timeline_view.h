#pragma once

#include "character/timeline_grid.h"
#include "document/workspace.h"
#include "drawing/art_cache.h"

#include <QAbstractScrollArea>

namespace graze::app {

/// The chosen animation: a column for each frame, and a row for each box or point. It leaves the keys to the canvas.
class TimelineView final : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TimelineView(Workspace& workspace);

    /// In the viewport. Row -1 is the frames' pictures.
    [[nodiscard]] QRect cellRect(int row, int place);
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// Comes first, so that a value still being typed counts for the frame that it was meant for.
    void pressed();
    void menuRequested(QPoint globalPosition);
    void renameRequested();

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    enum class Grip { Nothing, Swatch, Name, Frame, Duration, Key, End, Stretch, Gap };
    struct Spot {
        Grip grip = Grip::Nothing;
        int row = -1;
        int place = 0;
    };
    struct Drag {
        Spot from;
        double x = 0;
        Shared<Asset> asset; ///< As it was at the press, like the grid.
        TimelineGrid grid;
    };

    const TimelineGrid& grid();
    [[nodiscard]] double gridX(QPointF point) const;
    [[nodiscard]] Spot spotAt(QPointF point);
    [[nodiscard]] Text tipFor(const Spot& spot);
    void dragTo(double x, Qt::KeyboardModifiers modifiers);
    void endDrag();
    void refresh();

    Workspace& m_workspace;
    Workbench& m_bench;
    ArtCache m_cache;
    std::optional<TimelineGrid> m_outdated; ///< Until the next is made from it.
    std::optional<TimelineGrid> m_grid;     ///< Worked out when next needed.
    std::optional<Drag> m_drag;
    std::optional<Transaction> m_edit;
    std::pair<int, int> m_revealed{-1, -1}; ///< The animation and the frame that were last scrolled to.
    int m_revealedRow = -1;
};

} // namespace graze::app
