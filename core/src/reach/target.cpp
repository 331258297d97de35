#include "base/text.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/hitboxes.h>
#include <graze/experimental/reach.h>

#include <algorithm>

namespace graze {
namespace {

/// Around the opaque pixels, or the whole frame where there are none.
RectCollider boxAroundArt(const Asset& asset, int frame)
{
    const Image image = frameImage(asset, frame);
    std::optional<Box> box;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const std::uint32_t alpha = image.pixels[static_cast<std::size_t>(y) * image.width + x] >> 24;
            if (static_cast<int>(alpha) >= asset.art->alphaThreshold) {
                const Box pixel{1.0 * x, 1.0 * y, x + 1.0, y + 1.0};
                box = united(box.value_or(pixel), pixel);
            }
        }
    }
    const Vec2 stretch = asset.art->stretch;
    return box ? RectCollider{box->left * stretch.x, box->top * stretch.y, box->width() * stretch.x,
                              box->height() * stretch.y}
               : RectCollider{};
}

/// The sprite's own frame, or else the first, that has a collider on the layer.
std::optional<int> frameWithLayer(const Sprite& sprite, const std::string& layer)
{
    std::optional<int> first;
    for (const Collider& collider : *sprite.asset->colliders) {
        if (collider.layer != layer) {
            continue;
        }
        if (collider.existsOn(sprite.frame)) {
            return sprite.frame;
        }
        for (const int frame : collider.frames.value_or(std::vector<int>())) {
            first = std::min(first.value_or(frame), frame);
        }
    }
    return first;
}

} // namespace

std::vector<std::string> layersUsedBy(const Asset& asset)
{
    std::vector<std::string> layers;
    for (const Collider& collider : asset.collidersOrDefault()) {
        if (std::ranges::find(layers, collider.layer) == layers.end()) {
            layers.push_back(collider.layer);
        }
    }
    return layers;
}

Duel withTarget(Duel duel)
{
    std::vector<std::string> layers = layersUsedBy(*duel.opponent.asset);
    layers.insert(layers.begin(), "body");
    std::stable_partition(layers.begin(), layers.end(),
                          [](const std::string& layer) { return lowerAscii(layer).starts_with("hurt"); });
    std::erase_if(layers, [&](const std::string& layer) { return layer == duel.hitLayer || isHitboxLayer(layer); });
    layers.insert(layers.begin(), duel.hurtLayer);
    for (const std::string& layer : layers) {
        if (const std::optional<int> frame = frameWithLayer(duel.opponent, layer)) {
            duel.opponent.frame = *frame;
            duel.hurtLayer = layer;
            return duel;
        }
    }
    Asset asset = *duel.opponent.asset;
    asset.colliders = std::vector<Collider>{{boxAroundArt(asset, duel.opponent.frame), duel.hurtLayer}};
    duel.opponent.asset = std::move(asset);
    return duel;
}

} // namespace graze
