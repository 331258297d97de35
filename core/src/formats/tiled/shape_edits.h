#pragma once

#include "formats/tiled/json_text.h"
#include "formats/tiled/model.h"
#include "formats/tiled/xml_text.h"

/// Changes to the collision objects of a tileset, and how they go into its text.
namespace graze::tiled {

struct EditedObject {
    Object object;
    std::optional<std::size_t> origin; ///< The one in `TileEdit::before` whose text it starts from.
    bool isCopy = false;               ///< It is added, and its origin only lends its name and properties.
};

struct TileEdit {
    std::vector<Object> before;
    std::vector<EditedObject> after; ///< Those that stay, in their order, and then the new ones.
};

struct TilesetEdit {
    std::vector<int> listed; ///< The tiles that the text has an entry for, in its order.
    std::map<int, TileEdit> tiles;
    std::string classKey = "type";
    bool isOldJson = false; ///< See `TilesetFile::isOldJson`.

    /// Where each tile's entry is among `listed`. Of two for one tile, the last counts.
    [[nodiscard]] std::map<int, std::size_t> entries() const;
    /// Where a new entry goes.
    [[nodiscard]] std::size_t placeFor(int id) const;
    /// Once the user has rearranged the tiles, Tiled lists even those with nothing to say, to keep their order.
    [[nodiscard]] bool needsEveryEntry() const { return !std::is_sorted(listed.begin(), listed.end()); }
};

void applyEdit(XmlText& tileset, const TilesetEdit& edit);
void applyEdit(JsonText& tileset, const TilesetEdit& edit);

/// The numbers of `after` that differ from those of `before`, by Tiled's keys.
[[nodiscard]] std::vector<std::pair<std::string_view, double>> changedNumbers(const Object& before,
                                                                              const Object& after);
/// The element, or the key, that tells the kind. Empty for a rectangle.
[[nodiscard]] std::string_view markerOf(Object::Kind kind);

/// The properties that are new or have another value. Only those that say whether a shape is one-way are edited.
[[nodiscard]] Properties changedFlags(const Object& before, const Object& after);

} // namespace graze::tiled
