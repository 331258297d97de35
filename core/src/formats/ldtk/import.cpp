#include "formats/ldtk/import.h"

#include "formats/ldtk/layout.h"
#include "formats/ldtk/reader.h"
#include "formats/ldtk/scene_builder.h"
#include "formats/tiled/import.h"

namespace graze {

bool isLdtkFile(const Content& content)
{
    return content.hasKey({"jsonVersion", "layerInstances"}) ||
           (content.hasKey({"__header__"}) && content.data().substr(0, 256).find("LDtk") != std::string_view::npos);
}

Result<LoadedScene> importLdtk(const Content& content, Input& input)
{
    const std::string& path = content.path();
    return tiled::importWith(path, input, [&](tiled::Progress& progress) {
        ldtk::Project project = ldtk::readProject(content.data(), path, input, progress);
        layOut(project, progress);
        return sceneOf(project, input, progress);
    });
}

} // namespace graze
