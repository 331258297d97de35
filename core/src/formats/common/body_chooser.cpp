#include "formats/common/body_chooser.h"

#include "base/text.h"
#include "formats/tiled/links.h"

#include <graze/experimental/layer_list.h>

#include <algorithm>
#include <array>

namespace graze {
namespace {

using BodyKind = LayerSettings::Body;

bool soundsSolid(const std::string& layer)
{
    constexpr std::array<std::string_view, 9> words{"solid", "wall",    "floor", "ground",   "platform",
                                                    "slope", "terrain", "world", "collision"};
    const std::string name = lowerAscii(layer);
    return std::ranges::any_of(words,
                               [&](std::string_view word) { return name == word || name == std::string(word) + "s"; });
}

} // namespace

BodyChooser::BodyChooser(const ExportRequest& request, const ExportLayers& layers)
    : m_layers(layers), m_solidLayers(request.whole.settings.level.layer), m_isOneAsset(!request.options.asset.empty()),
      m_isLevel(request.whole.settings.map)
{
    const AssetList list = listAssets(request.whole);
    for (std::size_t id = 0; id < list.ofSprite.size(); ++id) {
        const Sprite& sprite = request.whole.sprites[id];
        const std::string& asset = list.assets[list.ofSprite[id]].name;
        const Motion& motion = *sprite.motion;
        const bool slides = motion.onHit == Motion::OnHit::Slide;
        if (slides || motion.onHit == Motion::OnHit::Impulse) {
            m_movers[asset] = slides ? BodyKind::Character : BodyKind::Rigid;
            m_isLevel = true;
        } else if (motion.velocity != Vec2{} || motion.steer != Vec2{}) {
            m_movers.try_emplace(asset, BodyKind::Area);
        }
        m_isLevel = m_isLevel || tiled::isTile(*sprite.asset->link);
    }
}

std::vector<LayerBody> BodyChooser::bodiesOf(const NamedAsset& named) const
{
    const Asset& asset = *named.asset;
    std::vector<LayerBody> bodies;
    for (const Collider& collider : asset.collidersOrDefault()) {
        const EngineLayer* layer = &m_layers[collider.layer];
        auto body = std::ranges::find(bodies, layer, &LayerBody::layer);
        if (body == bodies.end()) {
            body = bodies.insert(body, {layer, layer->body.value_or(BodyKind::Area), {}});
        }
        body->colliders.push_back(&collider);
    }
    const auto mover = m_movers.find(named.name);
    const BodyKind moving = mover == m_movers.end() ? BodyKind::Area : mover->second;
    const auto choose = [&](BodyKind kind, const auto& suits) {
        for (LayerBody& body : bodies) {
            const bool isSettled = std::ranges::any_of(bodies, &LayerBody::moves);
            body.kind = !isSettled && !body.layer->body && suits(body) ? kind : body.kind;
        }
    };
    // A body that moves becomes the root, so a mere guess must not take the path `hero/body/Shape` from a whole scene.
    choose(moving == BodyKind::Area && m_isOneAsset ? BodyKind::Character : moving,
           [](const LayerBody& body) { return equalsIgnoringCase(body.layer->name, "body"); });
    const auto isSolidLayer = [&](const LayerBody& body) { return listsLayer(m_solidLayers, body.layer->name); };
    choose(moving, isSolidLayer);
    choose(moving, [](const LayerBody& body) { return body.layer->name != "hit" && body.layer->name != "hurt"; });
    const bool isScenery = (m_isLevel || tiled::isTile(*asset.link)) && mover == m_movers.end();
    choose(BodyKind::Static, [&](const LayerBody& body) {
        return soundsSolid(body.layer->name) || (isScenery && isSolidLayer(body)) ||
               std::ranges::any_of(body.colliders, &Collider::oneWay);
    });
    return bodies;
}

} // namespace graze
