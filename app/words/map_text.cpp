#include "words/map_text.h"

#include <graze/experimental/paths.h>

#include <string_view>

namespace graze::app {

Text mapChangeText(const TileMap& map, const MapChange& change)
{
    Text text = Text::tr("The map “%1” was read again. Cells and objects: %2 new, %3 changed, %4 gone.")
                    .arg(fileNameOf(map.file))
                    .arg(static_cast<qint64>(change.added))
                    .arg(static_cast<qint64>(change.changed))
                    .arg(static_cast<qint64>(change.removed));
    for (const std::string& layer : change.lostSolidLayers) {
        text = Text::tr("%1 %2", "two sentences").arg(text).arg(Text::tr("The solid layer “%1” is gone.").arg(layer));
    }
    return text;
}

bool isAboutBareTiles(const Problem& warning)
{
    return std::string_view(warning.cause.code) == "tiled-no-colliders";
}

} // namespace graze::app
