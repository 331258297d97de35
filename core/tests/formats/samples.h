#pragma once

#include "formats/common/input.h"
#include "formats/common/text_file.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/paths.h>
#include <graze/files.h>

#include <gmock/gmock.h>

#include <fstream>
#include <random>

namespace graze::test {

/// A folder that is deleted with all that it holds.
class Scratch {
public:
    Scratch()
    {
        const std::string name = "graze-test-" + std::to_string(std::random_device()());
        m_folder = utf8Path(std::filesystem::canonical(std::filesystem::temp_directory_path()) / name);
        std::filesystem::create_directories(nativePath(m_folder));
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch()
    {
        std::error_code ignored;
        std::filesystem::remove_all(nativePath(m_folder), ignored);
    }

    [[nodiscard]] const std::string& folder() const { return m_folder; }

    /// Returns the file's path.
    std::string write(const std::string& name, std::string_view bytes = "pixels") const
    {
        std::string path = m_folder + '/' + name;
        std::filesystem::create_directories(nativePath(path).parent_path());
        std::ofstream(nativePath(path), std::ios::binary) << bytes;
        return path;
    }

private:
    std::string m_folder;
};

inline Result<std::string> readText(const std::string& path)
{
    const Files files;
    return Input(files).text(path);
}

/// Takes every file that exists for 64 × 48 opaque pixels, each with its x in green and its y in blue.
inline Result<Image> chartLoader(const std::string& path)
{
    if (!disk::find(path)) {
        return refusal({"no-chart", "No chart."});
    }
    Image image{64, 48, {}};
    for (std::uint32_t i = 0; i < 64 * 48; ++i) {
        image.pixels.push_back(0xff000000 | (i % 64) << 8 | i / 64);
    }
    return image;
}

/// A scene's text, with `sprites` on line 2.
inline std::string sceneWith(const std::string& sprites, const std::string& settings = {})
{
    return R"({"format": "graze-scene", "version": 1, )" + settings + "\"sprites\": [\n" + sprites + "\n]}";
}

/// The same for one plain sprite named "crate".
inline std::string crateWith(const std::string& spriteKeys, const std::string& assetKeys = {})
{
    return sceneWith(R"({"name": "crate", "asset": {"width": 10, "height": 20, )" + assetKeys + "}, " + spriteKeys +
                     "}");
}

/// Fails the test on a refusal.
inline LoadedScene accepted(const Result<LoadedScene>& loaded)
{
    EXPECT_TRUE(loaded) << describe(loaded.error());
    return loaded.value();
}

inline Scene sceneOf(const std::string& text)
{
    return accepted(parseScene(text, "")).scene;
}

inline std::string versionOneText()
{
    return readText(GRAZE_SOURCE_DIR "/core/tests/formats/versions/1.graze").value();
}

inline std::string versionTwoText()
{
    return readText(GRAZE_SOURCE_DIR "/core/tests/formats/versions/2.graze").value();
}

inline std::string versionTwoLevelsText()
{
    return readText(GRAZE_SOURCE_DIR "/core/tests/formats/versions/2-levels.graze").value();
}

inline std::vector<std::string> codesOf(const std::vector<Problem>& problems)
{
    std::vector<std::string> codes;
    codes.reserve(problems.size());
    for (const Problem& problem : problems) {
        codes.emplace_back(problem.cause.code);
    }
    return codes;
}

/// The code and the message of a refusal, or "accepted".
template <class T>
std::string verdictOf(const Result<T>& result)
{
    return result ? "accepted" : result.error().cause.code + (" | " + describe(result.error()));
}

} // namespace graze::test
