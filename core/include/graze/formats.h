#pragma once

#include <graze/scene.h>

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace graze {

enum class ExportFormat { TiledMap, TiledJsonMap, TiledTileset, Godot, ColliderJson, ColliderHeader };

/// From `.tmx`, `.tmj`, `.tsx`, `.tscn`, `.json`, and `.h` or `.hpp`, in any letter case.
[[nodiscard]] std::optional<ExportFormat> exportFormatOf(const std::string& path);

struct ExportOptions {
    int godotVersion = 4;
    int convexVertices = 0; ///< 3 or more cuts polygons into convex pieces with at most so many vertices.
};

struct ExportFile {
    std::string path;
    std::variant<std::string, Image> content; ///< Bytes, or a picture to be written as PNG.
};

struct Export {
    std::vector<ExportFile> files; ///< The one asked for comes last, after those that it refers to.
    std::vector<Problem> warnings; ///< What the format cannot hold.
};

/// Writes nothing itself.
[[nodiscard]] Result<Export> exportScene(const Scene& scene, const std::string& path, ExportFormat format,
                                         const ExportOptions& options = {});

} // namespace graze
