#pragma once

#include <graze/analysis.h>
#include <graze/files.h>

#include <QStringList>

#include <set>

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
    std::vector<std::string> animations;     ///< Where not empty, only their frames are fitted.
    std::vector<std::string> excludedLayers; ///< Of Aseprite files.
    std::string name;                        ///< For the colliders, as is the layer.
    std::string layer = Collider().layer;

    /// For writing back, only tiles are fitted, each once and with one fit for all its frames.
    enum class Scope { AllArt, BareTiles, AllTiles };
    Scope scope = Scope::AllArt;
};

struct FittedAsset {
    std::string image;
    std::string name; ///< Empty for a plain image, and for a sprite's own asset.
    std::vector<Fit> fits;
    std::vector<std::string> frameFiles; ///< The path of each frame, if they are pictures in a folder.
};

struct FittedFile {
    std::string path; ///< As given, or as found in a folder that was.
    /// With the new colliders. A plain image is a scene of one asset and one sprite, marked as imported.
    LoadedScene loaded;
    std::vector<FittedAsset> assets;
    std::vector<Problem> errors;
    std::vector<Problem> stale;       ///< See `staleSourcesOf`.
    std::set<std::string> animations; ///< The names that its assets have. The same goes for `layers`, if asked for.
    std::set<std::string> layers;
};

/// Fits every frame of each image, or of each asset of a scene, sheet or atlas. A folder stands for the art in it.
/// A bad file does not stop the rest.
[[nodiscard]] std::vector<FittedFile> fitFiles(const QStringList& paths, const FitRequest& request);

/// One file's scene as it is, or the assets of several, each with a sprite, laid out in rows.
[[nodiscard]] Scene joinedScene(const std::vector<FittedFile>& files);

} // namespace graze::app
