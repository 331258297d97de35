#include "document/collider_edits.h"

#include "document/sprite_edits.h"

#include <graze/experimental/tile_map.h>

#include <algorithm>
#include <set>

namespace graze::app {
namespace {

void dropLostFrames(Asset& asset)
{
    const auto lost = [&](int frame) { return frame >= asset.frames; };
    if (asset.colliders) {
        asset = withColliders(asset, [&](Colliders& colliders) {
            for (Collider& collider : colliders) {
                if (collider.frames) {
                    std::erase_if(*collider.frames, lost);
                }
            }
        });
    }
    if (asset.points) {
        std::vector<NamedPoint> points = *asset.points;
        for (NamedPoint& point : points) {
            if (point.frames) {
                std::erase_if(*point.frames, lost);
            }
        }
        asset.points = std::move(points);
    }
    if (!asset.art->durations.empty() || !asset.art->animations.empty()) {
        Art art = *asset.art;
        if (!art.durations.empty()) {
            art.durations.resize(asset.frames, art.durations.back());
        }
        std::erase_if(art.animations, [&](const Clip& clip) { return lost(clip.last); });
        asset.art = std::move(art);
    }
}

void keepWithinFrames(Sprite& sprite, int frames)
{
    sprite.frame = std::min(sprite.frame, frames - 1);
    if (sprite.animation && std::max(sprite.animation->first, sprite.animation->last.value_or(0)) >= frames) {
        Animation animation = *sprite.animation;
        animation.first = std::min(animation.first, frames - 1);
        animation.last.reset();
        sprite.animation = animation;
    }
}

} // namespace

Asset withColliders(Asset asset, const std::function<void(Colliders&)>& edit)
{
    Colliders colliders = asset.collidersOrDefault();
    edit(colliders);
    if (colliders != asset.collidersOrDefault()) {
        asset.colliders = std::move(colliders);
    }
    return asset;
}

bool editAsset(Document& document, SpriteId user, const Text& name, const std::function<void(Asset&)>& edit)
{
    Transaction step(document);
    // The copy that fills a solid cell is made from its tile again, and would lose the edit.
    const Shared<Asset> before = originalOf(document.scene(), document.sprite(user).asset);
    Asset asset = *before;
    edit(asset);
    const int frames = asset.frames;
    if (frames != before->frames) {
        dropLostFrames(asset);
    }
    const auto adjust = [frames](Sprite& sprite) { keepWithinFrames(sprite, frames); };
    const bool done = before->name.empty() ? step.setAsset(user, std::move(asset), adjust)
                                           : step.replaceAsset(before->name, std::move(asset), adjust);
    step.commit(name);
    return done;
}

void showFrame(Document& document, const std::function<int(const Sprite&)>& frame, Run run)
{
    editSelection(
        document, Text::tr("Change %1").arg(Text::tr("Frame")), [&](Sprite& sprite) { sprite.frame = frame(sprite); },
        run);
}

std::size_t userCount(const Scene& scene, const Shared<Asset>& asset)
{
    if (asset->name.empty()) {
        return 1;
    }
    if (scene.settings.map) {
        return spritesOfTile(scene, asset).size();
    }
    return std::ranges::count_if(scene.sprites,
                                 [&](const Sprite& sprite) { return sprite.asset.get() == asset.get(); });
}

std::vector<std::string> layersOf(const Scene& scene)
{
    std::set<std::string> layers;
    const auto note = [&](const Asset& asset) {
        for (const Collider& collider : asset.collidersOrDefault()) {
            layers.insert(collider.layer);
        }
    };
    for (const Shared<Asset>& asset : scene.assets) {
        note(*asset);
    }
    for (const Sprite& sprite : scene.sprites) {
        if (sprite.asset->name.empty()) {
            note(*sprite.asset);
        }
    }
    for (const auto& [a, b] : scene.settings.ignore) {
        layers.insert({a, b});
    }
    return {layers.begin(), layers.end()};
}

QStringList layerSuggestions(const Asset& asset)
{
    QStringList layers{QStringLiteral("default"), QStringLiteral("body"), QStringLiteral("hurt"),
                       QStringLiteral("hit")};
    for (const Collider& collider : asset.collidersOrDefault()) {
        layers << QString::fromStdString(collider.layer);
    }
    layers.removeDuplicates();
    return layers;
}

} // namespace graze::app
