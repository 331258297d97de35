#include "cli/solid_options.h"

#include <graze/experimental/tile_map.h>

namespace graze::app {

QList<QCommandLineOption> solidOptions()
{
    return {{"solid-layer", Cli::tr("On this layer of a map, tiles without shapes fill their cell. May be repeated."),
             "NAME"},
            {"solid-property",
             Cli::tr("Tiles without shapes that have this property fill their cell. May be repeated."), "NAME"}};
}

bool hasSolidOptions(const Arguments& arguments)
{
    return arguments.takes("solid-layer") && (arguments.has("solid-layer") || arguments.has("solid-property"));
}

void applySolidOptions(const Arguments& arguments, Scene& scene, const std::string& collisionLayer)
{
    if (!collisionLayer.empty() && collisionLayer != scene.settings.level.layer) {
        scene.settings.level.layer = collisionLayer;
        settleTiles(scene);
    }
    orFail(declareSolid(scene, namesGiven(arguments, "solid-layer"), namesGiven(arguments, "solid-property")));
}

} // namespace graze::app
