#pragma once

#include <tl/expected.hpp>

#include <string>
#include <vector>

namespace graze {

/// A kind of problem. The strings are literals.
struct Cause {
    const char* code = ""; ///< Never changes between releases, such as "missing-image".
    const char* text = ""; ///< An English sentence with `%1`, `%2`… for the arguments, and the key to its translations.
    /// Where `%1` is a count, the English sentence for a count of 1. Translations go by `text` alone.
    const char* singular = nullptr;
};

/// Where a problem lies. Parts that do not apply are empty or 0.
struct Place {
    std::string file;
    int line = 0; ///< From 1.
    std::string sprite;
    std::string asset;
    std::string key; ///< Such as `colliders[0].radius`.
};

/// A refusal or a warning, as a value that the caller can word in any language. All text is UTF-8.
struct Problem {
    Cause cause;
    std::vector<std::string> arguments;
    Place place;
};

template <class T>
using Result = tl::expected<T, Problem>;

/// The cause's `text` or its `singular`, whichever suits the arguments.
[[nodiscard]] const char* englishSentence(const Problem& problem);

/// The place and the cause in English, on one line.
[[nodiscard]] std::string describe(const Problem& problem);

} // namespace graze
