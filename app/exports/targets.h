#pragma once

#include "drawing/render.h"
#include "io/saving.h"

#include <QStringList>

namespace graze::app {

/// A kind of file that the program writes: a format of the library, or something made of the world as it is shown.
struct Target {
    enum class Kind { Scene, Export, Table, Picture, Film };

    QString id;
    Kind kind = Kind::Export;
    QString name; ///< In the language that was current when the list was made. So is `note`.
    QString note;
    QStringList extensions;
    const Format* format = nullptr; ///< For a scene or an export.
    Result<void> (*writeWorld)(const Saver&, const QString& path, const World&, const RenderOptions&) = nullptr;

    [[nodiscard]] bool heeds(ExportOption option) const;
};

/// Those of these kinds, in the order to show them.
[[nodiscard]] std::vector<Target> targets(std::initializer_list<Target::Kind> kinds);
/// Each once, with its dot.
[[nodiscard]] QStringList extensionsOf(const std::vector<Target>& targets);

struct Written {
    QStringList files;
    std::vector<Problem> warnings;
};

[[nodiscard]] Result<Written> writeTarget(const Saver& saver, const Target& target, const QString& path,
                                          const Scene& scene, const ExportOptions& options);

} // namespace graze::app
