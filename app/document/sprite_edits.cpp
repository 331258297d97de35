#include "document/sprite_edits.h"

#include "document/asset_names.h"
#include "document/tidy.h"
#include "drawing/paths.h"
#include "words/language.h"
#include "words/sprite_names.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/lesson.h>
#include <graze/experimental/match.h>
#include <graze/experimental/names.h>
#include <graze/experimental/polylines.h>

#include <numeric>
#include <unordered_map>

namespace graze::app {
namespace {

/// Finds, or makes and lists, the scene's version of each asset that new sprites bring.
class AssetAdopter {
public:
    explicit AssetAdopter(std::vector<Shared<Asset>> listed) : m_listed(std::move(listed))
    {
        for (const Shared<Asset>& asset : m_listed) {
            m_names.reserve(asset->name);
        }
    }

    Shared<Asset> adopt(const Shared<Asset>& asset)
    {
        if (asset->name.empty()) {
            return asset;
        }
        auto [entry, fresh] = m_adopted.try_emplace(asset.get(), asset, asset);
        if (fresh) {
            entry->second.second = versionOf(asset);
        }
        return entry->second.second;
    }

    [[nodiscard]] const std::vector<Shared<Asset>>& listed() const { return m_listed; }

private:
    Shared<Asset> versionOf(const Shared<Asset>& asset)
    {
        Asset copy = *asset;
        if (!asset->hasImage()) {
            copy.name.clear();
            return copy;
        }
        if (const auto same = std::ranges::find(m_listed, asset); same != m_listed.end()) {
            return *same;
        }
        copy.name = m_names.take(copy.name);
        return m_listed.emplace_back(std::move(copy));
    }

    std::vector<Shared<Asset>> m_listed;
    UniqueNames m_names;
    /// The original is kept too, so that no other asset takes its address.
    std::unordered_map<const Asset*, std::pair<Shared<Asset>, Shared<Asset>>> m_adopted;
};

Collider stretched(Collider collider, Vec2 oldSize, Vec2 factor)
{
    const auto times = [&](Vec2 point) { return Vec2{point.x * factor.x, point.y * factor.y}; };
    Shape shape = collider.shape(oldSize);
    match(
        shape,
        [&](Rect& rect) {
            rect = {rect.x * factor.x, rect.y * factor.y, rect.width * factor.x, rect.height * factor.y, rect.rotation};
        },
        [&](Circle& circle) {
            circle = {circle.center * factor.x, circle.radius * factor.x};
        },
        [&](Capsule& capsule) {
            capsule = {capsule.from * factor.x, capsule.to * factor.x, capsule.radius * factor.x};
        },
        [&](Polygon& polygon) { std::ranges::transform(polygon.points, polygon.points.begin(), times); });
    collider.setShape(tidied(shape), tidied(times(oldSize)));
    return collider;
}

Box boundsOfAll(const std::vector<Sprite>& sprites)
{
    Box all = frameBounds(sprites.front());
    for (const Sprite& sprite : sprites) {
        all = united(all, frameBounds(sprite));
    }
    return all;
}

void followRename(Transaction& edit, const Document& document, const std::string& oldName, const std::string& newName)
{
    SceneSettings settings = document.scene().settings;
    renameInSettings(settings, oldName, newName);
    if (settings != document.scene().settings) {
        edit.setSettings(std::move(settings));
    }
}

} // namespace

Text stepName(const Document& document, const Text& one, const Text& many)
{
    return document.selection().size() == 1 ? one.arg(shownName(document.scene(), document.selection().front())) : many;
}

Text moveName(const Document& document)
{
    return stepName(document, Text::tr("Move %1"),
                    Text::tr("Move %n sprite(s)", nullptr, std::ssize(document.selection())));
}

Selection unlockedSelection(const Document& document)
{
    Selection ids = document.selection();
    std::erase_if(ids, [&](SpriteId id) { return document.sprite(id).locked; });
    return ids;
}

bool addSprites(Transaction& edit, const Document& document, std::vector<Sprite> sprites)
{
    UniqueNames names;
    for (const Sprite& sprite : document.scene().sprites) {
        names.reserve(sprite.name);
    }
    AssetAdopter adopter(document.scene().assets);
    for (Sprite& sprite : sprites) {
        sprite.name = names.take(sprite.name);
        sprite.asset = adopter.adopt(sprite.asset);
        sprite.mapLayer = -1; // It is the user's own, and stays when the map is read again.
    }
    edit.setAssets(adopter.listed());
    return edit.append(std::move(sprites));
}

Sprite plainSprite(const Shape& shape, std::size_t colorIndex)
{
    constexpr std::array<Color, 6> colors{
        {{110, 168, 254}, {102, 204, 170}, {245, 166, 110}, {178, 152, 240}, {140, 200, 110}, {110, 198, 226}}};
    const Text name = isPolyline(shape) ? Text::tr("polyline")
                                        : byKind(shape, Text::tr("rectangle"), Text::tr("circle"), Text::tr("capsule"),
                                                 Text::tr("polygon"));
    const Box box = frameAround(shape);
    const Vec2 size = tidied(Vec2{box.width(), box.height()});
    const Vec2 corner = tidied(Vec2{box.left, box.top});
    Asset asset{.width = size.x, .height = size.y};
    if (std::holds_alternative<Circle>(shape)) {
        asset.colliders = std::vector<Collider>{{.geometry = CircleCollider{}}};
    } else if (!std::holds_alternative<Rect>(shape)) {
        Collider collider;
        collider.setShape(tidied(translated(shape, -corner)), size);
        asset.colliders = std::vector{collider};
    }
    return {.name = name.now().toStdString(),
            .asset = std::move(asset),
            .position = corner,
            .color = colors[colorIndex % colors.size()]};
}

Sprite spriteOf(const Shared<Asset>& asset, Vec2 center)
{
    const Vec2 corner = center - asset->frameSize() / 2;
    return {.name = asset->name, .asset = asset, .position = {std::round(corner.x), std::round(corner.y)}};
}

void centerOn(std::vector<Sprite>& sprites, Vec2 point)
{
    if (sprites.empty()) {
        return;
    }
    const Box all = boundsOfAll(sprites);
    for (Sprite& sprite : sprites) {
        sprite.position = shifted(sprite.position, snapped(point - all.center(), 1));
    }
}

void stepAside(std::vector<Sprite>& sprites, const World& world)
{
    const Box wanted = boundsOfAll(sprites);
    const auto isUnder = [&](SpriteId id) {
        return length(frameBounds(world.scene().sprites[id]).center() - wanted.center()) < 2;
    };
    std::vector<SpriteId> inTheWay = world.spritesIn(wanted);
    if (std::ranges::none_of(inTheWay, isUnder)) {
        return;
    }
    constexpr int mostTries = 32; // A level full of tiles has no free place.
    for (int tries = 0; tries < mostTries; ++tries) {
        const double step = std::ceil(frameBounds(world.scene(), inTheWay).right + 16 - wanted.left);
        inTheWay = world.spritesIn({wanted.left + step, wanted.top, wanted.right + step, wanted.bottom});
        if (inTheWay.empty()) {
            for (Sprite& sprite : sprites) {
                sprite.position.x += step;
            }
            return;
        }
    }
}

void pin(Sprite& sprite, Vec2 framePoint, Vec2 worldPoint)
{
    const Vec2 shift = worldPoint - sprite.placement().toWorld(framePoint);
    if (length(shift) > 1e-9) {
        sprite.position = tidied(sprite.position + shift);
    }
}

bool stretchesFreely(const Sprite& sprite)
{
    return !sprite.asset->hasImage() &&
           std::ranges::all_of(sprite.asset->collidersOrDefault(), [](const Collider& collider) {
               return match(
                   collider.geometry, [](const RectCollider& rect) { return rect.rotation == 0; },
                   [](const CircleCollider&) { return false; }, [](const Capsule&) { return false; },
                   [](const Polygon&) { return true; });
           });
}

void enlarge(Sprite& sprite, Vec2 factor)
{
    if (factor == Vec2{1, 1}) {
        return;
    }
    if (sprite.asset->hasImage()) {
        sprite.scale *= factor.x;
        return;
    }
    Asset asset = *sprite.asset;
    const Vec2 oldSize = asset.frameSize();
    const Vec2 size = tidied(Vec2{oldSize.x * factor.x, oldSize.y * factor.y});
    asset.name.clear();
    asset.width = size.x / asset.art->stretch.x;
    asset.height = size.y / asset.art->stretch.y;
    if (asset.pivot) {
        asset.pivot = tidied(Vec2{asset.pivot->x * factor.x, asset.pivot->y * factor.y});
    }
    if (asset.colliders) {
        std::vector<Collider> colliders;
        for (const Collider& collider : *asset.colliders) {
            colliders.push_back(stretched(collider, oldSize, factor));
        }
        asset.colliders = std::move(colliders);
    }
    sprite.asset = std::move(asset);
}

void editSelection(Document& document, const Text& name, const std::function<void(Sprite&)>& edit, Run run)
{
    Transaction step(document);
    step.editSprites(document.selection(), edit);
    step.commit(name, run);
}

void nudgeSelection(Document& document, Vec2 by)
{
    Transaction edit(document);
    edit.editSprites(unlockedSelection(document),
                     [&](Sprite& sprite) { sprite.position = shifted(sprite.position, by); });
    edit.commit(moveName(document), Run::Nudge);
}

void flipSelection(Document& document, Qt::Orientation orientation)
{
    Transaction edit(document);
    edit.editSprites(unlockedSelection(document), [&](Sprite& sprite) {
        bool& flip = orientation == Qt::Horizontal ? sprite.flipX : sprite.flipY;
        flip = !flip;
        // The flip comes before the turn, so a mirror image on screen needs the opposite turn.
        sprite.rotation = 0 - sprite.rotation;
    });
    edit.commit(stepName(document, Text::tr("Flip %1"),
                         Text::tr("Flip %n sprite(s)", nullptr, std::ssize(document.selection()))));
}

void turnSelection(Document& document, double degrees)
{
    Transaction edit(document);
    edit.editSprites(unlockedSelection(document),
                     [&](Sprite& sprite) { sprite.rotation = normalAngle(sprite.rotation + degrees); });
    edit.commit(Text::tr("Rotate"));
}

void duplicateSelection(Document& document)
{
    Transaction edit(document);
    const Text name = stepName(document, Text::tr("Duplicate %1"),
                               Text::tr("Duplicate %n sprite(s)", nullptr, std::ssize(document.selection())));
    std::vector<Sprite> copies;
    for (const SpriteId id : document.selection()) {
        Sprite& copy = copies.emplace_back(document.sprite(id));
        copy.position = shifted(copy.position, {16, 16});
        copy.locked = false;
    }
    if (addSprites(edit, document, std::move(copies))) {
        edit.commit(name);
    }
}

void deleteSelection(Document& document)
{
    Transaction edit(document);
    Selection ids = unlockedSelection(document);
    const Text name =
        stepName(document, Text::tr("Delete %1"), Text::tr("Delete %n sprite(s)", nullptr, std::ssize(ids)));
    const SceneSettings& settings = document.scene().settings;
    std::vector<std::string> inUse{settings.play.endWhenGone, settings.level.body};
    std::ranges::transform(settings.exports, std::back_inserter(inUse),
                           [](const SavedExport& saved) { return saved.options.body; });
    for (const std::string& named : inUse) {
        if (std::ranges::any_of(ids, [&](SpriteId id) { return document.sprite(id).name == named; })) {
            followRename(edit, document, named, {});
        }
    }
    if (!ids.empty()) {
        edit.remove(std::move(ids));
        edit.commit(name);
    }
}

void restackSelection(Document& document, Stacking how)
{
    Transaction edit(document);
    std::vector<SpriteId> order(document.scene().sprites.size());
    std::iota(order.begin(), order.end(), 0);
    const auto selected = [&](SpriteId id) { return document.isSelected(id); };
    // Raising is lowering in the reversed list.
    const bool upward = how == Stacking::Raise || how == Stacking::ToFront;
    if (upward) {
        std::ranges::reverse(order);
    }
    if (how == Stacking::ToFront || how == Stacking::ToBack) {
        std::stable_partition(order.begin(), order.end(), selected);
    } else {
        for (std::size_t i = 1; i < order.size(); ++i) {
            if (selected(order[i]) && !selected(order[i - 1])) {
                std::swap(order[i], order[i - 1]);
            }
        }
    }
    if (upward) {
        std::ranges::reverse(order);
    }
    std::vector<SpriteId> newIds(order.size());
    for (SpriteId place = 0; place < order.size(); ++place) {
        newIds[order[place]] = place;
    }
    edit.reorder(std::move(newIds));
    edit.commit(Text::tr("Reorder"));
}

void renameInSettings(SceneSettings& settings, const std::string& oldName, const std::string& newName)
{
    for (std::string* name : {&settings.play.endWhenGone, &settings.level.body, &settings.lab.cast}) {
        *name = *name == oldName ? newName : *name;
    }
    if (std::ranges::count(settings.map->stayHidden, oldName) + std::ranges::count(settings.map->stayLocked, oldName) >
        0) {
        TileMap map = *settings.map;
        std::ranges::replace(map.stayHidden, oldName, newName);
        std::ranges::replace(map.stayLocked, oldName, newName);
        settings.map = std::move(map);
    }
    for (SavedExport& saved : settings.exports) {
        saved.options.body = saved.options.body == oldName ? newName : saved.options.body;
    }
    if (!newName.empty()) {
        std::ranges::replace(settings.lab.pair, oldName, newName);
        renameInLesson(settings, oldName, newName);
    }
}

bool renameSprite(Document& document, SpriteId id, const std::string& name)
{
    Transaction edit(document);
    if (name.empty() || document.scene().find(name).value_or(id) != id) {
        return false;
    }
    const std::string oldName = document.sprite(id).name;
    const std::string shown = shownName(document.scene(), id).toStdString();
    if (shown == oldName) {
        renameWithExports(edit, document, [&] { edit.editSprite(id, [&](Sprite& sprite) { sprite.name = name; }); });
        followRename(edit, document, oldName, name);
    } else {
        // The name that the user sees is the one that changes.
        SceneSettings settings = document.scene().settings;
        settings.spriteNames[oldName][currentLanguage().toStdString()] = name;
        edit.setSettings(std::move(settings));
    }
    edit.commit(Text::tr("Rename %1").arg(shown));
    return true;
}

void editSettings(Document& document, const Text& name, const std::function<void(SceneSettings&)>& edit, Run run)
{
    Transaction step(document);
    SceneSettings settings = document.scene().settings;
    edit(settings);
    step.setSettings(std::move(settings));
    step.commit(name, run);
}

double normalAngle(double degrees)
{
    const double angle = tidied(std::remainder(degrees, 360));
    return angle == -180 ? 180 : angle;
}

} // namespace graze::app
