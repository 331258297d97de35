#pragma once

#include "canvas/stage_layer.h"
#include "character/move_study.h"

namespace graze::app {

/// A move on the canvas: the dummy to drag, the region of all its places in which the move lands, and the reach.
class DummyLayer final : public StageLayer {
public:
    explicit DummyLayer(Workspace& workspace) : m_workspace(workspace), m_study(workspace) {}

    [[nodiscard]] MoveStudy& study() { return m_study; }
    [[nodiscard]] bool isShown() const { return m_shown; }
    void setShown(bool shown) { m_shown = shown; }

    void paint(QPainter& painter, const Sight& sight, Labels& labels, ArtCache& cache) override;
    [[nodiscard]] std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    [[nodiscard]] std::optional<Text> hint(const Pointer& pointer) const override;

private:
    /// Null while there is nothing to draw.
    [[nodiscard]] const Move* shownMove() const;
    [[nodiscard]] std::vector<Shape> hurtboxes() const;
    [[nodiscard]] bool isOnDummy(const Pointer& pointer) const;
    void paintRegion(QPainter& painter, const Sight& sight) const;
    void paintDummy(QPainter& painter, const Sight& sight, Labels& labels, ArtCache& cache, const QColor& color) const;
    void paintReach(QPainter& painter, const Sight& sight, Labels& labels, const QColor& color) const;

    Workspace& m_workspace;
    MoveStudy m_study;
    bool m_shown = true;
};

} // namespace graze::app
