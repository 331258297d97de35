#pragma once

#include <graze/experimental/judge.h>

#include <QString>

#include <span>
#include <string_view>

namespace graze::app {

/// How one language spells a kind of figure.
struct StarterFigure {
    std::string_view parameter; ///< `%1` is its name.
    std::string_view read;      ///< The expression that reads one.
    std::string_view type;      ///< Declared above the function. May be empty.
    std::string_view reader;    ///< Defined below it.
};

struct StarterLanguage {
    const char* id = "";
    const char* name = "";
    const char* suffix = "";
    const char* comment = "";
    /// With `@about`, `@types`, `@task`, `@parameters`, `@fill`, `@rest`, `@readers`, `@readA` and `@readB` to fill in.
    std::string_view frame;
    StarterFigure point;
    StarterFigure rect;
    StarterFigure circle;
    StarterFigure polygon; ///< It builds on `point`.
};

[[nodiscard]] std::span<const StarterLanguage> starterLanguages();

/// Such as "rect_rect", without a suffix.
[[nodiscard]] QString starterName(judge::Exercise exercise);
/// A whole program with one function to fill in, commented in the current language.
[[nodiscard]] QByteArray starterCode(const StarterLanguage& language, judge::Exercise exercise);

} // namespace graze::app
