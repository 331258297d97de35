#pragma once

#include <QFont>
#include <QString>

namespace graze::app {

/// Puts the language's CJK font behind the system's. Outside a Chinese locale, the system would draw Han characters in
/// their Japanese forms.
void useFontsFor(const QString& language);

/// A font of fixed width.
[[nodiscard]] QFont codeFont();

} // namespace graze::app
