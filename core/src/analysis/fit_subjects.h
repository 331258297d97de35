#pragma once

#include "analysis/fit_subject.h"

#include <span>

namespace graze {

/// Gives shapes to the frames of one animation, in playing order, or to a single frame. They get one kind of shape,
/// which holds still where the art does.
void fitSubjects(std::span<FitSubject* const> subjects, FitShape shape, double tolerance, const Job& job);

} // namespace graze
