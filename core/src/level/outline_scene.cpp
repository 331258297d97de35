#include "level/outline_scene.h"

#include "level/check.h"
#include "level/parts.h"
#include "level/rectangles.h"
#include "level/surfaces.h"

#include <graze/experimental/export_parts.h>
#include <graze/experimental/guarded.h>
#include <graze/experimental/layer_list.h>
#include <graze/experimental/user_data.h>
#include <graze/limits.h>

namespace graze {
namespace level {
namespace {

constexpr Cause nothingSolid{
    "level-empty",
    GRAZE_TEXT("Problem", "There are no outlines: nothing that stands still has a collider on the layer “%1”.")};
constexpr Cause noLoops{
    "level-no-loops",
    GRAZE_TEXT("Problem", "This format has no lines to make loops of, so the solid is written as rectangles.")};

constexpr const char* outlineName = "level";

Collider solidCollider(const Shape& shape, const std::string& layer, const Material& material)
{
    Collider collider{.layer = layer};
    // No side of this frame is one of a shape's, so none is left out to follow it.
    collider.setShape(shape, {-1, -1});
    if (material != Material()) {
        collider.material = material;
    }
    return collider;
}

/// A polyline, or several where it has too many points for one.
void addStretch(const Stretch& stretch, const std::string& layer, std::vector<Collider>& colliders)
{
    const Kept mark = withUserData({}, {{outlineProperty, "true"}});
    constexpr std::ptrdiff_t mostSides = limits::polygonPoints - 1;
    const std::vector<Vec2>& points = stretch.points;
    for (std::ptrdiff_t first = 0; first + 1 < std::ssize(points); first += mostSides) {
        const auto end = points.begin() + std::min(first + mostSides + 1, std::ssize(points));
        const Polygon line{{points.begin() + first, end}, true};
        colliders.emplace_back(solidCollider(line, layer, stretch.material)).kept = mark;
    }
}

std::vector<Collider> collidersOf(const Parts& parts, const ExportOptions& options, const Job& job)
{
    const std::string layer = firstLayerOf(options.solidLayer);
    const Surfaces surfaces(parts);
    std::vector<Collider> colliders;
    const auto addRectangles = [&](Parts::Which which) {
        for (const Material& material : surfaces.materials()) {
            for (const Shape& shape : rectanglesOf(ringsOf(outlinesOf(surfaces.merged(material, which, job))), job)) {
                colliders.emplace_back(solidCollider(shape, layer, material)).oneWay = which == Parts::Which::OneWay;
            }
        }
    };
    if (options.outlines == ExportOptions::Outlines::Rectangles) {
        addRectangles(Parts::Which::TwoWay);
    } else {
        for (const Ring& ring : ringsOf(outlinesOf(parts.merged(Parts::Which::TwoWay, outlineSag, job)))) {
            stopIfCancelled(job);
            for (const Stretch& stretch : surfaces.stretchesOf(ring)) {
                addStretch(stretch, layer, colliders);
            }
        }
    }
    addRectangles(Parts::Which::OneWay);
    for (const Parts::Part& part : parts.all()) {
        if (part.kind == Parts::Part::Kind::Chain) {
            Polygon line{.open = true};
            parts.place(part, outlineSag, line.points);
            colliders.emplace_back(solidCollider(line, layer, surfaces.of(part))).oneWay = part.isOneWay();
        }
    }
    return colliders;
}

Result<Scene> sceneOfOutlines(const Scene& scene, const ExportOptions& options, std::optional<SpriteId> body,
                              const Job& job)
{
    std::vector<Collider> colliders = collidersOf(Parts(scene, options.solidLayer, body, job), options, job);
    if (colliders.empty()) {
        return refusal(nothingSolid, {options.solidLayer});
    }
    Scene outlines;
    SceneSettings& settings = outlines.settings;
    settings.world = scene.settings.world;
    settings.world.kept = {};
    settings.level.layer = firstLayerOf(options.solidLayer);
    // The other layers stay too, so that an engine's numbers and masks suit the scene's other exports.
    settings.ignore = scene.settings.ignore;
    settings.layers = scene.settings.layers;
    auto layer = std::ranges::find(settings.layers, settings.level.layer, &LayerSettings::name);
    if (layer == settings.layers.end()) {
        layer = settings.layers.insert(layer, {.name = settings.level.layer});
    }
    layer->body = LayerSettings::Body::Static;

    outlines.assets.emplace_back(Asset{.name = outlineName,
                                       .width = settings.world.width,
                                       .height = settings.world.height,
                                       .pivot = Vec2{},
                                       .colliders = std::move(colliders)});
    outlines.sprites.push_back({.name = outlineName, .asset = outlines.assets.front()});
    return validate(outlines).map([&] { return std::move(outlines); });
}

/// The objects of a map are single shapes.
Scene withSpriteForEachCollider(Scene outlines)
{
    const Shared<Asset> whole = outlines.assets.front();
    outlines.assets.clear();
    outlines.sprites.clear();
    for (const Collider& collider : *whole->colliders) {
        Asset own{
            .width = whole->width, .height = whole->height, .pivot = whole->pivot, .colliders = std::vector{collider}};
        outlines.sprites.push_back(
            {.name = whole->name + ' ' + std::to_string(outlines.sprites.size() + 1), .asset = std::move(own)});
    }
    return outlines;
}

/// A tile's colliders may reach out of it, so one in the cell at 0, 0 brings the whole solid.
Scene asOneTile(Scene outlines, Vec2 cell)
{
    constexpr double usualSide = 16;
    Asset tile = *outlines.assets.front();
    tile.width = cell.x > 0 ? cell.x : usualSide;
    tile.height = cell.y > 0 ? cell.y : usualSide;
    outlines.sprites.front().asset = outlines.assets.front() = std::move(tile);
    return outlines;
}

} // namespace

Result<Scene> outlineSceneFor(const Format& format, const Scene& scene, ExportOptions options,
                              std::vector<Problem>& warnings, const Job& job)
{
    // Thin strips would stand in for the lines there, and let fast bodies through.
    if (options.outlines == ExportOptions::Outlines::Loops && !format.holdsPolylines) {
        options.outlines = ExportOptions::Outlines::Rectangles;
        warnings.push_back({noLoops});
    }
    return exportedPart(scene, options, job).map([&](Scene outlines) {
        if (format.kind == Format::Kind::Map) {
            return withSpriteForEachCollider(std::move(outlines));
        }
        if (format.kind == Format::Kind::Tileset) {
            return asOneTile(std::move(outlines), scene.settings.map->cellSize);
        }
        return outlines;
    });
}

} // namespace level

Result<Scene> outlineScene(const Scene& scene, const ExportOptions& options, const Job& job)
{
    return guarded([&] {
        return level::bodyNamed(scene, options.body).and_then([&](std::optional<SpriteId> body) {
            return level::sceneOfOutlines(scene, options, body, job);
        });
    });
}

} // namespace graze
