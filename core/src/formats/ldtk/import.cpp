#include "formats/ldtk/import.h"

#include "formats/common/text_file.h"
#include "formats/ldtk/layout.h"
#include "formats/ldtk/reader.h"
#include "formats/ldtk/scene_builder.h"

namespace graze {

bool isLdtkFile(const Content& content)
{
    return content.hasKey({"jsonVersion", "layerInstances"}) ||
           (content.hasKey({"__header__"}) && content.data().substr(0, 256).find("LDtk") != std::string_view::npos);
}

Result<LoadedScene> importLdtk(const Content& content, Input& input)
{
    const std::string& path = content.path();
    tiled::Progress progress(input.job());
    Result<Scene> scene = tiled::unlessRefused(path, [&] {
        ldtk::Project project = ldtk::readProject(content.data(), path, input, progress);
        layOut(project, progress);
        return sceneOf(project, input, progress);
    });
    if (!scene) {
        return tl::unexpected(scene.error());
    }
    if (const Result<void> valid = validate(*scene); !valid) {
        return inFile(valid.error(), path);
    }
    LoadedScene loaded{.scene = std::move(*scene), .imported = true};
    loaded.warnings = input.imageWarnings();
    for (Problem& warning : progress.summary().problems()) {
        loaded.warnings.push_back(std::move(warning));
    }
    return loaded;
}

} // namespace graze
