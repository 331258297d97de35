#pragma once

#include <graze/experimental/cause.h>
#include <graze/experimental/judge.h>

namespace graze::judge::mistakes {

inline constexpr Mistake alwaysHit{
    "always-hit",
    GRAZE_TEXT("Judge", "It always says hit. Look for a condition that is always true, such as || where && belongs.")};
inline constexpr Mistake neverHit{
    "never-hit",
    GRAZE_TEXT("Judge", "It never says hit. Fill in the function, or look for a condition that is never true.")};
inline constexpr Mistake inverted{
    "inverted", GRAZE_TEXT("Judge", "Its answers are the wrong way around. Return true for a hit, not for a gap.")};
inline constexpr Mistake xOnly{
    "x-only", GRAZE_TEXT("Judge", "It compares only x, so shapes above one another hit. Take y into account too.")};
inline constexpr Mistake yOnly{
    "y-only", GRAZE_TEXT("Judge", "It compares only y, so shapes side by side hit. Take x into account too.")};
inline constexpr Mistake anyAxis{
    "any-axis",
    GRAZE_TEXT(
        "Judge",
        "It says hit when the shapes overlap on any one axis. They must overlap on all: one gap is enough to part them.")};
inline constexpr Mistake cornersOnly{
    "corners-only",
    GRAZE_TEXT(
        "Judge",
        "It only asks whether a corner lies inside the other shape. Shapes can overlap without that, as in a cross. Look for a gap between them instead.")};
inline constexpr Mistake containment{
    "containment",
    GRAZE_TEXT(
        "Judge",
        "It looks for outlines that cross, and misses a shape that lies wholly inside the other. That is a hit too, whichever is inside.")};
inline constexpr Mistake insideOnly{
    "inside-only",
    GRAZE_TEXT("Judge", "It says hit only when one shape lies wholly inside the other. Any overlap is a hit.")};
inline constexpr Mistake centerOnly{
    "center-only",
    GRAZE_TEXT(
        "Judge",
        "It only asks whether a center lies inside the other shape. Measure from the circle's center to the rectangle's nearest point, and compare that with the radius.")};
inline constexpr Mistake noCorners{
    "no-corners",
    GRAZE_TEXT(
        "Judge",
        "It tests the rectangle's sides, and misses a circle that reaches in at a corner. Clamp the center to the rectangle, and measure from that point.")};
inline constexpr Mistake sizeAsEdge{
    "size-as-edge",
    GRAZE_TEXT("Judge",
               "It takes the width and height for the right and bottom edges. Those are at x + width and y + height.")};
inline constexpr Mistake cornerAsCenter{
    "corner-as-center",
    GRAZE_TEXT(
        "Judge",
        "It takes a rectangle's x, y for its center. That is its top-left corner: the center is half the width and half the height further.")};
inline constexpr Mistake centerAsCorner{
    "center-as-corner",
    GRAZE_TEXT("Judge",
               "It takes a circle's x, y for the corner of its box. That is its center already: add nothing to it.")};
inline constexpr Mistake yUp{
    "y-up",
    GRAZE_TEXT("Judge",
               "It has a rectangle reach from y to y − height. Here y grows downward, so it reaches to y + height.")};
inline constexpr Mistake missingAbs{
    "missing-abs",
    GRAZE_TEXT(
        "Judge",
        "It compares a difference with its sign, so everything on one side counts as near. Take the absolute value, or the square.")};
inline constexpr Mistake oneSided{
    "one-sided",
    GRAZE_TEXT(
        "Judge",
        "It looks for a gap on one side only. On each axis either shape may come first, so that takes two comparisons.")};
inline constexpr Mistake swappedSizes{
    "swapped-sizes",
    GRAZE_TEXT("Judge", "It mixes up width and height. The width goes with x, and the height with y.")};
inline constexpr Mistake oneSize{
    "one-size",
    GRAZE_TEXT("Judge",
               "It takes a size from the wrong shape, or leaves one out. Each shape counts with its own size.")};
inline constexpr Mistake wholeSizes{
    "whole-sizes",
    GRAZE_TEXT(
        "Judge",
        "It measures from a rectangle's center with the whole width and height. From there it reaches only half of each.")};
inline constexpr Mistake diameter{
    "diameter",
    GRAZE_TEXT("Judge",
               "It mixes up radius and diameter. The number given is the radius: neither halve it nor double it.")};
inline constexpr Mistake addedSquares{
    "added-squares",
    GRAZE_TEXT(
        "Judge",
        "It adds the squares of the radii. Add the radii first, and square the sum: (r₁ + r₂)², not r₁² + r₂².")};
inline constexpr Mistake halfSquared{
    "half-squared",
    GRAZE_TEXT("Judge", "It compares a squared length with one that is not squared. Square both sides, or neither.")};
inline constexpr Mistake manhattan{
    "manhattan",
    GRAZE_TEXT("Judge",
               "It takes |dx| + |dy| for the distance, which is too long on a slant. The distance is √(dx² + dy²).")};
inline constexpr Mistake circleAsBox{
    "circle-as-box",
    GRAZE_TEXT(
        "Judge",
        "It treats a circle as its bounding box, whose corners are empty. Compare the true distance with the radius.")};
inline constexpr Mistake rectAsCircle{
    "rect-as-circle",
    GRAZE_TEXT("Judge", "It treats a rectangle as a circle around its center. Use the rectangle's own edges.")};
inline constexpr Mistake boundingBox{
    "bounding-box",
    GRAZE_TEXT(
        "Judge",
        "It tests only bounding boxes, which hold more than the polygon. Where that test says hit, go on to the edges.")};
inline constexpr Mistake oneShapesAxes{
    "one-shapes-axes",
    GRAZE_TEXT("Judge", "It tries the axes of only one polygon. The separating axis may come from an edge of either.")};
inline constexpr Mistake wrongNormal{
    "wrong-normal",
    GRAZE_TEXT("Judge", "Its axes are not at right angles to the edges. The axis for an edge (x, y) is (−y, x).")};
inline constexpr Mistake openOutline{
    "open-outline",
    GRAZE_TEXT("Judge",
               "It leaves out the edge from the last vertex back to the first. After vertex i comes (i + 1) % n.")};
inline constexpr Mistake winding{
    "winding",
    GRAZE_TEXT(
        "Judge",
        "It works only if the vertices run one way around. They may run clockwise or counterclockwise, so accept both.")};
inline constexpr Mistake zeroStart{
    "zero-start",
    GRAZE_TEXT(
        "Judge",
        "It starts a shadow's minimum or maximum at 0, which fails with negative numbers. Start both at the first vertex's projection.")};
inline constexpr Mistake convexOnly{
    "convex-only",
    GRAZE_TEXT(
        "Judge",
        "Its test holds only for convex polygons. Count how many edges a ray from the point crosses: an odd number means inside.")};
inline constexpr Mistake rayThroughVertex{
    "ray-through-vertex",
    GRAZE_TEXT(
        "Judge",
        "Where its ray runs through a vertex, it counts both edges there, or neither. Let each edge hold just one of its ends: (y₁ > y) != (y₂ > y).")};
inline constexpr Mistake anyCrossing{
    "any-crossing",
    GRAZE_TEXT(
        "Judge",
        "It says inside as soon as its ray crosses an edge. Count all crossings: only an odd number means inside.")};
inline constexpr Mistake truncation{
    "truncation",
    GRAZE_TEXT(
        "Judge",
        "It turns numbers into whole ones, and loses gaps and overlaps of less than a pixel. Use floating point throughout.")};
inline constexpr Mistake negativeCoordinates{
    "negative-coordinates",
    GRAZE_TEXT(
        "Judge",
        "It goes wrong where a coordinate is negative. Keep the signs, and do not take 0 for the edge of the world.")};
inline constexpr Mistake touchHits{
    "touch-hits",
    GRAZE_TEXT(
        "Judge",
        "It says hit where shapes only touch, and is right otherwise. Equal must not count: use < in place of <=.")};
inline constexpr Mistake touchMisses{
    "touch-misses",
    GRAZE_TEXT(
        "Judge",
        "It says no hit where shapes only touch, and is right otherwise. Equal must count: use <= in place of <.")};
inline constexpr Mistake touchUneven{
    "touch-uneven",
    GRAZE_TEXT(
        "Judge",
        "It counts some touches as hits and others not, and is right otherwise. Treat equality alike on all sides, or test for a point on an edge first.")};

} // namespace graze::judge::mistakes
