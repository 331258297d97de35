#include "level/walk.h"

#include "canvas/canvas_view.h"
#include "document/level_settings.h"
#include "drawing/paths.h"
#include "level/level_edits.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/layer_list.h>
#include <graze/experimental/tile_map.h>

#include <algorithm>
#include <cmath>

namespace graze::app {
namespace {

/// In view pixels. The camera zooms in on a walker that would be smaller.
constexpr double smallestWalker = 24;
/// It zooms out from one that would take more of the view's height.
constexpr double largestWalkerShare = 1.0 / 8;

/// A click on a tile, on a wall or on a finding selects something that nobody means to walk with.
bool isScenery(const Workspace& workspace, const Sprite& sprite)
{
    const Scene& scene = workspace.document().scene();
    const auto isSolid = [&](const Collider& each) { return isLevelWall(scene, sprite, each); };
    return isInTileLayer(scene, sprite) || (workspace.showsLevel() && !sprite.motion && !sprite.asset->hasImage() &&
                                            std::ranges::any_of(sprite.asset->collidersOrDefault(), isSolid));
}

std::optional<SpriteId> chosenWalker(const Workspace& workspace)
{
    const Document& document = workspace.document();
    const Selection& selection = document.selection();
    const std::optional<SpriteId> body = document.scene().find(usableLevelSettings(document.scene()).body);
    const bool isChosen = selection.size() == 1 && !isScenery(workspace, document.sprite(selection.front()));
    return isChosen && !(body && workspace.showsLevel()) ? selection.front() : body;
}

/// The nearest middle for the view at which it shows no more beyond `room` than it must.
Vec2 centerWithin(const Box& room, Vec2 center, Vec2 viewSize)
{
    const Vec2 slack{std::max(0.0, room.width() - viewSize.x) / 2, std::max(0.0, room.height() - viewSize.y) / 2};
    const Vec2 offset = center - room.center();
    return room.center() + Vec2{std::clamp(offset.x, -slack.x, slack.x), std::clamp(offset.y, -slack.y, slack.y)};
}

} // namespace

Walk::Walk(Workspace& workspace, CanvasView& canvas) : QObject(&canvas), m_workspace(workspace), m_canvas(canvas)
{
    connect(&workspace, &Workspace::changed, this, [this] {
        if (!m_workspace.player().walker() && m_viewBefore) {
            m_canvas.navigator().returnTo(*std::exchange(m_viewBefore, {}));
        }
    });
    connect(&workspace.player(), &Player::ticked, this, &Walk::followPlayer);
}

void Walk::start(WalkStyle style)
{
    const Vec2 dropPoint = m_canvas.dropPoint();
    m_workspace.player().stop();
    m_workspace.setEditsColliders(false);
    const Navigator::Bookmark view = m_canvas.navigator().bookmark();

    Scene scene = m_workspace.document().scene();
    const std::optional<SpriteId> chosen = chosenWalker(m_workspace);
    if (!chosen) {
        scene.sprites.push_back(bodyBoxNear(m_workspace.document().world(), dropPoint));
    }
    const SpriteId walker = chosen.value_or(scene.sprites.size() - 1);
    const Box frame = frameBounds(scene.sprites[walker]);
    m_workspace.player().walk(walkScene(std::move(scene), walker, style), walker);
    m_viewBefore = view;

    const double side = std::max(frame.width(), frame.height());
    const double least = std::min(std::exp2(std::ceil(std::log2(smallestWalker / side))), 64.0);
    const double most = std::exp2(std::floor(std::log2(largestWalkerShare * m_canvas.camera().size.height() / side)));
    const double zoom = view.zoom * side < smallestWalker ? least : std::min(view.zoom, std::max(most, least));
    m_canvas.navigator().returnTo({.center = frame.center(), .zoom = zoom});
    keepInSight(frame);
    m_canvas.setFocus();
}

void Walk::followPlayer()
{
    Player& player = m_workspace.player();
    if (!player.walker()) {
        return;
    }
    const Scene& scene = m_workspace.scene();
    const Box frame = frameBounds(scene.sprites[*player.walker()]);
    if (player.isRunning() && frame.top > scene.settings.world.box().bottom + 4 * frame.height()) {
        m_workspace.say(Text::tr("The walker fell out of the world, and starts again. Only solid layers hold it."));
        player.restart();
    } else {
        keepInSight(frame);
    }
}

void Walk::keepInSight(const Box& walker)
{
    const Camera& camera = m_canvas.camera();
    const QPointF offset = camera.viewRect().center() - camera.toView(walker.center());
    const auto beyond = [](double distance, double room) { return distance - std::clamp(distance, -room, room); };
    const Vec2 following{beyond(offset.x(), camera.size.width() / 10), beyond(offset.y(), camera.size.height() / 6)};
    const Box view = camera.visible();
    const Box room = united(m_workspace.scene().settings.world.box(), grown(walker, walker.height()));
    const Vec2 center = centerWithin(room, view.center() - following / camera.zoom, {view.width(), view.height()});
    if (const QPointF move = camera.toView(view.center()) - camera.toView(center); move.manhattanLength() >= 0.5) {
        m_canvas.navigator().panBy(move);
    }
}

} // namespace graze::app
