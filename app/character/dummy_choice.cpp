#include "character/dummy_choice.h"

#include "drawing/paths.h"
#include "words/text.h"

#include <graze/experimental/reach.h>

#include <algorithm>

namespace graze::app {
namespace {

constexpr std::size_t mostDummiesOfAKind = 200;

bool hasHurtboxes(const Asset& asset)
{
    static const std::string layer = Duel().hurtLayer;
    return std::ranges::find(*asset.colliders, layer, &Collider::layer) != asset.colliders->end();
}

/// The character in the scene: the selected sprite, if that has the edited asset.
const Sprite* characterInScene(const Workbench& bench)
{
    const Selection& selection = bench.document().selection();
    const Sprite* selected = selection.size() == 1 ? &bench.document().sprite(selection.front()) : nullptr;
    return selected != nullptr && selected->asset.get() == bench.asset().get() ? selected : nullptr;
}

/// How far the dummy's pivot lies below the character's. Pivots that someone has placed are taken to be at the feet.
double heightOnSameGround(const Sprite& dummy, const Asset& character)
{
    if (dummy.asset->pivot && character.pivot) {
        return 0;
    }
    const double toGround = character.frameSize().y - character.pivotOrCenter().y;
    return toGround - (frameBounds(dummy).bottom - dummy.placement().anchor().y);
}

} // namespace

QString DummyChoice::title() const
{
    switch (kind) {
    case Kind::Sprite: return QString::fromStdString(name);
    case Kind::Asset: return Text::tr("%1 (asset)").arg(name);
    case Kind::Itself: break;
    }
    return Text::tr("The character itself");
}

bool DummyChoice::isCurrent(const Scene& scene) const
{
    switch (kind) {
    case Kind::Sprite: return index < scene.sprites.size() && scene.sprites[index].name == name;
    case Kind::Asset: return index < scene.assets.size() && scene.assets[index]->name == name;
    case Kind::Itself: break;
    }
    return true;
}

std::vector<DummyChoice> dummyChoices(const Workbench& bench)
{
    const Scene& scene = bench.document().scene();
    std::vector<DummyChoice> best;
    std::vector<DummyChoice> sprites;
    std::vector<DummyChoice> assets;
    const auto offer = [&](std::vector<DummyChoice>& rest, DummyChoice::Kind kind, const std::string& name,
                           std::size_t index, const Shared<Asset>& asset) {
        std::vector<DummyChoice>& list = asset.get() != bench.asset().get() && hasHurtboxes(*asset) ? best : rest;
        if (list.size() < mostDummiesOfAKind) {
            list.push_back({kind, name, index});
        }
    };
    for (std::size_t id = 0; id < scene.sprites.size(); ++id) {
        offer(sprites, DummyChoice::Kind::Sprite, scene.sprites[id].name, id, scene.sprites[id].asset);
    }
    for (std::size_t i = 0; i < scene.assets.size(); ++i) {
        if (scene.assets[i].get() != bench.asset().get()) {
            offer(assets, DummyChoice::Kind::Asset, scene.assets[i]->name, i, scene.assets[i]);
        }
    }
    best.emplace_back();
    best.insert(best.end(), assets.begin(), assets.end());
    best.insert(best.end(), sprites.begin(), sprites.end());
    return best;
}

Sprite dummySprite(const Workbench& bench, const DummyChoice& choice)
{
    const Scene& scene = bench.document().scene();
    const Asset& character = *bench.asset();
    Sprite dummy{.asset = bench.asset(), .flipX = true};
    std::optional<double> height;
    if (choice.kind == DummyChoice::Kind::Asset) {
        dummy.asset = scene.assets[choice.index];
    } else if (choice.kind == DummyChoice::Kind::Sprite) {
        const Sprite& model = scene.sprites[choice.index];
        dummy = {.asset = model.asset,
                 .rotation = model.rotation,
                 .scale = model.scale,
                 .frame = model.frame,
                 .color = model.color,
                 .flipX = model.flipX,
                 .flipY = model.flipY};
        if (const Sprite* own = characterInScene(bench)) {
            dummy.scale /= own->scale;
            dummy.flipX = model.flipX != own->flipX;
            dummy.rotation = own->flipX ? -model.rotation : model.rotation;
            const Box a = frameBounds(*own);
            const Box b = frameBounds(model);
            if (a.top < b.bottom && b.top < a.bottom) {
                height = (model.placement().anchor().y - own->placement().anchor().y) / own->scale;
            }
        }
    }
    const Vec2 place{0, height ? *height : heightOnSameGround(dummy, character)};
    dummy.position = character.pivotOrCenter() + place - dummy.placement().anchor();
    return dummy;
}

} // namespace graze::app
