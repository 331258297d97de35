#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace graze::tiled {

/// From a path as a file spells it to the path that its copy needs.
using PathChange = std::function<std::string(const std::string&)>;

/// A tileset's text, XML or JSON, with the paths of its images, templates, file properties and export changed.
[[nodiscard]] std::string relocated(std::string_view text, const PathChange& change);

} // namespace graze::tiled
