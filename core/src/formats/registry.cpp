#include "base/text.h"
#include "formats/aseprite/document.h"
#include "formats/aseprite/import.h"
#include "formats/common/content.h"
#include "formats/frames/import.h"
#include "formats/graze/scene_reader.h"
#include "formats/ldtk/import.h"
#include "formats/sheets/import.h"
#include "formats/tiled/import.h"

#include <graze/experimental/paths.h>
#include <graze/formats.h>

namespace graze {

// An exporter has no header, since only its row calls it.
using Exporter = Result<Export>(const ExportRequest&);
Exporter exportGrazeScene, exportGodot4, exportGodot3, exportGodotTileset, exportTiledMap, exportTiledJsonMap,
    exportTiledTileset, exportTiledJsonTileset, exportColliderJson, exportColliderHeader;
Exporter exportPhaserBodies, exportLuaModule, exportPythonModule, exportTemplate;

std::span<const Format> formats()
{
    using enum ExportOption;
    constexpr const char* godotNote = GRAZE_TEXT(
        "Format", "A scene for each asset, with its bodies, boxes and animations. Save it inside your Godot project.");
    constexpr const char* mapNote = GRAZE_TEXT("Format", "The sprites as objects, and their colliders in the tileset.");
    constexpr const char* tilesetNote = GRAZE_TEXT(
        "Format", "The assets as tiles, with their colliders. Tiles of one tileset keep their IDs and all else.");
    constexpr const char* collidersNote =
        GRAZE_TEXT("Format", "For any engine: each frame's colliders, measured from the pivot.");

    // A file goes to the first row that sniffs it. The export dialog lists the rows in this order.
    static const std::vector<Format> table{
        {.id = "graze",
         .name = GRAZE_TEXT("Format", "Graze scene"),
         .extensions = {".graze"},
         .options = {ConvexVertices},
         .sniff = [](const Content& file) { return claimsToBeScene(file.data()); },
         .read = [](const Content& file,
                    Input& input) { return readScene(file.data(), realFolderOf(file.path(), input.files()), input); },
         .write = exportGrazeScene,
         .kind = Format::Kind::Scene},
        {.id = "godot",
         .name = GRAZE_TEXT("Format", "Godot 4 scene"),
         .note = godotNote,
         .extensions = {".tscn"},
         .options = {ConvexVertices},
         .write = exportGodot4},
        {.id = "godot3",
         .name = GRAZE_TEXT("Format", "Godot 3 scene"),
         .note = godotNote,
         .extensions = {".tscn"},
         .options = {ConvexVertices},
         .write = exportGodot3},
        {.id = "godot-tileset",
         .name = GRAZE_TEXT("Format", "Godot 4 tile set"),
         .note = GRAZE_TEXT(
             "Format", "The tiles, or the frames of a sheet, with their colliders. Save it inside your Godot project."),
         .extensions = {".tres"},
         .options = {ConvexVertices},
         .write = exportGodotTileset,
         .kind = Format::Kind::Tileset,
         .holdsPolylines = false},
        {.id = "tmx",
         .name = GRAZE_TEXT("Format", "Tiled map"),
         .note = mapNote,
         .extensions = {".tmx"},
         .options = {ConvexVertices},
         .sniff =
             [](const Content& file) {
                 return file.hasRoot({"map", "template"});
             },
         .read = importTiled,
         .write = exportTiledMap,
         .kind = Format::Kind::Map},
        {.id = "tmj",
         .name = GRAZE_TEXT("Format", "Tiled map in JSON"),
         .note = mapNote,
         .extensions = {".tmj"},
         .options = {ConvexVertices},
         .sniff =
             [](const Content& file) {
                 return file.hasKey({"tilesets"}) || file.hasType({"map", "template"});
             },
         .read = importTiled,
         .write = exportTiledJsonMap,
         .kind = Format::Kind::Map},
        {.id = "tsx",
         .name = GRAZE_TEXT("Format", "Tiled tileset"),
         .note = tilesetNote,
         .extensions = {".tsx"},
         .options = {ConvexVertices},
         .sniff = [](const Content& file) { return file.hasRoot({"tileset"}); },
         .read = importTiled,
         .write = exportTiledTileset,
         .kind = Format::Kind::Tileset},
        {.id = "tsj",
         .name = GRAZE_TEXT("Format", "Tiled tileset in JSON"),
         .note = tilesetNote,
         .extensions = {".tsj"},
         .options = {ConvexVertices},
         .sniff =
             [](const Content& file) {
                 return file.hasKey({"tiledversion", "tilewidth"}) || file.hasType({"tileset"});
             },
         .read = importTiled,
         .write = exportTiledJsonTileset,
         .kind = Format::Kind::Tileset},
        {.id = "ldtk",
         .name = GRAZE_TEXT("Format", "LDtk project or level"),
         .extensions = {".ldtk", ".ldtkl"},
         .sniff = isLdtkFile,
         .read = importLdtk,
         .kind = Format::Kind::Map},
        {.id = "json-atlas",
         .name = GRAZE_TEXT("Format", "Aseprite sheet or atlas in JSON"),
         .extensions = {".json"},
         .sniff =
             [](const Content& file) {
                 return file.hasKey({"frames", "textures"});
             },
         .read = importJsonSheet,
         .kind = Format::Kind::Sheet},
        {.id = "xml-atlas",
         .name = GRAZE_TEXT("Format", "Atlas in XML"),
         .extensions = {".xml"},
         .sniff = [](const Content& file) { return file.hasRoot({"TextureAtlas"}); },
         .read = importXmlSheet,
         .kind = Format::Kind::Sheet},
        {.id = "plist",
         .name = GRAZE_TEXT("Format", "Cocos sprite sheet"),
         .extensions = {".plist"},
         .sniff = [](const Content& file) { return file.hasRoot({"plist"}); },
         .read = importPlistSheet,
         .kind = Format::Kind::Sheet},
        {.id = "gdx-atlas",
         .name = GRAZE_TEXT("Format", "libGDX or Spine atlas"),
         .extensions = {".atlas"},
         .sniff = [](const Content& file) { return looksLikeGdxAtlas(file.data()); },
         .read = importGdxAtlas,
         .kind = Format::Kind::Sheet},
        {.id = "aseprite",
         .name = GRAZE_TEXT("Format", "Aseprite file"),
         .extensions = {".aseprite", ".ase"},
         .isText = false,
         .sniff = [](const Content& file) { return aseprite::isAsepriteFile(file.data()); },
         .read = aseprite::importScene,
         .kind = Format::Kind::Sheet},
        {.id = "image",
         .name = GRAZE_TEXT("Format", "Image, still or animated"),
         .extensions = {".png", ".gif", ".webp", ".jpg", ".jpeg", ".bmp", ".tga"},
         .isText = false,
         .sniff = isImageFile,
         .read = [](const Content& file, Input& input) { return importImage(file.path(), input); },
         .kind = Format::Kind::Pictures},
        {.id = "frames",
         .name = GRAZE_TEXT("Format", "Folder of numbered frames"),
         .isText = false,
         .sniff = [](const Content& file) { return file.isFolder(); },
         .read = importFolder,
         .kind = Format::Kind::Pictures},
        {.id = "json",
         .name = GRAZE_TEXT("Format", "Colliders as JSON"),
         .note = collidersNote,
         .extensions = {".json"},
         .options = {ConvexVertices},
         .write = exportColliderJson},
        {.id = "phaser",
         .name = GRAZE_TEXT("Format", "Phaser bodies"),
         .note = GRAZE_TEXT("Format", "A Matter body for each frame. Phaser loads them as it loads PhysicsEditor's."),
         .extensions = {".json"},
         .options = {ConvexVertices},
         .write = exportPhaserBodies},
        {.id = "lua",
         .name = GRAZE_TEXT("Format", "Lua module for LÖVE"),
         .note = GRAZE_TEXT("Format", "The colliders, and functions that place them, test them and attach them to "
                                      "love.physics bodies."),
         .extensions = {".lua"},
         .options = {ConvexVertices},
         .write = exportLuaModule},
        {.id = "python",
         .name = GRAZE_TEXT("Format", "Python module for pygame and pymunk"),
         .note = GRAZE_TEXT("Format", "The colliders, and functions that place them, test them and attach them to "
                                      "pymunk bodies."),
         .extensions = {".py"},
         .options = {ConvexVertices},
         .write = exportPythonModule},
        {.id = "cpp",
         .name = GRAZE_TEXT("Format", "Colliders as a C++ header"),
         .note = collidersNote,
         .extensions = {".h", ".hpp"},
         .options = {ConvexVertices},
         .write = exportColliderHeader},
        {.id = "template",
         .name = GRAZE_TEXT("Format", "Your own template"),
         .note =
             GRAZE_TEXT("Format", "For any engine: fills in a Mustache file with the assets, colliders and sprites."),
         .options = {ConvexVertices, Template},
         .write = exportTemplate},
    };
    return table;
}

const Format* formatWithId(std::string_view id)
{
    const auto found =
        std::ranges::find_if(formats(), [id](const Format& each) { return equalsIgnoringCase(each.id, id); });
    return found == formats().end() ? nullptr : &*found;
}

const Format* exportFormatOf(const std::string& path)
{
    const std::string extension = extensionOf(path);
    const auto found = std::ranges::find_if(formats(), [&](const Format& each) {
        return each.write != nullptr && std::ranges::find(each.extensions, extension) != each.extensions.end();
    });
    return found == formats().end() ? nullptr : &*found;
}

} // namespace graze
