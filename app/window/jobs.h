#pragma once

#include "words/text.h"

#include <vector>

class QMenu;

namespace graze::app {

class MainWindow;

/// A thing that people come to Graze to do, and the way straight into it.
struct UserJob {
    const char* id; ///< Of its action, and of its picture among the icons.
    Text name;
    Text summary;
    void (*start)(MainWindow&);
    void (*startExample)(MainWindow&) = nullptr; ///< For a job that asks for a file of the user's own.
};

[[nodiscard]] const std::vector<UserJob>& userJobs();

/// File > New: an empty scene, and the jobs.
void fillNewMenu(QMenu* menu, MainWindow& window);

} // namespace graze::app
