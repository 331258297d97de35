#include "panels/data_fields.h"

#include "document/collider_edits.h"
#include "document/sprite_edits.h"
#include "panels/property_fields.h"

#include <graze/experimental/tile_map.h>

namespace graze::app {

void addDataFields(Form& form, Workspace& workspace)
{
    Document& document = workspace.document();
    form.section({}, {});
    const Text ofSprite = Text::tr("Sprite data");
    form.dataRow(
        ofSprite, [&] { return firstSelected(workspace).kept; },
        [&, ofSprite](const Kept& kept) {
            editSelection(document, changeOf(ofSprite), [&](Sprite& sprite) { sprite.kept = kept; });
        },
        [&] { return workspace.single() != nullptr; });

    // A plain shape's asset is no thing of its own to the user, until its colliders are edited.
    const auto showsAsset = [&] {
        const Sprite* sprite = workspace.single();
        return sprite != nullptr &&
               (sprite->asset->hasImage() || !sprite->asset->name.empty() || sprite->asset->kept.extras);
    };
    const Text ofAsset = Text::tr("Asset data");
    form.dataRow(
        ofAsset, [&] { return originalOf(document.scene(), firstSelected(workspace).asset)->kept; },
        [&, ofAsset](const Kept& kept) {
            editAsset(document, workspace.selection().front(), changeOf(ofAsset),
                      [&](Asset& asset) { asset.kept = kept; });
        },
        showsAsset);

    const Text ofScene = Text::tr("Scene data");
    form.dataRow(
        ofScene, [&] { return document.scene().settings.kept; },
        [&, ofScene](const Kept& kept) {
            editSettings(document, changeOf(ofScene), [&](SceneSettings& settings) { settings.kept = kept; });
        },
        [&] { return workspace.selection().empty(); });
}

} // namespace graze::app
