#pragma once

#include <string>
#include <vector>

/// Tells from their names which files of a folder are the frames of an animation.
namespace graze {

/// Files whose names differ only in one number.
struct NumberedRun {
    std::string pattern;            ///< Their name in lower case, with `#` for the number: `run_#.png`.
    std::string name;               ///< What is left without the number: `run`. It may be empty.
    std::vector<std::string> files; ///< By number.
};

struct SortedNames {
    std::vector<NumberedRun> runs;
    std::vector<std::string> others; ///< Without a number that counts frames.
};

/// The last number that varies counts. A name that ends in a number and has no fellow is a run of one frame. The answer
/// is in natural order, whatever the order of the names.
[[nodiscard]] SortedNames findRuns(std::vector<std::string> names);

/// As people sort: `2` before `10`, and letters in either case together.
[[nodiscard]] bool isNaturallyBefore(const std::string& a, const std::string& b);

/// Whether the name is that of a picture that Graze reads, and not a hidden file.
[[nodiscard]] bool isPictureName(const std::string& name);

/// Without the spaces, brackets and signs that part it from a number.
[[nodiscard]] std::string withoutNumberSigns(const std::string& name);

} // namespace graze
