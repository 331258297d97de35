#include "formats/graze/scene_version.h"

#include "formats/graze/scene_keys.h"

#include <graze/experimental/lesson.h>
#include <graze/experimental/polylines.h>

#include <algorithm>
#include <unordered_set>

namespace graze {
namespace {

template <class Test>
bool anyAsset(const Scene& scene, const Test& test)
{
    std::unordered_set<const Asset*> named;
    for (const Shared<Asset>& asset : scene.assets) {
        if (test(*asset)) {
            return true;
        }
        named.insert(asset.get());
    }
    return std::ranges::any_of(scene.sprites, [&](const Sprite& sprite) {
        return !named.contains(sprite.asset.get()) && test(*sprite.asset);
    });
}

bool colliderNeedsVersionTwo(const Collider& collider)
{
    return !collider.name.empty() || collider.tweened || collider.oneWay || *collider.material != Material() ||
           isPolyline(collider);
}

bool spriteNeedsVersionTwo(const Sprite& sprite)
{
    const Motion& motion = *sprite.motion;
    return (sprite.animation && !sprite.animation->name.empty()) ||
           (sprite.motion &&
            (motion.onHit == Motion::OnHit::Slide || motion.onHit == Motion::OnHit::Impulse ||
             motion.gravity != Vec2() || motion.jump != 0 || motion.mass != 1 || motion.restitution != 1));
}

bool settingsNeedVersionTwo(const SceneSettings& settings)
{
    const auto saysAnything = [](const LayerSettings& layer) { return layer.number || layer.body || layer.color; };
    return std::ranges::any_of(settings.layers, saysAnything) || !settings.exports.empty() || settings.map ||
           settings.world.origin != Vec2() || settings.level != LevelSettings{.kept = settings.level.kept} ||
           settings.lab != LabSettings{.kept = settings.lab.kept} || !settings.spriteNames.empty() || settings.lesson ||
           settings.answer;
}

bool needsVersionTwo(const Asset& asset)
{
    const Art& art = *asset.art;
    return asset.link || !asset.points->empty() || art.sequence || art.upright || !art.omittedLayers.empty() ||
           !art.frameFiles.empty() || asset.tileOffset != Vec2() || !asset.solidCopyOf.empty() ||
           std::ranges::any_of(art.atlas, &FrameSource::upsideDown) ||
           std::ranges::any_of(*asset.colliders, colliderNeedsVersionTwo);
}

constexpr auto holdsOwnKey = [](const auto& object) {
    return std::ranges::any_of(*object.kept.extras,
                               [](const Extra& extra) { return extra.key != propertiesKey && extra.key != schemaKey; });
};

bool assetHoldsOwnKey(const Asset& asset)
{
    const auto inList = [](const auto& list) { return std::ranges::any_of(list, holdsOwnKey); };
    const auto inRemoved = [&](const RemovedFrame& frame) { return inList(frame.colliders) || inList(frame.points); };
    return holdsOwnKey(asset) || inList(*asset.colliders) || inList(*asset.points) || inList(asset.art->atlas) ||
           inList(asset.art->animations) || inList(*asset.link->colliders) ||
           std::ranges::any_of(asset.link->removed, inRemoved);
}

bool setupHoldsOwnKey(const SceneSetup& setup)
{
    return std::ranges::any_of(setup.sprites, [](const SpriteSetup& sprite) {
        return (sprite.motion && holdsOwnKey(*sprite.motion)) ||
               (sprite.colliders && std::ranges::any_of(*sprite.colliders, holdsOwnKey));
    });
}

} // namespace

int versionNeeded(const Scene& scene)
{
    const bool needsTwo = settingsNeedVersionTwo(scene.settings) ||
                          std::ranges::any_of(scene.sprites, spriteNeedsVersionTwo) || anyAsset(scene, needsVersionTwo);
    return needsTwo ? 2 : 1;
}

bool hasOwnKeys(const Scene& scene)
{
    const auto inSprite = [](const Sprite& sprite) {
        return holdsOwnKey(sprite) || holdsOwnKey(*sprite.motion) || holdsOwnKey(*sprite.animation);
    };
    const SceneSettings& settings = scene.settings;
    return holdsOwnKey(settings) || holdsOwnKey(settings.world) || holdsOwnKey(settings.play) ||
           holdsOwnKey(settings.level) || holdsOwnKey(settings.lab) || holdsOwnKey(*settings.map) ||
           std::ranges::any_of(settings.exports, holdsOwnKey) || std::ranges::any_of(settings.layers, holdsOwnKey) ||
           std::ranges::any_of(settings.lesson->steps, setupHoldsOwnKey, &LessonStep::start) ||
           std::ranges::any_of(settings.answer->proofs, setupHoldsOwnKey, &Proof::scene) ||
           std::ranges::any_of(scene.sprites, inSprite) || anyAsset(scene, assetHoldsOwnKey);
}

} // namespace graze
