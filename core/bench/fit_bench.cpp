#include "analysis/art.h"
#include "analysis/silhouette.h"
#include "harness.h"

#include <graze/analysis.h>
#include <graze/threads.h>

#include <boost/geometry/algorithms/distance.hpp>
#include <boost/geometry/algorithms/simplify.hpp>
#include <boost/geometry/geometries/linestring.hpp>
#include <boost/geometry/geometries/point_xy.hpp>
#include <boost/geometry/strategies/strategies.hpp>

#include <numeric>

namespace graze::bench {
namespace {

constexpr int sheetSide = 64;
constexpr int frameSide = 64;

/// 4,096 rocks that all differ. Their radius sways by about `roughness` of the frame's half.
Asset rockSheet(double roughness)
{
    test::RandomShapes random(1);
    constexpr std::array waves{2, 3, 4, 5, 7};
    std::vector<std::array<double, 360>> radii(std::size_t{sheetSide} * sheetSide);
    for (auto& radius : radii) {
        radius.fill(0.72);
        for (const int wave : waves) {
            const double height = roughness * random.real(0.3, 1) / std::sqrt(wave);
            const double phase = random.real(0, 360);
            for (int degrees = 0; degrees < 360; ++degrees) {
                radius[degrees] += height * directionOf(wave * degrees + phase).y;
            }
        }
    }
    Asset sheet = test::paintedAsset(sheetSide * frameSide, sheetSide * frameSide, [&](int x, int y) {
        const Vec2 p = Vec2{x % frameSide + 0.5, y % frameSide + 0.5} * (2.0 / frameSide) - Vec2{1, 1};
        return length(p) < radii[y / frameSide * sheetSide + x / frameSide][int(angleOf(p) + 360) % 360];
    });
    sheet.width = sheet.height = frameSide;
    sheet.frames = sheetSide * sheetSide;
    return sheet;
}

/// What most tools do: Douglas and Peucker's simplification of the outline, and then the distance of the outline's
/// corners from the result. It tries no other shapes. Gives the number of vertices.
std::size_t simplifyWithBoost(const Asset& sheet, double tolerance)
{
    using Point = boost::geometry::model::d2::point_xy<double>;
    using Line = boost::geometry::model::linestring<Point>;
    std::size_t vertices = 0;
    for (int frame = 0; frame < sheet.frames; ++frame) {
        for (const Silhouette& island : Silhouette(RunRows(opaqueMask(sheet, frame)), {1, 1}).islands()) {
            const Polygon turns = island.turns();
            Line outline;
            for (std::size_t i = 0; i <= turns.points.size(); ++i) {
                const Vec2 point = turns.points[i % turns.points.size()];
                outline.emplace_back(point.x, point.y);
            }
            Line simple;
            boost::geometry::simplify(outline, simple, tolerance);
            double error = 0;
            for (const Point& point : outline) {
                error = std::max(error, boost::geometry::distance(point, simple));
            }
            require(error <= tolerance + 1e-6, "Boost's outline is beyond the tolerance");
            vertices += simple.size() - 1;
        }
    }
    return vertices;
}

void raceFits(const std::string& name, double roughness)
{
    const Asset sheet = rockSheet(roughness);
    std::vector<int> frames(sheet.frames);
    std::iota(frames.begin(), frames.end(), 0);
    const double tolerance = FitOptions().tolerance;
    std::vector<Fit> fits;
    std::size_t theirs = 0;
    const Times times =
        race([&] { fits = fit(sheet, frames, {}).value(); }, [&] { theirs = simplifyWithBoost(sheet, tolerance); }, 3);
    double ours = 0;
    for (const Fit& one : fits) {
        require(!one.shapes.empty() && one.error <= tolerance, "a fit is beyond the tolerance");
        ours += one.vertexCount();
    }
    reportRatio({"fit 4,096 frames of 64 px", name, "Boost.Geometry " GRAZE_BOOST_VERSION}, times, 1.0 / 30);
    const double fewer = double(theirs) / ours;
    printRow({"vertices of those fits", name, "Boost.Geometry " GRAZE_BOOST_VERSION}, figure(ours) + " vertices",
             figure(double(theirs)) + " vertices", figure(fewer), ">= 1.3", fewer >= 1.3);

    const std::vector<std::pair<const char*, FitOptions>> modes{{"rectangles", {.shape = FitShape::Rect}},
                                                                {"capsules", {.shape = FitShape::Capsule}},
                                                                {"pixel art", {.pixelArt = true}}};
    for (const auto& mode : modes) {
        reportTime({std::string("the same frames as ") + mode.first, name},
                   timeMs([&] { keep(fit(sheet, frames, mode.second).value()); }), noTarget);
    }
}

} // namespace
} // namespace graze::bench

int main() // NOLINT(bugprone-exception-escape)
{
    graze::setThreadCount(1);
    graze::bench::raceFits("jagged rocks", 0.17);
    graze::bench::raceFits("round rocks", 0.06);
}
