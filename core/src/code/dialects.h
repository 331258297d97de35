#pragma once

#include <graze/experimental/programs.h>

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace graze {

/// A number that the program keeps in 32 bits.
struct SingleFloat {
    double value = 0;
};

/// The strings are the rows of a mask.
using CodeValue = std::variant<double, SingleFloat, Vec2, std::vector<Vec2>, std::vector<std::string>>;

/// What differs between the languages, apart from their templates.
struct Dialect {
    std::string_view templates;
    std::string_view indent;
    std::string_view betweenFunctions;
    std::string_view beforeVector;
    std::string_view afterVector;
    std::string_view listPadding;
    bool hasFloats = false; ///< Otherwise the program does its own rounding.

    /// Numbers read back exactly. A list comes without its brackets, and on lines of its own if it is long.
    [[nodiscard]] std::string spell(const CodeValue& value) const;
};

[[nodiscard]] Dialect dialectOf(CodeLanguage language);

} // namespace graze
