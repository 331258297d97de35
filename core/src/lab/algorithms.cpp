#include <graze/experimental/cause.h>
#include <graze/experimental/trace.h>

#include <algorithm>
#include <array>

namespace graze {
namespace {

using Family = AlgorithmInfo::Family;
using Subject = AlgorithmInfo::Subject;

constexpr auto algorithmTable = std::to_array<AlgorithmInfo>({
    {Algorithm::Span, "span", GRAZE_TEXT("Trace", "Horizontal span"), Family::Frames},
    {Algorithm::Box, "box", GRAZE_TEXT("Trace", "Bounding box (AABB)"), Family::Frames},
    {Algorithm::Distance, "distance", GRAZE_TEXT("Trace", "Center distance"), Family::Frames},
    {Algorithm::Pixels, "pixel", GRAZE_TEXT("Trace", "Pixel masks"), Family::Frames},
    {Algorithm::Circles, "circles", GRAZE_TEXT("Trace", "Two circles"), Family::Shapes},
    {Algorithm::CircleRect, "circle-rect", GRAZE_TEXT("Trace", "Circle and rectangle"), Family::Shapes},
    {Algorithm::PointInPolygon, "point-polygon", GRAZE_TEXT("Trace", "Point in polygon"), Family::Shapes},
    {Algorithm::Sat, "sat", GRAZE_TEXT("Trace", "Separating axes (SAT)"), Family::Shapes},
    {Algorithm::Minkowski, "minkowski", GRAZE_TEXT("Trace", "Minkowski difference"), Family::Shapes},
    {Algorithm::Gjk, "gjk", GRAZE_TEXT("Trace", "GJK: the gap"), Family::Shapes},
    {Algorithm::Epa, "epa", GRAZE_TEXT("Trace", "EPA: the depth"), Family::Shapes},
    {Algorithm::Slabs, "ray-box", GRAZE_TEXT("Trace", "Ray and box (slabs)"), Family::Casts, Subject::Ray},
    {Algorithm::RayCircle, "ray-circle", GRAZE_TEXT("Trace", "Ray and circle"), Family::Casts, Subject::Ray},
    {Algorithm::Sweep, "shape-cast", GRAZE_TEXT("Trace", "Swept shape"), Family::Casts, Subject::Move},
    {Algorithm::Brute, "brute", GRAZE_TEXT("Trace", "Brute force"), Family::BroadPhase, Subject::Crowd},
    {Algorithm::Grid, "grid", GRAZE_TEXT("Trace", "Grid"), Family::BroadPhase, Subject::Crowd},
    {Algorithm::Quadtree, "quadtree", GRAZE_TEXT("Trace", "Quadtree"), Family::BroadPhase, Subject::Crowd},
    {Algorithm::SweepAndPrune, "sweep", GRAZE_TEXT("Trace", "Sweep and prune"), Family::BroadPhase, Subject::Crowd},
    {Algorithm::Tree, "tree", GRAZE_TEXT("Trace", "Box tree (BVH)"), Family::BroadPhase, Subject::Crowd},
    {Algorithm::PushOut, "push-out", GRAZE_TEXT("Trace", "Push out"), Family::Response},
    {Algorithm::Reflect, "reflect", GRAZE_TEXT("Trace", "Reflect"), Family::Response},
    {Algorithm::Slide, "slide", GRAZE_TEXT("Trace", "Slide"), Family::Response},
    {Algorithm::Impulse, "impulse", GRAZE_TEXT("Trace", "Impulse"), Family::Response},
});

} // namespace

std::span<const AlgorithmInfo> algorithms()
{
    return algorithmTable;
}

const AlgorithmInfo& infoOf(Algorithm algorithm)
{
    return algorithmTable.at(static_cast<std::size_t>(algorithm));
}

std::optional<Algorithm> algorithmFromId(std::string_view id)
{
    const auto found = std::ranges::find(algorithmTable, id, &AlgorithmInfo::id);
    return found != algorithmTable.end() ? std::optional(found->algorithm) : std::nullopt;
}

Algorithm algorithmFor(const Explanation& explanation)
{
    switch (explanation.method) {
    case Method::Span: return Algorithm::Span;
    case Method::Box: return Algorithm::Box;
    case Method::Distance: return Algorithm::Distance;
    case Method::Pixel: return Algorithm::Pixels;
    case Method::Shape: break;
    }
    int circles = 0;
    int rects = 0;
    for (const std::optional<Shape>& shape : {explanation.shapeA, explanation.shapeB}) {
        circles += int(shape && std::holds_alternative<Circle>(*shape));
        rects += int(shape && std::holds_alternative<Rect>(*shape));
    }
    if (circles == 2) {
        return Algorithm::Circles;
    }
    return circles == 1 && rects == 1 ? Algorithm::CircleRect : Algorithm::Sat;
}

} // namespace graze
