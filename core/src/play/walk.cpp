#include "detect/classic.h"
#include "detect/colliders.h"
#include "scene/passables.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/layer_list.h>
#include <graze/experimental/walk.h>

#include <algorithm>
#include <set>

namespace graze {
namespace {

constexpr const char* walkerLayer = "walker";
constexpr double ticksPerTile = 8;
constexpr double tilesPerJump = 3.25; ///< In height.
constexpr double ticksToRise = 22;

/// A hitbox that comes and goes with the animation would wedge the walker in the walls.
Asset withSteadyColliders(const Sprite& walker)
{
    std::vector<Collider> colliders;
    for (const Collider& collider : walker.asset->collidersOrDefault()) {
        if (collider.existsOn(walker.frame)) {
            colliders.push_back({.geometry = collider.geometry, .layer = walkerLayer});
        }
    }
    if (colliders.empty()) {
        colliders.push_back({.geometry = RectCollider{}, .layer = walkerLayer});
    }
    Asset asset = *walker.asset;
    asset.name.clear();
    asset.colliders = std::move(colliders);
    return asset;
}

Motion walkingMotion(const Motion& own, double tile, WalkStyle style)
{
    const auto ownOr = [](double value, double fallback) { return value > 0 ? value : fallback; };
    Motion motion{.steer = {ownOr(own.steer.x, tile / ticksPerTile), 0}, .onHit = Motion::OnHit::Slide};
    if (style == WalkStyle::FromAbove) {
        motion.steer.y = ownOr(own.steer.y, motion.steer.x);
        return motion;
    }
    const double height = tilesPerJump * tile;
    motion.gravity.y = ownOr(own.gravity.y, 2 * height / (ticksToRise * ticksToRise));
    motion.jump = ownOr(own.jump, std::sqrt(2 * motion.gravity.y * height) + motion.gravity.y / 2);
    return motion;
}

void ignoreAllButSolids(Scene& scene)
{
    std::set<std::string> layers;
    for (const Sprite& sprite : scene.sprites) {
        for (const Collider& collider : sprite.asset->collidersOrDefault()) {
            layers.insert(collider.layer);
        }
    }
    for (const std::string& layer : layers) {
        if (!listsLayer(scene.settings.level.layer, layer)) {
            scene.settings.ignore.emplace_back(walkerLayer, layer);
        }
    }
}

} // namespace

Scene walkScene(Scene scene, SpriteId walker, WalkStyle style)
{
    if (std::optional<Scene> apart = withPassablesApart(scene)) {
        scene = std::move(*apart);
    }
    Sprite& hero = scene.sprites[walker];
    hero.asset = withSteadyColliders(hero);
    hero.visible = true;
    const Box body = SpriteColliders(hero).bounds().value_or(Box{});
    const Vec2 cell = scene.settings.map->cellSize;
    const double tile = std::max(std::min(cell.x, cell.y), 0.75 * std::max(body.width(), body.height()));
    const Motion motion = walkingMotion(*hero.motion, tile, style);
    for (Sprite& sprite : scene.sprites) {
        if (sprite.motion->steer != Vec2{} || sprite.motion->jump > 0) {
            Motion unsteered = *sprite.motion;
            unsteered.steer = {};
            unsteered.jump = 0;
            sprite.motion = std::move(unsteered);
        }
    }
    hero.motion = motion;

    // Steering keeps a frame inside the world, and would snatch a walker that starts outside.
    const Box room = united(scene.settings.world.box(), uprightFrame(hero));
    scene.settings.world = {.width = room.width(), .height = room.height(), .origin = {room.left, room.top}};
    scene.settings.method = Method::Shape;
    scene.settings.play = {};
    ignoreAllButSolids(scene);
    return scene;
}

} // namespace graze
