#include "formats/godot/bodies.h"

#include "base/text.h"
#include "formats/common/outlines.h"
#include "formats/godot/values.h"
#include "formats/tiled/links.h"

#include <graze/experimental/layer_list.h>

#include <algorithm>
#include <array>

namespace graze {
namespace {

using BodyKind = LayerSettings::Body;

/// Godot's gravity of 980 px/s² implies it.
constexpr double godotPixelsPerMeter = 100;

bool soundsSolid(const std::string& layer)
{
    constexpr std::array<std::string_view, 9> words{"solid", "wall",    "floor", "ground",   "platform",
                                                    "slope", "terrain", "world", "collision"};
    const std::string name = lowerAscii(layer);
    return std::ranges::any_of(words,
                               [&](std::string_view word) { return name == word || name == std::string(word) + "s"; });
}

double areaInside(const Shape& shape)
{
    if (const auto* polygon = std::get_if<Polygon>(&shape); polygon != nullptr && polygon->open) {
        return 0;
    }
    const std::vector<Vec2> points = flattened(shape, 1e-3);
    double twice = 0;
    for (std::size_t i = 2; i < points.size(); ++i) {
        twice += cross(points[i - 1] - points[0], points[i] - points[0]);
    }
    return std::abs(twice) / 2;
}

std::vector<GodotBody> splitBySurface(const std::vector<GodotBody>& bodies)
{
    std::vector<GodotBody> parts;
    for (const GodotBody& body : bodies) {
        std::map<GodotSurface, std::size_t> partOf;
        for (const Collider* collider : body.colliders) {
            const GodotSurface surface = body.kind == BodyKind::Static ? GodotSurface::of(*collider) : GodotSurface();
            const auto [entry, isNew] = partOf.try_emplace(surface, parts.size());
            if (isNew) {
                parts.push_back({body.layer, body.kind, {}});
            }
            parts[entry->second].colliders.push_back(collider);
        }
    }
    return parts;
}

} // namespace

GodotSurface GodotSurface::of(const Collider& collider)
{
    const Material material = materialOf(collider);
    return {material.friction.value_or(GodotSurface().friction), material.restitution.value_or(GodotSurface().bounce)};
}

std::string GodotSurface::reference(GodotFile& file) const
{
    return *this == GodotSurface()
               ? ""
               : file.resource(
                     {"PhysicsMaterial", {{"friction", godotFloat(friction)}, {"bounce", godotFloat(bounce)}}});
}

std::string GodotBody::type(const GodotSpelling& spell) const
{
    switch (kind) {
    case BodyKind::Area: break;
    case BodyKind::Static: return "StaticBody2D";
    case BodyKind::Character: return spell.pick("KinematicBody2D", "CharacterBody2D");
    case BodyKind::Rigid: return "RigidBody2D";
    }
    return "Area2D";
}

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

std::vector<GodotBody> BodyChooser::bodiesOf(const NamedAsset& named) const
{
    const Asset& asset = *named.asset;
    std::vector<GodotBody> bodies;
    for (const Collider& collider : asset.collidersOrDefault()) {
        const EngineLayer* layer = &m_layers[collider.layer];
        auto body = std::ranges::find(bodies, layer, &GodotBody::layer);
        if (body == bodies.end()) {
            body = bodies.insert(body, {layer, layer->body.value_or(BodyKind::Area), {}});
        }
        body->colliders.push_back(&collider);
    }
    const auto mover = m_movers.find(named.name);
    const BodyKind moving = mover == m_movers.end() ? BodyKind::Area : mover->second;
    const auto choose = [&](BodyKind kind, const auto& suits) {
        for (GodotBody& body : bodies) {
            const bool isSettled = std::ranges::any_of(bodies, &GodotBody::moves);
            body.kind = !isSettled && !body.layer->body && suits(body) ? kind : body.kind;
        }
    };
    // A body that moves becomes the root, so a mere guess must not take the path `hero/body/Shape` from a whole scene.
    choose(moving == BodyKind::Area && m_isOneAsset ? BodyKind::Character : moving,
           [](const GodotBody& body) { return equalsIgnoringCase(body.layer->name, "body"); });
    const auto isSolidLayer = [&](const GodotBody& body) { return listsLayer(m_solidLayers, body.layer->name); };
    choose(moving, isSolidLayer);
    choose(moving, [](const GodotBody& body) { return body.layer->name != "hit" && body.layer->name != "hurt"; });
    const bool isScenery = (m_isLevel || tiled::isTile(*asset.link)) && mover == m_movers.end();
    choose(BodyKind::Static, [&](const GodotBody& body) {
        return soundsSolid(body.layer->name) || (isScenery && isSolidLayer(body)) ||
               std::ranges::any_of(body.colliders, &Collider::oneWay);
    });
    return splitBySurface(bodies);
}

GodotMass massOf(const Asset& asset, const GodotBody& body, const ExportOptions& options)
{
    const double scale = options.pixelsPerMeter > 0 ? options.pixelsPerMeter : godotPixelsPerMeter;
    double total = 0;
    Vec2 moment;
    bool isGiven = false;
    for (const Collider* collider : body.colliders) {
        if (collider->existsOn(0)) {
            const std::optional<double> density = materialOf(*collider).density;
            const Shape shape = collider->shape(asset.frameSize());
            const double mass = density.value_or(1) * areaInside(shape) / (scale * scale);
            isGiven = isGiven || density.has_value();
            total += mass;
            moment = moment + (centroid(shape) - asset.pivotOrCenter()) * mass;
        }
    }
    return total > 0 ? GodotMass{isGiven ? std::optional(total) : std::nullopt, moment / total} : GodotMass{};
}

} // namespace graze
