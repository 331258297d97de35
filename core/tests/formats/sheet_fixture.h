#pragma once

#include "samples.h"

namespace graze::test {

inline std::string seedText(const std::string& name)
{
    return disk::read(GRAZE_SOURCE_DIR "/core/fuzz/seeds/" + name, 1 << 20).value();
}

/// Opens text as a file beside the two images that the seeds name.
class SheetTest : public testing::Test {
protected:
    SheetTest()
    {
        scratch.write("boxer.png");
        scratch.write("things.png");
    }

    [[nodiscard]] Result<LoadedScene> open(const std::string& text) const
    {
        return loadScene(scratch.write("things.data", text), chartLoader);
    }

    Scratch scratch;
};

inline std::vector<std::string> spriteNames(const Scene& scene)
{
    std::vector<std::string> names;
    names.reserve(scene.sprites.size());
    for (const Sprite& sprite : scene.sprites) {
        names.push_back(sprite.name);
    }
    return names;
}

/// Where each frame starts in the image.
inline std::vector<int> leftEdges(const Asset& asset)
{
    std::vector<int> edges(asset.frames);
    for (int frame = 0; frame < asset.frames; ++frame) {
        edges[frame] = asset.source(frame).x;
    }
    return edges;
}

/// The stone's pixels lie at (20, 10) in the chart, a quarter turn clockwise, and its frame has a border.
inline const std::vector<std::uint32_t> stonePixels{0, 0,          0,          0,          0, //
                                                    0, 0,          0,          0,          0, //
                                                    0, 0xff00150a, 0xff00150b, 0xff00150c, 0, //
                                                    0, 0xff00140a, 0xff00140b, 0xff00140c, 0};

} // namespace graze::test
