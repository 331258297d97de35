#pragma once

#include "formats/graze/field_reader.h"

namespace graze {

/// An asset's `source`. Its path is only in `written`.
[[nodiscard]] Source readLink(FieldReader& in);

/// A hash, in hexadecimal.
[[nodiscard]] std::uint64_t readPrint(FieldReader& in);

} // namespace graze
