#pragma once

#include <graze/disk.h>

#include <map>
#include <optional>
#include <string>

namespace graze {

/// What an export needs to know of a `project.godot`, which Graze only ever reads.
struct GodotProject {
    std::string folder;
    std::map<int, std::string> layers; ///< The names of its 2D physics layers, by number from 1 to 32.
};

/// The nearest project that holds `folder`, an absolute path which need not exist yet.
[[nodiscard]] std::optional<GodotProject> godotProjectAround(const std::string& folder, const Files& files = {});

} // namespace graze
