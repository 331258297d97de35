#pragma once

#include "document/workspace.h"

#include <graze/experimental/level.h>

class QWidget;

/// Whole undo steps of the Level layout, and what they choose from.
namespace graze::app {

/// On a layer of its own, a dropped box does not turn into a wall when another sprite becomes the body.
inline constexpr const char* boxLayer = "body";

/// The names of a few hundred at most, without cells and decorations: those named like a player, then those that move,
/// then those that are not solid, then the others.
[[nodiscard]] std::vector<std::string> likelyBodies(const Scene& scene);

void setSolidLayer(Document& document, const std::string& layer);
void setTolerance(Document& document, double tolerance);
void setWorldsEdge(Document& document, LevelSettings::Edge edge);
/// Empty for none.
void setBody(Document& document, const std::string& name);
/// A box a little smaller than a tile, at a free place near the point.
[[nodiscard]] Sprite bodyBoxNear(const World& world, Vec2 point);
/// Adds such a box as the body. If the body is one already, that one moves there.
void dropBodyBox(Document& document, Vec2 point);
/// Of a plain shape. Its feet stay where they are.
void resizeBody(Document& document, SpriteId body, Vec2 size);

/// The mend must be of the scene as it is now. Says what came of it.
void snap(Workspace& workspace, const LevelMend& mend);
/// Makes every snap that is offered, behind a dialog over `parent` if that takes long.
void snapAll(QWidget* parent, Workspace& workspace);

} // namespace graze::app
