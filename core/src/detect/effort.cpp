#include <graze/experimental/effort.h>

#include <graze/methods.h>

#include <algorithm>
#include <array>

namespace graze {
namespace {

constexpr double effortOfCorner = 4;
constexpr double effortOfTwoCorners = 0.15;
constexpr double effortOfPixel = 0.004;

/// Of the colliders on the sprite's frame. Those on other frames count for the look that passes over them.
double cornersOnFrame(const Sprite& sprite)
{
    const std::vector<Collider>& colliders = sprite.asset->collidersOrDefault();
    std::size_t corners = colliders.size() / 256;
    for (const Collider& collider : colliders) {
        if (collider.existsOn(sprite.frame)) {
            const Polygon* polygon = std::get_if<Polygon>(&collider.geometry);
            corners += polygon != nullptr ? polygon->points.size() : 4;
        }
    }
    return static_cast<double>(corners);
}

/// An image may be ragged anywhere, but a plain shape only has a few runs in each row.
double effortOfPixels(const Sprite& sprite)
{
    const Vec2 size = sprite.asset->frameSize() * sprite.scale;
    return sprite.asset->art->image ? size.x * size.y * effortOfPixel
                                    : std::max(size.x, size.y) * cornersOnFrame(sprite) * 8 * effortOfPixel;
}

double effortUnder(Method method, const Sprite& a, const Sprite& b)
{
    if (infoOf(method).usesPixels()) {
        return effortOfPixels(a) + effortOfPixels(b);
    }
    return infoOf(method).usesColliders() ? cornersOnFrame(a) * cornersOnFrame(b) * effortOfTwoCorners : 0.1;
}

} // namespace

double outlineEffort(const World& world, SpriteId sprite)
{
    const MethodInfo& method = infoOf(world.scene().settings.method);
    const Sprite& outlined = world.scene().sprites[sprite];
    if (method.usesPixels()) {
        return effortOfPixels(outlined);
    }
    // The first few corners are part of drawing any sprite.
    return method.usesColliders() ? std::max(cornersOnFrame(outlined) - 8, 0.0) * effortOfCorner : 0;
}

double contactEffort(const World& world, Pair pair)
{
    const Scene& scene = world.scene();
    return effortUnder(scene.settings.method, scene.sprites[pair.a], scene.sprites[pair.b]);
}

double explanationEffort(const World& world, Pair pair)
{
    double effort = 0;
    for (const MethodInfo& info : methods()) {
        effort += effortUnder(info.method, world.scene().sprites[pair.a], world.scene().sprites[pair.b]);
    }
    return effort;
}

double tickEffort(const World& world)
{
    constexpr double effortOfSprite = 0.15;
    const std::vector<Sprite>& sprites = world.scene().sprites;
    if (sprites.size() < 2) {
        return 0;
    }
    // The effort of each against itself, and its id. Neighbors in a crowd or a map are mostly alike.
    std::array<std::pair<double, SpriteId>, 2> dearest{{{-1, 0}, {-1, 0}}};
    double effort = 0;
    for (SpriteId id = 0; id < sprites.size(); ++id) {
        if (id == 0 || sprites[id].asset.get() != sprites[id - 1].asset.get() ||
            sprites[id].scale != sprites[id - 1].scale) {
            effort = contactEffort(world, {id, id});
        }
        if (effort > dearest[1].first) {
            dearest[1] = {effort, id};
            std::sort(dearest.rbegin(), dearest.rend());
        }
    }
    return static_cast<double>(sprites.size()) * effortOfSprite +
           contactEffort(world, {dearest[0].second, dearest[1].second});
}

} // namespace graze
