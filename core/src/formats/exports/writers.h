#pragma once

#include "formats/export.h"

/// One function for each format. The scene is valid, and `path` is absolute.
namespace graze {

[[nodiscard]] Result<Export> exportTiled(const Scene& scene, const std::string& path, ExportFormat format,
                                         int convexVertices);
[[nodiscard]] Result<Export> exportGodot(const Scene& scene, const std::string& path, const ExportOptions& options);
[[nodiscard]] std::string colliderJson(const Scene& scene, const std::string& path, int convexVertices);
[[nodiscard]] std::string colliderHeader(const Scene& scene, const std::string& path, int convexVertices);

} // namespace graze
