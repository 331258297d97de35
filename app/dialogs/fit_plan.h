#pragma once

#include <graze/analysis.h>

#include <QString>

/// What the Fit dialog is asked for, and what comes of it.
namespace graze::app {

enum class FitStyle { Free, PixelArt, Tile };
enum class FitScope { Frame, Selected, Animation, All };

struct FitTarget {
    Shared<Asset> asset;
    std::string title;
    int frame = 0;
    std::optional<Clip> clip;                    ///< The animation that holds the frame.
    std::optional<std::pair<int, int>> selected; ///< The first and the last of several frames.
    FitStyle style = FitStyle::Free;             ///< The one that suits its art.
    Result<std::vector<Fit>> fits;

    /// `preferred` is the index of the animation to take if it holds the frame. Otherwise it is the shortest that does.
    [[nodiscard]] static FitTarget of(Shared<Asset> asset, std::string title, int frame, int preferred = -1);

    /// The first and the last. A scope that it lacks is the frame.
    [[nodiscard]] std::pair<int, int> framesIn(FitScope scope) const;
    /// Null where there is none.
    [[nodiscard]] const Fit* fitOn(int shown) const;
};

struct FitPlan {
    FitOptions options;            ///< But for what the style sets.
    std::optional<FitStyle> style; ///< None gives each target its own.
    FitScope scope = FitScope::All;
    std::vector<std::string> excludedLayers;
};

/// The targets with their fits. Progress is in percent. Safe on any thread.
[[nodiscard]] std::vector<FitTarget> fitTargets(std::vector<FitTarget> targets, const FitPlan& plan, const Job& job);

/// A few lines on how many colliders the fits make, how good they are, and what went wrong.
[[nodiscard]] QString fitSummary(const std::vector<FitTarget>& targets);

} // namespace graze::app
