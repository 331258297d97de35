#pragma once

#include "drawing/sight.h"

#include <graze/experimental/level.h>

#include <optional>
#include <span>
#include <vector>

class QPainter;

namespace graze::app {

/// A finding of a level check, or a passage that the body narrowly misses.
struct LevelMark {
    /// Gravest first.
    enum class Kind { Escape, Unreachable, Passage, Crack, Ledge };
    Kind kind = Kind::Crack;
    LevelFinding finding; ///< Of a passage, only the place, the sprites, and as the size what it lacks.

    [[nodiscard]] Box bounds() const;
    /// What its badge points at.
    [[nodiscard]] Vec2 spot() const;
};

/// By kind. Leaks come nearest first, and the others from the top down. A map's tiles of one kind that touch and are
/// out of reach, such as a ladder, share a mark.
[[nodiscard]] std::vector<LevelMark> marksOf(const LevelCheck& check, const Scene& scene);

/// The marks in view that get a badge: the chosen one, and then those whose badges cover no other.
[[nodiscard]] std::vector<std::size_t> badgedMarks(std::span<const LevelMark> marks, const Camera& camera,
                                                   std::optional<std::size_t> chosen);
/// In the view. It stands beside the spot, which it must not hide.
[[nodiscard]] QRectF badgeRect(const LevelMark& mark, const Camera& camera);

/// Each kind has a shape and a sign of its own.
void paintBadge(QPainter& painter, const QRectF& place, LevelMark::Kind kind);
void paintMarks(QPainter& painter, const Sight& sight, std::span<const LevelMark> marks,
                std::optional<std::size_t> chosen = {});

} // namespace graze::app
