#include "document/workspace.h"

#include "document/collider_edits.h"
#include "document/pair_study.h"
#include "document/part_edits.h"
#include "document/sprite_edits.h"
#include "document/stepper.h"
#include "drawing/paths.h"
#include "words/wording.h"

#include <graze/experimental/basics.h>

namespace graze::app {

Workspace::Workspace()
    : m_stepper(std::make_unique<Stepper>(*this)),
      m_pairStudy(std::make_unique<PairStudy>([this] { emit explained(); }))
{
    connect(&m_document, &Document::wasReset, this, [this] {
        m_laterSources.clear();
        m_pairStudy->forget();
        m_bench.close();
        lookAt(m_document.scene().settings.lab);
    });
    connect(m_stepper.get(), &Stepper::changed, this, &Workspace::update);
    connect(m_stepper.get(), &Stepper::answered, this, &Workspace::changed);
    connect(&m_bench, &Workbench::changed, this, &Workspace::update);
    const auto report = [this](const Problem& problem) { emit message(problemText(problem)); };
    connect(&m_document, &Document::refused, this, report);
    connect(&m_player, &Player::failed, this, report);
    connect(&m_document, &Document::renumbered, this, [this] {
        m_pairStudy->forget();
        findPinned();
    });
    connect(&m_document, &Document::changed, this, &Workspace::update);
    connect(&m_document, &Document::selectionChanged, this, &Workspace::update);
    connect(&m_player, &Player::stateChanged, this, &Workspace::update);
    connect(&m_player, &Player::ticked, this, &Workspace::update);
}

Workspace::~Workspace() = default;

WriteGuard Workspace::writeGuard() const
{
    WriteGuard guard = m_sources;
    guard.protect(m_document.scene());
    for (const std::string& file : m_laterSources) {
        guard.protect(file);
    }
    return guard;
}

const World& Workspace::world() const
{
    return m_player.isActive() ? m_player.timeline()->simulation().world() : m_document.world();
}

const Sprite* Workspace::single() const
{
    return selection().size() == 1 ? &scene().sprites[selection().front()] : nullptr;
}

void Workspace::update()
{
    m_pairStudy->outdate();
    m_bench.catchUp();
    if ((m_tool == Tool::Point && !m_bench.isOpen()) || (m_tool == Tool::Ray && !showsLab())) {
        m_tool = Tool::Select;
    }
    if (m_pinned) {
        m_pinnedNames = {m_document.sprite(m_pinned->a).name, m_document.sprite(m_pinned->b).name};
    }
    m_stepper->catchUp();
    emit changed();
}

void Workspace::setMethod(Method method)
{
    if (m_player.isActive()) {
        m_player.setMethod(method);
    } else {
        editSettings(
            m_document, Text::tr("Change Method"), [&](SceneSettings& settings) { settings.method = method; },
            Run::Method);
    }
}

std::optional<Pair> Workspace::selectedPair() const
{
    return m_pairStudy->pairOf(world(), selection());
}

void Workspace::pin(std::optional<Pair> pair)
{
    // A walk may have a sprite that the document lacks.
    const bool exists = pair && pair->a != pair->b && std::max(pair->a, pair->b) < m_document.scene().sprites.size();
    m_pinned = exists ? pair : std::nullopt;
    m_pinnedNames.clear();
    update();
}

void Workspace::findPinned()
{
    m_pinned.reset();
    if (m_pinnedNames.size() == 2) {
        const std::optional<SpriteId> a = m_document.scene().find(m_pinnedNames[0]);
        const std::optional<SpriteId> b = m_document.scene().find(m_pinnedNames[1]);
        m_pinned = a && b && a != b ? std::optional(Pair{*a, *b}) : std::nullopt;
    }
}

std::optional<Pair> Workspace::pair() const
{
    if (editsColliders() || showsLevel()) {
        return std::nullopt;
    }
    if (m_pinned) {
        return m_pinned;
    }
    return showsLab() ? m_stepper->pair() : selectedPair();
}

const Explanation* Workspace::explanation() const
{
    if (m_hidesVerdict || editsColliders() || showsLevel()) {
        return m_pairStudy->explanation(world(), {});
    }
    if (m_pinned || showsLab()) {
        const std::optional<Pair> ids = pair();
        return m_pairStudy->explanation(world(), ids ? Selection{ids->a, ids->b} : Selection());
    }
    return m_pairStudy->explanation(world(), selection());
}

void Workspace::finishAnswers() const
{
    if (showsLab()) {
        m_stepper->finish();
    } else {
        std::ignore = explanation();
        m_pairStudy->finish();
    }
}

void Workspace::setHidesVerdict(bool on)
{
    if (std::exchange(m_hidesVerdict, on) != on) {
        update();
    }
}

void Workspace::setShowsLab(bool on)
{
    m_document.interrupt();
    m_showsLab = on;
    if (on) {
        m_showsLevel = false;
        m_bench.close();
    }
    update();
}

void Workspace::stepThroughPair()
{
    if (const Explanation* why = explanation()) {
        m_stepper->setAlgorithm(algorithmFor(*why));
    }
    setShowsLab(true);
}

void Workspace::lookAt(const LabSettings& lab)
{
    m_pinnedNames = lab.pair;
    findPinned();
    m_stepper->load(lab);
    m_showsLab = algorithmFromId(lab.algorithm).has_value();
    update();
}

void Workspace::setTool(Tool tool)
{
    m_document.interrupt();
    if (tool == Tool::Ray && !showsLab()) {
        m_stepper->setAlgorithm(Algorithm::Slabs);
        setShowsLab(true);
    }
    m_tool = tool;
    emit changed();
}

void Workspace::setOptions(const ViewOptions& options)
{
    m_options = options;
    emit changed();
}

void Workspace::setEditsColliders(bool on)
{
    m_document.interrupt();
    m_tool = Tool::Select;
    if (!on) {
        m_bench.close();
        return;
    }
    m_player.stop();
    m_bench.open();
    if (m_bench.isOpen() && !m_bench.isAlone()) {
        emit message(sharingNote());
    }
}

void Workspace::editAsset(const std::string& name)
{
    m_document.interrupt();
    m_tool = Tool::Select;
    m_player.stop();
    m_bench.open(name);
}

void Workspace::setShowsLevel(bool on)
{
    if (on != m_showsLevel) {
        m_document.interrupt();
        m_showsLevel = on;
        update();
    }
}

void Workspace::deleteFocused()
{
    m_document.interrupt();
    if (editsColliders()) {
        say(deletePicked(m_bench));
    } else {
        deleteSelection(m_document);
    }
}

void Workspace::say(const Text& text)
{
    if (const QString line = text.now(); !line.isEmpty()) {
        emit message(line);
    }
}

void Workspace::rename(SpriteId id, const QString& name)
{
    if (!renameSprite(m_document, id, name.toStdString())) {
        emit message(name.isEmpty() ? Text::tr("A sprite needs a name.")
                                    : Text::tr("The name “%1” is taken.").arg(name));
    }
}

QString Workspace::sharingNote() const
{
    const Shared<Asset>& asset = m_bench.isOpen() ? m_bench.asset() : single()->asset;
    const auto users = static_cast<qsizetype>(userCount(scene(), asset));
    return users > 1 ? Text::tr("%n sprite(s) use the asset “%1”. Its colliders change for all.", nullptr, users)
                           .arg(asset->name)
                     : Text();
}

void Workspace::showPair(Pair pair)
{
    m_document.select({pair.a, pair.b});
    if (m_pinned) {
        pin(pair);
    }
    // Of large sprites, only the part around where they meet.
    const Box a = frameBounds(scene().sprites[pair.a]);
    const Box b = frameBounds(scene().sprites[pair.b]);
    emit revealRequested(meets(a, b) ? sharedBox(united(a, b), grown(sharedBox(a, b), 160)) : united(a, b));
}

} // namespace graze::app
