#include "panels/why_panel.h"

#include "document/pair_study.h"
#include "drawing/text_size.h"
#include "drawing/theme.h"
#include "widgets/copy_code_button.h"
#include "widgets/localize.h"
#include "widgets/sizing.h"
#include "words/explanation_text.h"
#include "words/wording.h"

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
        setMinimumWidth(44);
        keepScaled(this, &QWidget::setFixedHeight, 42);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    void show(const Verdict& verdict, bool current, bool late = false)
    {
        m_late = late;
        m_verdict = verdict;
        m_current = current;
        setAccessibleName(methodName(verdict.method) + QStringLiteral(": ") + verdictName(verdict));
        setToolTip(reasonText(verdict).isEmpty() ? methodName(verdict.method) : reasonText(verdict));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme theme = m_late ? Theme::of(palette()).grayed() : Theme::of(palette());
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
            for (int size = scaled(11); size >= 8; --size) {
                small.setPixelSize(size);
                if (QFontMetrics(small).horizontalAdvance(text) <= area.width() - 4) {
                    break;
                }
            }
            painter.setFont(small);
            painter.setPen(ink);
            painter.drawText(area, Qt::AlignCenter, text);
        };
        write(shortMethodName(m_verdict.method), {0, scaled(3), width(), scaled(18)}, theme.ink, false);
        write(verdictName(m_verdict), {0, scaled(20), width(), scaled(18)}, color, true);
    }

private:
    Verdict m_verdict;
    bool m_current = false;
    bool m_late = false;
};

namespace {

/// Each number has its name under it.
QString formulaHtml(const Step& step, const QColor& color, const Theme& theme, const QString& after)
{
    QString numbers;
    QString names;
    for (const FormulaPart& part : formulaParts(step)) {
        numbers += QStringLiteral(
                       "<td align='center' style='padding-right:6px;font-size:%1px;font-weight:%2;color:%3'>%4</td>")
                       .arg(QString::number(scaled(15)), QString::number(step.decides ? 700 : 400), color.name(),
                            part.text.toHtmlEscaped());
        names += QStringLiteral("<td align='center' style='padding-right:6px;font-size:%1px;color:%2'>%3</td>")
                     .arg(QString::number(scaled(11)), theme.apart.name(), part.name.toHtmlEscaped());
    }
    return QStringLiteral(
               "<table cellspacing='0' style='margin-bottom:4px'><tr>%1<td valign='middle' style='color:%2'>%3</td></tr><tr>%4</tr></table>")
        .arg(numbers, color.name(), after, names);
}

/// Of the many steps on axes, only one that decides. The Lab has them all.
QString stepsHtml(const Explanation& explanation, const Theme& theme)
{
    QString html;
    for (const Step& step : explanation.steps) {
        if (step.kind == Step::Kind::Axis && !step.decides) {
            continue;
        }
        const QString mark =
            step.decides && explanation.steps.size() > 1 ? QStringLiteral("◀ ") + Text::tr("decides").now() : QString();
        html += QStringLiteral("<div style='color:%1'>%2</div>")
                    .arg(theme.apart.name(), loneStepCaption(step).toHtmlEscaped());
        html += formulaHtml(step, step.decides ? theme.color(explanation.contact->relation) : theme.ink, theme, mark);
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

/// The circle of `distance` looks misplaced on a sprite that is not square, also where the verdict is right.
QString offCenterHtml(const Scene& scene, const Explanation& explanation, const Theme& theme)
{
    const auto isOblong = [&scene](SpriteId id) {
        const Vec2 size = scene.sprites[id].asset->frameSize();
        return size.x != size.y;
    };
    const QString remark = reasonText({.reason = Verdict::Reason::CircleOffCenter});
    if (explanation.method != Method::Distance || !(isOblong(explanation.pair.a) || isOblong(explanation.pair.b)) ||
        reasonText(explanation.verdicts[static_cast<std::size_t>(Method::Distance)]) == remark) {
        return {};
    }
    return QStringLiteral("<div style='color:%1'>%2</div>").arg(theme.apart.name(), remark.toHtmlEscaped());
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

QAbstractButton* makePinButton(Workspace& workspace)
{
    QAbstractButton* button = makeIconButton("pin", Text::tr("Pin the Pair"), [&workspace] {
        workspace.pin(workspace.pinned() ? std::nullopt : workspace.pair());
    });
    button->setCheckable(true);
    return button;
}

WhyPanel::WhyPanel(Workspace& workspace)
    : Panel(workspace), m_title(makeParagraph()), m_state(makeLabel()), m_steps(makeRichParagraph()),
      m_reasons(makeRichParagraph()), m_tileRow(new QWidget), m_pin(makePinButton(workspace)), m_footer(new QWidget)
{
    QFont bold;
    bold.setBold(true);
    m_state->setFont(bold);
    m_title->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(m_state);
    heading->addWidget(m_pin);

    QHBoxLayout* tiles = tightRow(m_tileRow);
    for (const MethodInfo& info : methods()) {
        tiles->addWidget(m_tiles.emplace_back(new VerdictTile));
        m_tiles.back()->show({.method = info.method}, false);
        connect(m_tiles.back(), &QAbstractButton::clicked, this,
                [&workspace, &info] { workspace.setMethod(info.method); });
    }

    QHBoxLayout* footer = tightRow(m_footer);
    QPushButton* stepThrough = makeButton(Text::tr("Step Through"), [&workspace] { workspace.stepThroughPair(); });
    setTip(stepThrough, Text::tr("Watch this test run, line by line, in the Lab."));
    footer->addWidget(stepThrough);
    footer->addStretch();
    footer->addWidget(new CopyCodeButton(workspace, [&workspace]() -> std::optional<TraceInput> {
        const Explanation* explanation = workspace.explanation();
        return explanation != nullptr ? std::optional(TraceInput{algorithmFor(*explanation), explanation->pair})
                                      : std::nullopt;
    }));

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

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 6);
    layout->addLayout(heading);
    layout->addWidget(m_tileRow);
    layout->addWidget(scroller, 1);
    layout->addWidget(m_footer);
    connect(&workspace, &Workspace::explained, this, &WhyPanel::refreshSoon);
}

void WhyPanel::refresh()
{
    const Explanation* explanation = workspace().explanation();
    for (QWidget* part : std::initializer_list<QWidget*>{m_state, m_tileRow, m_steps, m_reasons, m_pin, m_footer}) {
        part->setVisible(explanation != nullptr);
    }
    m_pin->setChecked(workspace().pinned().has_value());
    if (workspace().hidesVerdict()) {
        m_title->setText(Text::tr("Answer the lesson's question first."));
        return;
    }
    const PairStudy& study = workspace().pairStudy();
    if (explanation == nullptr && study.isWorking()) {
        m_title->setText(Text::tr("Working…"));
        return;
    }
    if (explanation == nullptr) {
        m_title->setText(
            workspace().single() != nullptr
                ? Text::tr("Bring another sprite near this one, or duplicate it with Ctrl+D, to see whether they hit.")
                : Text::tr("Select a sprite, or two, to see whether they hit and why."));
        return;
    }
    const Theme theme = study.isLate() ? Theme::of(palette()).grayed() : Theme::of(palette());
    const Relation relation = explanation->contact ? explanation->contact->relation : Relation::Apart;
    const SpriteContact contact = explanation->contact.value_or(SpriteContact{.pair = explanation->pair});
    m_title->setText(colliderName(workspace().scene(), contact.pair.a, contact.colliderA) + QStringLiteral(" × ") +
                     colliderName(workspace().scene(), contact.pair.b, contact.colliderB));
    const Verdict& current = explanation->verdicts[static_cast<std::size_t>(explanation->method)];
    m_state->setText(current.intended && !current.hit ? verdictName(current) : relationName(relation));
    if (study.isLate()) {
        m_state->setText(Text::tr("Updating…"));
    }
    m_footer->setEnabled(!study.isLate());
    QPalette colors;
    colors.setColor(QPalette::WindowText, theme.color(relation));
    m_state->setPalette(colors);
    for (std::size_t index = 0; index < m_tiles.size(); ++index) {
        m_tiles[index]->show(explanation->verdicts[index], explanation->verdicts[index].method == explanation->method,
                             study.isLate());
    }
    m_steps->setText(stepsHtml(*explanation, theme) + offCenterHtml(workspace().scene(), *explanation, theme));
    m_reasons->setText(reasonsHtml(*explanation, theme));
}

} // namespace graze::app
