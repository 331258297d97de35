#pragma once

#include "document/workspace.h"

class QWidget;

namespace graze::app {

/// One undo step, after which they are selected and in view.
/// With `gridAt`, several go in a grid near that point; otherwise they keep their places among themselves.
void addAndReveal(Workspace& workspace, std::vector<Sprite> sprites, std::optional<Vec2> gridAt);

enum class Slice { IfItLooksLikeASheet, Always };

/// Adds a sprite for each image, in a grid near the point, as one undo step. Files that cannot be read are
/// reported, and the rest go in.
void addImages(QWidget* parent, Workspace& workspace, const QStringList& paths, Vec2 point, Slice slice);

/// Asks for the file that takes the place of a missing image, and finds its neighbors.
void askWhereImageIs(QWidget* parent, Workspace& workspace, const std::string& missing);

} // namespace graze::app
