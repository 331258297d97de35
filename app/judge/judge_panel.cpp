#include "judge/judge_panel.h"

#include "canvas/canvas_view.h"
#include "drawing/score_colors.h"
#include "drawing/text_size.h"
#include "judge/log_view.h"
#include "judge/setup_form.h"
#include "widgets/localize.h"
#include "words/judge_text.h"
#include "words/wording.h"

#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace graze::app {
namespace {

void showParagraph(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QString faultText(const Problem& problem, const Clues& clues)
{
    return problemText(problem) +
           (clues.line.empty() ? QString() : u'\n' + Text::tr("It was at this case: %1").arg(clues.line).now());
}

} // namespace

JudgePanel::JudgePanel(Workspace& workspace, CanvasView& canvas)
    : Panel(workspace), m_study(workspace.document()), m_form(new SetupForm(workspace)),
      m_test(makeButton(Text::tr("Test", "a button"), [this] { test(); })),
      m_cancel(makeButton(Text::tr("Cancel"), [this] { m_study.cancel(); })), m_headline(makeParagraph()),
      m_advice(makeParagraph()), m_figures(makeParagraph()), m_answer(makeParagraph()),
      m_showCase(makeButton(Text::tr("Show the Failing Case"), [this] { emit caseRequested(); })),
      m_mapHelp(makeParagraph()), m_legend(makeLegend()), m_probeFault(makeParagraph()), m_log(new LogView)
{
    QFont bold;
    bold.setBold(true);
    m_headline->setFont(bold);
    m_answer->setFont(bold);
    for (QLabel* label : {m_advice, m_figures, m_probeFault}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_test);
    buttons->addWidget(m_cancel);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(10, 4, 10, 8);
    column->addWidget(m_form);
    column->addLayout(buttons);
    for (QWidget* part : std::initializer_list<QWidget*>{m_headline, m_advice, m_figures, m_answer, m_legend,
                                                         m_showCase, m_probeFault}) {
        column->addWidget(part);
    }
    column->addWidget(m_log, 100);
    column->addStretch(1);
    fillWithScroller(content);

    canvas.addOverlay(&m_overlay);
    connect(m_form, &SetupForm::replaced, &m_study, &CodeStudy::forget);
    connect(m_form, &SetupForm::entered, this, &JudgePanel::test);
    connect(&m_study, &CodeStudy::changed, this, &JudgePanel::refreshSoon);
    connect(&m_study, &CodeStudy::changed, canvas.viewport(), qOverload<>(&QWidget::update));
}

QWidget* JudgePanel::makeLegend()
{
    auto* legend = new QWidget;
    auto* grid = new QGridLayout(legend);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    m_mapHelp->setForegroundRole(QPalette::PlaceholderText);
    grid->addWidget(m_mapHelp, 0, 0, 1, 2);
    const auto addRow = [grid](int row, judge::AnswerMap::Cell cell, const Text& meaning) {
        auto* swatch = new QLabel;
        swatch->setPixmap(wrongAnswerSwatch(cell, scaled(17)));
        grid->addWidget(swatch, row, 0);
        grid->addWidget(makeLabel(meaning), row, 1);
    };
    addRow(1, judge::AnswerMap::Cell::FalseHit, Text::tr("False hit: yours says hit"));
    addRow(2, judge::AnswerMap::Cell::Miss, Text::tr("Miss: yours says no hit"));
    return legend;
}

void JudgePanel::test()
{
    if (const CodeSetup setup = m_form->setup(); setup.commands.run.isEmpty()) {
        workspace().say(Text::tr("First write a starter, choose a file, or type a command to run."));
    } else {
        m_form->remember();
        m_study.test(setup);
    }
}

std::pair<QString, QString> JudgePanel::resultText() const
{
    const std::optional<Result<judge::Report>>& result = m_study.result();
    if (m_study.isTesting()) {
        return {Text::tr("Testing…"), {}};
    }
    if (result && *result) {
        return {scoreText(**result), adviceText(**result)};
    }
    if (result) {
        return isCancellation(result->error())
                   ? std::pair<QString, QString>(Text::tr("The test was canceled."), {})
                   : std::pair<QString, QString>(Text::tr("The test could not finish."),
                                                 faultText(result->error(), m_study.clues()));
    }
    const QString source = m_form->setup().source;
    if (source.isEmpty()) {
        return {
            {},
            Text::tr(
                "Graze tries your own collision function on hundreds of cases, and shows where it is wrong. Begin with New Starter.")};
    }
    return {
        {},
        Text::tr(
            "Write your function in “%1” with any editor, and press Test. From then on, saving the file tests it again.")
            .arg(QDir::toNativeSeparators(source))};
}

void JudgePanel::refreshLegend()
{
    const std::optional<judge::Case>& shown = m_study.shown();
    const judge::AnswerMap* map = m_study.map();
    const bool hasMarks =
        map != nullptr ? std::ranges::any_of(map->cells, isWrongAnswer) : m_study.counterexample() != nullptr;
    m_legend->setVisible(shown && hasMarks && !m_study.probeProblem());
    if (shown) {
        const bool movesPoint = shown->a.kind == judge::Figure::Kind::Point;
        m_mapHelp->setText(Text::tr("Drag %1. Yours is wrong wherever its ring lies on:")
                               .arg(QString::fromLatin1(movesPoint ? firstFigure : secondFigure)));
    }
}

void JudgePanel::refresh()
{
    m_test->setVisible(!m_study.isTesting());
    m_cancel->setVisible(m_study.isTesting());
    const auto [headline, advice] = resultText();
    showParagraph(m_headline, headline);
    QPalette colors;
    if (const auto& result = m_study.result(); result && *result && !m_study.isTesting()) {
        colors.setColor(QPalette::WindowText, (*result)->failed() == 0 ? rightColor : wrongColor);
    }
    m_headline->setPalette(colors);
    showParagraph(m_advice, advice);

    const std::optional<judge::Case>& shown = m_study.shown();
    const judge::Counterexample* found = m_study.isTesting() ? nullptr : m_study.counterexample();
    if (shown || found == nullptr) {
        showParagraph(m_figures, shown ? figureLines(*shown).join(u'\n') : QString());
        showParagraph(m_answer, m_study.shownText());
    } else {
        showParagraph(m_figures, figureLines(found->subject).join(u'\n'));
        showParagraph(m_answer, answerText(found->subject, !found->expected, m_form->setup().options.touching));
    }
    m_showCase->setVisible(found != nullptr && shown != found->subject);
    refreshLegend();
    showParagraph(m_probeFault,
                  m_study.probeProblem() ? faultText(*m_study.probeProblem(), m_study.clues()) : QString());
    const QString source = m_form->setup().source;
    m_log->showLog(m_study.isTesting() ? QString() : m_study.clues().log,
                   source.isEmpty() ? QString() : QFileInfo(source).path());
}

} // namespace graze::app
