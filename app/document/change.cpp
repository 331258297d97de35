#include "document/change.h"

#include <algorithm>

namespace graze::app {
namespace {

/// Moves each sprite to its new id in a list of `size`. Those with none are dropped.
void renumber(std::vector<Sprite>& sprites, const std::vector<SpriteId>& newIds, std::size_t size)
{
    std::vector<Sprite> moved(size);
    for (SpriteId id = 0; id < newIds.size(); ++id) {
        if (newIds[id] != noSprite) {
            moved[newIds[id]] = std::move(sprites[id]);
        }
    }
    sprites = std::move(moved);
}

void insertSprites(SpliceSprites& splice, Scene& scene, World& world)
{
    const std::size_t size = scene.sprites.size() + splice.ids.size();
    std::vector<SpriteId> newIds;
    auto next = splice.ids.begin();
    for (SpriteId id = 0; id < size; ++id) {
        if (next != splice.ids.end() && *next == id) {
            ++next;
        } else {
            newIds.push_back(id);
        }
    }
    renumber(scene.sprites, newIds, size);
    for (std::size_t i = 0; i < splice.ids.size(); ++i) {
        scene.sprites[splice.ids[i]] = std::move(splice.sprites[i]);
    }
    splice.sprites = {};
    world.rearrange(newIds);
}

void removeSprites(SpliceSprites& splice, Scene& scene, World& world)
{
    std::vector<SpriteId> newIds(scene.sprites.size());
    splice.sprites.reserve(splice.ids.size());
    for (const SpriteId id : splice.ids) {
        splice.sprites.push_back(std::move(scene.sprites[id]));
        newIds[id] = noSprite;
    }
    SpriteId size = 0;
    for (SpriteId& id : newIds) {
        id = id == noSprite ? noSprite : size++;
    }
    renumber(scene.sprites, newIds, size);
    world.rearrange(newIds);
}

/// Hiding or locking a map's layer must not cost a search for its hits.
bool differOnlyOnScreen(const Sprite& a, Sprite b)
{
    b.visible = a.visible;
    b.locked = a.locked;
    return a.asset.get() == b.asset.get() && a == b;
}

struct ChangeApplier {
    Scene& scene;
    World& world;

    void operator()(SwapSprites& swap) const
    {
        bool concernsWorld = false;
        for (std::size_t i = 0; i < swap.ids.size(); ++i) {
            std::swap(scene.sprites[swap.ids[i]], swap.sprites[i]);
            concernsWorld = concernsWorld || !differOnlyOnScreen(scene.sprites[swap.ids[i]], swap.sprites[i]);
        }
        if (concernsWorld) {
            world.update(swap.ids);
        }
    }

    void operator()(SpliceSprites& splice) const
    {
        if (splice.sprites.empty()) {
            removeSprites(splice, scene, world);
        } else {
            insertSprites(splice, scene, world);
        }
    }

    void operator()(ReorderSprites& order) const
    {
        renumber(scene.sprites, order.newIds, scene.sprites.size());
        world.rearrange(order.newIds);
        std::vector<SpriteId> inverse(order.newIds.size());
        for (SpriteId id = 0; id < inverse.size(); ++id) {
            inverse[order.newIds[id]] = id;
        }
        order.newIds = std::move(inverse);
    }

    void operator()(SwapAssets& swap) const { std::swap(scene.assets, swap.assets); }

    void operator()(SwapSettings& swap) const
    {
        std::swap(scene.settings, swap.settings);
        if (scene.settings.method != swap.settings.method || scene.settings.ignore != swap.settings.ignore) {
            world.rebuild();
        }
    }
};

bool isIdle(const Change& change, const Scene& scene)
{
    if (const auto* swap = std::get_if<SwapSprites>(&change)) {
        return std::ranges::equal(swap->ids, swap->sprites,
                                  [&](SpriteId id, const Sprite& sprite) { return scene.sprites[id] == sprite; });
    }
    if (const auto* splice = std::get_if<SpliceSprites>(&change)) {
        return splice->ids.empty();
    }
    if (const auto* order = std::get_if<ReorderSprites>(&change)) {
        return std::ranges::is_sorted(order->newIds);
    }
    if (const auto* swap = std::get_if<SwapAssets>(&change)) {
        return swap->assets == scene.assets;
    }
    return std::get<SwapSettings>(change).settings == scene.settings;
}

} // namespace

void applyChange(Change& change, Scene& scene, World& world)
{
    std::visit(ChangeApplier{scene, world}, change);
}

bool areIdle(const std::vector<Change>& changes, const Scene& scene)
{
    // Ids from before a renumbering may be out of range now, so those changes are asked first.
    const auto idle = [&](const Change& change) { return isIdle(change, scene); };
    return std::ranges::all_of(changes, [&](const Change& change) { return !renumbers(change) || idle(change); }) &&
           std::ranges::all_of(changes, idle);
}

bool renumbers(const Change& change)
{
    return std::holds_alternative<SpliceSprites>(change) || std::holds_alternative<ReorderSprites>(change);
}

bool touchTheSame(const Change& a, const Change& b)
{
    const auto* swap = std::get_if<SwapSprites>(&a);
    return a.index() == b.index() && !renumbers(a) && (swap == nullptr || swap->ids == std::get<SwapSprites>(b).ids);
}

} // namespace graze::app
