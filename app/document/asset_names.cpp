#include "document/asset_names.h"

#include <graze/experimental/export_parts.h>

#include <algorithm>

namespace graze::app {

bool renameAsset(Document& document, const std::string& oldName, const std::string& newName)
{
    Transaction edit(document);
    if (std::ranges::any_of(document.scene().assets,
                            [&](const Shared<Asset>& other) { return other->name == newName; })) {
        return false;
    }
    renameWithExports(edit, document, [&] {
        edit.editAssets([&](const Asset& asset) -> std::optional<Asset> {
            if (asset.name != oldName && asset.solidCopyOf != oldName) {
                return std::nullopt;
            }
            Asset renamed = asset;
            (asset.name == oldName ? renamed.name : renamed.solidCopyOf) = newName;
            return renamed;
        });
    });
    edit.commit(Text::tr("Rename %1").arg(oldName));
    return true;
}

void renameWithExports(Transaction& edit, const Document& document, const std::function<void()>& rename)
{
    const Scene& scene = document.scene();
    if (scene.settings.exports.empty()) {
        rename();
        return;
    }
    // Names do not decide the order of these lists.
    const std::vector<std::string> before = exportableAssets(scene);
    rename();
    const std::vector<std::string> after = exportableAssets(scene);
    SceneSettings settings = scene.settings;
    for (SavedExport& saved : settings.exports) {
        if (const auto old = std::ranges::find(before, saved.options.asset); old != before.end()) {
            saved.options.asset = after[old - before.begin()];
        }
    }
    if (settings != scene.settings) {
        edit.setSettings(std::move(settings));
    }
}

} // namespace graze::app
