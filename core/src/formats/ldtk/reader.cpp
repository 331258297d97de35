#include "formats/ldtk/reader.h"

#include "base/text.h"
#include "formats/ldtk/definitions.h"
#include "formats/ldtk/levels.h"
#include "scene/checks.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/paths.h>

#include <algorithm>

namespace graze::ldtk {
namespace {

constexpr Cause wrongValue{"ldtk-bad-value", GRAZE_TEXT("Problem", "“%1” is not a value that LDtk allows here.")};
constexpr Cause tooOld{
    "ldtk-too-old",
    GRAZE_TEXT(
        "Problem",
        "The project was saved by version %1 of LDtk, and Graze needs 0.6 or later. Open it in a newer LDtk, and save it.")};
constexpr Cause levelFilesMissing{
    "ldtk-missing-levels",
    GRAZE_TEXT("Problem", "%1 levels are empty, because their files were not found. The first is “%2”."),
    "%1 level is empty, because its file, “%2”, was not found."};
constexpr Cause noLevelFiles{
    "ldtk-no-levels",
    GRAZE_TEXT(
        "Problem",
        "The project keeps its levels in files of their own, such as “%1”, and none of them was found. Put their folder beside the project.")};
constexpr Cause projectMissing{
    "ldtk-missing-project",
    GRAZE_TEXT(
        "Problem",
        "The level's project was not found, so IntGrid values go by their numbers, and entities have no art. Keep the level in its folder beside the project.")};

/// The root, or with multi-worlds each world: what holds `levels`.
std::vector<tiled::Node> worldsOf(const tiled::Node& root)
{
    const std::vector<tiled::Node> worlds = root.children("", "worlds");
    return worlds.empty() ? std::vector{root} : worlds;
}

World::Layout layoutOf(const tiled::Node& world)
{
    const std::string name = lowerAscii(world.text("worldLayout"));
    if (name == "free" || name == "gridvania") {
        return World::Layout::Placed;
    }
    return name == "linearvertical" ? World::Layout::Column : World::Layout::Row;
}

void requireVersion(const tiled::Node& root)
{
    const std::string version = root.text("jsonVersion");
    const std::optional<double> minor = parseNumber(version.substr(0, version.find('.', 2)).erase(0, 2));
    if (version.starts_with("0.") && minor.value_or(0) < 6) {
        root.refuse(tooOld, {excerpt(version)});
    }
}

class ProjectReader {
public:
    ProjectReader(const std::string& path, Input& input, tiled::Progress& progress)
        : m_input(input), m_progress(progress), m_project{.file = absolutePath(path)}
    {
    }

    Project whole(const tiled::Node& root)
    {
        readShared(root);
        for (const tiled::Node& node : worldsOf(root)) {
            World world{.name = node.text("identifier"), .layout = layoutOf(node)};
            for (const tiled::Node& level : node.children("", "levels")) {
                world.levels.push_back(levelListedAs(level));
            }
            m_project.worlds.push_back(std::move(world));
        }
        if (!m_firstMissing.empty() && !m_hasAnyLevel) {
            root.refuse(noLevelFiles, {m_firstMissing});
        }
        return std::move(m_project);
    }

    Project around(const tiled::Node& level)
    {
        if (!readOwningProject()) {
            m_progress.warn({projectMissing, {}, {}});
            m_project.folder = folderOf(folderOf(m_project.file));
            m_project.definitions = definitionsShownIn(level);
        }
        m_project.worlds.push_back({.levels = {readLevel(level, m_project.definitions, m_progress)}});
        return std::move(m_project);
    }

private:
    /// All that levels have in common. Files that are not read are sources too, so that nothing overwrites them.
    void readShared(const tiled::Node& root)
    {
        requireVersion(root);
        if (!root.has("defs")) {
            root.refuse(missingKey, {"defs"});
        }
        m_project.folder = root.folder();
        m_project.cellSize = root.whole("defaultGridSize", 16, 1, limits::imageSide);
        m_project.definitions = readDefinitions(root.child("defs"), m_progress);
        for (const auto& [uid, tileset] : m_project.definitions.tilesets) {
            if (!tileset.image.empty()) {
                m_input.noteSource(m_input.resolve(tileset.image, m_project.folder));
            }
        }
        for (const std::string& file : levelFilesOf(root)) {
            m_input.noteSource(file);
        }
    }

    [[nodiscard]] std::vector<std::string> levelFilesOf(const tiled::Node& root) const
    {
        std::vector<std::string> files;
        for (const tiled::Node& world : worldsOf(root)) {
            for (const tiled::Node& level : world.children("", "levels")) {
                m_input.stopIfCancelled();
                if (const std::string written = level.text("externalRelPath"); !written.empty()) {
                    files.push_back(m_input.resolve(written, root.folder()));
                }
            }
        }
        return files;
    }

    [[nodiscard]] std::string textOf(const std::string& path)
    {
        Result<std::string> text = m_input.text(path);
        if (!text) {
            throw tiled::Refused(text.error());
        }
        m_progress.addBytes(text->size());
        return std::move(*text);
    }

    Level levelListedAs(const tiled::Node& listed)
    {
        Level level = readLevel(listed, m_project.definitions, m_progress);
        const std::string written = listed.text("externalRelPath");
        if (listed.has("layerInstances") || written.empty()) {
            m_hasAnyLevel = true;
            return level;
        }
        const std::string path = m_input.resolve(written, m_project.folder);
        if (!m_input.exists(path)) {
            m_progress.note(levelFilesMissing, written);
            m_firstMissing = m_firstMissing.empty() ? written : m_firstMissing;
            return level;
        }
        const tiled::Document document(textOf(path), path, wrongValue);
        if (!document.root().has("layerInstances")) {
            document.root().refuse(missingKey, {"layerInstances"});
        }
        m_hasAnyLevel = true;
        return readLevel(document.root(), m_project.definitions, m_progress);
    }

    /// LDtk keeps levels in a folder that is named after the project, beside it. Failing that, any project there that
    /// lists the level will do.
    bool readOwningProject()
    {
        const std::string own = folderOf(m_project.file);
        const std::string above = folderOf(own);
        for (const char* extension : {".ldtk", ".json"}) {
            if (const std::string path = m_input.resolve(fileNameOf(own) + extension, above); m_input.exists(path)) {
                const tiled::Document document(textOf(path), path, wrongValue);
                if (document.root().has("defs")) {
                    readShared(document.root());
                    return true;
                }
            }
        }
        std::vector<std::string> names = m_input.files().list(above);
        std::ranges::sort(names);
        return std::ranges::any_of(names, [&](const std::string& name) {
            return extensionOf(name) == ".ldtk" && readIfOwner(m_input.resolve(name, above));
        });
    }

    /// A project that is broken is taken for another level's.
    bool readIfOwner(const std::string& path)
    {
        return tiled::unlessRefused(path,
                                    [&] {
                                        const tiled::Document document(textOf(path), path, wrongValue);
                                        const std::vector<std::string> files = levelFilesOf(document.root());
                                        const bool isOwner = std::ranges::find(files, m_project.file) != files.end();
                                        if (isOwner) {
                                            readShared(document.root());
                                        }
                                        return isOwner;
                                    })
            .value_or(false);
    }

    Input& m_input;
    tiled::Progress& m_progress;
    Project m_project;
    std::string m_firstMissing;
    bool m_hasAnyLevel = false;
};

} // namespace

Project readProject(std::string_view text, const std::string& path, Input& input, tiled::Progress& progress)
{
    const tiled::Document document(text, path, wrongValue);
    ProjectReader reader(path, input, progress);
    const tiled::Node root = document.root();
    return root.has("layerInstances") ? reader.around(root) : reader.whole(root);
}

} // namespace graze::ldtk
