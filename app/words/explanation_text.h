#pragma once

#include <graze/explain.h>

#include <QString>

#include <vector>

/// An explanation in words, for the "Why?" dock and for `check --explain`. All of it is plain text.
namespace graze::app {

/// The comparison as it stands, such as "86.0 < 64.0 + 30.0" or "97.2 ≥ 64.0 + 30.0". It has as many digits as it
/// takes for the numbers shown to agree with the verdict.
[[nodiscard]] QString stepFormula(const Step& step);
/// A number of that comparison, with what it is. Or a sign between two, which has no name.
struct FormulaPart {
    QString text;
    QString name;
};
[[nodiscard]] std::vector<FormulaPart> formulaParts(const Step& step);
/// Those in a line, such as "distance 86.0 < radius 64.0 + radius 30.0".
[[nodiscard]] QString namedFormula(const Step& step);
/// "center distance 86.0".
[[nodiscard]] QString distanceText(const SpriteContact& contact);
/// What the step compares, such as "Is the distance less than the sum of radii?".
[[nodiscard]] QString stepCaption(const Step& step);
/// The same where only the deciding one of the axes is shown, so that its number would say nothing.
[[nodiscard]] QString loneStepCaption(const Step& step);
/// One sentence on the outcome, also where the method had nothing to compare.
[[nodiscard]] QString conclusionText(const Explanation& explanation);
/// "Hit", "False hit", "Miss", "Ignored", "Apart", "Touching" or "Unknown".
[[nodiscard]] QString verdictName(const Verdict& verdict);
/// One sentence on why it differs from the pixels. Otherwise empty.
[[nodiscard]] QString reasonText(const Verdict& verdict);

} // namespace graze::app
