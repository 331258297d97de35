#pragma once

#include "words/text.h"

#include <graze/experimental/judge.h>

#include <QStringList>

/// The words of Test My Code, for the command and the editor alike.
namespace graze::app {

/// "Two rectangles" and so on.
[[nodiscard]] Text exerciseName(judge::Exercise exercise);
/// "Hit" or "no hit", for the middle of a sentence.
[[nodiscard]] Text answerName(bool hit);

/// How many cases passed, and how the others failed.
[[nodiscard]] QString scoreText(const judge::Report& report);
/// The likely mistake and its cure, or what else there is to say of the function.
[[nodiscard]] QString adviceText(const judge::Report& report);
/// A line for each figure, with its numbers named.
[[nodiscard]] QStringList figureLines(const judge::Case& subject);
/// What the function says, and the truth.
[[nodiscard]] QString answerText(const judge::Case& subject, bool answer, judge::TouchRule rule);

/// The names of a case's sprites.
inline constexpr const char* firstFigure = "a";
inline constexpr const char* secondFigure = "b";

} // namespace graze::app
