// Checks on real Aseprite files, GIFs and frames, which are not in the repository. GRAZE_SAMPLES names their folder.
#include "io/image_files.h"

#include <graze/files.h>

#include <QDir>

#include <gtest/gtest.h>

#include <algorithm>

namespace graze::app {
namespace {

Scene sceneOfSample(const std::string& name)
{
    const QDir samples(qEnvironmentVariable("GRAZE_SAMPLES"));
    return openScene(samples.absolutePath().toStdString() + '/' + name, programFiles()).value().scene;
}

/// A transparent pixel's color does not count.
std::vector<std::uint32_t> shownPixels(const Scene& scene, int frame)
{
    std::vector<std::uint32_t> pixels = frameImage(*scene.assets.at(0), frame).pixels;
    const auto isTransparent = [](std::uint32_t pixel) { return pixel >> 24 == 0; };
    std::ranges::replace_if(pixels, isTransparent, 0U);
    return pixels;
}

TEST(RealAseprite, DrawsWhatAsepriteSaved)
{
    EXPECT_EQ(shownPixels(sceneOfSample("ase/indexed.aseprite"), 0),
              shownPixels(sceneOfSample("ase/indexed_01.png"), 0));
    const Scene linked = sceneOfSample("ase/linked_cels.aseprite");
    for (int frame = 0; frame < 3; ++frame) {
        const Scene saved = sceneOfSample("ase/linked_cels_0" + std::to_string(frame + 1) + ".png");
        EXPECT_EQ(shownPixels(linked, frame), shownPixels(saved, 0)) << frame;
    }
}

TEST(RealAseprite, GivesTheSceneOfItsExport)
{
    for (const auto& [file, sheet] : {std::pair{"ase/kayahr.aseprite", "aseprite/kayahr.aseprite.json"},
                                      {"ase/complex.aseprite", "aseprite/complex-hash/complex.aseprite.json"}}) {
        const Scene native = sceneOfSample(file);
        const Scene exported = sceneOfSample(sheet);
        const Asset& ours = *native.assets.at(0);
        const Asset& theirs = *exported.assets.at(0);
        ASSERT_EQ(ours.frames, theirs.frames) << file;
        EXPECT_EQ(native.sprites.size(), exported.sprites.size()) << file;
        EXPECT_TRUE(ours.name == theirs.name && ours.pivot == theirs.pivot && ours.colliders == theirs.colliders)
            << file;
        EXPECT_TRUE(ours.art->animations == theirs.art->animations && ours.art->durations == theirs.art->durations)
            << file;
        for (int frame = 0; frame < ours.frames; ++frame) {
            EXPECT_EQ(shownPixels(native, frame), shownPixels(exported, frame)) << file << ' ' << frame;
        }
    }
}

TEST(RealFrames, AGifAndAFolderGiveOneAssetEach)
{
    for (const auto& [name, frames] : {std::pair{"gif/anim.gif", 8}, {"gif/sword.gif", 2}, {"frames", 8}}) {
        const Scene scene = sceneOfSample(name);
        ASSERT_EQ(scene.assets.size(), 1U) << name;
        EXPECT_EQ(scene.assets[0]->frames, frames) << name;
        EXPECT_NE(shownPixels(scene, 0), shownPixels(scene, 1)) << name;
    }
}

} // namespace
} // namespace graze::app
