#pragma once

#include <graze/export_options.h>
#include <graze/files.h>

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace graze {

/// Members of `ExportOptions`. `Template` stands for the file, `yUp` and `pixelsPerUnit`. Every format heeds `asset`
/// and `outlines`, and `pixelsPerMeter` goes with `ConvexVertices`.
enum class ExportOption { ConvexVertices, Template };

struct ExportFile {
    std::string path;
    std::variant<std::string, Image> content; ///< Bytes, or a picture to be written as PNG.
};

struct Export {
    std::vector<ExportFile> files; ///< The one asked for comes last, after those that it refers to.
    std::vector<Problem> warnings; ///< What the format cannot hold.
};

// For the library's own use.
class Content;
class Input;
struct ExportRequest;

/// A kind of file that Graze reads, writes, or both.
struct Format {
    std::string_view id;   ///< As `--format` takes it. It never changes.
    const char* name = ""; ///< English, and the key to its translations in the context "Format". So is `note`.
    const char* note = ""; ///< What an export holds.
    std::vector<std::string_view> extensions; ///< Lower case, with the dot. The usual one is first.
    std::vector<ExportOption> options;        ///< Those that its export heeds.

    // Null where it is not read or not written. Call them through `openScene` and `exportScene`.
    bool isText = true; ///< Otherwise it is sniffed before the bytes are decoded, and may be a folder.
    bool (*sniff)(const Content& content) = nullptr;
    Result<LoadedScene> (*read)(const Content& content, Input& input) = nullptr;
    Result<Export> (*write)(const ExportRequest& request) = nullptr;

    /// What a file of the format is.
    enum class Kind {
        GameData, ///< Assets and sprites as a game takes them, which knows collision layers and no map's.
        Scene,
        Map,
        Tileset,
        Sheet, ///< It says how art is cut into frames.
        Pictures,
    };
    Kind kind = Kind::GameData;
    bool holdsPolylines = true;
};

/// Every format, with Graze's own first. Later releases add rows anywhere after it.
[[nodiscard]] std::span<const Format> formats();
/// Null if there is none. Letter case does not matter.
[[nodiscard]] const Format* formatWithId(std::string_view id);
/// The first that is written with this path's extension, or null.
[[nodiscard]] const Format* exportFormatOf(const std::string& path);
/// The format that `openScene` would take the file for, or null.
[[nodiscard]] const Format* formatOfFile(const std::string& path, const Files& files = {});

/// The files that make up a valid scene's export to `path`. It writes nothing itself, and reads `files` only to
/// see what the export can refer to.
[[nodiscard]] Result<Export> exportScene(const Scene& scene, const std::string& path, const Format& format,
                                         const ExportOptions& options = {}, const Files& files = {},
                                         const Job& job = {});

} // namespace graze
