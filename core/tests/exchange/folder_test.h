#pragma once

#include <graze/experimental/cause.h>
#include <graze/experimental/paths.h>
#include <graze/experimental/tile_map.h>
#include <graze/files.h>

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <random>

namespace graze {

/// Gives each test a folder of its own, and images that need no decoder.
class FolderTest : public testing::Test {
protected:
    FolderTest()
        : m_folder(utf8Path(std::filesystem::temp_directory_path()) + "/graze-exchange-" +
                   std::to_string(std::random_device()()))
    {
    }
    ~FolderTest() override { std::filesystem::remove_all(nativePath(m_folder)); }

    [[nodiscard]] std::string path(const std::string& name) const { return m_folder + "/" + name; }

    void write(const std::string& name, std::string_view content) const
    {
        std::filesystem::create_directories(nativePath(path(name)).parent_path());
        std::ofstream(nativePath(path(name)), std::ios::binary) << content;
    }

    /// A file that starts like a PNG, and that `load` takes for an opaque picture of this size.
    void addImage(const std::string& name, int width, int height)
    {
        write(name, "\x89PNG");
        m_images[path(name)] = {width, height, std::vector<std::uint32_t>(1UL * width * height, 0xFFFF00FF)};
    }

    [[nodiscard]] Result<LoadedScene> load(const std::string& name) const
    {
        return loadScene(path(name), [this](const std::string& file) -> Result<Image> {
            const auto found = m_images.find(file);
            if (found == m_images.end()) {
                return refusal({"missing-image", "No image."}, {}, {.file = file});
            }
            return found->second;
        });
    }

    /// Writes the file and opens it. A refusal fails the test.
    [[nodiscard]] LoadedScene open(const std::string& name, std::string_view content) const
    {
        write(name, content);
        Result<LoadedScene> loaded = load(name);
        if (!loaded) {
            throw std::runtime_error(describe(loaded.error()));
        }
        return std::move(*loaded);
    }

private:
    std::string m_folder;
    std::map<std::string, Image> m_images;
};

/// So that scenes from different files can be equal.
inline Scene withoutLinks(Scene scene)
{
    editAssets(scene, [](Asset asset) {
        asset.link = {};
        return asset;
    });
    unlinkMap(scene.settings);
    return scene;
}

/// From each warning's code to its first argument.
using Counts = std::map<std::string, std::string>;

inline Counts countsOf(const std::vector<Problem>& warnings)
{
    Counts counts;
    for (const Problem& warning : warnings) {
        EXPECT_TRUE(counts.emplace(warning.cause.code, warning.arguments.empty() ? "" : warning.arguments[0]).second);
    }
    return counts;
}

/// A map of 2 × 2 cells of 16 px, with the tiles of `sheet.png` and `tiles` said about them.
inline std::string smallMap(const std::string& layers, const std::string& tiles = {},
                            const std::string& attributes = {})
{
    return R"(<map width="2" height="2" tilewidth="16" tileheight="16" )" + attributes + R"(>
<tileset firstgid="1" name="set" tilewidth="16" tileheight="16"><image source="sheet.png"/>)" +
           tiles + "</tileset>\n" + layers + "</map>";
}

} // namespace graze
