#pragma once

#include "document/workspace.h"

class QWidget;

namespace graze::app {

/// The user has seen where it writes, so it runs without asking from now on.
void trustExport(const SavedExport& saved);
/// A copy of the scene would replace the original's exports, so they are asked about again.
void distrustExports(const SceneSettings& settings);
/// Exporting again does not repeat them. `headline` is for warnings that something was lost, as against the advice to
/// number the layers.
void showExportWarnings(QWidget* parent, const Text& headline, const std::vector<Problem>& warnings);

/// Makes all the scene's saved exports again. It first shows where those that came with a file will write, and asks
/// before it replaces a file that no export made.
void exportAgain(QWidget* parent, Workspace& workspace);

/// Lists them, to change or to remove.
void editSavedExports(QWidget* parent, Workspace& workspace);

} // namespace graze::app
