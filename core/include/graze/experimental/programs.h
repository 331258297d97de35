#pragma once

#include <graze/experimental/trace.h>

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

/// The textbook algorithms as whole programs, for learners to read, run and paste into a game.
namespace graze {

enum class CodeLanguage { Cpp, CSharp, Python, JavaScript };

struct CodeLanguageInfo {
    CodeLanguage language = CodeLanguage::Cpp;
    std::string_view id;        ///< As commands spell it.
    std::string_view name;      ///< The same in every human language.
    std::string_view extension; ///< With its dot.
};

/// In the order of `CodeLanguage`.
[[nodiscard]] std::span<const CodeLanguageInfo> codeLanguages();
[[nodiscard]] const CodeLanguageInfo& infoOf(CodeLanguage language);
[[nodiscard]] std::optional<CodeLanguage> codeLanguageFromId(std::string_view id);

/// False for the broad phases.
[[nodiscard]] bool hasProgram(Algorithm algorithm);

/// The algorithm as a function, and a main that holds the numbers of `input`. It prints `hit` or `no hit`, and then a
/// line for each thing that it works out, such as `depth 2.500000`.
/// `translate` is given each English sentence of the comments: a key in the context "Code", or else in "Trace".
/// It refuses sprites that lack what the algorithm needs.
[[nodiscard]] Result<std::string> programFor(const World& world, const TraceInput& input, CodeLanguage language,
                                             const std::function<std::string(const char*)>& translate = {});

} // namespace graze
