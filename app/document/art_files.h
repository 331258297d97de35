#pragma once

#include "document/document.h"

#include <QImage>

#include <set>

/// The image files that a scene points to.
namespace graze::app {

/// An asset of the whole image, named after the file.
[[nodiscard]] Result<Asset> assetFromImage(const QString& path);

/// Gives a pasted picture a file in the user's data folder, where it stays until the scene is saved.
[[nodiscard]] Result<QString> storePasted(const QImage& image);

/// Each once: the named ones, then the sprites' own.
[[nodiscard]] std::vector<Shared<Asset>> imageAssets(const Scene& scene);
[[nodiscard]] std::set<std::string> imageFiles(const Scene& scene);
[[nodiscard]] std::set<std::string> missingImageFiles(const Scene& scene);

/// The new file by the old.
using NewHomes = std::map<std::string, std::string>;

/// Before saving at `scenePath`: copies pasted pictures and the examples' art into a folder beside it, because the user
/// would not think to take them along, and points the scene to the copies.
[[nodiscard]] Result<NewHomes> bringArtBeside(Scene& scene, const QString& scenePath);

/// Points the assets of a missing file to `found`, and looks there for the other missing files too. One undo
/// step. Gives the number of files found.
Result<int> locateImages(Document& document, const std::string& missing, const QString& found);

} // namespace graze::app
