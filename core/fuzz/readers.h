#pragma once

#include "demand.h"
#include "formats/common/text_file.h"
#include "write_back.h"

#include <graze/art.h>
#include <graze/asset.h>
#include <graze/experimental/cause.h>
#include <graze/files.h>

#include <algorithm>
#include <array>

namespace graze::fuzz {

inline Result<Image> smallImage(const std::string& path)
{
    if (!path.ends_with(".png")) {
        return refusal({"not-png", "Not a PNG."});
    }
    return Image{32, 32, std::vector<std::uint32_t>(std::size_t{32} * 32, 0xffff00ff)};
}

/// Whatever is opened must save, open again as the same scene, and save as the same bytes.
inline void checkOpened(const Scene& scene, const std::string& folder)
{
    const std::string text = sceneText(scene, folder);
    const Result<LoadedScene> again = parseScene(text, folder, smallImage);
    demand(again.has_value(), again ? "" : "what is saved opens again: " + describe(again.error()));
    demand(sceneText(again->scene, folder) == text, "saving is stable");
    demand(again->scene == scene, "saving loses nothing");
    if (!scene.sprites.empty()) {
        const Sprite& sprite = scene.sprites.back();
        if (const Vec2 size = sprite.asset->unstretchedSize(); std::max(size.x, size.y) <= 64) {
            const Image image = frameImage(*sprite.asset, sprite.frame);
            demand(std::ssize(image.pixels) == std::ptrdiff_t{image.width} * image.height,
                   "a frame has all its pixels");
        }
    }
}

/// Reads the bytes as a file on a disk of its own, with two images, so that any path in it is worth trying.
inline void readInMemory(const std::uint8_t* data, std::size_t size)
{
    std::map<std::string, std::string> contents{
        {"/game/art/input", std::string(data, data + size)}, {"/game/art/things.png", ""}, {"/game/boxer.png", ""}};
    const Files files = memoryFiles(contents, smallImage);
    const Result<LoadedScene> loaded = openScene("/game/art/input", files);
    if (!loaded) {
        demand(!describe(loaded.error()).empty(), "a refusal has a message");
        return;
    }
    contents["/game/art/saved"] = sceneText(loaded->scene, "/game/art", files).value();
    const Result<LoadedScene> again = openScene("/game/art/saved", memoryFiles(contents, smallImage));
    demand(again.has_value(), again ? "" : "what is saved opens again: " + describe(again.error()));
    demand(again->scene == loaded->scene, "saving loses nothing");
}

/// The same for art whose frames are put together in memory, which must also come back with the same pixels.
inline void checkSequences(const Scene& scene, const Files& files)
{
    checkOpened(scene, "/art");
    for (const Shared<Asset>& asset : scene.assets) {
        const Art again = reloadArt(*asset->art, files);
        demand(!asset->art->image || (again.image && again.image->pixels == asset->art->image->pixels),
               "pixels are read again as they were imported");
    }
}

/// Reads the bytes as a file among the seeds of `kind`, so that it can refer to the others.
inline void readAmongSeeds(const std::string& kind, const std::uint8_t* data, std::size_t size)
{
    const std::string folder = GRAZE_SOURCE_DIR "/core/fuzz/seeds/" + kind;
    const Result<std::string> text = decodeText(std::string(data, data + size));
    // Readers open the files that a file names. Paths that plainly lead out of the folder are not worth the time.
    const auto holds = [&text](const char* part) { return text->find(part) != std::string::npos; };
    if (!text || (kind != "scene" && std::ranges::any_of(std::array{"..", ":\"/", ": \"/", "=\"/", "'/"}, holds))) {
        return;
    }
    Files files{.image = smallImage};
    files.read = [&](const std::string& path, std::size_t most) {
        return path == folder + "/input" ? text : disk::read(path, most);
    };
    const Result<LoadedScene> loaded = openScene(folder + "/input", files);
    if (!loaded) {
        demand(!describe(loaded.error()).empty(), "a refusal has a message");
    } else if (loaded->scene.sprites.size() <= 1000) {
        checkOpened(loaded->scene, folder);
        if (kind.starts_with("tiled")) {
            checkWriteBack(loaded->scene, folder + "/input", files);
        }
    }
}

} // namespace graze::fuzz
