#include "document/workspace.h"

#include "document/collider_edits.h"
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
    connect(&m_document, &Document::wasReset, this, [this] { m_laterSources.clear(); });
    const auto report = [this](const Problem& problem) { emit message(problemText(problem)); };
    connect(&m_document, &Document::refused, this, report);
    connect(&m_player, &Player::failed, this, report);
    connect(&m_document, &Document::renumbered, this, [this] { m_explanation.reset(); });
    connect(&m_document, &Document::changed, this, &Workspace::update);
    connect(&m_document, &Document::selectionChanged, this, [this] {
        m_axis = -1;
        m_focus.collider = -1;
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
    m_editsColliders = m_editsColliders && single() != nullptr && !m_player.isActive();
    if (!m_editsColliders || m_focus.collider >= std::ssize(single()->asset->collidersOrDefault())) {
        m_focus.collider = -1;
    }
    const std::optional<Shape> shape = focusedShape();
    const auto* polygon = shape ? std::get_if<Polygon>(&*shape) : nullptr;
    if (polygon == nullptr || m_focus.vertex >= std::ssize(polygon->points)) {
        m_focus.vertex = -1;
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
        const Selection& ids = selection();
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
    if (on) {
        m_player.stop();
    }
    m_editsColliders = on;
    m_tool = Tool::Select;
    if (const Sprite* sprite = single(); sprite != nullptr && on) {
        const std::vector<Collider>& colliders = sprite->asset->collidersOrDefault();
        const auto first =
            std::ranges::find_if(colliders, [&](const Collider& collider) { return collider.existsOn(sprite->frame); });
        m_focus.collider = static_cast<int>(first - colliders.begin());
        emit message(sharingNote());
    }
    update();
}

void Workspace::setFocus(ColliderFocus focus)
{
    m_focus = std::move(focus);
    update();
}

void Workspace::focusOn(int collider, int vertex)
{
    m_focus.collider = collider;
    m_focus.vertex = vertex;
    update();
}

std::optional<Shape> Workspace::focusedShape() const
{
    if (m_focus.collider < 0) {
        return std::nullopt;
    }
    const Asset& asset = *single()->asset;
    return asset.collidersOrDefault()[m_focus.collider].shape(asset.frameSize());
}

void Workspace::deleteFocused()
{
    m_document.interrupt();
    if (!m_editsColliders) {
        deleteSelection(m_document);
    } else if (const ColliderFocus focus = m_focus; focus.collider >= 0) {
        deleteCollider(m_document, selection().front(), focus.collider, focus.vertex);
        focusOn(focus.vertex >= 0 ? focus.collider : -1);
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
    const Shared<Asset>& asset = single()->asset;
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
