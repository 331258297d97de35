#pragma once

#include "document/workspace.h"
#include "drawing/art_cache.h"

#include <QAbstractButton>

namespace graze::app {

/// The chosen animation with its boxes, small, looping on while the canvas stays on one frame. A click pauses it.
class LoopPreview final : public QAbstractButton {
public:
    explicit LoopPreview(Workspace& workspace);

    [[nodiscard]] int frame() const { return m_frame; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { keepLooping(); }
    void hideEvent(QHideEvent* /*event*/) override { m_loop.stop(); }

private:
    void keepLooping();

    const Workbench& m_bench;
    ArtCache m_cache;
    Loop m_loop;
    int m_frame = 0;
};

} // namespace graze::app
