#pragma once

#include "io/write_guard.h"

#include <QString>

class QWidget;

namespace graze::app {

/// Marks a folder of answers against the task, and shows the marks. Gives the path of an answer that the user wants to
/// look at, or nothing.
[[nodiscard]] QString markFolder(QWidget* parent, const Scene& task, const QString& taskPath, const QString& folder,
                                 const WriteGuard& guard);

/// Asks for a course, and for where to put a copy that stands alone.
void askAndPack(QWidget* parent);

} // namespace graze::app
