#pragma once

#include "formats/template/value.h"

#include <graze/asset.h>

namespace graze {

/// The fields, and after them the user's own data of an object twice: `properties` by key, and `data` as a list.
[[nodiscard]] TemplateFields withDataFields(TemplateFields fields, const Kept& kept);

} // namespace graze
