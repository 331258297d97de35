#include "document/collider_edits.h"

#include "document/sprite_edits.h"
#include "document/tidy.h"

#include <graze/experimental/basics.h>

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

Asset withShape(const Asset& asset, int collider, const Shape& shape)
{
    return withColliders(asset, [&](Colliders& colliders) { colliders[collider].setShape(shape, asset.frameSize()); });
}

Asset withNewCollider(Asset asset, Collider collider)
{
    Colliders colliders = asset.hasImage() ? *asset.colliders : asset.collidersOrDefault();
    colliders.push_back(std::move(collider));
    asset.colliders = std::move(colliders);
    return asset;
}

void setExists(Collider& collider, int frameCount, int first, int last, bool exists)
{
    std::vector<int> frames;
    bool same = true;
    for (int frame = 0; frame < frameCount; ++frame) {
        const bool did = collider.existsOn(frame);
        const bool does = frame >= first && frame <= last ? exists : did;
        same = same && does == did;
        if (does) {
            frames.push_back(frame);
        }
    }
    if (!same) {
        collider.frames = std::ssize(frames) == frameCount ? std::nullopt : std::optional(std::move(frames));
    }
}

bool movePivot(Transaction& edit, SpriteId user, Asset asset, Vec2 pivot)
{
    if (pivot != asset.pivotOrCenter()) {
        asset.pivot = pivot;
    }
    const Shared<Asset> moved = std::move(asset);
    return edit.setAsset(user, moved, [&](Sprite& sprite) {
        const Vec2 corner = sprite.placement().toWorld({});
        sprite.asset = moved;
        pin(sprite, {}, corner);
    });
}

bool editAsset(Document& document, SpriteId user, const Text& name, const std::function<void(Asset&)>& edit)
{
    Transaction step(document);
    Asset asset = *document.sprite(user).asset;
    const int oldFrames = asset.frames;
    edit(asset);
    const int frames = asset.frames;
    if (frames != oldFrames) {
        dropLostFrames(asset);
    }
    const bool done = step.setAsset(user, std::move(asset), [&](Sprite& sprite) { keepWithinFrames(sprite, frames); });
    step.commit(name);
    return done;
}

void editCollider(Document& document, SpriteId user, int collider, const Text& name,
                  const std::function<void(Collider&)>& edit)
{
    editAsset(document, user, name, [&](Asset& asset) {
        asset = withColliders(asset, [&](Colliders& colliders) {
            if (collider >= 0 && collider < std::ssize(colliders)) {
                edit(colliders[collider]);
            }
        });
    });
}

void nudgeCollider(Document& document, SpriteId user, int collider, int vertex, Vec2 by)
{
    const Sprite sprite = document.sprite(user);
    const Vec2 move = sprite.placement().turnBack(by);
    Shape shape = sprite.asset->collidersOrDefault()[collider].shape(sprite.asset->frameSize());
    if (vertex >= 0) {
        Vec2& point = std::get<Polygon>(shape).points[vertex];
        point = shifted(point, move);
    } else {
        shape = tidied(translated(shape, move));
    }
    Transaction edit(document);
    edit.setAsset(user, withShape(*sprite.asset, collider, shape));
    edit.commit(Text::tr("Move Collider"), Run::NudgeCollider);
}

void deleteCollider(Document& document, SpriteId user, int collider, int vertex)
{
    editAsset(document, user, vertex >= 0 ? Text::tr("Delete Vertex") : Text::tr("Delete Collider"), [&](Asset& asset) {
        asset = withColliders(asset, [&](Colliders& colliders) {
            if (vertex >= 0) {
                std::vector<Vec2>& points = std::get<Polygon>(colliders[collider].geometry).points;
                points.erase(points.begin() + vertex);
            } else {
                colliders.erase(colliders.begin() + collider);
            }
        });
    });
}

void insertVertex(Document& document, SpriteId user, int collider, int vertex)
{
    editCollider(document, user, collider, Text::tr("Insert Vertex"), [&](Collider& edited) {
        std::vector<Vec2>& points = std::get<Polygon>(edited.geometry).points;
        points.insert(points.begin() + vertex + 1, (points[vertex] + points[(vertex + 1) % points.size()]) / 2);
    });
}

void giveBound(Document& document, bool round)
{
    const Collider bound = round ? Collider{.geometry = CircleCollider{}} : Collider{};
    const Text name = round ? Text::tr("Circular Bound") : Text::tr("Rectangular Bound");
    Transaction edit(document);
    edit.editAssets(document.selection(), [&](const Shared<Asset>& asset) {
        return withColliders(*asset, [&](Colliders& colliders) { colliders = {bound}; });
    });
    edit.commit(name);
}

void copyFromPreviousFrame(Document& document, SpriteId user)
{
    const int frame = document.sprite(user).frame;
    editAsset(document, user, Text::tr("Copy from Previous Frame"), [&](Asset& asset) {
        const int previous = (frame + asset.frames - 1) % asset.frames;
        asset = withColliders(asset, [&](Colliders& colliders) {
            for (Collider copy : asset.collidersOrDefault()) {
                if (copy.existsOn(previous) && !copy.existsOn(frame)) {
                    copy.frames = std::vector{frame};
                    if (std::ranges::find(colliders, copy) == colliders.end()) {
                        colliders.push_back(std::move(copy));
                    }
                }
            }
        });
    });
}

void showFrame(Document& document, const std::function<int(const Sprite&)>& frame)
{
    editSelection(
        document, Text::tr("Change %1").arg(Text::tr("Frame")), [&](Sprite& sprite) { sprite.frame = frame(sprite); },
        Run::Frame);
}

std::size_t userCount(const Scene& scene, const Shared<Asset>& asset)
{
    if (asset->name.empty()) {
        return 1;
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
    QStringList layers{QStringLiteral("default"), QStringLiteral("hurt"), QStringLiteral("hit")};
    for (const Collider& collider : asset.collidersOrDefault()) {
        layers << QString::fromStdString(collider.layer);
    }
    layers.removeDuplicates();
    return layers;
}

} // namespace graze::app
