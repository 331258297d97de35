#include "canvas/picking.h"

#include "drawing/paths.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/polylines.h>

namespace graze::app {
namespace {

bool isPickable(const Sprite& sprite)
{
    return sprite.visible && !sprite.locked;
}

bool isNear(const Shape& shape, Vec2 point, double slack)
{
    return contains(shape, point) || collide(shape, Circle{point, slack}).separation <= 0;
}

Shape bandOf(const Box& area)
{
    return Rect{area.left, area.top, std::max(area.width(), touchDepth), std::max(area.height(), touchDepth)};
}

/// Its frame is all but empty, and may hold a whole room, so only its lines can be picked.
bool isOnlyLines(const Sprite& sprite)
{
    const std::vector<Collider>& colliders = sprite.asset->collidersOrDefault();
    return !sprite.asset->hasImage() && !colliders.empty() && std::ranges::all_of(colliders, [&](const Collider& each) {
        return isPolyline(each) && each.existsOn(sprite.frame);
    });
}

bool showsArtAt(const Sprite& sprite, Vec2 point, double slack, ArtCache& cache)
{
    if (!sprite.asset->hasImage()) {
        return !partsAt(sprite, partsOn(*sprite.asset, sprite.frame), point, slack).empty();
    }
    const QImage& picture = cache.picture(sprite.asset, sprite.frame, 1);
    const Vec2 size = sprite.asset->frameSize();
    const Vec2 local = sprite.placement().toFrame(point);
    if (local.x < 0 || local.y < 0 || local.x >= size.x || local.y >= size.y) {
        return false;
    }
    return qAlpha(picture.pixel(static_cast<int>(local.x / size.x * picture.width()),
                                static_cast<int>(local.y / size.y * picture.height()))) > 16;
}

} // namespace

std::vector<SpriteId> spritesAt(const World& world, Vec2 point, double slack, ArtCache& cache)
{
    std::vector<SpriteId> onArt;
    std::vector<SpriteId> inFrame;
    const std::vector<SpriteId> around = world.spritesIn(grown({point.x, point.y, point.x, point.y}, slack));
    for (auto id = around.rbegin(); id != around.rend(); ++id) {
        const Sprite& sprite = world.scene().sprites[*id];
        if (!isPickable(sprite)) {
            continue;
        }
        if (showsArtAt(sprite, point, slack, cache)) {
            onArt.push_back(*id);
        } else if (!isOnlyLines(sprite) && isNear(frameShape(sprite), point, slack)) {
            inFrame.push_back(*id);
        }
    }
    return onArt.empty() ? inFrame : onArt;
}

std::vector<SpriteId> spritesWithin(const World& world, const Box& area)
{
    const Shape band = bandOf(area);
    std::vector<SpriteId> ids = world.spritesIn(area);
    std::erase_if(ids, [&](SpriteId id) {
        const Sprite& sprite = world.scene().sprites[id];
        if (isPickable(sprite) && isOnlyLines(sprite)) {
            return partsWithin(sprite, partsOn(*sprite.asset, sprite.frame), area).empty();
        }
        const Box frame = frameBounds(sprite);
        const bool inside = united(area, frame) == area;
        return !isPickable(sprite) ||
               !(inside || (meets(area, frame) && collide(band, frameShape(sprite)).separation <= 0));
    });
    return ids;
}

std::vector<Part> partsAt(const Sprite& sprite, std::span<const Part> among, Vec2 point, double slack)
{
    std::vector<std::pair<double, Part>> found;
    for (const Part part : among) {
        const Shape shape = placed(shapeOf(*sprite.asset, part), sprite.placement());
        const Box box = bounds(shape);
        if (part.kind == Part::Kind::Point ? length(box.center() - point) <= 2 * slack
                                           : meets(grown(box, slack), boxAt(point)) && isNear(shape, point, slack)) {
            found.emplace_back(box.width() * box.height(), part);
        }
    }
    std::ranges::sort(found);
    std::vector<Part> parts(found.size());
    std::ranges::transform(found, parts.begin(), &std::pair<double, Part>::second);
    return parts;
}

std::vector<Part> partsWithin(const Sprite& sprite, std::vector<Part> among, const Box& area)
{
    std::erase_if(among, [&](Part part) {
        const Shape shape = placed(shapeOf(*sprite.asset, part), sprite.placement());
        return !meets(area, bounds(shape)) ||
               (part.kind == Part::Kind::Collider && collide(bandOf(area), shape).separation > 0);
    });
    return among;
}

} // namespace graze::app
