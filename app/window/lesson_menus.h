#pragma once

#include "window/main_window.h"

class QMenu;

namespace graze::app {

void addLessonActions(QMenu* helpMenu, MainWindow& window);
void addSaveAnswerAction(QMenu* fileMenu, MainWindow& window);
void fillTeachMenu(QMenu* menu, MainWindow& window);

/// Shows the gallery, at this folder of lessons if one is given, and opens the lesson that is chosen.
void openGallery(MainWindow& window, const QString& course = {});

} // namespace graze::app
