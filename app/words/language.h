#pragma once

#include <graze/scene.h>

#include <QString>

#include <functional>

/// Languages are "en", "zh_CN" and "zh_TW".
namespace graze::app {

/// The language for a locale's name in any spelling, such as "zh-HK" or "en_US.UTF-8". Empty if there is none.
[[nodiscard]] QString languageFor(const QString& locale);
[[nodiscard]] QString systemLanguage();
[[nodiscard]] QString currentLanguage();

/// Loads the program's and Qt's own translations, and in a GUI application puts the language's CJK font in reach.
void setLanguage(const QString& language);

/// What `words` gives in English, whatever the language is. Other threads notice nothing.
[[nodiscard]] QString inEnglish(const std::function<QString()>& words);

/// The text for the current language, or the nearest one that there is.
[[nodiscard]] QString inCurrentLanguage(const Translations& texts);

} // namespace graze::app
