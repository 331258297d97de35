#pragma once

#include "dialogs/fit_plan.h"
#include "document/latest_task.h"
#include "words/text.h"

#include <QDialog>

#include <functional>

class QLabel;
class QProgressBar;
class QPushButton;
class QScrollBar;
class QSlider;

namespace graze::app {

class FitPreview;
class Form;

/// Fits its targets anew after every change of a setting, and shows the result. There must be at least one.
class FitDialog final : public QDialog {
public:
    /// The layer and the name are those that it offers for the colliders.
    FitDialog(QWidget* parent, std::vector<FitTarget> targets, std::string layer, std::string name);

    /// The target's asset with its new colliders, or as it was if it could not be fitted.
    [[nodiscard]] Shared<Asset> fitted(std::size_t target) const;

private:
    void addChoice(const Text& name, const QStringList& options, const std::function<int()>& get,
                   const std::function<void(int)>& set, std::function<bool()> shown = {});
    void addShapeFields();
    void addFrameFields();
    void addBoxFields();
    void addPrecisionFields();
    void addRegionFields();
    [[nodiscard]] QWidget* makeLayerList();
    [[nodiscard]] bool usesTolerance() const;
    void showWorstFrame();
    void restart();

    std::vector<FitTarget> m_targets;
    FitPlan m_plan;
    std::string m_layer;
    std::string m_name;
    FitPreview* m_preview;
    QScrollBar* m_frameBar;
    QPushButton* m_worst;
    Form* m_form;
    Form* m_regionForm;
    QSlider* m_slider;
    QLabel* m_summary;
    QProgressBar* m_progress;
    QPushButton* m_ok = nullptr;
    LatestTask m_task;
};

} // namespace graze::app
