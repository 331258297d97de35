#pragma once

#include <graze/files.h>

#include <QString>

#include <set>

namespace graze::app {

/// Knows the files that a scene was read from, so that nothing is written over them.
class WriteGuard {
public:
    /// For files of the program's own, such as a recovery copy.
    WriteGuard() = default;
    /// For all that was read. `path` is the file that was opened; unless it was imported, a scene may replace it.
    WriteGuard(const std::string& path, const LoadedScene& loaded);

    void protect(const std::string& path) { m_sources.insert(path); }
    /// The files that its assets and its exports' templates point to.
    void protect(const Scene& scene);
    /// Protects it from all but a saved scene.
    void setSceneFile(std::string path) { m_sceneFile = std::move(path); }
    /// All but the scene's own file.
    [[nodiscard]] const std::set<std::string>& sources() const { return m_sources; }

    enum class Content { Scene, Other };
    /// Refuses, by name, a path that leads to a protected file in any way: another spelling, or a link of either kind.
    [[nodiscard]] Result<void> allow(const QString& path, Content content = Content::Other) const;

private:
    std::set<std::string> m_sources;
    std::string m_sceneFile;
};

} // namespace graze::app
