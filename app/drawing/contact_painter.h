#pragma once

#include "drawing/labels.h"
#include "drawing/sight.h"

#include <optional>

class QPainter;

namespace graze::app {

/// Outlines what the method tests, fills the overlap regions and joins the centers. The center line of `explained`
/// is left to `paintVerdict`.
void paintContacts(QPainter& painter, const Sight& sight, Labels& labels, std::optional<Pair> explained = {});

/// Only the outlines of what the method tests, with no sign of what hits.
void paintTestedOnly(QPainter& painter, const Sight& sight);

/// The line between a contact's centers, in the style of its relation. Gives the line's middle.
QPointF paintCenterLine(QPainter& painter, const Sight& sight, const SpriteContact& contact);

} // namespace graze::app
