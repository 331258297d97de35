#pragma once

#include "judge/answer_overlay.h"
#include "panels/panel.h"

class QLabel;
class QPushButton;

namespace graze::app {

class CanvasView;
class LogView;
class SetupForm;

/// Test My Code: runs the user's collision function, and says how it is wrong.
class JudgePanel final : public Panel {
    Q_OBJECT

public:
    JudgePanel(Workspace& workspace, CanvasView& canvas);

    [[nodiscard]] CodeStudy& study() { return m_study; }

signals:
    /// The user asks to see the counterexample.
    void caseRequested();

protected:
    void refresh() override;

private:
    [[nodiscard]] QWidget* makeLegend();
    void test();
    void refreshLegend();
    /// The headline, and the paragraph under it.
    [[nodiscard]] std::pair<QString, QString> resultText() const;

    CodeStudy m_study;
    AnswerOverlay m_overlay{m_study};
    SetupForm* m_form;
    QPushButton* m_test;
    QPushButton* m_cancel;
    QLabel* m_headline;
    QLabel* m_advice;
    QLabel* m_figures;
    QLabel* m_answer;
    QPushButton* m_showCase;
    QLabel* m_mapHelp;
    QWidget* m_legend;
    QLabel* m_probeFault;
    LogView* m_log;
};

} // namespace graze::app
