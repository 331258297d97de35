#pragma once

#include "canvas/canvas_view.h"
#include "lab/lab_overlay.h"
#include "panels/panel.h"

#include <graze/experimental/trace.h>

class QAbstractButton;
class QComboBox;
class QLabel;
class QPushButton;
class QScrollArea;
class QSlider;

namespace graze::app {

class CostChart;
class Form;
class SheetPart;

/// Beside the canvas in the Lab: the algorithm's code and values, and its table, second view or chart.
class LabPanel final : public Panel {
public:
    LabPanel(Workspace& workspace, CanvasView& canvas);

    /// Shows beside the Minkowski difference.
    [[nodiscard]] QPushButton* errorMapButton() const { return m_errorMap; }

private:
    void refresh() override;
    void listAlgorithms();
    void makeSheetParts();
    [[nodiscard]] QWidget* makeCellSizeRow();
    [[nodiscard]] QWidget* makeMassFields();
    void refreshTable(const Trace* trace);

    LabOverlay m_overlay;
    QComboBox* m_algorithms;
    QAbstractButton* m_pin;
    QPushButton* m_copy = nullptr;
    QPushButton* m_errorMap = nullptr;
    QLabel* m_notes;
    SheetPart* m_code = nullptr;
    SheetPart* m_values = nullptr;
    SheetPart* m_secondView = nullptr;
    SheetPart* m_rows = nullptr;
    QScrollArea* m_tableArea = nullptr;
    TraceTable m_table;
    std::optional<std::size_t> m_currentRow;
    CostChart* m_chart;
    QWidget* m_cellRow = nullptr;
    QSlider* m_cellSlider = nullptr;
    QLabel* m_cellLabel = nullptr;
    Form* m_masses = nullptr;
};

} // namespace graze::app
