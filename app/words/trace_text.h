#pragma once

#include "words/text.h"

#include <graze/experimental/trace.h>

/// A trace in words. All of it is plain text, and `settings` gives sprites their names in the current language.
namespace graze::app {

[[nodiscard]] QString algorithmName(Algorithm algorithm);
[[nodiscard]] Text familyName(AlgorithmInfo::Family family);
/// A table's header, or the second view's title.
[[nodiscard]] QString traceWords(const char* english);

/// Numbers have at most two decimals, or as many more as it takes not to read as 0.
[[nodiscard]] QString valueText(const TraceValue& value, const SceneSettings& settings);
[[nodiscard]] QString sentenceText(const Sentence& sentence, const SceneSettings& settings);

} // namespace graze::app
