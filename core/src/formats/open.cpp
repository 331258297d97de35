#include "base/text.h"
#include "formats/common/content.h"
#include "formats/common/text_file.h"
#include "formats/common/xml.h"
#include "formats/graze/scene_reader.h"
#include "records/map_hash.h"
#include "records/recording.h"

#include <graze/experimental/other_kinds.h>
#include <graze/experimental/paths.h>
#include <graze/formats.h>

namespace graze {
namespace {

constexpr Cause unknownFormat{
    "unknown-format",
    GRAZE_TEXT(
        "Problem",
        "The format is unknown. Graze opens its own scenes, which hold \"format\": \"graze-scene\", Tiled maps and tilesets, LDtk projects, Aseprite files and sheets, images, and atlases in JSON, XML, .atlas or .plist.")};

const Format* sniffed(const Content& content, bool isText)
{
    const auto found = std::ranges::find_if(formats(), [&](const Format& format) {
        return format.sniff != nullptr && format.isText == isText && format.sniff(content);
    });
    return found == formats().end() ? nullptr : &*found;
}

/// JSON that breaks before it shows its kind is left to the scene's reader to explain. So is a scene with something
/// before it, such as the fence of a Markdown code block.
bool mayBeBrokenScene(const Content& content)
{
    const std::string_view start = trimmed(content.data().substr(0, 256));
    return content.hasKey({"sprites"}) || content.isBrokenJsonObject() ||
           (!looksLikeXml(start) && !start.starts_with('{') && start.find("graze-scene") != std::string_view::npos);
}

/// Calls `use` with the file's format, which is null for text of no known kind, and with its content.
template <class Use>
auto withContent(const std::string& path, Input& input, const Use& use) -> decltype(use(nullptr, {path, {}}))
{
    const bool isFolder = input.files().find(path).value_or(FileInfo()).isFolder;
    Result<std::string> bytes = input.bytes(path);
    if (bytes || isFolder) {
        const Content raw(path, bytes ? *bytes : std::string_view(), isFolder);
        if (const Format* format = sniffed(raw, false)) {
            return use(format, raw);
        }
    }
    return std::move(bytes).and_then(decodeText).and_then([&](const std::string& text) {
        const Content content(path, text);
        return use(sniffed(content, true), content);
    });
}

/// Why another program's file could not be read matters less than what to do with it.
Problem adviceInstead(const Problem& refused, const std::string& path, const Files& files)
{
    // A pipe has no size, and cannot be read again.
    const Result<std::string> start =
        files.find(path).value_or(FileInfo()).size > 0 ? files.read(path, adviceBytes) : "";
    return start && !start->empty() ? adviceOn(*start, path).value_or(refused) : refused;
}

} // namespace

const Format* formatOfFile(const std::string& path, const Files& files)
{
    Input input(files);
    const auto tell = [](const Format* format, const Content&) { return Result<const Format*>(format); };
    return guarded([&] { return withContent(path, input, tell); }).value_or(nullptr);
}

Result<LoadedScene> openScene(const std::string& path, const Files& files, const Job& job, const ImportOptions& options)
{
    Input input(files, job, options);
    const auto read = [&](const Format* format, const Content& content) -> Result<LoadedScene> {
        if (format == nullptr && !mayBeBrokenScene(content)) {
            return refusal(unknownFormat);
        }
        Result<LoadedScene> result = (format != nullptr ? *format : formats().front()).read(content, input);
        if (result && result->imported) {
            linkImported(result->scene, absolutePath(path), options, job);
            recordMap(result->scene);
        }
        return result;
    };
    Result<LoadedScene> loaded = guarded([&] { return withContent(path, input, read); });
    if (!loaded) {
        return inFile(adviceInstead(loaded.error(), path, files), path);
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
