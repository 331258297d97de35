#pragma once

#include "formats/common/summary.h"
#include "formats/tiled/projection.h"
#include "formats/tiled/shape_edits.h"
#include "formats/tiled/tileset_file.h"

namespace graze::tiled {

/// The collision objects of one file's tilesets, as the edits of one asset after another are merged into them.
/// Several assets can stand for one tile: its stretched copies, and the animations that show it.
class ShapeDraft {
public:
    /// Both must outlive this.
    ShapeDraft(TilesetFile& file, Summary& summary) : m_file(file), m_summary(summary) {}

    /// `asset` is an edited tile of the file. False, with a note, if its colliders have no place there any more.
    bool add(const Asset& asset);

    /// Whether any tile that gives the asset its colliders is changed.
    [[nodiscard]] bool changes(const Asset& asset) const;
    [[nodiscard]] std::vector<int> changedTiles() const;
    /// `text` is the one that the file was read from.
    [[nodiscard]] std::string applyTo(const std::string& text) const;
    /// Throws `Refused` unless `saved`, which is read from that new text, has every object.
    void requireIn(const TilesetFile& saved) const;

private:
    using Entry = TilesetFile::Entry;

    [[nodiscard]] bool isInPlace(const Asset& asset, const Tileset& tileset);
    void addByFrames(const Asset& asset, const Entry& entry, int id);
    void merge(const Asset& asset, const Entry& entry, int id, const std::vector<Collider>& base,
               const std::vector<Collider>& mine);
    [[nodiscard]] Object objectFor(const Asset& asset, const Collider& collider, Object from, bool isReshaped,
                                   const std::optional<Projection>& projection);

    TilesetFile& m_file;
    Summary& m_summary;
    std::map<const Entry*, TilesetEdit> m_edits;
};

} // namespace graze::tiled
