#pragma once

#include "document/latest_task.h"

#include <graze/experimental/export_parts.h>

#include <QWidget>

#include <memory>

class QLabel;
class QSlider;

namespace graze::app {

/// Shows each polygon of an export on its art, cut as it will be written. Those with slivers come first.
class PiecesPreview final : public QWidget {
public:
    PiecesPreview();

    /// The pieces are worked out on another thread.
    void cut(const Scene& scene, const ExportOptions& options);

private:
    struct Cuts {
        std::shared_ptr<const Scene> scene; ///< Which `colliders` point into.
        std::vector<CutCollider> colliders;
        double pixelsPerMeter = 0;
    };
    class Picture;

    void showCuts(Cuts cuts);
    void showCollider();

    Cuts m_cuts;
    Picture* m_picture;
    QSlider* m_slider;
    QLabel* m_caption;
    QLabel* m_summary;
    LatestTask m_task;
};

} // namespace graze::app
