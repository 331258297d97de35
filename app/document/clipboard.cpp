#include "document/clipboard.h"

#include "document/sprite_edits.h"
#include "io/image_files.h"

#include <graze/art.h>
#include <graze/files.h>

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include <unordered_set>

namespace graze::app {

void copySelection(const Document& document)
{
    Scene part;
    std::unordered_set<const Asset*> listed;
    for (const SpriteId id : document.selection()) {
        const Sprite& sprite = part.sprites.emplace_back(document.sprite(id));
        if (!sprite.asset->name.empty() && listed.insert(sprite.asset.get()).second) {
            part.assets.push_back(sprite.asset);
        }
    }
    if (!part.sprites.empty()) {
        QGuiApplication::clipboard()->setText(QString::fromStdString(sceneText(part, {})));
    }
}

bool pasteSprites(Document& document, const QMimeData& data, std::optional<Vec2> center)
{
    Result<LoadedScene> part = parseScene(data.text().toStdString(), {}, decodeImage);
    if (!part || part->scene.sprites.empty()) {
        return false;
    }
    // An image loader alone knows nothing of an animation's frames, nor of which way is up.
    editAssets(part->scene, [](Asset asset) -> std::optional<Asset> {
        if (!asset.art->sequence && !asset.art->upright) {
            return std::nullopt;
        }
        asset.art = reloadArt(*asset.art, programFiles());
        return asset;
    });
    std::vector<Sprite>& sprites = part->scene.sprites;
    if (center) {
        centerOn(sprites, *center);
    }
    const Text name = Text::tr("Paste %n sprite(s)", nullptr, std::ssize(sprites));
    Transaction edit(document);
    if (addSprites(edit, document, std::move(sprites))) {
        edit.commit(name);
    }
    return true;
}

} // namespace graze::app
