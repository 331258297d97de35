#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace graze {

/// Takes zlib and gzip, and stops after `most` bytes, however far the data would expand. None if it is damaged.
[[nodiscard]] std::optional<std::string> inflated(std::string_view packed, std::size_t most);

} // namespace graze
