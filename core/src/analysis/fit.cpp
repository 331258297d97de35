#include "analysis/fit_polygons.h"
#include "analysis/fit_primitive.h"
#include "analysis/hausdorff.h"

#include <graze/analysis.h>
#include <graze/experimental/cause.h>
#include <graze/experimental/guarded.h>
#include <graze/experimental/parallel.h>
#include <graze/polygon.h>
#include <graze/scene.h>

#include <iterator>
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

/// With more islands than this, `auto` gives each a polygon without trying the other shapes on it.
constexpr std::size_t mostIslandsToTry = 32;

class FrameFitter {
public:
    FrameFitter(const Silhouette& silhouette, double tolerance, const Job& job)
        : m_silhouette(silhouette), m_islands(silhouette.islands()), m_tolerance(tolerance), m_job(job)
    {
        for (const Silhouette& island : m_islands) {
            m_outlines.emplace_back(island.turns());
        }
    }

    [[nodiscard]] std::vector<Shape> shapes(FitShape kind) const
    {
        if (kind == FitShape::Auto) {
            return cheapestShapes();
        }
        if (kind == FitShape::Polygon) {
            return fitPolygons(m_islands, m_tolerance, m_job);
        }
        ErrorGauge gauge(m_silhouette);
        return {fitPrimitive(gauge, kind, m_job).value()};
    }

    /// In thousandths of a pixel, rounded down like the measurement itself.
    [[nodiscard]] double error(const std::vector<Shape>& shapes, bool withinTolerance = false) const
    {
        if (m_job.stopped()) {
            return 0;
        }
        const double atMost = withinTolerance ? m_tolerance : std::numeric_limits<double>::infinity();
        return std::floor(hausdorffDistance(shapes, m_outlines, m_job, atMost) * 1000 + 1e-6) / 1000;
    }

private:
    /// The shapes are tried in the order of what their tests cost.
    [[nodiscard]] std::optional<Shape> cheapestPrimitive() const
    {
        ErrorGauge gauge(m_silhouette);
        if (gauge.lowerBound() > m_tolerance) {
            return std::nullopt;
        }
        for (const FitShape kind : {FitShape::Circle, FitShape::Rect, FitShape::Capsule}) {
            std::optional<Shape> shape = fitPrimitive(gauge, kind, m_job, m_tolerance);
            if (shape && error({*shape}) <= m_tolerance) {
                return shape;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::vector<Shape> cheapestShapes() const
    {
        if (std::optional<Shape> shape = cheapestPrimitive()) {
            return {std::move(*shape)};
        }
        if (m_islands.size() == 1 || m_islands.size() > mostIslandsToTry) {
            return shapes(FitShape::Polygon);
        }
        std::vector<std::vector<Shape>> parts(m_islands.size());
        parallelFor(parts.size(), 1, [&](std::size_t index, std::size_t) {
            parts[index] = FrameFitter(m_islands[index], m_tolerance, m_job).cheapestShapes();
        });
        std::vector<Shape> all;
        for (std::vector<Shape>& part : parts) {
            std::move(part.begin(), part.end(), std::back_inserter(all));
        }
        return all;
    }

    const Silhouette& m_silhouette;
    std::vector<Silhouette> m_islands;
    std::vector<Shape> m_outlines;
    double m_tolerance;
    const Job& m_job;
};

std::vector<Shape> cutIntoConvexPieces(const std::vector<Shape>& shapes, int maxVertices, const Job& job)
{
    std::vector<Shape> pieces;
    for (const Shape& shape : shapes) {
        const std::vector<Shape> ofShape = piecesOf(shape, job.stopped() ? 0 : maxVertices);
        pieces.insert(pieces.end(), ofShape.begin(), ofShape.end());
    }
    return pieces;
}

RunRows opaqueInAny(const Asset& asset, const std::vector<int>& frames, const Job& job)
{
    Mask all = opaqueMask(asset, frames.front());
    for (std::size_t index = 1; index < frames.size() && !job.stopped(); ++index) {
        const RunRows rows(opaqueMask(asset, frames[index]));
        for (int y = rows.bounds().top; y < rows.bounds().bottom; ++y) {
            for (const Run run : rows.row(y)) {
                all.fill(y, run);
            }
        }
    }
    return RunRows(all);
}

void fitFrames(Fit& result, const Asset& asset, const FitOptions& options, const Job& job)
{
    const Silhouette silhouette(opaqueInAny(asset, result.frames, job), asset.art->stretch);
    if (silhouette.empty()) {
        return;
    }
    const FrameFitter fitter(silhouette, options.tolerance, job);
    result.shapes = fitter.shapes(options.shape);
    result.error = fitter.error(result.shapes, options.shape == FitShape::Auto || options.shape == FitShape::Polygon);
    if (options.convexVertices > 0) {
        // The pieces tile their polygons, so the error stays as it is.
        result.shapes = cutIntoConvexPieces(result.shapes, options.convexVertices, job);
    }
}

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
    std::mutex reporting;
    std::size_t done = 0;
    parallelFor(fits.size(), 1, [&](std::size_t index, std::size_t) {
        if (!job.stopped()) {
            fitFrames(fits[index], asset, options, job);
            const std::lock_guard lock(reporting);
            job.report(++done, fits.size());
        }
    });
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
