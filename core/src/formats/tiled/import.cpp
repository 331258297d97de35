#include "formats/tiled/import.h"

#include "scene/cause.h"

namespace graze {

Result<LoadedScene> importTiled(std::string_view, const std::string& path, const ImageLoader&)
{
    constexpr Cause notTiled{"not-tiled", "This is not a Tiled map or tileset."};
    return refusal(notTiled, {}, {.file = path});
}

} // namespace graze
