#include "dialogs/fit_dialog.h"

#include "dialogs/fit_window.h"
#include "document/transaction.h"
#include "words/sprite_names.h"

#include <graze/experimental/hitboxes.h>
#include <graze/experimental/tile_map.h>

#include <unordered_map>

namespace graze::app {
namespace {

/// A lesson calls a sprite by its name in the user's language, and so does the preview.
std::string fitTitleOf(const Scene& scene, const Sprite& sprite)
{
    const std::string& assetName = originalOf(scene, sprite.asset)->name;
    const bool goesByAsset = !assetName.empty() && !scene.settings.spriteNames.contains(sprite.name);
    return goesByAsset ? assetName : shownName(scene.settings, sprite.name).toStdString();
}

void fitOnBench(QWidget* parent, Workspace& workspace)
{
    Workbench& bench = workspace.bench();
    const Sprite* sprite = workspace.single();
    const std::string title = sprite != nullptr ? fitTitleOf(workspace.scene(), *sprite) : bench.title();
    const Shared<Asset> asset = bench.asset();
    FitTarget target = FitTarget::of(asset, title, bench.frame(), bench.clipIndex());
    if (const auto [first, last] = bench.range(); first != last) {
        const std::vector<int> frames = bench.frames();
        target.selected = std::minmax(frames[first], frames[last]);
    }
    std::string layer = bench.layer();
    std::string name;
    if (const std::optional<Track> track = bench.track(); track && track->kind == Part::Kind::Collider) {
        layer = track->layer;
        name = asset->collidersOrDefault()[track->members.front()].name;
    }
    FitDialog dialog(parent, {std::move(target)}, layer, name);
    if (dialog.exec() == QDialog::Accepted && bench.isOpen() && bench.asset().get() == asset.get()) {
        bench.edit(Text::tr("Fit Colliders"), [&](Asset& edited) { edited = *dialog.fitted(0); });
    }
}

/// Fitting again should replace the body that is there, whatever its layer is called.
std::string bodyLayerOf(const Asset& asset)
{
    const std::vector<Collider>& colliders = asset.collidersOrDefault();
    const auto body = std::ranges::find_if_not(colliders, isHitboxLayer, &Collider::layer);
    return body != colliders.end() ? body->layer : Collider().layer;
}

} // namespace

void fitSelected(QWidget* parent, Workspace& workspace)
{
    if (workspace.editsColliders() && workspace.bench().asset()->hasImage()) {
        fitOnBench(parent, workspace);
        return;
    }
    Document& document = workspace.document();
    std::vector<FitTarget> targets;
    std::unordered_map<const Asset*, std::size_t> places;
    Selection users = document.selection();
    std::erase_if(users, [&](SpriteId id) { return !document.sprite(id).asset->hasImage(); });
    for (const SpriteId id : users) {
        const Sprite& sprite = document.sprite(id);
        const Shared<Asset>& asset = originalOf(document.scene(), sprite.asset);
        if (places.emplace(asset.get(), targets.size()).second) {
            targets.push_back(FitTarget::of(asset, fitTitleOf(document.scene(), sprite), sprite.frame));
        }
    }
    if (targets.empty()) {
        emit workspace.message(Text::tr("Select a sprite with an image: a plain shape is its own collider."));
        return;
    }
    const std::string layer = bodyLayerOf(*document.sprite(users.front()).asset);
    FitDialog dialog(parent, std::move(targets), layer, {});
    if (dialog.exec() == QDialog::Accepted) {
        Transaction edit(document);
        edit.editAssets(users, [&](const Shared<Asset>& asset) {
            const auto place = places.find(asset.get());
            return place != places.end() ? dialog.fitted(place->second) : asset;
        });
        edit.commit(Text::tr("Fit Colliders"));
    }
}

} // namespace graze::app
