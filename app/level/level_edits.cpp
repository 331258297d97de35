#include "level/level_edits.h"

#include "document/level_settings.h"
#include "document/sprite_edits.h"
#include "drawing/paths.h"
#include "widgets/long_job.h"
#include "widgets/prompts.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/layer_list.h>
#include <graze/experimental/polylines.h>
#include <graze/experimental/tile_map.h>
#include <graze/experimental/write_back.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace graze::app {
namespace {

constexpr std::size_t mostBodiesOfAKind = 100;
constexpr std::size_t bodyRanks = 4;

bool isNamedLikeAPlayer(const Sprite& sprite)
{
    const QString names = QString::fromStdString(sprite.name + ' ' + sprite.asset->name);
    return std::ranges::any_of(std::array{u"player", u"hero", u"玩家", u"主角"},
                               [&](QStringView word) { return names.contains(word, Qt::CaseInsensitive); });
}

/// A mere line, such as a route, or a tile or a wall that the map gives no name of its own, and that so goes by its ID.
bool isDecoration(const Scene& scene, const Sprite& sprite, bool isWall)
{
    const std::vector<Collider>& colliders = sprite.asset->collidersOrDefault();
    const auto isLine = [&](const Collider& each) { return isPolyline(each); };
    const bool goesById = sprite.mapLayer >= 0 && sprite.name.find(" #") != std::string::npos;
    return (goesById && (isWall || isMapTile(scene, sprite))) ||
           (!colliders.empty() && std::ranges::all_of(colliders, isLine));
}

/// Less than `bodyRanks`. The likeliest have 0, and what nobody would choose has none.
std::optional<std::size_t> bodyRank(const Scene& scene, const Sprite& sprite)
{
    if (isNamedLikeAPlayer(sprite)) {
        return 0;
    }
    if (sprite.motion) {
        return 1;
    }
    const auto isSolid = [&](const Collider& each) { return isLevelWall(scene, sprite, each); };
    const bool isWall = std::ranges::any_of(sprite.asset->collidersOrDefault(), isSolid);
    if (isDecoration(scene, sprite, isWall)) {
        return std::nullopt;
    }
    return isWall ? 3 : 2;
}

bool isDroppedBox(const Sprite& sprite)
{
    const std::vector<Collider>& colliders = sprite.asset->collidersOrDefault();
    return !sprite.asset->hasImage() && sprite.mapLayer < 0 && !sprite.locked && colliders.size() == 1 &&
           colliders.front().layer == boxLayer;
}

bool isClearOfSolids(const World& world, const Rect& box)
{
    const Scene& scene = world.scene();
    return std::ranges::none_of(world.spritesIn(bounds(box)), [&](SpriteId id) {
        const Sprite& sprite = scene.sprites[id];
        return std::ranges::any_of(sprite.asset->collidersOrDefault(), [&](const Collider& collider) {
            return isLevelWall(scene, sprite, collider) && collider.existsOn(sprite.frame) &&
                   collide(box, placed(collider.shape(sprite.asset->frameSize()), sprite.placement())).separation < 0;
        });
    });
}

/// Tries rings of places around the point, inside the world. Without a free one it takes the point itself.
Rect freePlaceNear(const World& world, Vec2 point, Vec2 size)
{
    constexpr int rings = 40;
    const Box room = world.scene().settings.world.box();
    const auto boxNear = [&](int across, int down) {
        const Vec2 corner = point + Vec2{size.x * (across - 1), size.y * (down - 1)} / 2;
        return Rect{std::round(std::max(room.left, std::min(corner.x, room.right - size.x))),
                    std::round(std::max(room.top, std::min(corner.y, room.bottom - size.y))), size.x, size.y};
    };
    for (int ring = 0; ring < rings; ++ring) {
        for (int along = -ring; along <= ring; ++along) {
            for (const Rect& box :
                 {boxNear(along, -ring), boxNear(-ring, along), boxNear(ring, along), boxNear(along, ring)}) {
                if (isClearOfSolids(world, box)) {
                    return box;
                }
            }
        }
    }
    return boxNear(0, 0);
}

Text mendedText(std::size_t findings, bool inTileset)
{
    const auto count = static_cast<qsizetype>(findings);
    return inTileset ? Text::tr("Mended %n finding(s). Ctrl+T saves the shapes to the tileset.", nullptr, count)
                     : Text::tr("Mended %n finding(s).", nullptr, count);
}

} // namespace

std::vector<std::string> likelyBodies(const Scene& scene)
{
    std::array<std::vector<std::string>, bodyRanks> kinds;
    for (const Sprite& sprite : scene.sprites) {
        if (isInTileLayer(scene, sprite) || !canBeBody(scene, sprite)) {
            continue;
        }
        if (const std::optional<std::size_t> rank = bodyRank(scene, sprite);
            rank && kinds[*rank].size() < mostBodiesOfAKind) {
            kinds[*rank].push_back(sprite.name);
        }
    }
    std::vector<std::string> names;
    for (const std::vector<std::string>& kind : kinds) {
        names.insert(names.end(), kind.begin(), kind.end());
    }
    return names;
}

void setSolidLayer(Document& document, const std::string& layer)
{
    editSettings(document, Text::tr("Change %1").arg(Text::tr("Solid layers")),
                 [&](SceneSettings& settings) { settings.level.layer = layer; });
}

void setTolerance(Document& document, double tolerance)
{
    editSettings(document, Text::tr("Change %1").arg(Text::tr("Tolerance")),
                 [&](SceneSettings& settings) { settings.level.tolerance = tolerance; });
}

void setWorldsEdge(Document& document, LevelSettings::Edge edge)
{
    editSettings(document, Text::tr("Change %1").arg(Text::tr("World's edge")),
                 [&](SceneSettings& settings) { settings.level.edge = edge; });
}

void setBody(Document& document, const std::string& name)
{
    editSettings(document, Text::tr("Change the Body"), [&](SceneSettings& settings) { settings.level.body = name; });
}

Sprite bodyBoxNear(const World& world, Vec2 point)
{
    const Vec2 cell = world.scene().settings.map->cellSize;
    const double side = std::ceil(0.75 * (cell.x > 0 && cell.y > 0 ? std::min(cell.x, cell.y) : 32));
    Sprite box = plainSprite(freePlaceNear(world, point, {side, side}), 0);
    box.name = Text::tr("body", "the name of a box that stands for the player").now().toStdString();
    Asset asset = *box.asset;
    asset.colliders = std::vector<Collider>{{.geometry = RectCollider{}, .layer = boxLayer}};
    box.asset = std::move(asset);
    return box;
}

void dropBodyBox(Document& document, Vec2 point)
{
    Transaction edit(document);
    SceneSettings settings = document.scene().settings;
    if (const std::optional<SpriteId> body = document.scene().find(settings.level.body);
        body && isDroppedBox(document.sprite(*body))) {
        const Box frame = frameBounds(document.sprite(*body));
        const Rect place = freePlaceNear(document.world(), point, {frame.width(), frame.height()});
        edit.editSprite(*body, [&](Sprite& moved) {
            moved.position = moved.position + Vec2{place.x - frame.left, place.y - frame.top};
        });
        document.select({*body});
        edit.commit(Text::tr("Drop a Box"));
        return;
    }
    if (addSprites(edit, document, {bodyBoxNear(document.world(), point)})) {
        settings.level.body = document.scene().sprites.back().name;
        edit.setSettings(std::move(settings));
        edit.commit(Text::tr("Drop a Box"));
    }
}

void resizeBody(Document& document, SpriteId body, Vec2 size)
{
    Transaction edit(document);
    edit.editSprite(body, [&](Sprite& sprite) {
        const Vec2 before = sprite.asset->frameSize() * sprite.scale;
        enlarge(sprite, {size.x / before.x, size.y / before.y});
        sprite.position.y += before.y - size.y;
    });
    edit.commit(Text::tr("Resize %1").arg(document.sprite(body).name));
}

void snap(Workspace& workspace, const LevelMend& mend)
{
    // The first edit outdates the answer that holds the mend.
    const LevelMend kept = mend; // NOLINT(performance-unnecessary-copy-initialization)
    Document& document = workspace.document();
    Transaction edit(document);
    const Sprite sprite = document.sprite(kept.sprite);
    const bool done = kept.collider
                          ? edit.setAsset(kept.sprite, mendedAsset(*sprite.asset, kept))
                          : edit.editSprite(kept.sprite, [&](Sprite& moved) { moved.position = kept.position; });
    if (!done) {
        return;
    }
    edit.commit(
        Text::tr("Snap %1").arg(kept.collider && !sprite.asset->name.empty() ? sprite.asset->name : sprite.name));
    workspace.say(mendedText(kept.mended, hasEditedTileShapes(*document.sprite(kept.sprite).asset)));
}

void snapAll(QWidget* parent, Workspace& workspace)
{
    Document& document = workspace.document();
    Transaction edit(document);
    const Scene& scene = document.scene();
    const Result<MendedLevel> level = runWithProgress(parent, Text::tr("Snapping shapes…"), [&](const Job& job) {
        return mendLevel(scene, usableLevelSettings(scene), job);
    });
    if (!level) {
        showProblem(parent, Text::tr("The level could not be checked."), level.error());
    } else if (level->mended == 0) {
        workspace.say(Text::tr("No snap mends what is left. Click a finding, and edit its shapes."));
    } else if (edit.become(level->scene)) {
        edit.commit(Text::tr("Snap All"));
        const auto isEdited = [](const Shared<Asset>& asset) { return hasEditedTileShapes(*asset); };
        workspace.say(mendedText(level->mended, std::ranges::any_of(scene.assets, isEdited)));
    }
}

} // namespace graze::app
