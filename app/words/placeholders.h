#pragma once

#include <QStringList>

namespace graze::app {

/// Fills %1 to %9. Unlike `QString::arg`, it lets a pattern leave arguments out, and a "%1" in a user's name stays.
[[nodiscard]] QString withArguments(const QString& pattern, const QStringList& arguments);

} // namespace graze::app
