#include "drawing/tile_outlines.h"

#include "drawing/outlines.h"

#include <graze/methods.h>

#include <algorithm>

namespace graze::app {
namespace {

constexpr std::size_t mostSpritesLookedAt = 40'000;
/// In view pixels.
constexpr double smallestOutlined = 6;

class OutlinesByLayer {
public:
    explicit OutlinesByLayer(const Sight& sight) : m_sight(sight), m_outlines(sight.camera) {}

    template <class Visit>
    void forEachSprite(const Visit& visit) const
    {
        if (m_sight.sprites.size() > mostSpritesLookedAt) {
            return;
        }
        for (const SpriteId id : m_sight.sprites) {
            if (const Sprite& sprite = m_sight.world.scene().sprites[id]; sprite.visible) {
                visit(id, sprite);
            }
        }
    }

    [[nodiscard]] bool isLargeEnough(const Sprite& sprite) const
    {
        const Vec2 size = sprite.asset->frameSize();
        return std::max(size.x, size.y) * sprite.scale * m_sight.camera.zoom >= smallestOutlined;
    }

    void add(const Shape& shape, const Collider& collider)
    {
        m_outlines.add(shape, layerColor(m_sight.world.scene().settings, collider.layer), collider.oneWay);
    }

    void paint(QPainter& painter) const { m_outlines.paint(painter, m_sight.theme.paper); }

private:
    const Sight& m_sight;
    Outlines m_outlines;
};

} // namespace

bool isScenery(const Sprite& sprite)
{
    return sprite.mapLayer >= 0 || sprite.asset->hasImage();
}

void paintTestedScenery(QPainter& painter, const Sight& sight)
{
    if (!infoOf(sight.world.scene().settings.method).usesColliders()) {
        return;
    }
    const Collider plain;
    OutlinesByLayer outlines(sight);
    outlines.forEachSprite([&](SpriteId id, const Sprite& sprite) {
        const std::vector<Collider>& colliders = sprite.asset->collidersOrDefault();
        if (isScenery(sprite) && !colliders.empty() && outlines.isLargeEnough(sprite)) {
            for (const TestedShape& tested : testedShapes(sight.world, id)) {
                outlines.add(tested.shape, tested.collider < 0 ? plain : colliders[tested.collider]);
            }
        }
    });
    outlines.paint(painter);
}

std::vector<TestedShape> paintIfMany(QPainter& painter, const Sight& sight, const Sprite& sprite,
                                     std::vector<TestedShape> shapes)
{
    if (shapes.size() > mostDrawnSingly) {
        std::erase_if(shapes, [&](const TestedShape& tested) { return !isInView(tested.shape, sight.camera); });
    }
    if (shapes.size() <= mostDrawnSingly * (sight.patient ? 10 : 1)) {
        return shapes;
    }
    OutlinesByLayer outlines(sight);
    for (const TestedShape& tested : shapes) {
        outlines.add(tested.shape, sprite.asset->collidersOrDefault()[tested.collider]);
    }
    outlines.paint(painter);
    return {};
}

void paintCollidersWhere(QPainter& painter, const Sight& sight,
                         const std::function<bool(SpriteId, const Collider&)>& wanted)
{
    OutlinesByLayer outlines(sight);
    outlines.forEachSprite([&](SpriteId id, const Sprite& sprite) {
        for (const Collider& collider : sprite.asset->collidersOrDefault()) {
            if (wanted(id, collider) && collider.existsOn(sprite.frame) && outlines.isLargeEnough(sprite)) {
                outlines.add(placed(collider.shape(sprite.asset->frameSize()), sprite.placement()), collider);
            }
        }
    });
    outlines.paint(painter);
}

} // namespace graze::app
