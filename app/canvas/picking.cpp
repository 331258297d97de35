#include "canvas/picking.h"

#include "drawing/paths.h"

#include <graze/experimental/basics.h>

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

bool showsArtAt(const Sprite& sprite, Vec2 point, double slack, ArtCache& cache)
{
    if (!sprite.asset->hasImage()) {
        return !collidersAt(sprite, point, slack).empty();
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
        } else if (isNear(frameShape(sprite), point, slack)) {
            inFrame.push_back(*id);
        }
    }
    return onArt.empty() ? inFrame : onArt;
}

std::vector<SpriteId> spritesWithin(const World& world, const Box& area)
{
    const Shape band =
        Rect{area.left, area.top, std::max(area.width(), touchDepth), std::max(area.height(), touchDepth)};
    std::vector<SpriteId> ids = world.spritesIn(area);
    std::erase_if(ids, [&](SpriteId id) {
        const Sprite& sprite = world.scene().sprites[id];
        const Box frame = frameBounds(sprite);
        const bool inside = united(area, frame) == area;
        return !isPickable(sprite) ||
               !(inside || (meets(area, frame) && collide(band, frameShape(sprite)).separation <= 0));
    });
    return ids;
}

std::vector<int> collidersAt(const Sprite& sprite, Vec2 point, double slack)
{
    std::vector<std::pair<double, int>> found;
    const std::vector<Collider>& colliders = sprite.asset->collidersOrDefault();
    for (int index = 0; index < std::ssize(colliders); ++index) {
        if (!colliders[index].existsOn(sprite.frame)) {
            continue;
        }
        const Shape shape = placed(colliders[index].shape(sprite.asset->frameSize()), sprite.placement());
        if (const Box box = bounds(shape);
            meets(grown(box, slack), {point.x, point.y, point.x, point.y}) && isNear(shape, point, slack)) {
            found.emplace_back(box.width() * box.height(), index);
        }
    }
    std::ranges::sort(found);
    std::vector<int> indices(found.size());
    std::ranges::transform(found, indices.begin(), &std::pair<double, int>::second);
    return indices;
}

} // namespace graze::app
