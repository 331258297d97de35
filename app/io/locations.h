#pragma once

#include <QString>

namespace graze::app {

/// The folder of the examples and their art, found from where the program is, installed or not. Empty if there is none.
[[nodiscard]] QString examplesFolder();

/// The manual's first page, in Chinese or in English. Empty if the program was copied without it.
[[nodiscard]] QString manualPage(bool inChinese);

/// Both are absolute. Nothing lies within a folder whose path is empty.
[[nodiscard]] bool isWithin(const QString& path, const QString& folder);

} // namespace graze::app
