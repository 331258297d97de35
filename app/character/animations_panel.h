#pragma once

#include "panels/panel.h"

class QListWidget;
class QPushButton;

namespace graze::app {

class FilterField;

/// The edited asset's animations. Those with a hitbox carry its color.
class AnimationsPanel final : public Panel {
public:
    explicit AnimationsPanel(Workspace& workspace);

private:
    void refresh() override;
    void chooseFirstMatch();
    void showClips();

    FilterField* m_filter;
    QListWidget* m_list;
    QPushButton* m_remove;
    Shared<Asset> m_shown;
    QColor m_hitColor;
};

} // namespace graze::app
