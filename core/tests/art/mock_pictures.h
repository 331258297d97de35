#pragma once

#include <graze/art.h>

#include <gmock/gmock.h>

#include <sstream>

namespace graze {

/// A picture file of the tests: a mark, then in words its size and the color of each frame, all of one shade.
inline std::string pictureFile(int width, int height, const std::vector<int>& shades,
                               const std::string& mark = "\x89PNG")
{
    std::string text = mark + ' ' + std::to_string(width) + ' ' + std::to_string(height);
    for (const int shade : shades) {
        text += ' ' + std::to_string(shade);
    }
    return text;
}

/// Frame `i` lasts `10 · (i + 1)` ms, and an animation plays twice. A "JPEG" is stored on its side.
inline Files pictureFiles(std::map<std::string, std::string> contents)
{
    Files files = memoryFiles(std::move(contents));
    const auto decode = [read = files.read](const std::string& path, bool upright) -> Result<ImageFrames> {
        std::istringstream words(read(path, SIZE_MAX).value_or(""));
        std::string mark;
        Image picture;
        words >> mark >> picture.width >> picture.height;
        ImageFrames frames{.plays = 2, .wasTurned = upright && mark == "\xff\xd8\xff"};
        if (frames.wasTurned) {
            std::swap(picture.width, picture.height);
        }
        for (std::uint32_t shade = 0; words >> shade;) {
            picture.pixels.assign(static_cast<std::size_t>(picture.width) * picture.height, 0xff000000 | shade);
            frames.pictures.push_back(picture);
            frames.durations.push_back(10.0 * frames.pictures.size());
        }
        if (frames.pictures.empty()) {
            return tl::unexpected(Problem{{"damaged-image", "“%1” is damaged."}, {path}});
        }
        return frames;
    };
    files.frames = [decode](const std::string& path) { return decode(path, true); };
    files.image = [decode](const std::string& path) {
        return decode(path, false).map([](const ImageFrames& frames) { return frames.pictures.front(); });
    };
    return files;
}

/// Fails the test with the refusal, if it is one.
inline LoadedScene opened(Result<LoadedScene> loaded)
{
    if (!loaded) {
        throw std::runtime_error(describe(loaded.error()));
    }
    return std::move(*loaded);
}

inline std::string refusalOf(const Result<LoadedScene>& loaded)
{
    return loaded ? "none" : loaded.error().cause.code;
}

inline std::vector<std::string> warningsOf(const LoadedScene& loaded)
{
    std::vector<std::string> codes;
    codes.reserve(loaded.warnings.size());
    for (const Problem& warning : loaded.warnings) {
        codes.emplace_back(warning.cause.code);
    }
    return codes;
}

/// The top left pixel of each frame, without its alpha. -1 is a transparent one.
inline std::vector<int> shadesOf(const Asset& asset)
{
    std::vector<int> shades;
    for (int frame = 0; frame < asset.frames; ++frame) {
        const std::uint32_t pixel = frameImage(asset, frame).pixels.at(0);
        shades.push_back(pixel == 0 ? -1 : static_cast<int>(pixel & 0xffffff));
    }
    return shades;
}

/// Saves the scene as `/game/saved.graze` among these files, and opens that.
inline LoadedScene reopened(const Scene& scene, std::map<std::string, std::string> contents)
{
    contents["/game/saved.graze"] = sceneText(scene, "/game");
    return opened(openScene("/game/saved.graze", pictureFiles(std::move(contents))));
}

} // namespace graze
