#include "character/move_panel.h"

#include "canvas/canvas_view.h"
#include "character/move_table.h"
#include "document/clip_edits.h"
#include "widgets/form.h"
#include "widgets/localize.h"
#include "words/move_text.h"
#include "words/wording.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include <graze/limits.h>

namespace graze::app {
namespace {

constexpr qsizetype mostRangeLines = 12;

QLabel* emboldened(QLabel* label)
{
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

/// A line for each run of frames that hit alike.
QString rangesByFrame(std::span<const ActiveFrame> frames)
{
    QStringList lines;
    while (!frames.empty() && lines.size() < mostRangeLines) {
        const auto other =
            std::ranges::find_if(frames, [&](const ActiveFrame& each) { return each.ranges != frames[0].ranges; });
        const std::size_t count = other - frames.begin();
        const Text line = isOneFrame(frames.first(count)) ? Text::tr("Frame %1: %2") : Text::tr("Frames %1: %2");
        lines << line.arg(frameListText(frames.first(count))).arg(rangesText(frames[0].ranges));
        frames = frames.subspan(count);
    }
    if (!frames.empty()) {
        lines << Text::tr("Frames %1: %2").arg(frameListText(frames)).arg(QStringLiteral("…"));
    }
    return lines.join('\n');
}

/// `chosen`, which the asset need not use, and then the asset's other layers.
QStringList layerOptions(const Asset& asset, const std::string& chosen)
{
    QStringList names{QString::fromStdString(chosen)};
    for (const std::string& layer : asset.colliders ? layersUsedBy(asset) : std::vector<std::string>()) {
        if (layer != chosen) {
            names << QString::fromStdString(layer);
        }
    }
    return names;
}

} // namespace

MovePanel::MovePanel(Workspace& workspace, CanvasView& canvas)
    : Panel(workspace), m_layer(std::make_shared<DummyLayer>(workspace)), m_study(m_layer->study()),
      m_title(emboldened(makeLabel())), m_notice(makeParagraph()), m_reach(emboldened(makeParagraph())),
      m_ranges(makeParagraph()), m_form(new Form)
{
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_notice->setForegroundRole(QPalette::PlaceholderText);
    m_figures = makeFigures();
    addDummyFields();
    addLayerFields();

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(m_loops = makeLoopsCheck());
    heading->addWidget(makeButton(Text::tr("All Moves…"), [this] { showAll(); }));
    auto* top = new QVBoxLayout;
    top->setContentsMargins(10, 2, 10, 6);
    top->setSpacing(4);
    top->addLayout(heading);
    top->addWidget(m_figures);
    top->addWidget(m_notice);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_form, 1);
    fillWithScroller(content);

    canvas.addStageLayer(m_layer.get());
    connect(&canvas, &QObject::destroyed, [keptAlive = m_layer] {}); // The canvas may outlive this panel.
    connect(m_form, &Form::message, &workspace, &Workspace::message);
    connect(&m_study, &MoveStudy::changed, this, &MovePanel::refreshSoon);
    connect(&m_study, &MoveStudy::changed, &canvas, [&canvas] { canvas.viewport()->update(); });
}

void MovePanel::showAll()
{
    if (workspace().bench().isCharacter()) {
        showAllMoves(window(), workspace(), m_study.duel());
    }
}

QCheckBox* MovePanel::makeLoopsCheck()
{
    auto* check = new QCheckBox;
    onLanguage(check, [check] { check->setText(Text::tr("Loops", "a move does")); });
    setTip(check, Text::tr("In the game, a move that loops strikes again and again. Clear this to play it once."));
    connect(check, &QCheckBox::clicked, this, [this](bool on) {
        document().interrupt();
        if (Workbench& bench = workspace().bench(); bench.isCharacter() && bench.clipIndex() >= 0) {
            editClip(bench, Text::tr("Change %1").arg(Text::tr("Repeats")),
                     [on](Clip& clip) { clip.repeat = on ? 0 : 1; });
        }
    });
    return check;
}

QWidget* MovePanel::makeFigures()
{
    auto* figures = new QWidget;
    auto* grid = new QGridLayout(figures);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(1);
    const std::array names{Text::tr("Startup"), Text::tr("Active"), Text::tr("Recovery")};
    for (int phase = 0; phase < std::ssize(names); ++phase) {
        QLabel* name = makeLabel(names[phase]);
        name->setForegroundRole(QPalette::PlaceholderText);
        grid->addWidget(name, 0, phase);
        grid->addWidget(m_phases[phase] = makeLabel(), 1, phase);
        grid->setColumnStretch(phase, 1);
    }
    m_reach->setContentsMargins(0, 5, 0, 0);
    setTip(m_reach,
           Text::tr("Where the dummy's pivot may be, from the character's, for the move to hit at this height"));
    grid->addWidget(m_reach, 2, 0, 1, 3);
    grid->addWidget(m_ranges, 3, 0, 1, 3);
    return figures;
}

void MovePanel::addDummyFields()
{
    m_form->section({}, [this] { return shownMove() != nullptr; });
    m_form->row(Text::tr("Opponent"));
    const auto titles = [this] {
        QStringList all;
        for (const DummyChoice& choice : m_study.choices()) {
            all << choice.title();
        }
        return all;
    };
    m_form->choice(
        Text::tr("Opponent"), titles, [this] { return static_cast<int>(m_study.choiceIndex()); },
        [this](int index) {
            if (index < std::ssize(m_study.choices())) {
                m_study.setSetup({.choice = m_study.choices()[index], .hitLayer = m_study.setup().hitLayer});
            }
        });

    m_form->row(Text::tr("Its frame"));
    const auto dummy = [this]() -> const Sprite& { return m_study.findings()->duel.opponent; };
    m_form->integer(
        Text::tr("The dummy's frame"), [=] { return dummy().frame; },
        [this](int frame) { editSetup([&](DummySetup& setup) { setup.frame = frame; }); });
    m_form->check(
        Text::tr("Mirrored"), [=] { return dummy().flipX; },
        [this](bool /*on*/) { editSetup([](DummySetup& setup) { setup.turned = !setup.turned; }); });

    m_form->xyRow(Text::tr("Its place"));
    m_form->number(
        Text::tr("The dummy's x, from the character's pivot"), [this] { return m_study.place().x; },
        [this](double x) {
            editSetup([&](DummySetup& setup) { setup.x = std::clamp(x, -limits::coordinate, limits::coordinate); });
        });
    m_form->number(
        Text::tr("The dummy's y, from the character's pivot"), [this] { return m_study.place().y; },
        [this](double y) {
            editSetup([&](DummySetup& setup) { setup.y = std::clamp(y, -limits::coordinate, limits::coordinate); });
        });
}

void MovePanel::addLayerFields()
{
    const auto duel = [this]() -> const Duel& { return m_study.findings()->duel; };
    const auto hitLayers = [=] { return layerOptions(*duel().attacker.asset, duel().hitLayer); };
    const auto hurtLayers = [=] { return layerOptions(*duel().opponent.asset, duel().hurtLayer); };
    // Without a move, it is of use only where the hitboxes may be on a layer of the user's own naming.
    const auto hasOwnLayer = [=] {
        const QStringList known{"default", "body", "hurt", "hit"};
        return std::ranges::any_of(hitLayers(), [&](const QString& layer) { return !known.contains(layer); });
    };
    m_form->section({}, [this] { return m_study.findings() != nullptr; });
    m_form->row(Text::tr("Layers", "collision layers"), [=, this] { return shownMove() != nullptr || hasOwnLayer(); });
    m_form->choice(
        Text::tr("Layer of the hitboxes"), hitLayers, [] { return 0; },
        [=, this](int index) {
            editSetup([&](DummySetup& setup) { setup.hitLayer = hitLayers().value(index).toStdString(); });
        });
    m_form->choice(
        Text::tr("Layer of the dummy's hurtboxes"), hurtLayers, [] { return 0; },
        [=, this](int index) {
            editSetup([&](DummySetup& setup) { setup.hurtLayer = hurtLayers().value(index).toStdString(); });
        });

    m_form->row({}, [this] { return shownMove() != nullptr; });
    m_form->check(
        Text::tr("Show the dummy and the reach"), [this] { return m_layer->isShown(); },
        [this](bool on) {
            m_layer->setShown(on);
            emit m_study.changed();
        });
}

void MovePanel::editSetup(const std::function<void(DummySetup&)>& change)
{
    DummySetup setup = m_study.setup();
    change(setup);
    m_study.setSetup(std::move(setup));
}

const Move* MovePanel::shownMove() const
{
    const MoveStudy::Findings* findings = m_study.findings();
    return findings != nullptr && findings->move ? &*findings->move : nullptr;
}

QString MovePanel::notice() const
{
    const MoveStudy::Findings* findings = m_study.findings();
    if (const Workbench& bench = workspace().bench(); bench.isCharacter() && showsManyMoves(bench)) {
        return Text::tr("Choose an animation to see its frame data and reach.");
    }
    if (findings == nullptr) {
        return {};
    }
    if (!findings->move) {
        return Text::tr("No hitbox yet. Draw a box on the layer “%1” to see this animation's frame data and reach.")
            .arg(findings->duel.hitLayer);
    }
    if (!*findings->region) {
        return problemText(findings->region->error());
    }
    return findings->usesArt ? Text::tr("The opponent has no collider to hit, so a box around its art stands in.").now()
                             : QString();
}

void MovePanel::refresh()
{
    const Move* shown = shownMove();
    const Workbench& bench = workspace().bench();
    m_title->setText(bench.isCharacter() ? moveTitle(bench.clip()) : QString());
    m_notice->setText(notice());
    m_notice->setVisible(!m_notice->text().isEmpty());
    m_loops->setVisible(shown != nullptr && bench.clipIndex() >= 0);
    m_loops->setChecked(bench.isCharacter() && bench.clip().repeat == 0);
    m_figures->setVisible(shown != nullptr);
    if (shown != nullptr) {
        const std::array phases{shown->startup, shown->active, shown->recovery};
        for (std::size_t i = 0; i < phases.size(); ++i) {
            m_phases[i]->setText(Text::tr("%1 ms").arg(shortNumber(phases[i].milliseconds)).now() + '\n' +
                                 Text::tr("%n tick(s)", nullptr, phases[i].ticks).now());
        }
        m_reach->setText(shown->reach ? Text::tr("Reach: %1 px").arg(rangeText(*shown->reach))
                                      : Text::tr("It never hits the dummy at this height."));
        m_ranges->setText(rangesByFrame(shown->frames));
    }
    m_form->refresh();
}

void MovePanel::showEvent(QShowEvent* event)
{
    m_study.setWanted(true);
    Panel::showEvent(event);
}

void MovePanel::hideEvent(QHideEvent* /*event*/)
{
    m_study.setWanted(false);
}

} // namespace graze::app
