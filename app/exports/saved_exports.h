#pragma once

#include "io/saving.h"

#include <span>

/// Making a scene's saved exports again. Safe on any thread.
namespace graze::app {

struct PlannedFile {
    /// `Foreign` is a file that differs and that no export made.
    enum class State { Same, New, Changed, Foreign };
    QString path;
    std::string bytes;
    State state = State::New;
    QString folder; ///< Of the file that its export is named after.
};

/// All that the exports would write. Making it writes nothing.
struct ExportPlan {
    std::vector<PlannedFile> files;
    std::vector<Problem> warnings;

    [[nodiscard]] QStringList paths(std::initializer_list<PlannedFile::State> states) const;
    /// Those that `writePlan` writes.
    [[nodiscard]] QStringList stalePaths() const;
};

/// Refuses an export onto one of the scene's sources, and two that give one file different content.
[[nodiscard]] Result<ExportPlan> planExports(const Saver& saver, const Scene& scene,
                                             std::span<const SavedExport> exports);

/// Writes the files that are not `Same`, foreign ones too, and makes their folders.
[[nodiscard]] Result<void> writePlan(const Saver& saver, const ExportPlan& plan);

/// In place of the one with that path, or last.
void rememberExport(SceneSettings& settings, SavedExport saved);

} // namespace graze::app
