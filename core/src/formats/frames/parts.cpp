#include "formats/frames/parts.h"

#include "formats/sheets/import.h"
#include "formats/sheets/layout.h"

#include <graze/experimental/names.h>

#include <set>

namespace graze {

Result<LoadedScene> sceneOfFrames(const std::string& name, Art art, const FramePictures& frames,
                                  std::vector<Clip> clips, const std::vector<double>& durations, Input& input)
{
    Result<Image> grid = frames.grid();
    if (!grid) {
        return tl::unexpected(grid.error());
    }
    art.image = std::make_shared<const Image>(std::move(*grid));
    art.sequence = true;
    // A sheet names its asset after its file.
    Sheet sheet{
        .fromAseprite = true, .pages = {{.dataFile = name + ".png", .art = std::move(art)}}, .tags = std::move(clips)};
    for (std::size_t frame = 0; frame < frames.pictures.size(); ++frame) {
        sheet.pictures.push_back(
            {.source = {.width = frames.width, .height = frames.height},
             .size = {1.0 * frames.width, 1.0 * frames.height},
             .duration = frame < durations.size() ? std::optional(durations[frame]) : std::nullopt});
    }
    return sceneOfSheet(std::move(sheet), input);
}

LoadedScene joinScenes(std::vector<LoadedScene> parts)
{
    if (parts.size() == 1) {
        return std::move(parts.front());
    }
    LoadedScene whole{.imported = true};
    UniqueNames assetNames;
    UniqueNames spriteNames;
    std::set<std::string> sources;
    for (LoadedScene& part : parts) {
        editAssets(part.scene, [&assetNames](Asset asset) {
            asset.name = asset.name.empty() ? "" : assetNames.take(asset.name);
            return asset;
        });
        whole.scene.assets.insert(whole.scene.assets.end(), part.scene.assets.begin(), part.scene.assets.end());
        for (Sprite& sprite : part.scene.sprites) {
            sprite.name = spriteNames.take(sprite.name);
            whole.scene.sprites.push_back(std::move(sprite));
        }
        whole.warnings.insert(whole.warnings.end(), part.warnings.begin(), part.warnings.end());
        for (const std::string& source : part.sources) {
            if (sources.insert(source).second) {
                whole.sources.push_back(source);
            }
        }
    }
    layOut(whole.scene);
    return whole;
}

} // namespace graze
