#include "formats/common/text_file.h"
#include "formats/common/xml.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/other_kinds.h>
#include <graze/experimental/paths.h>

#include <array>

namespace graze {
namespace {

constexpr Cause paintingFile{
    "painting-file",
    GRAZE_TEXT(
        "Problem",
        "Graze does not open %1 files. Export the picture as PNG, or an animation as numbered PNG files, and open that.")};
constexpr Cause drawingFile{
    "drawing-file",
    GRAZE_TEXT(
        "Problem",
        "Graze does not open %1 files, which have no pixels. Export the drawing as PNG at the size that your game uses, and open that.")};
constexpr Cause textureFile{
    "texture-file",
    GRAZE_TEXT("Problem",
               "Graze does not open %1 textures. Export the image or the atlas again as PNG, and use that.")};
constexpr Cause packerProject{
    "packer-project",
    GRAZE_TEXT(
        "Problem",
        "Graze does not open %1 projects. Export the sprite sheet with a data file (JSON, XML, .atlas or .plist), and open that data file.")};
constexpr Cause spineSkeleton{
    "spine-skeleton",
    GRAZE_TEXT(
        "Problem",
        "Graze does not open Spine projects or skeletons. Open the .atlas that is exported with them, or export an animation as numbered PNG files.")};
constexpr Cause godotFileKind{
    "godot-file",
    GRAZE_TEXT(
        "Problem",
        "Graze writes Godot scenes, but does not open Godot's files. Open the image or the sprite sheet that this one uses, and export the colliders as .tscn.")};
constexpr Cause unityMeta{
    "unity-meta",
    GRAZE_TEXT(
        "Problem",
        "Graze does not open Unity's .meta files. Open the image beside this one, which has the same name without .meta.")};
constexpr Cause engineFile{
    "engine-file",
    GRAZE_TEXT(
        "Problem",
        "Graze does not open %1 files. Open the image or the sprite sheet that this one uses, and export the colliders as JSON.")};
constexpr Cause ldtkExport{
    "ldtk-export",
    GRAZE_TEXT("Problem", "Graze does not open LDtk's simplified export. Open the project's .ldtk file.")};
constexpr Cause tiledProject{
    "tiled-project",
    GRAZE_TEXT("Problem", "Graze does not open Tiled's projects or worlds. Open one of their maps or tilesets.")};
constexpr Cause archiveFile{
    "archive-file",
    GRAZE_TEXT("Problem", "Graze does not open %1 archives. Unpack this one, and open a file from it.")};
constexpr Cause binaryPlist{
    "binary-plist",
    GRAZE_TEXT(
        "Problem",
        "Graze opens property lists only as XML, and this one is binary. Export it again as XML, or convert it: “plutil -convert xml1 FILE” on macOS, “plistutil -i FILE -o NEW.plist” elsewhere.")};
constexpr Cause swatchFile{
    "swatch-file",
    GRAZE_TEXT("Problem", "This .ase file holds Adobe color swatches, not Aseprite art. Open the picture itself.")};

struct OtherKind {
    Cause advice;
    std::string_view name;       ///< Its `%1`, if it has one.
    std::string_view extensions; ///< Each followed by a space.
    std::string_view start = {};
    std::string_view holds = {}; ///< Near the start, which must match too.
    std::string_view root = {};  ///< Of XML.
};

// Several programs save a zip under a name of their own, so archives come last.
constexpr auto otherKinds = std::to_array<OtherKind>({
    {paintingFile, "Photoshop (PSD)", ".psd .psb ", "8BPS"},
    {paintingFile, "GIMP (XCF)", ".xcf ", "gimp xcf"},
    {paintingFile, "Krita", ".kra .krz ", "PK", "application/x-krita"},
    {paintingFile, "OpenRaster", ".ora ", "PK", "image/openraster"},
    {paintingFile, "Paint.NET", ".pdn ", "PDN3"},
    {paintingFile, "Clip Studio Paint", ".clip ", "CSFCHUNK"},
    {paintingFile, "Affinity", ".afphoto .afdesign "},
    {paintingFile, "Procreate", ".procreate "},
    {paintingFile, "Pixelorama", ".pxo "},
    {paintingFile, "Piskel", ".piskel ", "{", "\"piskel\":"},
    {paintingFile, "Pyxel Edit", ".pyxel "},
    {paintingFile, "Blender", ".blend ", "BLENDER"},
    {.advice = drawingFile, .name = "SVG", .extensions = ".svg .svgz ", .root = "svg"},
    {drawingFile, "Illustrator", ".ai "},
    {drawingFile, "PDF", ".pdf ", "%PDF-"},
    {drawingFile, "EPS", ".eps ", "%!PS"},
    {textureFile, "PVR", ".pvr ", "PVR\3"},
    {textureFile, "PVR", ".ccz ", "CCZ"},
    {textureFile, "KTX", ".ktx .ktx2 ", "\xabKTX"},
    {textureFile, "DDS", ".dds ", "DDS |"},
    {textureFile, "ETC", ".pkm ", "PKM "},
    {textureFile, "ASTC", ".astc "},
    {textureFile, "Basis", ".basis "},
    {packerProject, "TexturePacker", ".tps ", "<", "<key>texturePackerVersion</key>"},
    {packerProject, "GDX Texture Packer", ".tpproj "},
    {packerProject, "Free Texture Packer", ".ftpp "},
    {packerProject, "Adobe Animate", ".fla .xfl "},
    {spineSkeleton, "", ".spine .skel ", "{", "\"spine\":"},
    {godotFileKind, "", ".tscn .escn .godot .import ", "[gd_scene"},
    {godotFileKind, "", ".tres ", "[gd_resource"},
    {godotFileKind, "", ".scn ", "RSRC"},
    {godotFileKind, "", "", "RSCC"},
    {unityMeta, "", ".meta ", "fileFormatVersion:"},
    {engineFile, "Unity", ".unity .prefab .spriteatlas .spriteatlasv2 ", "%YAML", "tag:unity3d.com"},
    {engineFile, "GameMaker", ".yy .yyp "},
    {engineFile, "Unreal", ".uasset .umap "},
    {ldtkExport, "", "", "{", "\"uniqueIdentifer\""}, // As LDtk spells it.
    {tiledProject, "", ".tiled-project .tiled-session .world "},
    {binaryPlist, "", "", "bplist0"},
    {swatchFile, "", "", "ASEF"},
    {archiveFile, "Unity", ".unitypackage "},
    {archiveFile, "ZIP", ".zip ", "PK\3\4"},
    {archiveFile, "RAR", ".rar ", "Rar!"},
    {archiveFile, "7z", ".7z ", "7z\xbc\xaf"},
    {archiveFile, "tar", ".tar .tgz "},
    {archiveFile, "gzip", ".gz ", "\x1f\x8b"},
});

bool matchesContent(const OtherKind& kind, std::string_view start)
{
    if (!kind.root.empty()) {
        return looksLikeXml(start) && rootNameOf(start) == kind.root;
    }
    return !kind.start.empty() && start.starts_with(kind.start) && start.find(kind.holds) != std::string_view::npos;
}

} // namespace

std::optional<Problem> adviceOn(std::string_view bytes, const std::string& path)
{
    const std::string start(bytes.substr(0, adviceBytes));
    const std::string text = decodeText(start).value_or(start);
    const std::string extension = extensionOf(path);
    for (const OtherKind& kind : otherKinds) {
        if (matchesContent(kind, text) ||
            (!extension.empty() && kind.extensions.find(extension + ' ') != std::string_view::npos)) {
            Problem advice{kind.advice, {}, {.file = path}};
            if (!kind.name.empty()) {
                advice.arguments.emplace_back(kind.name);
            }
            return advice;
        }
    }
    return std::nullopt;
}

} // namespace graze
