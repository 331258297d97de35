#pragma once

#include "formats/aseprite/document.h"

/// User data as `properties`, under the keys that Aseprite's JSON export gives it.
namespace graze::aseprite {

[[nodiscard]] bool isBlank(const UserData& data);

/// `color`, `data` and `properties`, as far as it has them.
[[nodiscard]] Kept keptOf(const UserData& data);

/// These two leave out the color, as the import of an export does: every tag and slice has one.
/// A key adds its `center` and `pivot`.
[[nodiscard]] Kept keptOf(const Tag& tag);
[[nodiscard]] Kept keptOf(const KeyedSlice& slice, const SliceKey& key);

/// The sprite's own, and `layers` if one of them or of their cels has any.
[[nodiscard]] Kept keptOf(const Document& document);

} // namespace graze::aseprite
