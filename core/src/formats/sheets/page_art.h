#pragma once

#include "formats/sheets/sheet.h"

namespace graze {

/// The page's image, not yet cut into frames.
[[nodiscard]] Art artOfPage(const SheetPage& page, Input& input, Summary& summary);

} // namespace graze
