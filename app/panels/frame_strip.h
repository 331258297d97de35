#pragma once

#include "panels/panel.h"

class QCheckBox;
class QComboBox;

class QPushButton;

namespace graze::app {

class FrameTable;

/// Under the canvas while colliders are edited: where new ones go, and which exist on which frames.
class FrameStrip final : public Panel {
    Q_OBJECT

public:
    explicit FrameStrip(Workspace& workspace);

signals:
    /// The keys should go back to the canvas.
    void layerChosen();

private:
    void refresh() override;
    void setLayer(const QString& layer);

    QComboBox* m_layer;
    QCheckBox* m_thisFrame;
    QCheckBox* m_onionSkin;
    QPushButton* m_copy;
    FrameTable* m_table;
};

} // namespace graze::app
