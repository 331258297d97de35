#pragma once

#include "formats/tiled/model.h"

/// The user's own data, between Tiled's properties and a scene's.
namespace graze::tiled {

/// `own`, and whatever of `inherited` it does not override.
[[nodiscard]] Properties merged(Properties own, Properties inherited);
/// A class becomes the property `class`, unless the user has one of that name.
[[nodiscard]] Properties withClass(Properties properties, const std::string& type);
/// What an asset has of its tile and of that tile's tileset.
[[nodiscard]] Properties tileProperties(const Tileset& tileset, const Tile& tile);
/// Takes out the property, if it is a string, and gives its text.
[[nodiscard]] std::string takeText(Properties& properties, const std::string& name);
/// About how much memory they take.
[[nodiscard]] std::size_t bytesOf(const Properties& properties);

[[nodiscard]] std::string asJson(const Properties& properties);
[[nodiscard]] Kept asKept(const Properties& properties);
/// Data that is not an object becomes the one property `properties`.
[[nodiscard]] Properties fromKept(const Kept& kept);

/// A value as Tiled holds it. Lists and objects are strings of JSON, because Tiled needs a project's types for them.
struct TypedValue {
    std::string type;
    std::string text;
};

[[nodiscard]] TypedValue typedValue(const std::string& json);
/// The list that Tiled's JSON has for them. Empty if there are none.
[[nodiscard]] std::string propertiesJson(const Properties& properties);

} // namespace graze::tiled
