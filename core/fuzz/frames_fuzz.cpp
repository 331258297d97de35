#include "formats/common/text_file.h"
#include "readers.h"

#include <graze/art.h>

#include <sstream>

using namespace graze;

namespace {

/// A picture is the text `GIF89a` and up to five digits: its width, height, frames, plays, and a fault of the decoder.
Result<ImageFrames> decodeDigits(const std::string& text)
{
    const auto digit = [&text](std::size_t at) { return at + 6 < text.size() ? text[at + 6] & 15 : 0; };
    const Image picture{digit(0), digit(1), std::vector<std::uint32_t>(digit(0) * digit(1), 0xff000000 | text.size())};
    ImageFrames frames{.pictures = std::vector(digit(2), picture),
                       .durations = std::vector<double>(digit(2), 10 * digit(0)),
                       .plays = digit(3),
                       .wasTurned = digit(4) == 1};
    switch (frames.pictures.empty() ? 0 : digit(4)) {
    case 2: return refusal({"damaged-image", "It is damaged."});
    case 3: frames.pictures.back().pixels.push_back(0); break;
    case 4: frames.pictures.push_back({1, 1, {0}}); break;
    case 5: frames.durations.pop_back(); break;
    case 6: frames.durations.back() = -1; break;
    case 7: frames.plays = -1; break;
    default: break;
    }
    return frames;
}

void check(const Result<LoadedScene>& loaded, const Files& files)
{
    if (loaded) {
        fuzz::demand(validate(loaded->scene).has_value(), "what is opened is valid");
        fuzz::checkSequences(loaded->scene, files);
    } else {
        fuzz::demand(!describe(loaded.error()).empty(), "a refusal has a message");
    }
}

} // namespace

/// Each line is a file: its path in a folder, a colon, and the digits of its picture.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    // In a scene's paths, a control character is taken for a backslash that was not escaped.
    if (std::any_of(data, data + size, [](std::uint8_t each) { return each < ' ' && each != '\n'; })) {
        return 0;
    }
    std::istringstream lines(std::string(data, data + size));
    std::map<std::string, std::string> contents;
    std::vector<std::string> paths;
    for (std::string line; std::getline(lines, line);) {
        const std::size_t colon = std::min(line.find(':'), line.size());
        paths.push_back("/art/hero/" + line.substr(0, colon));
        contents[paths.back()] = "GIF89a" + line.substr(std::min(colon + 1, line.size()));
    }
    Files files = memoryFiles(contents);
    files.frames = [&files](const std::string& path) { return files.read(path, SIZE_MAX).and_then(decodeDigits); };
    files.image = [&files](const std::string& path) {
        return files.frames(path).map(
            [](const ImageFrames& all) { return all.pictures.empty() ? Image() : all.pictures[0]; });
    };
    check(openScene("/art/hero", files), files);
    // A file that is given by itself has a path that a scene can hold.
    std::erase_if(paths,
                  [](const std::string& path) { return !isPlainUtf8(path) || path.find('\\') != std::string::npos; });
    if (paths.empty()) {
        return 0;
    }
    check(openScene(paths.front(), files), files);
    paths.resize(paths.size() / 2 + 1);
    check(openPictures(paths, files), files);
    return 0;
}
