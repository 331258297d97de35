#pragma once

#include "panels/panel.h"

#include <vector>

class QAbstractButton;
class QLabel;

namespace graze::app {

class VerdictTile;

/// Pins the pair that is looked at, or lets go of it. Its owner keeps it checked while one is pinned.
[[nodiscard]] QAbstractButton* makePinButton(Workspace& workspace);

/// Explains the verdict on the selected pair.
class WhyPanel final : public Panel {
public:
    explicit WhyPanel(Workspace& workspace);

private:
    void refresh() override;

    QLabel* m_title;
    QLabel* m_state;
    QLabel* m_steps;
    QLabel* m_reasons;
    QWidget* m_tileRow;
    std::vector<VerdictTile*> m_tiles; ///< One for each method.
    QAbstractButton* m_pin;
    QWidget* m_footer;
};

} // namespace graze::app
