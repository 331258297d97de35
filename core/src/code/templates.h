#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

/// Each language has a folder in `templates/`, with the same parts under the same names:
/// - `@part NAME` starts a part. A language leaves out those that it has no need of. `program` is the frame of all.
/// - `@import LINE` asks for that line at the top of the program.
/// - `$name` stands for a value, or for a sentence of `comments.cpp`.
namespace graze {

// The build makes each from all the files of its folder.
extern const std::string_view cppTemplates;
extern const std::string_view csharpTemplates;
extern const std::string_view pythonTemplates;
extern const std::string_view javascriptTemplates;

/// What a name stands for.
using CodeLookup = std::function<std::string(std::string_view name)>;

/// Fills in the parts of one program, and notes what they import.
class CodeParts {
public:
    explicit CodeParts(std::string_view templates) : m_templates(templates) {}

    /// Without a line break at the end. The further lines of a value are indented like its first, and where that
    /// starts a comment, they are comments too.
    [[nodiscard]] std::string fill(const std::vector<std::string_view>& names, std::string_view separator,
                                   const CodeLookup& lookup);
    /// Of the parts that have been filled, or are being filled.
    [[nodiscard]] std::string imports() const;

private:
    [[nodiscard]] std::string_view part(std::string_view name) const;

    std::string_view m_templates;
    std::set<std::string_view> m_imports;
};

} // namespace graze
