#include "drawing/tile_outlines.h"

#include "drawing/one_way_marks.h"
#include "drawing/paths.h"

#include <graze/experimental/inspect.h>
#include <graze/methods.h>

#include <QPainter>

#include <algorithm>
#include <map>

namespace graze::app {
namespace {

constexpr std::size_t mostSpritesLookedAt = 40'000;
constexpr int mostWideOutlinePoints = 1500;
constexpr std::size_t mostOneWayMarked = 400;
/// In view pixels.
constexpr double smallestOutlined = 6;

class OutlinesByLayer {
public:
    explicit OutlinesByLayer(const Sight& sight) : m_sight(sight) {}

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
        const QPainterPath path = pathOf(shape, m_sight.camera);
        m_paths[collider.layer].addPath(path);
        if (collider.oneWay && m_oneWay.size() < mostOneWayMarked) {
            m_oneWay.emplace_back(collider.layer, path);
        }
    }

    void paint(QPainter& painter) const
    {
        for (const auto& [layer, path] : m_paths) {
            const QColor color = layerColor(m_sight.world.scene().settings, layer);
            const bool isFew = path.elementCount() <= mostWideOutlinePoints;
            painter.setRenderHint(QPainter::Antialiasing, isFew);
            if (isFew && m_sight.camera.zoom >= 1) {
                strokeWithHalo(painter, path, QPen(color, 1.5), m_sight.theme.paper);
            } else {
                painter.strokePath(path, QPen(color.lighter(130), 0));
            }
        }
        for (const auto& [layer, path] : m_oneWay) {
            paintOneWayMarks(painter, path, layerColor(m_sight.world.scene().settings, layer), m_sight.theme.paper);
        }
    }

private:
    const Sight& m_sight;
    std::map<std::string, QPainterPath> m_paths;
    std::vector<std::pair<std::string, QPainterPath>> m_oneWay;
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
