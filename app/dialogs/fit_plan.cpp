#include "dialogs/fit_plan.h"

#include "io/image_files.h"
#include "words/text.h"
#include "words/wording.h"

#include <graze/experimental/fitting.h>

#include <QStringList>

#include <numeric>

namespace graze::app {

FitTarget FitTarget::of(Shared<Asset> asset, std::string title, int frame, int preferred)
{
    const FitOptions suggested = suggestedFit(*asset);
    FitTarget target{.asset = std::move(asset), .title = std::move(title), .frame = frame};
    target.style = suggested.tile ? FitStyle::Tile : suggested.pixelArt ? FitStyle::PixelArt : FitStyle::Free;
    const std::vector<Clip>& clips = target.asset->art->animations;
    for (int index = 0; index < std::ssize(clips); ++index) {
        const Clip& clip = clips[index];
        if (frame < clip.first || frame > clip.last) {
            continue;
        }
        if (index == preferred || !target.clip || clip.last - clip.first < target.clip->last - target.clip->first) {
            target.clip = clip;
        }
        if (index == preferred) {
            break;
        }
    }
    return target;
}

std::pair<int, int> FitTarget::framesIn(FitScope scope) const
{
    if (scope == FitScope::All) {
        return {0, asset->frames - 1};
    }
    if (scope == FitScope::Selected && selected) {
        return *selected;
    }
    return scope == FitScope::Animation && clip ? std::pair(clip->first, clip->last) : std::pair(frame, frame);
}

const Fit* FitTarget::fitOn(int shown) const
{
    if (!fits) {
        return nullptr;
    }
    const auto found =
        std::ranges::find_if(*fits, [shown](const Fit& each) { return std::ranges::count(each.frames, shown) > 0; });
    return found != fits->end() ? &*found : nullptr;
}

std::vector<FitTarget> fitTargets(std::vector<FitTarget> targets, const FitPlan& plan, const Job& job)
{
    for (std::size_t i = 0; i < targets.size() && !job.stopped(); ++i) {
        FitTarget& target = targets[i];
        const Job part{job.cancelled, [&](std::size_t done, std::size_t total) {
                           job.report((100 * i + 100 * done / std::max<std::size_t>(total, 1)) / targets.size(), 100);
                       }};
        FitOptions options = plan.options;
        options.pixelArt = plan.style.value_or(target.style) == FitStyle::PixelArt;
        options.tile = plan.style.value_or(target.style) == FitStyle::Tile;
        const auto [first, last] = target.framesIn(plan.scope);
        std::vector<int> frames(last - first + 1);
        std::iota(frames.begin(), frames.end(), first);
        target.fits = withoutLayers(*target.asset, plan.excludedLayers, programFiles(), {job.cancelled})
                          .and_then([&](const Asset& asset) { return fit(asset, frames, options, part); });
    }
    return targets;
}

QString fitSummary(const std::vector<FitTarget>& targets)
{
    qsizetype colliders = 0;
    qsizetype vertices = 0;
    qsizetype emptyFrames = 0;
    double error = 0;
    QStringList notes;
    for (const FitTarget& target : targets) {
        if (!target.fits) {
            notes << problemText(target.fits.error());
            continue;
        }
        // Frames with equal shapes share a collider.
        const Asset bare{.frames = target.asset->frames, .colliders = std::vector<Collider>()};
        const Asset made = withFits(bare, *target.fits);
        for (const Collider& collider : *made.colliders) {
            const auto* polygon = std::get_if<Polygon>(&collider.geometry);
            vertices += polygon != nullptr ? std::ssize(polygon->points) : 0;
            ++colliders;
        }
        for (const Fit& each : *target.fits) {
            emptyFrames += each.shapes.empty() ? std::ssize(each.frames) : 0;
            error = std::max(error, each.error);
        }
    }
    if (emptyFrames > 0) {
        notes.prepend(Text::tr("Pixels below the alpha threshold count as empty."));
        notes.prepend(Text::tr("No collider for %n empty frame(s).", nullptr, emptyFrames));
    }
    QStringList lines{Text::tr("Colliders: %1").arg(colliders)};
    if (vertices > 0) {
        lines << Text::tr("Vertices: %1").arg(vertices);
    }
    lines << Text::tr("Largest error: %1 px").arg(fixed(error, 2));
    return (lines + notes.mid(0, 3)).join(u'\n');
}

} // namespace graze::app
