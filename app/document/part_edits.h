#pragma once

#include "document/workbench.h"

/// Edits of the colliders and points that are picked on the workbench. A change of shape makes a key on the frame
/// that is shown. Those that give a `Text` give a line for the status bar, or an empty one.
namespace graze::app {

/// Adds a collider on the bench's layer, or a point, to a copy of the asset, and picks it there. It joins the chosen
/// row, or the layer's own, where that is off on this frame.
[[nodiscard]] Draft withNewPart(const Workbench& bench, Part::Kind kind);
/// A name that no row of that kind has.
[[nodiscard]] std::string freeTrackName(const Asset& asset, Part::Kind kind, const std::string& wanted);
/// On an image, the first collider takes the place of the rectangle that stood for none.
void dropStandIn(Asset& asset);

/// Changes the shapes of the draft's picked parts. False if none of them is different.
bool reshape(Draft& draft, const std::function<Shape(Shape)>& change);
/// The same as one undo step.
void reshapePicked(Workbench& bench, const Text& name, const std::function<Shape(Shape)>& change, Run run = Run::None);
/// Only those vertices move, where there are any.
[[nodiscard]] Shape movedBy(Shape shape, std::span<const int> vertices, Vec2 by);

/// By a step on screen.
void nudgePicked(Workbench& bench, Vec2 by);
/// About the pivot.
void mirrorPicked(Workbench& bench, Qt::Orientation orientation);
/// About their middle.
void turnPicked(Workbench& bench, double degrees);
/// Each copy is a row of its own.
Text duplicatePicked(Workbench& bench);
/// The picked vertices, or else the parts for as long as their keys hold.
Text deletePicked(Workbench& bench);
/// Halfway along the edge that starts at the picked vertex, or beyond the end of a polyline.
void insertVertex(Workbench& bench);
/// Joins the ends of the picked polyline, or takes from the picked polygon the edge that starts at the picked vertex.
Text openOrClosePicked(Workbench& bench);

/// Picks the next part of the frame, or chooses the next row that is off there.
void pickNeighbor(Workbench& bench, int by);

/// Moves the pivot of `asset`, and each sprite so that its art stays where it is.
bool movePivot(Workbench& bench, Transaction& edit, Asset asset, Vec2 pivot);

} // namespace graze::app
