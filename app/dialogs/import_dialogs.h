#pragma once

#include "document/workspace.h"

#include <graze/files.h>

class QWidget;

namespace graze::app {

/// Opens files or folders as one scene, behind a progress dialog. Where an Aseprite file has layers such as `hit`, it
/// asks whether they are colliders or art.
[[nodiscard]] Result<LoadedScene> readFiles(QWidget* parent, const QStringList& paths);

/// Where a scene of the same name beside the file was made from it, asks which of the two is meant. Gives the path to
/// open, or an empty one if the user backs out.
[[nodiscard]] QString askWhichToOpen(QWidget* parent, const QString& path);

/// Whether the file places sprites, as a scene or a map does, rather than only holding art.
[[nodiscard]] bool isLevelFile(const QString& path);
/// Whether it is one still picture.
[[nodiscard]] bool isStillImage(const QString& path);

/// Adds what the files hold around a point, in one undo step: a linked asset and a sprite for each piece of art, and
/// all the sprites of a scene or a map.
void addFiles(QWidget* parent, Workspace& workspace, const QStringList& paths, Vec2 point);

} // namespace graze::app
