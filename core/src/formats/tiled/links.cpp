#include "formats/tiled/links.h"

#include "formats/tiled/tileset_file.h"

#include <charconv>

namespace graze::tiled {
namespace {

constexpr std::string_view beforeId = "tile ";
constexpr std::string_view beforeTileset = " of ";

std::optional<int> takeTileId(std::string_view& text)
{
    int id = -1;
    text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), id).ptr - text.data());
    return id >= 0 ? std::optional(id) : std::nullopt;
}

template <class Pick>
Result<std::vector<Shared<Asset>>> tilesFrom(const std::string& path, Input& input, const Pick& pick)
{
    return input.text(path).and_then([&](const std::string& text) {
        return unlessRefused(path, [&] {
            TilesetFile file(text, path, input);
            return pick(file);
        });
    });
}

} // namespace

std::optional<TilePart> TilePart::of(const Source& source)
{
    // A picture of an atlas can be named so too, but its frame is not named by a number alone.
    const auto isId = [](const FrameRecord& frame) {
        std::string_view name = frame.name;
        return takeTileId(name) && name.empty();
    };
    std::string_view rest = source.part;
    if (source.file.empty() || !rest.starts_with(beforeId) || source.frames.empty() || !isId(source.frames.front())) {
        return std::nullopt;
    }
    rest.remove_prefix(beforeId.size());
    const std::optional<int> id = takeTileId(rest);
    if (!id || !(rest.empty() || rest.starts_with(beforeTileset))) {
        return std::nullopt;
    }
    return rest.empty() ? TilePart{*id} : TilePart{*id, std::string(rest.substr(beforeTileset.size()))};
}

std::string TilePart::text() const
{
    return std::string(beforeId) + std::to_string(id) + (embeddedAs ? std::string(beforeTileset) + *embeddedAs : "");
}

std::vector<int> tilesShown(const Asset& asset)
{
    const int own = TilePart::of(*asset.link).value_or(TilePart()).id;
    std::vector<int> tiles(asset.frames, own);
    for (std::size_t frame = 0; frame < std::min(tiles.size(), asset.link->frames.size()); ++frame) {
        std::string_view name = asset.link->frames[frame].name;
        tiles[frame] = takeTileId(name).value_or(own);
    }
    return tiles;
}

std::map<int, std::vector<int>> framesByTile(const std::vector<int>& shown)
{
    std::map<int, std::vector<int>> frames;
    for (std::size_t frame = 0; frame < shown.size(); ++frame) {
        frames[shown[frame]].push_back(static_cast<int>(frame));
    }
    return frames;
}

Result<std::vector<Shared<Asset>>> readTiles(const std::string& file, Input& input)
{
    return tilesFrom(file, input, [](TilesetFile& read) {
        for (const TilesetFile::Entry& entry : read.entries()) {
            for (const int id : read.assets().tileIds(*entry.tileset)) {
                static_cast<void>(read.assets().tile(*entry.tileset, id));
            }
        }
        return read.assets().takeNamed();
    });
}

Result<std::vector<Shared<Asset>>> rereadTiles(const std::string& file, const std::vector<const Asset*>& linked,
                                               Input& input)
{
    return tilesFrom(file, input, [&](TilesetFile& read) {
        std::vector<Shared<Asset>> fresh;
        for (const Asset* asset : linked) {
            const std::optional<TilePart> part = TilePart::of(*asset->link);
            const TilesetFile::Entry* entry = read.find(*asset);
            fresh.push_back(part && entry != nullptr
                                ? read.assets().tile(*entry->tileset, part->id, asset->art->stretch).asset
                                : Shared<Asset>());
        }
        return fresh;
    });
}

} // namespace graze::tiled
