#pragma once

#include <graze/body.h>
#include <graze/job.h>
#include <graze/scene.h>

#include <optional>
#include <string>
#include <vector>

/// Frame data: when a move can hit, and where its opponent must stand for that. A place is the opponent's pivot less
/// the attacker's, in world pixels.
namespace graze {

/// Both sprites keep their scale, flips and rotation, and must be valid.
struct Duel {
    Sprite attacker;
    Sprite opponent; ///< On its present frame, and at its present height.
    std::string hitLayer = "hit";
    std::string hurtLayer = "hurt";

    /// The opponent's present place.
    [[nodiscard]] Vec2 place() const { return opponent.placement().anchor() - attacker.placement().anchor(); }
    bool operator==(const Duel&) const = default;
};

struct MovePhase {
    double milliseconds = 0;
    long long ticks = 0; ///< How many ticks fall into it, where the move starts on tick 0.
    bool operator==(const MovePhase&) const = default;
};

/// A frame with a collider on the hit layer.
struct ActiveFrame {
    int frame = 0;
    double start = 0; ///< Milliseconds, like `duration`.
    double duration = 0;
    /// The x of the places in which it overlaps the opponent, left to right. At their ends the two only touch.
    std::vector<Interval> ranges;

    [[nodiscard]] bool landsAt(double x) const;
    bool operator==(const ActiveFrame&) const = default;
};

/// One pass of an animation. A ping-pong goes there and back; if it loops, the next pass has the frame that it ends on.
struct Move {
    Clip clip;
    MovePhase startup; ///< Up to the first active frame.
    MovePhase active;  ///< From there to the end of the last.
    MovePhase recovery;
    std::vector<ActiveFrame> frames; ///< In playing order.
    std::optional<Interval> reach;   ///< Spans all ranges. None if the move never lands at this height.
    bool operator==(const Move&) const = default;
};

/// A move for each of `clips` that has a collider on the hit layer. They are runs of the attacker's frames.
[[nodiscard]] Result<std::vector<Move>> movesOf(const Duel& duel, const std::vector<Clip>& clips, const Job& job = {});

/// All places, at any height, in which a move lands.
struct LandingRegion {
    std::vector<std::vector<Edge>> pieces; ///< Convex loops, clockwise on screen. They may overlap one another.
    std::vector<Edge> outline;             ///< Of their union, in no order.
};

/// Refuses where the colliders have more than 10,000 pairs of convex pieces.
[[nodiscard]] Result<LandingRegion> landingRegion(const Duel& duel, const Clip& clip, const Job& job = {});

/// The layers of the asset's colliders, in the order of their first use.
[[nodiscard]] std::vector<std::string> layersUsedBy(const Asset& asset);

/// Makes the opponent one that can be hit, for a first look at a move. Without colliders on the hurt layer, that layer
/// becomes one such as `Hurtbox`, or `body`, or any other that holds no hitboxes; without those, it gets a box around
/// its art. It is turned to the first frame with such colliders, unless its own has them.
[[nodiscard]] Duel withTarget(Duel duel);

} // namespace graze
