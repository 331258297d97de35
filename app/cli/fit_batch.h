#pragma once

#include <graze/analysis.h>
#include <graze/files.h>

#include <QStringList>

/// Fitting many files at once, for `graze fit`.
namespace graze::app {

struct FitRequest {
    FitOptions options;
    std::optional<Vec2> frameSize; ///< With `margin` and `spacing`, it cuts a plain image into frames.
    int margin = 0;
    int spacing = 0;
    std::optional<int> alphaThreshold; ///< Where given, these two also replace a scene's own.
    std::optional<Color> colorKey;
    bool keepsScenes = false; ///< Otherwise each image is let go as soon as it is done.
    ImportOptions import;

    /// For writing back, only tiles are fitted, each once and with one fit for all its frames.
    enum class Scope { AllArt, BareTiles, AllTiles };
    Scope scope = Scope::AllArt;
};

struct FittedAsset {
    std::string image;
    std::string name; ///< Empty for a plain image, and for a sprite's own asset.
    std::vector<Fit> fits;
};

struct FittedFile {
    /// With the new colliders. A plain image is a scene of one asset and one sprite, marked as imported.
    LoadedScene loaded;
    std::vector<FittedAsset> assets;
    std::vector<Problem> errors;
    std::vector<Problem> stale; ///< See `staleSourcesOf`.
};

/// Fits every frame of each image, or of each asset of a scene, sheet or atlas. A bad file does not stop the rest.
[[nodiscard]] std::vector<FittedFile> fitFiles(const QStringList& paths, const FitRequest& request);

/// One file's scene as it is, or the assets of several, each with a sprite, laid out in rows.
[[nodiscard]] Scene joinedScene(const std::vector<FittedFile>& files);

} // namespace graze::app
