#include "formats/godot/bodies.h"

#include "formats/common/outlines.h"
#include "formats/godot/values.h"

#include <map>

namespace graze {
namespace {

using BodyKind = LayerSettings::Body;

/// Godot's gravity of 980 px/s² implies it.
constexpr double godotPixelsPerMeter = 100;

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

std::vector<GodotBody> godotBodiesOf(const NamedAsset& named, const BodyChooser& chooser)
{
    std::vector<GodotBody> parts;
    for (const LayerBody& body : chooser.bodiesOf(named)) {
        std::map<GodotSurface, std::size_t> partOf;
        for (const Collider* collider : body.colliders) {
            const GodotSurface surface = body.kind == BodyKind::Static ? GodotSurface::of(*collider) : GodotSurface();
            const auto [entry, isNew] = partOf.try_emplace(surface, parts.size());
            if (isNew) {
                parts.push_back({{body.layer, body.kind, {}}});
            }
            parts[entry->second].colliders.push_back(collider);
        }
    }
    return parts;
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
