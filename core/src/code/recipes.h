#pragma once

#include "code/dialects.h"
#include "lab/subjects.h"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace graze {

/// What a program is made of, in any language.
struct Recipe {
    std::vector<std::string_view> functions; ///< The parts before main, each after those that it uses.
    std::vector<std::string_view> body;      ///< The parts of main.
    std::map<std::string, CodeValue, std::less<>> values;
    Notes about; ///< Which sprite is which, and what stands in.
};

[[nodiscard]] Result<Recipe> recipeFor(const World& world, const TraceInput& input);

} // namespace graze
