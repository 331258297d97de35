#pragma once

#include "panels/panel.h"

class QAbstractButton;
class QComboBox;
class QToolButton;

namespace graze::app {

/// The line under the canvas while colliders are edited: what to add, and for a character how it plays.
class EditBar final : public Panel {
    Q_OBJECT

public:
    explicit EditBar(Workspace& workspace);

signals:
    /// The keys should go back to the canvas.
    void used();

private:
    void refresh() override;
    QToolButton* addAdder(const Text& name, const Text& tip, const std::string& layer);

    QAbstractButton* m_loop;
    QComboBox* m_speed;
    QAbstractButton* m_onionSkin;
    std::vector<std::pair<QToolButton*, std::string>> m_adders; ///< With their layers. A point has none.
};

} // namespace graze::app
