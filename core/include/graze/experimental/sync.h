#pragma once

#include <graze/files.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Linked art: an asset follows the file that its frames came from. Nothing here writes a file, and all of it may
/// run on any thread.
namespace graze {

/// What a sync did to one asset.
struct AssetChange {
    std::string name; ///< The asset's, or its first sprite's if it has none.
    Shared<Asset> before;
    Shared<Asset> after;
    std::vector<std::optional<int>> frames;     ///< For each old frame its new index, or none if it was removed.
    Vec2 shift;                                 ///< How far the art moved in its frame.
    std::vector<int> review;                    ///< The new frames that this sync marked. `Source::review` says why.
    std::vector<RemovedFrame> removed;          ///< Those that had colliders or points of their own.
    std::vector<std::string> removedAnimations; ///< Their names.
};

/// What a sync brought in from the scene's map. It counts cells and objects.
struct MapChange {
    std::size_t added = 0;
    std::size_t removed = 0;
    std::size_t changed = 0;
    std::vector<std::string> lostSolidLayers; ///< The paths of layers that were declared solid, and are gone.
};

struct SyncedScene {
    Scene scene;                      ///< With the same sprites in the same order, unless `map` is set.
    std::vector<AssetChange> changes; ///< Without these or `map`, the scene would be saved as before.
    std::vector<Problem> problems;    ///< Sources that are missing or broken. Their assets stay as they were.
    /// What the sources hold and the scene does not. Each is linked, and has a name that the scene lacks.
    std::vector<Shared<Asset>> unused;
    std::vector<std::string> sources; ///< Every file and folder that was read.
    std::optional<MapChange> map;     ///< Set if the map has changed.
};

/// Reads each source again, and moves colliders, points, pivots and the sprites' frames and animations with their
/// pictures. Where a canvas was resized, sprites move so that their art stays where it is in the world.
/// A scene that came from a map also takes that map's cells and objects as they are now.
/// It fails only if it is canceled, runs out of memory, or would take a sprite beyond the limits.
[[nodiscard]] Result<SyncedScene> syncScene(const Scene& scene, const Files& files, const Job& job = {});

/// `files`, but the images that the scene holds are not decoded again. For a scene that has just been opened.
[[nodiscard]] Files withImagesOf(const Scene& scene, Files files);

/// A warning for each source that a sync would bring changes from, or that is missing or broken.
[[nodiscard]] Result<std::vector<Problem>> staleSources(const Scene& scene, const Files& files, const Job& job = {});

/// The map, and the sources and images of the linked assets, sorted: the files and folders to watch.
[[nodiscard]] std::vector<std::string> linkedFiles(const Scene& scene);

/// Linked to its own image as that is now, cut as the asset says. Call it again after changing the cut.
/// An asset without an image stays as it is.
[[nodiscard]] Asset linkedToImage(Asset asset);

/// Links each of `assets`, which the scene holds, to the part of the image, sheet, atlas, tileset or animation at
/// `path` that shows its pictures, and syncs it. One that the file does not hold stays as it is, and is among
/// `problems`. With no `assets`, it links those that have no link and use an image of that file.
[[nodiscard]] Result<SyncedScene> linkAssets(const Scene& scene, const std::vector<Shared<Asset>>& assets,
                                             const std::string& path, const Files& files, const Job& job = {});

/// It keeps its art and colliders, and loses its marks and removed frames.
[[nodiscard]] Asset unlinked(Asset asset);

/// The picture of a mark's `before` or of a removed frame, `record.width × record.height`, which belongs at
/// (`record.x`, `record.y`) of the frame before the stretch. A large one is coarse. Empty for a blank frame.
[[nodiscard]] Image pictureOf(const FrameRecord& record);

/// The name that files and commands use, such as "repainted".
[[nodiscard]] std::string_view reasonId(ReviewMark::Reason reason);

/// Without the marks on `frame`, or without all. Accepting that the asset is gone from its source unlinks it.
[[nodiscard]] Asset withReviewAccepted(Asset asset, std::optional<int> frame = {});
/// Puts the colliders and points of `source->removed[index]` on `frame`, and takes it off that list.
[[nodiscard]] Asset withRemovedRestored(Asset asset, std::size_t index, int frame);
[[nodiscard]] Asset withRemovedDiscarded(Asset asset, std::size_t index);

} // namespace graze
