#include "formats/godot/bodies.h"

#include "base/text.h"
#include "formats/common/outlines.h"
#include "formats/godot/values.h"
#include "formats/tiled/links.h"

#include <graze/experimental/cause.h>

#include <algorithm>
#include <array>

namespace graze {
namespace {

using BodyKind = LayerSettings::Body;

constexpr Cause materialsMerged{
    "godot-materials",
    GRAZE_TEXT(
        "Problem",
        "%1 bodies have colliders that differ in friction or restitution, and Godot takes one of each for a body. The first is “%2”. Put such colliders on separate layers."),
    "%1 body, “%2”, has colliders that differ in friction or restitution, and Godot takes one of each for a body. Put such colliders on separate layers."};

/// Godot's gravity of 980 px/s² implies it.
constexpr double godotPixelsPerMeter = 100;

bool soundsSolid(const std::string& layer)
{
    constexpr std::array<std::string_view, 8> words{"solid",    "wall",    "floor", "ground",
                                                    "platform", "terrain", "world", "collision"};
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

} // namespace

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
    : m_layers(layers), m_solidLayer(request.whole.settings.level.layer), m_isLevel(request.whole.settings.map)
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
    std::vector<std::string> oneWay;
    for (const Collider& collider : asset.collidersOrDefault()) {
        const EngineLayer* layer = &m_layers[collider.layer];
        if (std::ranges::find(bodies, layer, &GodotBody::layer) == bodies.end()) {
            bodies.push_back({layer, layer->body.value_or(BodyKind::Area)});
        }
        if (collider.oneWay) {
            oneWay.push_back(collider.layer);
        }
    }
    const auto mover = m_movers.find(named.name);
    const BodyKind moving = mover == m_movers.end() ? BodyKind::Area : mover->second;
    const auto choose = [&](BodyKind kind, const auto& suits) {
        const bool isSettled = std::ranges::any_of(bodies, &GodotBody::moves);
        for (GodotBody& body : bodies) {
            body.kind = !isSettled && !body.layer->body && suits(body.layer->name) ? kind : body.kind;
        }
    };
    choose(moving == BodyKind::Rigid ? moving : BodyKind::Character,
           [](const std::string& name) { return equalsIgnoringCase(name, "body"); });
    choose(moving, [&](const std::string& name) { return name == m_solidLayer; });
    const bool isScenery = (m_isLevel || tiled::isTile(*asset.link)) && mover == m_movers.end();
    choose(BodyKind::Static, [&](const std::string& name) {
        return soundsSolid(name) || (isScenery && name == m_solidLayer) || std::ranges::count(oneWay, name) > 0;
    });
    return bodies;
}

std::string materialReference(GodotFile& file, const std::vector<const Collider*>& colliders, const std::string& owner,
                              Summary& summary)
{
    Material chosen;
    for (const Collider* collider : colliders) {
        const Material own = materialOf(*collider);
        chosen.friction = chosen.friction ? chosen.friction : own.friction;
        chosen.restitution = chosen.restitution ? chosen.restitution : own.restitution;
    }
    if (chosen == Material{}) {
        return {};
    }
    const double friction = chosen.friction.value_or(1);
    const double bounce = chosen.restitution.value_or(0);
    const bool differ = std::ranges::any_of(colliders, [&](const Collider* collider) {
        const Material own = materialOf(*collider);
        return own.friction.value_or(1) != friction || own.restitution.value_or(0) != bounce;
    });
    summary.count(materialsMerged, differ ? 1 : 0, owner);
    return file.resource({"PhysicsMaterial", {{"friction", godotFloat(friction)}, {"bounce", godotFloat(bounce)}}});
}

std::optional<double> massOf(const Asset& asset, const std::string& layer, const ExportOptions& options)
{
    const double scale = options.pixelsPerMeter > 0 ? options.pixelsPerMeter : godotPixelsPerMeter;
    double mass = 0;
    bool isGiven = false;
    for (const Collider& collider : asset.collidersOrDefault()) {
        if (collider.layer == layer && collider.existsOn(0)) {
            const std::optional<double> density = materialOf(collider).density;
            isGiven = isGiven || density.has_value();
            mass += density.value_or(1) * areaInside(collider.shape(asset.frameSize())) / (scale * scale);
        }
    }
    return isGiven && mass > 0 ? std::optional(mass) : std::nullopt;
}

} // namespace graze
