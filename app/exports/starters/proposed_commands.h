#pragma once

#include <QStringList>

namespace graze::app {

/// Command lines that run in the source file's folder.
struct SourceCommands {
    QString build; ///< Empty for a language that needs no compiler.
    QString run;
    bool operator==(const SourceCommands&) const = default;
};

/// By the file's suffix and the tools that are installed. A compiler writes to `program`. Any other file is taken to
/// be a program itself.
[[nodiscard]] SourceCommands proposeCommands(const QString& fileName, const QString& program);

/// The suffixes that have commands, without dots and apart by spaces.
[[nodiscard]] QString sourceSuffixes();

} // namespace graze::app
