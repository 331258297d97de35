#pragma once

#include "drawing/sight.h"

#include <graze/experimental/level.h>

#include <span>

class QPainter;

/// The areas of a level check. They go over the art, and take about the same time at every zoom.
namespace graze::app {

/// Filled and outlined, with its chains as heavier lines.
void paintSolid(QPainter& painter, const Sight& sight, const LevelSolid& solid);

/// Dotted, so that color is not all that tells it from the solid, and with the way out if there is one.
void paintReach(QPainter& painter, const Sight& sight, const LevelReach& reach);

/// Outlines the colliders that are one-way or no part of the solid, and all those of `alsoOf`, which ascend.
void paintLooseColliders(QPainter& painter, const Sight& sight, std::span<const SpriteId> alsoOf = {});

} // namespace graze::app
