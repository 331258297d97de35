#include "formats/tiled/tileset_copy.h"

#include "formats/common/asset_list.h"
#include "formats/tiled/export_losses.h"
#include "formats/tiled/links.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/relocate.h"
#include "formats/tiled/respell.h"
#include "formats/tiled/shape_copy.h"
#include "formats/tiled/shape_draft.h"
#include "formats/tiled/source_text.h"

#include <graze/experimental/json_writer.h>
#include <graze/experimental/physics.h>
#include <graze/experimental/write_back.h>
#include <graze/polygon.h>

#include <array>

namespace graze::tiled {
namespace {

constexpr Cause plainShapesDropped{
    "export-plain-shapes",
    GRAZE_TEXT("Problem",
               "%1 plain shapes are left out, because they are not tiles of the tileset. The first is “%2”."),
    "%1 plain shape, “%2”, is left out, because it is not a tile of the tileset."};
constexpr Cause fillsDropped{
    "export-solid-fills",
    GRAZE_TEXT("Problem", "%1 tiles get no shape, because only the map declares them solid. The first is “%2”."),
    "%1 tile, “%2”, gets no shape, because only the map declares it solid."};
constexpr Cause propertiesDiffer{
    "export-tile-properties",
    GRAZE_TEXT(
        "Problem",
        "%1 tiles have other properties in the scene than in the tileset. The tileset's are kept. The first is “%2”."),
    "%1 tile, “%2”, has other properties in the scene than in the tileset. The tileset's are kept."};
constexpr Cause tilesetUnread{
    "export-tileset-unread",
    GRAZE_TEXT("Problem", "The tileset “%1” cannot be read any more, so a new one is made from the scene.")};

/// Empty unless all assets with an image, solid copies aside, are tiles of one tileset.
std::vector<const Asset*> tilesOfOneTileset(const AssetList& list)
{
    const auto tilesetOf = [](const Asset& asset) {
        return std::pair(asset.link->file, TilePart::of(*asset.link).value_or(TilePart()).embeddedAs);
    };
    std::vector<const Asset*> tiles;
    for (const NamedAsset& named : list.assets) {
        if (isLinkedTile(*named.asset) && (tiles.empty() || tilesetOf(*named.asset) == tilesetOf(*tiles.front()))) {
            tiles.push_back(named.asset);
        } else if (named.asset->hasImage() && named.asset->solidCopyOf.empty()) {
            return {};
        }
    }
    return tiles;
}

Asset inConvexPieces(Asset asset, const ExportOptions& options)
{
    std::vector<Collider> colliders;
    for (const Collider& collider : asset.collidersOrDefault()) {
        const std::vector<Shape> pieces = exportedPieces(collider.shape(asset.frameSize()), options);
        for (const Shape& piece : pieces) {
            colliders.push_back(collider);
            if (pieces.size() > 1 || (options.pixelsPerMeter > 0 && std::holds_alternative<Polygon>(piece))) {
                colliders.back().setShape(piece, asset.frameSize());
            }
        }
    }
    asset.colliders = std::move(colliders);
    return asset;
}

/// One of a map's tilesets as a file of its own. `map` tells the versions.
std::string extracted(const std::string& text, const Node& map, std::size_t index)
{
    constexpr std::array<std::string_view, 3> order{"version", "tiledversion", "name"};
    if (map.xml()) {
        const XmlText root = XmlText::document(text).child(0);
        XmlText tileset = root.child(root.find("tileset").at(index));
        tileset.unset("firstgid");
        for (const char* key : {"version", "tiledversion"}) {
            if (map.has(key)) {
                tileset.set(key, map.text(key), order);
            }
        }
        tileset.moveToMargin();
        const std::string lineBreak = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
        return std::string(xmlDeclaration) + lineBreak + tileset.text() + lineBreak;
    }
    JsonText tileset = JsonText::document(text).member("tilesets", "[]").child(index);
    tileset.unset("firstgid");
    tileset.set("type", jsonString("tileset"));
    for (const char* key : {"version", "tiledversion"}) {
        if (map.has(key)) {
            tileset.set(key, map.json()[key].json());
        }
    }
    return JsonLayout().laidOut(tileset.text());
}

/// What starts at a root, a drive or a scheme such as `qrc:` means the same in every folder.
PathChange pathsFor(const ExportRequest& request, const std::string& from, const Input& input)
{
    return [&request, &input, folder = folderOf(from)](const std::string& path) {
        const bool isFixed = path.empty() || path.find_first_of("/\\") == 0 || path.find(':') != std::string::npos;
        return isFixed ? path : request.pathTo(input.resolve(path, folder));
    };
}

std::optional<std::string> editedCopy(const ExportRequest& request, const std::vector<const Asset*>& tiles,
                                      const SourceText& source, bool asJson, Input& input, Summary& summary)
{
    const std::string& path = tiles.front()->link->file;
    TilesetFile file(source.text(), path, input);
    const TilesetFile::Entry* entry = file.find(*tiles.front());
    if (entry == nullptr) {
        return std::nullopt;
    }
    ShapeDraft draft(file, summary);
    for (const Asset* tile : tiles) {
        request.stopIfCancelled();
        if (const Asset asset = inConvexPieces(*tile, request.options);
            hasEditedTileShapes(asset) && !repeatsAnEdit(*tile, tiles)) {
            draft.add(asset);
        }
        const Tile& listed = entry->tileset->tile(TilePart::of(*tile->link).value_or(TilePart()).id);
        if (fromKept(tile->kept) != fromKept(asKept(tileProperties(*entry->tileset, listed)))) {
            summary.count(propertiesDiffer, 1, tile->name);
        }
    }
    std::string text = draft.applyTo(source.text());
    draft.requireIn(TilesetFile(text, path, input));
    if (entry->index) {
        text = extracted(text, file.root(), *entry->index);
    }
    if (folderOf(request.path) != folderOf(path)) {
        text = relocated(text, pathsFor(request, path, input));
    }
    if (asJson != file.root().xml().empty()) {
        const Document document(text, path);
        if (asJson && text.find("<!--") != std::string::npos) {
            summary.count(unknownPartDropped, 1, "<!-- -->");
        }
        return asJson ? respelledAsJson(document.root(), summary) : respelledAsXml(document.root(), summary);
    }
    return entry->index ? text : source.encoded(text);
}

} // namespace

std::optional<std::string> copyOfTileset(const ExportRequest& request, bool asJson, Summary& summary)
{
    const AssetList list = listAssets(request.scene);
    const std::vector<const Asset*> tiles = tilesOfOneTileset(list);
    if (tiles.empty()) {
        return std::nullopt;
    }
    const std::string& path = tiles.front()->link->file;
    Input input(request.files, request.job);
    Summary notes;
    const auto copy = input.bytes(path).and_then(SourceText::decode).and_then([&](const SourceText& source) {
        return unlessRefused(path, [&] { return editedCopy(request, tiles, source, asJson, input, notes); });
    });
    if (!copy || !*copy) {
        summary.add({tilesetUnread, {fileNameOf(path)}, {}});
        return std::nullopt;
    }
    summary = std::move(notes);
    for (const NamedAsset& named : list.assets) {
        if (!named.asset->hasImage()) {
            summary.count(plainShapesDropped, 1, named.name);
        } else if (!named.asset->solidCopyOf.empty()) {
            summary.count(fillsDropped, 1, named.asset->solidCopyOf);
        }
        countPoints(named, summary);
    }
    return *copy;
}

} // namespace graze::tiled
