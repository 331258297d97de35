#pragma once

#include "character/dummy_layer.h"
#include "panels/panel.h"

#include <array>

class QCheckBox;
class QLabel;

namespace graze::app {

class CanvasView;
class Form;

/// The Move dock: the chosen animation's frame data, and the dummy that it is measured against.
class MovePanel final : public Panel {
public:
    MovePanel(Workspace& workspace, CanvasView& canvas);

    /// Opens the table of all moves. The panel itself may be closed.
    void showAll();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh() override;
    [[nodiscard]] QCheckBox* makeLoopsCheck();
    [[nodiscard]] QWidget* makeFigures();
    void addDummyFields();
    void addLayerFields();
    void editSetup(const std::function<void(DummySetup&)>& change);
    [[nodiscard]] const Move* shownMove() const;
    [[nodiscard]] QString notice() const;

    std::shared_ptr<DummyLayer> m_layer;
    MoveStudy& m_study;
    QLabel* m_title;
    QCheckBox* m_loops = nullptr;
    QLabel* m_notice;
    std::array<QLabel*, 3> m_phases{};
    QLabel* m_reach;
    QLabel* m_ranges;
    QWidget* m_figures = nullptr;
    Form* m_form;
};

} // namespace graze::app
