#include "formats/frames/import.h"
#include "formats/frames/parts.h"

#include <graze/experimental/paths.h>

namespace graze {

bool isImageFile(const Content& content)
{
    const std::string_view bytes = content.data();
    // The last byte of the size of a BMP's header, which text cannot hold.
    const bool isBmp = bytes.starts_with("BM") && bytes.size() > 17 && bytes[17] == '\0';
    const bool isWebP = bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP";
    // The type of a TGA's color map is 0 or 1.
    const bool isTga =
        extensionOf(content.path()) == ".tga" && bytes.size() > 1 && (bytes[1] == '\0' || bytes[1] == '\1');
    return bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8\xff") || bytes.starts_with("GIF87a") ||
           bytes.starts_with("GIF89a") || isBmp || isWebP || isTga;
}

Result<LoadedScene> importImage(const std::string& path, Input& input)
{
    const std::string file = absolutePath(path);
    const std::string name = stemOf(file).empty() ? fileNameOf(file) : stemOf(file);
    return input.frames(path).and_then([&](ImageFrames frames) -> Result<LoadedScene> {
        Art art{.file = file};
        if (frames.pictures.size() > 1) {
            const Clip clip{.name = name, .last = static_cast<int>(frames.pictures.size()) - 1, .repeat = frames.plays};
            return sceneOfFrames(name, std::move(art), FramePictures::of(std::move(frames.pictures)), {clip},
                                 frames.durations, input);
        }
        art.image = std::make_shared<const Image>(std::move(frames.pictures.front()));
        art.upright = frames.wasTurned;
        const Shared<Asset> asset = Asset{.name = name, .art = std::move(art)};
        return LoadedScene{.scene = {.assets = {asset}, .sprites = {{.name = name, .asset = asset}}}, .imported = true};
    });
}

} // namespace graze
