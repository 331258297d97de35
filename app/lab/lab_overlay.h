#pragma once

#include "canvas/stage_layer.h"

namespace graze::app {

/// Shows the stepper's step on the canvas, and lets rays and casts be dragged out and adjusted.
class LabOverlay final : public StageLayer {
public:
    explicit LabOverlay(Workspace& workspace) : m_workspace(workspace) {}

    void paint(QPainter& painter, const Sight& sight, Labels& labels, ArtCache& cache) override;
    [[nodiscard]] std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    [[nodiscard]] std::optional<Text> hint(const Pointer& pointer) const override;

private:
    enum class End { Start, Tip };

    /// Of the ray or the cast that is shown. A cast sprite has only a tip.
    [[nodiscard]] std::optional<Vec2> placeOf(End end) const;
    [[nodiscard]] std::optional<End> endAt(const Pointer& pointer) const;

    Workspace& m_workspace;
    ArtCache m_cache;
};

} // namespace graze::app
