#pragma once

#include <QString>

class QWidget;

namespace graze::app {

/// Shows the lessons as thumbnails. Gives the path of the one chosen, or nothing.
[[nodiscard]] QString chooseLesson(QWidget* parent);

} // namespace graze::app
