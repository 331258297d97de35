#include "panels/why_panel.h"

#include "drawing/evidence_painter.h"
#include "widgets/localize.h"
#include "words/explanation_text.h"
#include "words/wording.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace graze::app {

/// One method's verdict. A click switches to that method.
class VerdictTile final : public QAbstractButton {
public:
    VerdictTile()
    {
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setMinimumSize(44, 42);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    void show(const Verdict& verdict, bool current)
    {
        m_verdict = verdict;
        m_current = current;
        setAccessibleName(methodName(verdict.method) + QStringLiteral(": ") + verdictName(verdict));
        setToolTip(reasonText(verdict).isEmpty() ? methodName(verdict.method) : reasonText(verdict));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme theme = Theme::of(palette());
        const bool wrong = !reasonText(m_verdict).isEmpty() && !m_verdict.intended;
        const QColor color = wrong ? theme.touching : (m_verdict.hit ? theme.overlap : theme.apart);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(m_current || hasFocus() ? QPen(theme.selection, 1.5, hasFocus() ? Qt::DotLine : Qt::SolidLine)
                                               : Qt::NoPen);
        painter.setBrush(withAlpha(color, 26));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 5, 5);
        const auto write = [&](const QString& text, const QRect& area, const QColor& ink, bool bold) {
            QFont small = font();
            small.setBold(bold);
            for (int size = 11; size >= 8; --size) {
                small.setPixelSize(size);
                if (QFontMetrics(small).horizontalAdvance(text) <= area.width() - 4) {
                    break;
                }
            }
            painter.setFont(small);
            painter.setPen(ink);
            painter.drawText(area, Qt::AlignCenter, text);
        };
        write(shortMethodName(m_verdict.method), {0, 3, width(), 18}, theme.ink, false);
        write(verdictName(m_verdict), {0, 20, width(), 18}, color, true);
    }

private:
    Verdict m_verdict;
    bool m_current = false;
};

namespace {

int shownAxis(const Workspace& workspace, const Explanation& explanation)
{
    return workspace.axis() >= 0 && workspace.axis() < std::ssize(explanation.axes) ? workspace.axis()
                                                                                    : defaultAxis(explanation);
}

/// Of the many steps on axes, only the one on show.
QString stepsHtml(const Explanation& explanation, int axis, const Theme& theme)
{
    QString html;
    for (const Step& step : explanation.steps) {
        if (step.kind == Step::Kind::Axis && step.axis != axis) {
            continue;
        }
        const QString color = (step.decides ? theme.color(explanation.contact->relation) : theme.ink).name();
        const QString mark =
            step.decides && explanation.steps.size() > 1
                ? QStringLiteral(" &nbsp;<span style='color:%1'>◀ %2</span>").arg(color, Text::tr("decides").now())
                : QString();
        html +=
            QStringLiteral(
                "<div style='color:%1'>%2</div><div style='margin-bottom:4px'><span style='font-size:15px;font-weight:%3;color:%4'>%5</span>%6</div>")
                .arg(theme.apart.name(), stepCaption(step).toHtmlEscaped(), QString::number(step.decides ? 700 : 400),
                     color, stepFormula(step).toHtmlEscaped(), mark);
    }
    return html + QStringLiteral("<div>%1</div>").arg(conclusionText(explanation).toHtmlEscaped());
}

/// Methods that are wrong for the same reason share a line. The current method's comes first.
QString reasonsHtml(const Explanation& explanation, const Theme& theme)
{
    QString html;
    const auto& verdicts = explanation.verdicts;
    for (const Verdict& verdict : verdicts) {
        const auto isAlike = [&](const Verdict& other) {
            return other.reason == verdict.reason && other.judgment == verdict.judgment &&
                   other.intended == verdict.intended;
        };
        if (reasonText(verdict).isEmpty() || &*std::ranges::find_if(verdicts, isAlike) != &verdict) {
            continue;
        }
        QStringList methods;
        for (const Verdict& other : verdicts) {
            if (isAlike(other)) {
                methods << shortMethodName(other.method);
            }
        }
        html.insert(isAlike(verdicts[static_cast<std::size_t>(explanation.method)]) ? 0 : html.size(),
                    QStringLiteral("<div style='margin-bottom:4px'><b style='color:%1'>%2 · %3</b> &nbsp;%4</div>")
                        .arg((verdict.intended ? theme.apart : theme.touching).name(),
                             methods.join(QStringLiteral(" / ")), verdictName(verdict),
                             reasonText(verdict).toHtmlEscaped()));
    }
    return html;
}

QLabel* makeRichParagraph()
{
    QLabel* label = makeParagraph();
    label->setTextFormat(Qt::RichText);
    return label;
}

QHBoxLayout* tightRow(QWidget* widget)
{
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->setSpacing(2);
    return row;
}

} // namespace

WhyPanel::WhyPanel(Workspace& workspace)
    : Panel(workspace), m_title(makeParagraph()), m_state(makeLabel()), m_steps(makeRichParagraph()),
      m_reasons(makeRichParagraph()), m_tileRow(new QWidget), m_axisRow(new QWidget), m_axisLabel(makeLabel())
{
    QFont bold;
    bold.setBold(true);
    m_state->setFont(bold);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(m_state, 0, Qt::AlignTop);

    QHBoxLayout* tiles = tightRow(m_tileRow);
    for (const MethodInfo& info : methods()) {
        tiles->addWidget(m_tiles.emplace_back(new VerdictTile));
        m_tiles.back()->show({.method = info.method}, false);
        connect(m_tiles.back(), &QAbstractButton::clicked, this,
                [&workspace, &info] { workspace.setMethod(info.method); });
    }

    QHBoxLayout* axes = tightRow(m_axisRow);
    axes->addWidget(makeIconButton("previous", Text::tr("Previous axis"), [this] { stepAxis(-1); }));
    axes->addWidget(m_axisLabel);
    axes->addWidget(makeIconButton("next", Text::tr("Next axis"), [this] { stepAxis(1); }));
    m_copy = makeButton(Text::tr("Copy as Code"), [&workspace] {
        const Explanation* explanation = workspace.explanation();
        if (const auto code = explanation != nullptr ? codeSnippet(workspace.world(), *explanation) : std::nullopt) {
            QApplication::clipboard()->setText(QString::fromStdString(*code));
            emit workspace.message(Text::tr("The test is on the clipboard as a C++ function."));
        }
    });
    setTip(
        m_copy,
        Text::tr(
            "This test as a C++ function for your own game. Under exact shapes, only for circles and upright rectangles."));

    auto* body = new QWidget;
    auto* words = new QVBoxLayout(body);
    words->setContentsMargins({});
    words->addWidget(m_steps);
    words->addWidget(m_reasons);
    words->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(body);

    auto* footer = new QHBoxLayout;
    footer->addWidget(m_axisRow);
    footer->addStretch();
    footer->addWidget(m_copy);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 6);
    layout->addLayout(heading);
    layout->addWidget(m_tileRow);
    layout->addWidget(scroller, 1);
    layout->addLayout(footer);
}

void WhyPanel::stepAxis(int by)
{
    if (const Explanation* explanation = workspace().explanation();
        explanation != nullptr && !explanation->axes.empty()) {
        const int count = static_cast<int>(explanation->axes.size());
        const int shown = shownAxis(workspace(), *explanation);
        workspace().setAxis(shown < 0 ? 0 : (shown + by + count) % count);
    }
}

void WhyPanel::refresh()
{
    const Explanation* explanation = workspace().explanation();
    for (QWidget* part : std::initializer_list<QWidget*>{m_state, m_tileRow, m_steps, m_reasons, m_copy}) {
        part->setVisible(explanation != nullptr);
    }
    m_axisRow->setVisible(explanation != nullptr && explanation->axes.size() > 1);
    if (explanation == nullptr) {
        m_title->setText(
            workspace().single() != nullptr
                ? Text::tr("Bring another sprite near this one, or duplicate it with Ctrl+D, to see whether they hit.")
                : Text::tr("Select a sprite, or two, to see whether they hit and why."));
        return;
    }
    const Theme theme = Theme::of(palette());
    const Relation relation = explanation->contact ? explanation->contact->relation : Relation::Apart;
    const int axis = shownAxis(workspace(), *explanation);
    const SpriteContact contact = explanation->contact.value_or(SpriteContact{.pair = explanation->pair});
    m_title->setText(colliderName(workspace().scene().sprites[contact.pair.a], contact.colliderA) +
                     QStringLiteral(" × ") +
                     colliderName(workspace().scene().sprites[contact.pair.b], contact.colliderB));
    const Verdict& current = explanation->verdicts[static_cast<std::size_t>(explanation->method)];
    m_state->setText(current.intended && !current.hit ? verdictName(current) : relationName(relation));
    QPalette colors;
    colors.setColor(QPalette::WindowText, theme.color(relation));
    m_state->setPalette(colors);
    for (std::size_t index = 0; index < m_tiles.size(); ++index) {
        m_tiles[index]->show(explanation->verdicts[index], explanation->verdicts[index].method == explanation->method);
    }
    m_steps->setText(stepsHtml(*explanation, axis, theme));
    m_reasons->setText(reasonsHtml(*explanation, theme));
    const qsizetype count = std::ssize(explanation->axes);
    m_axisLabel->setText(axis >= 0 ? Text::tr("Axis %1 of %2").arg(axis + 1).arg(count)
                                   : Text::tr("Step through %1 axes").arg(count));
    m_copy->setVisible(codeSnippet(workspace().world(), *explanation).has_value());
}

} // namespace graze::app
