#pragma once

#include "drawing/contact_plan.h"
#include "drawing/labels.h"

#include <optional>

class QPainter;

namespace graze::app {

/// What is left to draw once a plan is painted.
struct PaintedContacts {
    std::vector<Box> regions; ///< The bounds of the hatched ones, which labels keep clear of.
    std::vector<SpriteContact> lines;
};

/// Outlines what the method tests, and fills the overlap regions. It writes no text, so any thread may call it.
[[nodiscard]] PaintedContacts paintPlan(QPainter& painter, const Sight& sight, const ContactPlan& plan);

/// With their lengths. That of `explained` is left to `paintExplanation`.
void paintCenterLines(QPainter& painter, const Sight& sight, const PaintedContacts& painted, Labels& labels,
                      std::optional<Pair> explained);

/// Both of those, over the outlines of the scenery where that is all the detail there is room for.
void paintContacts(QPainter& painter, const Sight& sight, const ContactPlan& plan, Labels& labels,
                   std::optional<Pair> explained = {});

/// The line between a contact's centers, in the style of its relation. Gives the line's middle.
QPointF paintCenterLine(QPainter& painter, const Camera& camera, const Theme& theme, const SpriteContact& contact);

} // namespace graze::app
