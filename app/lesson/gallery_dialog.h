#pragma once

#include <QString>

class QWidget;

namespace graze::app {

/// Shows a course's lessons by chapter, with the user's progress. It starts in `course`, or without one where the user
/// last was. Gives the path of the lesson chosen, or nothing.
[[nodiscard]] QString chooseLesson(QWidget* parent, const QString& course = {});

/// The one that follows in the built-in course or in one that the user has opened. Empty if there is none.
[[nodiscard]] QString lessonAfter(const QString& lesson);

} // namespace graze::app
