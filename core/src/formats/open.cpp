#include "formats/common/json_reader.h"
#include "formats/common/syntax.h"
#include "formats/common/text_file.h"
#include "formats/common/xml.h"
#include "formats/graze/scene_reader.h"
#include "formats/sheets/import.h"
#include "formats/tiled/import.h"

#include <graze/experimental/paths.h>

namespace graze {
namespace {

constexpr Cause unknownFormat{
    "unknown-format",
    GRAZE_TEXT(
        "Problem",
        "The format is unknown. Graze opens its own scenes, which hold \"format\": \"graze-scene\", Tiled maps and tilesets, Aseprite JSON, and JSON or XML atlases.")};

enum class FileKind { Scene, Tiled, Sheet, Unknown };

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::any_of(words, [word](std::string_view each) { return equalsIgnoringCase(word, each); });
}

/// Told by the keys at the top. JSON that breaks before it shows its kind is left to the scene's reader to explain.
FileKind kindOfJson(std::string_view text)
{
    if (claimsToBeScene(text)) {
        return FileKind::Scene;
    }
    JsonReader json(text);
    if (json.peek() != JsonKind::Object) {
        // Something may stand before a scene, such as the fence of a Markdown code block.
        return text.substr(0, 256).find("graze-scene") != std::string_view::npos ? FileKind::Scene : FileKind::Unknown;
    }
    FileKind kind = FileKind::Unknown;
    json.enter();
    while (const auto key = json.nextKey()) {
        if (isOneOf(*key, {"tiledversion", "tilesets", "tilewidth"})) {
            return FileKind::Tiled;
        }
        if (isOneOf(*key, {"frames", "textures"})) {
            return FileKind::Sheet;
        }
        kind = isOneOf(*key, {"sprites"}) ? FileKind::Scene : kind;
        if (!isOneOf(*key, {"type"}) || json.peek() != JsonKind::String) {
            json.skip();
        } else if (isOneOf(json.scalar(), {"map", "tileset", "template"})) {
            return FileKind::Tiled;
        }
    }
    return json.problem() ? FileKind::Scene : kind;
}

FileKind kindOfXml(std::string_view text)
{
    const std::string_view root = rootNameOf(text);
    if (isOneOf(root, {"map", "tileset", "template"})) {
        return FileKind::Tiled;
    }
    return isOneOf(root, {"TextureAtlas"}) ? FileKind::Sheet : FileKind::Unknown;
}

Result<LoadedScene> readAnyFormat(std::string_view text, const std::string& path, Input& input)
{
    switch (looksLikeXml(text) ? kindOfXml(text) : kindOfJson(text)) {
    case FileKind::Scene: return readScene(text, folderOf(path), input);
    case FileKind::Tiled: return importTiled(text, path, input);
    case FileKind::Sheet: return importSheet(text, path, input);
    case FileKind::Unknown: break;
    }
    return refusal(unknownFormat);
}

} // namespace

Result<LoadedScene> openScene(const std::string& path, const Files& files, const Job& job)
{
    Input input(files, job);
    Result<LoadedScene> loaded = guarded([&] {
        return input.text(path).and_then([&](const std::string& text) { return readAnyFormat(text, path, input); });
    });
    if (!loaded) {
        return inFile(loaded.error(), path);
    }
    for (Problem& warning : loaded->warnings) {
        if (warning.place.file.empty()) {
            warning.place.file = path;
        }
    }
    loaded->sources = input.sources();
    return loaded;
}

Result<LoadedScene> loadScene(const std::string& path, const ImageLoader& loader)
{
    return openScene(path, {.image = loader});
}

Result<LoadedScene> parseScene(std::string_view text, const std::string& folder, const ImageLoader& loader)
{
    const Files files{.image = loader};
    Input input(files);
    const auto read = [&](std::string_view plain) { return readScene(plain, folder, input); };
    Result<LoadedScene> loaded =
        guarded([&] { return isPlainUtf8(text) ? read(text) : decodeText(std::string(text)).and_then(read); });
    if (loaded) {
        loaded->sources = input.sources();
    }
    return loaded;
}

} // namespace graze
