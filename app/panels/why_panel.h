#pragma once

#include "panels/panel.h"

#include <array>

class QAbstractButton;
class QLabel;
class QPushButton;

namespace graze::app {

class VerdictTile;

/// Explains the verdict on the selected pair.
class WhyPanel final : public Panel {
public:
    explicit WhyPanel(Workspace& workspace);

private:
    void refresh() override;
    void stepAxis(int by);

    QLabel* m_title;
    QLabel* m_state;
    QLabel* m_steps;
    QLabel* m_reasons;
    QWidget* m_tileRow;
    std::vector<VerdictTile*> m_tiles; ///< One for each method.
    QWidget* m_axisRow;
    QLabel* m_axisLabel;
    QPushButton* m_copy;
};

} // namespace graze::app
