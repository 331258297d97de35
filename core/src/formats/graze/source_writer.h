#pragma once

#include <graze/asset.h>
#include <graze/experimental/json_writer.h>

namespace graze::writing {

/// Writes an asset's `source`, with `path` for its file and its lists in `layout`.
void putLink(JsonWriter& out, const Source& source, std::string_view path, JsonWriter::Layout layout);

/// A hash, in hexadecimal.
[[nodiscard]] std::string printText(std::uint64_t print);

} // namespace graze::writing
