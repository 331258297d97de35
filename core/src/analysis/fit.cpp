#include "analysis/fit_subjects.h"
#include "analysis/fit_takes.h"

#include <graze/analysis.h>
#include <graze/experimental/basics.h>
#include <graze/experimental/cause.h>
#include <graze/experimental/guarded.h>
#include <graze/experimental/parallel.h>
#include <graze/experimental/timing.h>
#include <graze/polygon.h>
#include <graze/scene.h>

#include <deque>
#include <mutex>

namespace graze {
namespace {

constexpr Cause noImageToFit{
    "no-image-to-fit", GRAZE_TEXT("Problem", "Colliders can only be fitted to an image, and this asset has none.")};
constexpr Cause badFitTolerance{"bad-tolerance",
                                GRAZE_TEXT("Problem", "The tolerance must be 0 or more pixels, but it is %1.")};
constexpr Cause badVertexCap{"bad-vertex-cap",
                             GRAZE_TEXT("Problem", "A convex piece needs at least 3 vertices, but the limit is %1.")};
constexpr Cause noFrameToFit{"no-frame-to-fit",
                             GRAZE_TEXT("Problem", "There is no frame %1. The frames are numbered from 0 to %2.")};

constexpr Cause badFitRegion{"bad-fit-region",
                             GRAZE_TEXT("Problem", "A region must have a width and a height above 0.")};

std::vector<Shape> cutIntoConvexPieces(const std::vector<Shape>& shapes, int maxVertices, const Job& job)
{
    std::vector<Shape> pieces;
    for (const Shape& shape : shapes) {
        const std::vector<Shape> ofShape = piecesOf(shape, job.stopped() ? 0 : maxVertices);
        pieces.insert(pieces.end(), ofShape.begin(), ofShape.end());
    }
    return pieces;
}

/// The pixels whose centers lie in a part of the frame.
PixelBox pixelsOfRegion(const Box& region, const Asset& asset)
{
    const Vec2 size = asset.frameSize();
    const Vec2 pixel = asset.art->stretch;
    const auto line = [](double at, double most, double step) {
        return int(std::ceil(std::clamp(at, 0.0, most + step) / step - 0.5));
    };
    return {line(region.left, size.x, pixel.x), line(region.top, size.y, pixel.y), line(region.right, size.x, pixel.x),
            line(region.bottom, size.y, pixel.y)};
}

RunRows pixelsToFit(const Asset& asset, int frame, const FitOptions& options)
{
    RunRows rows(opaqueMask(asset, frame));
    if (options.only) {
        rows = rows.clipped(pixelsOfRegion(*options.only, asset));
    }
    std::vector<PixelBox> boxes;
    boxes.reserve(options.excluded.size());
    for (const Box& region : options.excluded) {
        boxes.push_back(pixelsOfRegion(region, asset));
    }
    return boxes.empty() ? rows : rows.without(boxes);
}

PixelBox wholeFrame(const Asset& asset)
{
    const Vec2 size = asset.unstretchedSize();
    return {0, 0, int(std::ceil(size.x)), int(std::ceil(size.y))};
}

/// Fills `fits` with shapes for the frames that they name.
class AssetFitter {
public:
    AssetFitter(const Asset& asset, const FitOptions& options, std::vector<Fit>& fits, const Job& job)
        : m_asset(asset), m_options(options), m_fits(fits),
          m_job(job), m_rules{.pixelArt = options.pixelArt || options.tile,
                              .tile = options.tile,
                              .walls = wholeFrame(asset)}
    {
    }

    void fitTogether()
    {
        Mask all(m_rules.walls);
        std::vector<int> bottoms;
        for (const int frame : m_fits.front().frames) {
            stopIfCancelled(m_job);
            const RunRows rows = pixelsToFit(m_asset, frame, m_options);
            for (int y = rows.bounds().top; y < rows.bounds().bottom; ++y) {
                for (const Run run : rows.row(y)) {
                    all.fill(y, run);
                }
            }
            if (!rows.empty()) {
                bottoms.push_back(rows.bounds().bottom);
            }
        }
        m_art.emplace_back(RunRows(all), m_asset.art->stretch);
        Take take{{.fits = {0}}};
        if (!m_art.front().empty() && !isSeparate()) {
            take.front().ground = groundUnder(m_art.front(), sharedBottom(bottoms), m_options.shape);
        }
        fitTake(take);
    }

    void fitEach()
    {
        m_art.assign(m_fits.size(), Silhouette({}, {1, 1}));
        std::vector<int> frames(m_fits.size());
        parallelFor(m_fits.size(), 4, [&](std::size_t begin, std::size_t end) {
            for (std::size_t index = begin; index < end && !m_job.stopped(); ++index) {
                frames[index] = m_fits[index].frames.front();
                m_art[index] = Silhouette(pixelsToFit(m_asset, frames[index], m_options), m_asset.art->stretch);
            }
        });
        stopIfCancelled(m_job);
        std::vector<Take> takes = isSeparate()
                                      ? separateTakes(m_art)
                                      : animationTakes(m_art, frames, m_asset.art->animations, m_options.shape);
        if (frames.size() == 1 && !isSeparate() && !m_art.front().empty()) {
            takes.front().front().ground = groundUnder(m_art.front(), groundAround(frames.front()), m_options.shape);
        }
        parallelFor(takes.size(), 1, [&](std::size_t index, std::size_t) { fitTake(takes[index]); });
    }

private:
    [[nodiscard]] bool isSeparate() const { return m_options.separately || m_options.tile; }

    /// One frame alone shows no ground, so it is that of the first named animation that holds the frame.
    [[nodiscard]] std::optional<int> groundAround(int frame) const
    {
        const Clip* clip = clipHolding(*m_asset.art, frame);
        if (clip == nullptr) {
            return std::nullopt;
        }
        std::vector<int> bottoms;
        for (int other = clip->first; other <= clip->last; ++other) {
            stopIfCancelled(m_job);
            if (const RunRows rows = pixelsToFit(m_asset, other, m_options); !rows.empty()) {
                bottoms.push_back(rows.bounds().bottom);
            }
        }
        return sharedBottom(std::move(bottoms));
    }

    void fitTake(const Take& take)
    {
        std::deque<FitSubject> subjects;
        std::vector<FitSubject*> list;
        std::vector<const FitPose*> poses;
        for (const FitPose& pose : take) {
            if (Silhouette& art = m_art[pose.fits.front()]; art.empty()) {
                finish(pose, {}, 0);
            } else {
                FitRules rules = m_rules;
                rules.ground = pose.ground;
                list.push_back(&subjects.emplace_back(std::move(art), rules, m_job));
                poses.push_back(&pose);
            }
        }
        if (list.empty() || m_job.stopped()) {
            return;
        }
        fitSubjects(list, m_options.shape, m_options.tolerance, m_job);
        const bool isBounded = m_options.shape == FitShape::Auto || m_options.shape == FitShape::Polygon;
        parallelFor(list.size(), 1, [&](std::size_t index, std::size_t) {
            FitSubject& subject = *list[index];
            // Convex pieces tile their polygons, so the error stays as it is.
            finish(*poses[index], cutIntoConvexPieces(subject.shapes(), m_options.convexVertices, m_job),
                   isBounded ? subject.error(m_options.tolerance) : subject.error());
        });
    }

    void finish(const FitPose& pose, const std::vector<Shape>& shapes, double error)
    {
        for (const std::size_t index : pose.fits) {
            m_fits[index].shapes = shapes;
            m_fits[index].error = error;
            const std::lock_guard lock(m_reporting);
            m_job.report(++m_done, m_fits.size());
        }
    }

    const Asset& m_asset;
    const FitOptions& m_options;
    std::vector<Fit>& m_fits;
    const Job& m_job;
    FitRules m_rules;
    std::vector<Silhouette> m_art; ///< For each fit.
    std::mutex m_reporting;
    std::size_t m_done = 0;
};

Result<void> checkFittable(const Asset& asset, const std::vector<int>& frames, const FitOptions& options)
{
    if (!asset.hasImage() && !asset.art->image) {
        return refusal(noImageToFit, {}, {.asset = asset.name});
    }
    if (!(options.tolerance >= 0)) {
        return refusal(badFitTolerance, {numberText(options.tolerance)});
    }
    if (options.convexVertices != 0 && options.convexVertices < 3) {
        return refusal(badVertexCap, {std::to_string(options.convexVertices)});
    }
    const auto isRegion = [](const Box& box) { return box.width() > 0 && box.height() > 0; };
    if (!std::ranges::all_of(options.excluded, isRegion) || (options.only && !isRegion(*options.only))) {
        return refusal(badFitRegion);
    }
    for (const int frame : frames) {
        if (frame < 0 || frame >= asset.frames) {
            return refusal(noFrameToFit, {std::to_string(frame), std::to_string(asset.frames - 1)},
                           {.asset = asset.name});
        }
    }
    return requireImage(asset, ImageNeed::Pixels);
}

Result<std::vector<Fit>> fitAll(const Asset& asset, const std::vector<int>& frames, const FitOptions& options,
                                const Job& job)
{
    if (const Result<void> allowed = checkFittable(asset, frames, options); !allowed) {
        return tl::unexpected(allowed.error());
    }
    std::vector<Fit> fits;
    for (const int frame : frames) {
        if (fits.empty() || !options.together) {
            fits.emplace_back();
        }
        fits.back().frames.push_back(frame);
    }
    AssetFitter fitter(asset, options, fits, job);
    if (options.together && !fits.empty()) {
        fitter.fitTogether();
    } else {
        fitter.fitEach();
    }
    if (job.stopped()) {
        return cancellation();
    }
    return fits;
}

} // namespace

int Fit::vertexCount() const
{
    std::size_t count = 0;
    for (const Shape& shape : shapes) {
        if (const auto* polygon = std::get_if<Polygon>(&shape)) {
            count += polygon->points.size();
        }
    }
    return int(count);
}

Result<std::vector<Fit>> fit(const Asset& asset, const std::vector<int>& frames, const FitOptions& options,
                             const Job& job)
{
    return guarded([&] { return fitAll(asset, frames, options, job); });
}

} // namespace graze
