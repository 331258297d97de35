#include "level/level_panel.h"

#include "canvas/canvas_view.h"
#include "document/level_settings.h"
#include "document/sprite_edits.h"
#include "level/findings_list.h"
#include "level/level_edits.h"
#include "level/mark_text.h"
#include "widgets/form.h"
#include "widgets/localize.h"
#include "widgets/sizing.h"
#include "words/sprite_names.h"
#include "words/wording.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

#include <algorithm>

namespace graze::app {
namespace {

Text twoSentences(const Text& first, const Text& second)
{
    return Text::tr("%1 %2", "two sentences").arg(first).arg(second);
}

} // namespace

LevelPanel::LevelPanel(Workspace& workspace, CanvasView& canvas)
    : Panel(workspace), m_overlay(std::make_shared<LevelOverlay>(workspace, canvas.navigator())), m_form(new Form),
      m_summary(makeLabel()), m_list(new FindingsList(*m_overlay)), m_advice(makeParagraph()),
      m_snap(makeButton(Text::tr("Snap", "a shape to its neighbors"),
                        [this] {
                            if (const LevelMend* mend = study().mend()) {
                                snap(this->workspace(), *mend);
                            }
                        })),
      m_snapAll(makeButton(Text::tr("Snap All"), [this] { snapAll(this, this->workspace()); })),
      m_useLayer(makeButton(Text::tr("Use Them"),
                            [this] { setSolidLayer(document(), betterLayer().value_or(asked().layer)); })),
      m_buttons(new QHBoxLayout)
{
    addSolidFields();
    addBodyFields(canvas);
    QFont bold;
    bold.setBold(true);
    m_summary->setFont(bold);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_advice->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    // A long name must not widen the dock.
    m_advice->setMinimumWidth(100);
    keepScaled(m_form, &QWidget::setMinimumWidth, 240);

    setTip(m_snapAll, Text::tr("Mend every crack and ledge that a snap can, in one undo step."));
    auto* summary = new QHBoxLayout;
    summary->setContentsMargins(10, 0, 10, 4);
    summary->addWidget(m_summary, 1);
    summary->addWidget(m_snapAll);
    auto* advice = new QHBoxLayout;
    advice->setContentsMargins(10, 6, 10, 0);
    advice->setSpacing(6);
    advice->addWidget(m_advice, 1);
    advice->addWidget(m_snap, 0, Qt::AlignTop);
    advice->addWidget(m_useLayer, 0, Qt::AlignBottom);
    m_buttons->setContentsMargins(10, 6, 10, 6);
    m_buttons->setSpacing(6);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_form);
    column->addLayout(summary);
    column->addWidget(m_list, 1000);
    column->addLayout(advice);
    column->addStretch(1);
    column->addLayout(m_buttons);
    fillWithScroller(content);

    canvas.setLevelLayer(m_overlay.get());
    connect(&canvas, &QObject::destroyed, [keptAlive = m_overlay] {}); // The canvas may outlive this panel.
    connect(m_form, &Form::message, &workspace, &Workspace::message);
    connect(&document(), &Document::renumbered, this, [this] { m_body.reset(); });
    connect(&study(), &LevelStudy::changed, this, &LevelPanel::refreshSoon);
    connect(&study(), &LevelStudy::changed, &canvas, [&canvas] { canvas.viewport()->update(); });
}

void LevelPanel::addButtonFor(QAction* action, const Text& name)
{
    QPushButton* button = makeButton(name, [action] { action->trigger(); });
    const auto follow = [=] { button->setEnabled(action->isEnabled()); };
    connect(action, &QAction::changed, button, follow);
    follow();
    m_buttons->addWidget(button);
}

void LevelPanel::addButtonFor(const QList<QAction*>& actions, const Text& name)
{
    QPushButton* button = makeButton(name, [] {});
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions);
    m_buttons->addWidget(button);
}

void LevelPanel::addSolidFields()
{
    m_form->row(Text::tr("Solid layers"));
    m_form->checklist(
        Text::tr("The collision layers that are solid"), [this] { return layerNames(); },
        [this] { return solidLayerNames(); },
        [this](const QStringList& names) {
            setSolidLayer(document(), names.isEmpty() ? LevelSettings().layer : names.join(u'+').toStdString());
        });
    m_form->row(Text::tr("Tolerance"));
    m_form->number(
        Text::tr("Gaps and steps of up to so many pixels are findings"), [this] { return asked().tolerance; },
        [this](double pixels) { setTolerance(document(), pixels); }, 0.5);
}

void LevelPanel::addBodyFields(CanvasView& canvas)
{
    m_form->row(Text::tr("Body", "that moves through a level"));
    m_form->choice(
        Text::tr("The sprite that must get through the level"),
        [this] {
            QStringList names{Text::tr("None", "no body")};
            for (const QString& name : bodyNames()) {
                names << shownName(document().scene().settings, name.toStdString());
            }
            return names;
        },
        [this] { return static_cast<int>(bodyNames().indexOf(QString::fromStdString(asked().body))) + 1; },
        [this](int index) { setBody(document(), bodyNames().value(index - 1).toStdString()); });
    m_form->button(
        Text::tr("Drop a Box"),
        [this, &canvas] {
            dropBodyBox(document(), canvas.camera().visible().center());
            canvas.setFocus();
        },
        Text::tr("Add a box as the body. Then drag it to where the player starts."));

    const auto size = [this] {
        return document().sprite(*m_body).asset->frameSize() * document().sprite(*m_body).scale;
    };
    m_form->sizeRow(Text::tr("Size"), [this] { return m_body && stretchesFreely(document().sprite(*m_body)); });
    m_form->number(
        Text::tr("The body's width"), [=] { return size().x; },
        [this, size](double width) {
            resizeBody(document(), *m_body, {width, size().y});
        });
    m_form->number(
        Text::tr("The body's height"), [=] { return size().y; },
        [this, size](double height) {
            resizeBody(document(), *m_body, {size().x, height});
        });
    m_form->row(Text::tr("World's edge"), [this] { return m_body.has_value(); });
    m_form->choice(
        Text::tr("Whether your game stops the player at the edge of the world"),
        [] {
            return QStringList{Text::tr("Open", "the world's edge"), Text::tr("A wall"),
                               Text::tr("A wall, but open below")};
        },
        [this] { return static_cast<int>(asked().edge); },
        [this](int index) { setWorldsEdge(document(), static_cast<LevelSettings::Edge>(index)); });
    m_form->row({}, [this] { return !isNothingSolid(); });
    m_form->note([this] { return bodyNote().now(); });
}

bool LevelPanel::isNothingSolid() const
{
    return study().answer() != nullptr && study().solid() != nullptr && study().solid()->colliders == 0;
}

std::optional<std::string> LevelPanel::betterLayer() const
{
    if (!isNothingSolid()) {
        return std::nullopt;
    }
    const LevelAnswer& answer = *study().answer();
    std::size_t all = 0;
    for (const LevelLayer& layer : answer.layers) {
        all += layer.colliders;
    }
    for (const LevelLayer& layer : answer.layers) {
        // A map's few triggers and routes are no walls.
        const bool isLikely = !answer.scene->settings.map || 2 * layer.colliders > all;
        if (isLikely && layer.name != answer.asked.layer && layer.name != boxLayer) {
            return layer.name;
        }
    }
    return std::nullopt;
}

QStringList LevelPanel::solidLayerNames() const
{
    const QString list = QString::fromStdString(asked().layer);
    const LevelAnswer* answer = study().answer();
    const bool isOneName =
        answer != nullptr && std::ranges::count(answer->layers, asked().layer, &LevelLayer::name) > 0;
    return isOneName ? QStringList{list} : list.split(u'+');
}

QStringList LevelPanel::layerNames() const
{
    QStringList names = solidLayerNames();
    if (const LevelAnswer* answer = study().answer()) {
        for (const LevelLayer& layer : answer->layers) {
            names << QString::fromStdString(layer.name);
        }
    }
    names.removeDuplicates();
    names.sort();
    return names;
}

QStringList LevelPanel::bodyNames() const
{
    QStringList names;
    if (const LevelAnswer* answer = study().answer()) {
        for (const std::string& name : answer->bodies) {
            names << QString::fromStdString(name);
        }
    }
    if (const QString body = QString::fromStdString(asked().body); !body.isEmpty() && !names.contains(body)) {
        names.prepend(body);
    }
    return names;
}

Text LevelPanel::bodyNote() const
{
    if (asked().body.empty()) {
        return Text::tr("Choose a body, or drop a box, to see where the player can get to.");
    }
    if (!m_body || !canBeBody(document().scene(), document().sprite(*m_body))) {
        return Text::tr("“%1” is gone or has no colliders. Choose another body, or drop a box.").arg(asked().body);
    }
    const LevelAnswer* answer = study().answer();
    if (answer != nullptr && answer->reach && answer->reach->freedBy) {
        return Text::tr("The body is in the solid, so it starts from the nearest free place. This ignores gravity.");
    }
    return Text::tr("Dots show where the body can get to. This ignores gravity: it moves as if it could fly.");
}

Text LevelPanel::summary() const
{
    if (study().isLate() || (study().answer() == nullptr && !study().problem())) {
        return Text::tr("Checking…");
    }
    if (study().problem()) {
        return Text::tr("The level could not be checked.");
    }
    if (isNothingSolid()) {
        return Text::tr("Nothing is solid yet");
    }
    const qsizetype count = std::ssize(study().marks());
    return count == 0 ? Text::tr("No findings") : Text::tr("%n finding(s)", nullptr, count);
}

Text LevelPanel::advice() const
{
    const LevelAnswer* answer = study().answer();
    if (answer == nullptr) {
        return study().problem() ? Text::literal(problemText(*study().problem())) : Text();
    }
    if (isNothingSolid()) {
        const Text way = answer->scene->settings.map
                             ? Text::tr("Mark a layer as solid in Map Layers, or click a tile and draw its shapes.")
                             : Text::tr("Draw walls with R or P. All that has no motion is solid.");
        const std::optional<std::string> layer = betterLayer();
        return layer ? twoSentences(way, Text::tr("Or use the colliders on the layer “%1”.").arg(*layer)) : way;
    }
    if (!study().chosen()) {
        if (!answer->marks.empty()) {
            return Text::tr("Click a finding to go to it.");
        }
        return answer->reach ? Text::tr("The solid has no cracks or ledges. The body stays inside, and reaches "
                                        "every collider that is not solid. Sprites without one are not checked.")
                             : Text::tr("The solid has no cracks or ledges.");
    }
    const LevelMark& mark = answer->marks[*study().chosen()];
    Text detail = markDetail(mark, *answer->scene);
    if (mark.kind < LevelMark::Kind::Crack || study().seeksMend() || !study().isCurrent()) {
        return detail;
    }
    return twoSentences(detail, study().mend() != nullptr ? mendDetail(*study().mend(), *answer->scene)
                                                          : Text::tr("No snap mends it. E edits its shapes."));
}

void LevelPanel::refresh()
{
    if (!m_body || document().sprite(*m_body).name != asked().body) {
        m_body = asked().body.empty() ? std::nullopt : document().scene().find(asked().body);
    }
    m_form->refresh();
    m_summary->setText(summary());
    m_advice->setText(advice());
    m_list->setVisible(!study().marks().empty());
    m_snap->setVisible(study().mend() != nullptr);
    m_snapAll->setVisible(study().faults() > 1);
    m_useLayer->setVisible(betterLayer().has_value());
}

} // namespace graze::app
