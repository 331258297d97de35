#pragma once

#include "formats/tiled/assets.h"
#include "formats/tiled/node.h"

namespace graze::tiled {

/// The tilesets that stand in one file: a tileset's own, or those that a map embeds. Its layers are not read.
class TilesetFile {
public:
    struct Entry {
        std::shared_ptr<const Tileset> tileset;
        Node node;
        std::optional<std::size_t> index; ///< Among all of a map's tilesets.
    };

    /// `text` is the content of `path`. Throws `Refused`.
    TilesetFile(std::string_view text, const std::string& path, Input& input);
    TilesetFile(const TilesetFile&) = delete;
    TilesetFile& operator=(const TilesetFile&) = delete;

    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    /// The tileset of a linked tile, or null. One that a map has renamed is known by its image.
    [[nodiscard]] const Entry* find(const Asset& asset) const;
    [[nodiscard]] AssetMaker& assets() { return m_assets; }
    [[nodiscard]] Node root() const { return m_document.root(); }

    /// Tiled 1.9 says `class`, and other versions `type`.
    [[nodiscard]] std::string classKey() const;
    /// Before Tiled 1.2, `tiles` is an object with the IDs as its keys, and their properties stand apart.
    [[nodiscard]] bool isOldJson(const Entry& entry) const;
    /// Tiled before 1.12 takes a capsule for a rectangle.
    [[nodiscard]] bool holdsCapsules() const;

private:
    Input& m_input;
    Document m_document;
    Progress m_progress;
    AssetMaker m_assets;
    std::vector<Entry> m_entries;
};

} // namespace graze::tiled
