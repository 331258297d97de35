#pragma once

#include "analysis/art.h"
#include "analysis/sampled_error.h"
#include "analysis/silhouette.h"

#include <graze/limits.h>
#include <graze/polygon.h>

#include <gtest/gtest.h>

namespace graze::test {

inline void expectValid(const Fit& result)
{
    for (const Shape& shape : result.shapes) {
        EXPECT_FALSE(faultOf(std::get<Polygon>(shape)) || touchesItself(std::get<Polygon>(shape)));
        EXPECT_LE(std::get<Polygon>(shape).points.size(), limits::polygonPoints);
    }
}

/// Fits polygons, and checks all that is promised of them.
inline Fit checkedPolygons(const Asset& asset, double tolerance, double spacing = 0.25)
{
    Fit result = fitOf(asset, {.shape = FitShape::Polygon, .tolerance = tolerance});
    expectValid(result);
    EXPECT_EQ(result.shapes.empty(), opaqueMask(asset, 0).count() == 0);
    if (!result.shapes.empty()) {
        const double sampled = SampledError(asset).of(result.shapes, spacing);
        EXPECT_LE(sampled, tolerance + 1e-6);
        EXPECT_LE(result.error, tolerance);
        EXPECT_NEAR(result.error, sampled, 0.2);
    }
    return result;
}

} // namespace graze::test
