#include "analysis/art.h"

#include <graze/analysis.h>
#include <graze/experimental/survey.h>

#include <gtest/gtest.h>

namespace graze::test {
namespace {

Survey surveyed(const Asset& asset)
{
    return survey(std::vector<Shared<Asset>>{asset}).value().at(0);
}

TEST(Survey, MeasuresWhatAFitReports)
{
    for (int seed = 0; seed < 8; ++seed) {
        const Asset asset = paintedAsset(50, 50, inside(RandomShapes(seed).star(9, 50, 0.4)));
        const std::vector<Fit> fits =
            fit(asset, {0}, {.shape = seed % 2 == 0 ? FitShape::Polygon : FitShape::Circle}).value();
        const Survey result = surveyed(withFits(asset, fits));
        EXPECT_NEAR(result.error.value(), fits[0].error, 0.03) << seed;
        EXPECT_EQ(result.vertices, fits[0].vertexCount()) << seed;
    }
}

TEST(Survey, FindsTheWorstFrameAndLeavesHitboxesOut)
{
    Asset sheet = paintedAsset(40, 10, [](int x, int) { return x < 30 && x % 10 < (x / 10 == 1 ? 4 : 9); });
    sheet.width = 10;
    sheet.frames = 4;
    const Collider sword{.geometry = Polygon{{{50, 0}, {60, 0}, {60, 9}}}, .layer = "hit"};
    sheet.colliders = std::vector{Collider{}, sword};
    EXPECT_NEAR(surveyed(sheet).error.value(), 6, 0.02);
    EXPECT_EQ(surveyed(sheet).frame, 1);
    EXPECT_EQ(surveyed(sheet).vertices, 0);
    const Collider line{.geometry = Polygon{{{0, 0}, {90, 0}, {90, 90}}, true}};
    sheet.colliders = std::vector{Collider{}, line};
    EXPECT_NEAR(surveyed(sheet).error.value(), 6, 0.02);
    sheet.colliders = std::vector{line};
    EXPECT_FALSE(surveyed(sheet).error || surveyed(sheet).bare);
    sheet.colliders = std::vector{sword};
    EXPECT_TRUE(surveyed(sheet).bare);
    EXPECT_FALSE(surveyed(Asset{.width = 4, .height = 4}).error);
}

} // namespace
} // namespace graze::test
