#pragma once

#include "drawing/labels.h"
#include "drawing/sight.h"

#include <graze/cast.h>
#include <graze/experimental/trace.h>

class QPainter;

/// A step of an algorithm, drawn over the scene or in its second view.
namespace graze::app {

[[nodiscard]] QColor inkColor(Ink ink, const Theme& theme);

/// Those of the step's marks that belong to this view, with their variables' names and numbers as labels.
void paintStepMarks(QPainter& painter, const Camera& camera, const Theme& theme, const SceneSettings& settings,
                    const TraceStep& step, bool secondView, Labels& labels);

/// All that the Lab draws over the art: a veil, the step's marks, and each hit of a ray or of a cast sprite.
void paintTrace(QPainter& painter, const Sight& sight, const Trace& trace, std::span<const CastHit> hits,
                Labels& labels);

/// Of the input's ray or swept sprite, against the whole scene. None for other algorithms.
[[nodiscard]] std::vector<CastHit> castHitsOf(const World& world, const TraceInput& input,
                                              const CastFilter& filter = {});

} // namespace graze::app
