#pragma once

#include <graze/analysis.h>

#include <QColor>
#include <QImage>
#include <QString>

/// An audit in colors and plain text, for the error map and for `graze audit`.
namespace graze::app {

/// Told apart with any kind of color blindness, on light and dark. `Apart` is transparent.
[[nodiscard]] QColor cellColor(Audit::Cell cell);
[[nodiscard]] QString cellName(Audit::Cell cell);
/// One pixel for each cell.
[[nodiscard]] QImage auditPicture(const Audit& audit);
/// Such as "Hits up to 14 px too early."
[[nodiscard]] QString auditSentence(const Audit& audit);
/// The same, and that the pixels say nothing of a polyline if one of the sprites is a plain one.
[[nodiscard]] QString auditSentence(const Audit& audit, const Scene& scene, Pair pair);
/// The count and its rate, such as "17325 (49.5% of the method's hits)".
[[nodiscard]] QString cellFigure(const Audit& audit, Audit::Cell cell);

/// What it really tests, such as "Fitted circle" or "Present circle × rectangle".
[[nodiscard]] QString candidateName(const Candidate& candidate);
/// For a table: each test once, and the pixels last.
[[nodiscard]] std::vector<const Candidate*> listedCandidates(const Recommendation& advice);
/// How the relative cost is obtained.
[[nodiscard]] QString costExplanation();

} // namespace graze::app
