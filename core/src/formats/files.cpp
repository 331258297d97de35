#include "formats/paths.h"
#include "formats/scene_reader.h"
#include "formats/syntax.h"
#include "formats/text_file.h"

#include <new>

namespace graze {

Result<LoadedScene> loadScene(const std::string& path, const ImageLoader& loader)
{
    Result<LoadedScene> loaded =
        readText(path).and_then([&](const std::string& text) { return readScene(text, folderOf(path), loader); });
    if (!loaded) {
        return inFile(loaded.error(), path);
    }
    return loaded;
}

Result<LoadedScene> parseScene(std::string_view text, const std::string& folder, const ImageLoader& loader)
{
    return decodeText(std::string(text)).and_then([&](const std::string& plain) {
        return readScene(plain, folder, loader);
    });
}

} // namespace graze
