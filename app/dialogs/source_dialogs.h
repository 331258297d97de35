#pragma once

#include "document/workspace.h"

#include <graze/experimental/sync.h>

class QWidget;

/// Linked art in the editor. Each of these is one undo step, and tells the user how it went.
namespace graze::app {

enum class Follow {
    Asked,   ///< Problems get a dialog, and "up to date" is said too.
    Changed, ///< A file changed on disk. Only the status bar speaks.
    Opened,  ///< The same, and the images are those that were just read.
};

/// Brings in what has changed in the sources. None if that was canceled or failed.
std::optional<SyncedScene> followSources(QWidget* parent, Workspace& workspace, Follow why);

/// Asks for a file, and links the selected sprites' assets to it, or with no selection all that are not linked. Their
/// own image makes them follow that as a grid.
void askAndLink(QWidget* parent, Workspace& workspace);
void unlinkSelected(Document& document);

/// Writes the edited tiles' shapes into their tilesets.
void saveTileShapes(QWidget* parent, Workspace& workspace);

} // namespace graze::app
