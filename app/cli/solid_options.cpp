#include "cli/solid_options.h"

#include "words/map_text.h"

#include <graze/experimental/tile_map.h>

namespace graze::app {

QList<QCommandLineOption> solidOptions()
{
    return {{"solid-layer",
             Cli::tr("This layer of a map is solid: its objects, or its tiles without shapes. May be repeated."),
             "NAME"},
            {"solid-property",
             Cli::tr("Tiles without shapes that have this property fill their cell. May be repeated."), "NAME"}};
}

bool hasSolidOptions(const Arguments& arguments)
{
    return arguments.takes("solid-layer") && (arguments.has("solid-layer") || arguments.has("solid-property"));
}

void applySolidOptions(const Arguments& arguments, LoadedScene& loaded)
{
    if (!hasSolidOptions(arguments)) {
        return;
    }
    orFail(declareSolid(loaded.scene, namesGiven(arguments, "solid-layer"), namesGiven(arguments, "solid-property")));
    std::erase_if(loaded.warnings, isAboutBareTiles);
}

} // namespace graze::app
