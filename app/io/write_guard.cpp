#include "io/write_guard.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/paths.h>
#include <graze/formats.h>

#include <QFileInfo>

namespace graze::app {
namespace {

constexpr Cause isSource{
    "is-source",
    GRAZE_TEXT("Problem",
               "Not saved: the scene was read from “%1”, and writing over it would lose data. Choose another name.")};

constexpr Cause describesSource{
    "describes-source",
    GRAZE_TEXT(
        "Problem",
        "Not saved: this file is the sheet data of “%1”, and writing over it would lose that. Choose another name.")};

/// The files that the sheet or atlas at `path` is made of. None for any other file.
std::vector<std::string> filesOfSheet(const std::string& path)
{
    // Only JSON is the name both of an export and of sheet data.
    const Format* format = extensionOf(path) == ".json" ? formatOfFile(path) : nullptr;
    if (format == nullptr || format->write != nullptr) {
        return {};
    }
    return openScene(path, {}).value_or(LoadedScene()).sources;
}

/// Unlike `nativePath`, this is how Windows knows a file on the network.
std::filesystem::path spelledAsIs(const std::string& path)
{
    return std::u8string(path.begin(), path.end());
}

/// Where a write would land. A link to a file that does not exist yet leads there too.
std::string destinationOf(const std::string& path)
{
    const QFileInfo info(QString::fromStdString(path));
    return disk::realPath(info.isSymLink() && !info.exists() ? info.symLinkTarget().toStdString() : path);
}

} // namespace

WriteGuard::WriteGuard(const std::string& path, const LoadedScene& loaded)
    : m_sources(loaded.sources.begin(), loaded.sources.end())
{
    if (!loaded.imported) {
        m_sceneFile = absolutePath(path);
        m_sources.erase(m_sceneFile);
    }
    protect(loaded.scene);
}

void WriteGuard::protect(const Scene& scene)
{
    const auto add = [this](const Asset& asset) {
        if (asset.hasImage()) {
            protect(asset.art->file);
        }
        if (!asset.link->file.empty()) {
            protect(asset.link->file);
        }
        for (const std::string& frame : asset.art->frameFiles) {
            protect(asset.art->file + '/' + frame);
        }
    };
    for (const SavedExport& saved : scene.settings.exports) {
        if (!saved.options.templateFile.empty()) {
            protect(saved.options.templateFile);
        }
    }
    for (const Shared<Asset>& asset : scene.assets) {
        add(*asset);
    }
    if (!scene.settings.map->file.empty()) {
        protect(scene.settings.map->file);
    }
    for (const Sprite& sprite : scene.sprites) {
        if (sprite.asset->name.empty()) {
            add(*sprite.asset);
        }
    }
}

Result<void> WriteGuard::allow(const QString& path, Content content) const
{
    const std::string target = path.toStdString();
    const bool exists = disk::find(target).has_value();
    const std::string destination = destinationOf(target);
    const std::string name = fileNameOf(destination);
    const auto isTarget = [&](const std::string& source) {
        std::error_code error;
        // A source that is missing now is still the scene's, and would be read from whatever took its name.
        return exists ? std::filesystem::equivalent(spelledAsIs(target), spelledAsIs(source), error)
                      : fileNameOf(source) == name && disk::realPath(source) == destination;
    };
    if (const auto source = std::ranges::find_if(m_sources, isTarget); source != m_sources.end()) {
        return refusal(isSource, {fileNameOf(*source)}, {.file = target});
    }
    if (content != Content::Scene && !m_sceneFile.empty() && isTarget(m_sceneFile)) {
        return refusal(isSource, {fileNameOf(m_sceneFile)}, {.file = target});
    }
    // A scene of a sheet's image need not have read the data beside it.
    for (const std::string& file : filesOfSheet(target)) {
        if (m_sources.contains(file)) {
            return refusal(describesSource, {fileNameOf(file)}, {.file = target});
        }
    }
    return {};
}

} // namespace graze::app
