#pragma once

#include "canvas/navigator.h"
#include "canvas/stage_layer.h"
#include "level/level_study.h"

namespace graze::app {

/// Shows the level check on the canvas, where a click on a badge chooses its mark.
class LevelOverlay final : public StageLayer {
public:
    LevelOverlay(Workspace& workspace, Navigator& navigator);

    [[nodiscard]] LevelStudy& study() { return m_study; }
    /// Chooses the mark, and brings it into view, large enough to be seen.
    void goTo(std::size_t mark);

    void paint(QPainter& painter, const Sight& sight, Labels& labels, ArtCache& cache) override;
    [[nodiscard]] std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    [[nodiscard]] std::optional<Text> hint(const Pointer& pointer) const override;
    [[nodiscard]] bool hidesHandles() const override;

private:
    /// Of a crack or a ledge, which its handles and its outline would cover.
    [[nodiscard]] bool selectsOnlyTheCause() const;
    [[nodiscard]] std::optional<std::size_t> markAt(QPointF point) const;
    void paintAnswer(QPainter& painter, const Sight& sight, Labels& labels) const;

    Workspace& m_workspace;
    Navigator& m_navigator;
    LevelStudy m_study;
};

} // namespace graze::app
