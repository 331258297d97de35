#include "document/workspace.h"

#include "document/collider_edits.h"
#include "document/part_edits.h"
#include "document/sprite_edits.h"
#include "drawing/paths.h"
#include "words/wording.h"

#include <graze/experimental/basics.h>

namespace graze::app {

namespace {

/// For a sprite that nothing can hit just now, whose user still wants to hear why its neighbor cannot.
std::optional<SpriteId> spriteBeside(const World& world, SpriteId id)
{
    const auto frameOf = [&](SpriteId sprite) { return frameBounds(world.scene().sprites[sprite]); };
    const Box frame = frameOf(id);
    std::vector<SpriteId> around = world.spritesIn(grown(frame, 2 * std::max(frame.width(), frame.height())));
    std::erase(around, id);
    const auto closest = std::ranges::min_element(
        around, {}, [&](SpriteId other) { return length(frameOf(other).center() - frame.center()); });
    return closest != around.end() ? std::optional(*closest) : std::nullopt;
}

} // namespace

Workspace::Workspace()
{
    connect(&m_document, &Document::wasReset, this, [this] {
        m_laterSources.clear();
        m_bench.close();
    });
    connect(&m_bench, &Workbench::changed, this, &Workspace::update);
    const auto report = [this](const Problem& problem) { emit message(problemText(problem)); };
    connect(&m_document, &Document::refused, this, report);
    connect(&m_player, &Player::failed, this, report);
    connect(&m_document, &Document::renumbered, this, [this] { m_explanation.reset(); });
    connect(&m_document, &Document::changed, this, &Workspace::update);
    connect(&m_document, &Document::selectionChanged, this, [this] {
        m_axis = -1;
        update();
    });
    connect(&m_player, &Player::stateChanged, this, &Workspace::update);
    connect(&m_player, &Player::ticked, this, &Workspace::update);
}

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
    m_explanation.reset();
    m_bench.catchUp();
    if (m_tool == Tool::Point && !m_bench.isOpen()) {
        m_tool = Tool::Select;
    }
    emit changed();
}

void Workspace::setMethod(Method method)
{
    m_axis = -1;
    if (m_player.isActive()) {
        m_player.setMethod(method);
    } else {
        editSettings(
            m_document, Text::tr("Change Method"), [&](SceneSettings& settings) { settings.method = method; },
            Run::Method);
    }
}

const Explanation* Workspace::explanation() const
{
    if (!m_explanation) {
        const Selection none;
        const Selection& ids = editsColliders() || showsLevel() ? none : selection();
        std::optional<SpriteId> other;
        if (ids.size() == 1) {
            other = world().nearest(ids.front());
            other = other ? other : spriteBeside(world(), ids.front());
        } else if (ids.size() == 2) {
            other = ids.back();
        }
        m_explanation.emplace();
        if (other) {
            *m_explanation = explain(world(), {std::min(ids.front(), *other), std::max(ids.front(), *other)});
        }
    }
    return *m_explanation ? &**m_explanation : nullptr;
}

void Workspace::setAxis(int axis)
{
    m_axis = axis;
    emit changed();
}

void Workspace::setTool(Tool tool)
{
    m_document.interrupt();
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
    // Of large sprites, only the part around where they meet.
    const Box a = frameBounds(scene().sprites[pair.a]);
    const Box b = frameBounds(scene().sprites[pair.b]);
    emit revealRequested(meets(a, b) ? sharedBox(united(a, b), grown(sharedBox(a, b), 160)) : united(a, b));
}

} // namespace graze::app
