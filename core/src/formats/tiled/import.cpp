#include "formats/tiled/import.h"

#include "formats/common/text_file.h"
#include "formats/tiled/reader.h"
#include "formats/tiled/scene_builder.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/paths.h>

namespace graze {
namespace {

constexpr Cause notTiled{"not-tiled", GRAZE_TEXT("Problem", "The file is not a Tiled map, tileset or template.")};

/// A map that holds the template's object alone, near the middle of the usual world.
tiled::Map mapAround(tiled::Object object, const std::string& name)
{
    const WorldSize world;
    object.position = Vec2{world.width, world.height} / 2;
    tiled::Map map;
    map.layers.emplace_back().name = name;
    map.layers.back().objects.push_back(std::move(object));
    return map;
}

Scene importedScene(const tiled::Node& root, const std::string& path, Input& input, tiled::Progress& progress)
{
    tiled::AssetMaker assets(input, progress);
    tiled::Reader reader(path, input, progress);
    const std::string kind = tiled::documentKind(root);
    if (kind == "map") {
        return sceneOf(reader.map(root), assets, progress);
    }
    if (kind == "tileset") {
        return sceneOf(*reader.tileset(root), assets, progress);
    }
    if (kind == "template") {
        return sceneOf(mapAround(reader.objectTemplate(root), stemOf(path)), assets, progress);
    }
    root.refuse(notTiled);
}

} // namespace

Result<LoadedScene> tiled::importWith(const std::string& path, const Input& input,
                                      const std::function<Scene(Progress&)>& build)
{
    Progress progress(input.job());
    Result<Scene> scene = unlessRefused(path, [&] { return build(progress); });
    if (!scene) {
        return tl::unexpected(scene.error());
    }
    if (const Result<void> valid = validate(*scene); !valid) {
        return inFile(valid.error(), path);
    }
    LoadedScene loaded{.scene = std::move(*scene), .warnings = input.imageWarnings(), .imported = true};
    for (Problem& warning : progress.summary().problems()) {
        loaded.warnings.push_back(std::move(warning));
    }
    return loaded;
}

Result<LoadedScene> importTiled(const Content& content, Input& input)
{
    const std::string& path = content.path();
    return tiled::importWith(path, input, [&](tiled::Progress& progress) {
        const tiled::Document document(content.data(), path);
        return importedScene(document.root(), path, input, progress);
    });
}

} // namespace graze
