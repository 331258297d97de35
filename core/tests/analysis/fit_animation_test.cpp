#include "analysis/art.h"
#include "analysis/fit_promises.h"
#include "analysis/fit_rules.h"

#include <graze/threads.h>

#include <gtest/gtest.h>

#include <numeric>
#include <set>

namespace graze::test {
namespace {

using FramePaint = std::function<bool(int frame, int x, int y)>;

/// Frames of 40 × 32.
Asset paintedSheet(int frames, const FramePaint& opaque, std::vector<Clip> clips = {})
{
    const Image image = paintedImage(40 * frames, 32, [&](int x, int y) { return opaque(x / 40, x % 40, y); });
    Asset sheet = assetOf(image, {.animations = std::move(clips)});
    sheet.width = 40;
    sheet.frames = frames;
    return sheet;
}

std::vector<Fit> fitsOfAll(const Asset& sheet, const FitOptions& options)
{
    std::vector<int> frames(sheet.frames);
    std::iota(frames.begin(), frames.end(), 0);
    return fit(sheet, frames, options).value();
}

/// It stands on y = 30, with a head that nods and an arm that reaches `arm` px to the right.
bool isFigure(int x, int y, int nod, int arm)
{
    const bool head = std::hypot(x - 15, y - 8 - nod) < 4.2;
    const bool body = x >= 9 && x < 21 && y >= 12 && y < 22;
    const bool legs = y >= 22 && y < 30 && ((x >= 10 && x < 13) || (x >= 18 && x < 20));
    return head || body || legs || (y >= 14 && y < 16 && x >= 21 && x < 21 + arm);
}

TEST(FitAnimation, OneBoxHoldsStillWhileTheArtOnlyBreathes)
{
    const Asset idle = paintedSheet(4, [](int frame, int x, int y) { return isFigure(x, y, frame % 2, frame / 2); });
    for (const FitShape shape : {FitShape::Circle, FitShape::Rect, FitShape::Capsule}) {
        for (const bool pixelArt : {false, true}) {
            EXPECT_EQ(withFits(idle, fitsOfAll(idle, {.shape = shape, .pixelArt = pixelArt})).colliders->size(), 1U)
                << int(shape) << pixelArt;
        }
    }
}

TEST(FitAnimation, ABoxFollowsArtThatTravels)
{
    const Asset walk = paintedSheet(4, [](int frame, int x, int y) { return isFigure(x - 4 * frame, y, 0, 0); });
    const std::vector<Fit> fits = fitsOfAll(walk, {.shape = FitShape::Rect, .pixelArt = true});
    for (int frame = 1; frame < 4; ++frame) {
        EXPECT_EQ(fits[frame].shapes.at(0), translated(fits[0].shapes.at(0), {4.0 * frame, 0}));
    }
    const Asset block = paintedSheet(3, [](int frame, int x, int y) { return x >= frame && x < frame + 9 && y < 9; });
    for (const Fit& one : fitsOfAll(block, {})) {
        EXPECT_EQ(one.shapes, (std::vector<Shape>{Rect{double(one.frames[0]), 0, 9, 9}}));
    }
}

TEST(FitAnimation, APolygonKeepsItsVerticesWhereTheArtStays)
{
    const Asset punch = paintedSheet(3, [](int frame, int x, int y) { return isFigure(x, y, 0, 6 + 5 * frame); });
    std::set<std::vector<double>> backs;
    for (const Fit& one : fitsOfAll(punch, {.shape = FitShape::Polygon, .tolerance = 1})) {
        std::vector<double> back;
        for (const Vec2 point : std::get<Polygon>(one.shapes.at(0)).points) {
            if (point.x < 15) {
                back.insert(back.end(), {point.x, point.y});
            }
        }
        backs.insert(back);
    }
    EXPECT_EQ(backs.size(), 1U);
}

TEST(FitAnimation, FeetStayOnTheGroundUntilTheyLeaveIt)
{
    const Asset hop = paintedSheet(
        4, [](int frame, int x, int y) { return isFigure(x, y + (frame == 3 ? 4 : 0), frame % 2, 5 * frame); });
    for (const FitShape shape : allFitShapes) {
        for (const bool pixelArt : {false, true}) {
            SCOPED_TRACE(std::to_string(int(shape)) + (pixelArt ? " on pixels" : ""));
            for (const Fit& one : fitsOfAll(hop, {.shape = shape, .pixelArt = pixelArt})) {
                const double bottom = boundsOfShapes(one.shapes).bottom;
                EXPECT_EQ(std::abs(bottom - 30) < 1e-3, one.frames[0] != 3) << bottom;
                EXPECT_NEAR(one.error, SampledError(hop, one.frames[0]).of(one.shapes, 0.5), 0.36);
            }
        }
    }
}

TEST(FitAnimation, OneFrameStandsOnTheGroundOfItsAnimation)
{
    const Asset walk =
        paintedSheet(3, [](int frame, int x, int y) { return isFigure(x, y, frame % 2, 5 * frame); }, {{"walk", 0, 2}});
    const auto bottomOf = [&](const FitOptions& options) {
        return boundsOfShapes(fit(walk, {2}, options).value().at(0).shapes).bottom;
    };
    EXPECT_NEAR(bottomOf({.shape = FitShape::Rect}), 30, 1e-3);
    EXPECT_GT(std::abs(bottomOf({.shape = FitShape::Rect, .separately = true}) - 30), 0.1);
}

TEST(FitAnimation, EachAnimationHasOneKindOfShape)
{
    const auto ball = [](int frame, int x, int y) {
        const double reach = frame == 2 ? 5 : 0;
        return contains(Capsule{{20 - reach, 16}, {20 + reach, 16}, 9.0 + frame / 2.0}, {x + 0.5, y + 0.5});
    };
    const Asset sheet = paintedSheet(5, ball, {{"squash", 0, 2}, {"roll", 3, 4}, {"all", 0, 4}});
    for (const Fit& one : fitsOfAll(sheet, {})) {
        EXPECT_EQ(std::holds_alternative<Capsule>(one.shapes.at(0)), one.frames[0] <= 2);
    }
    for (const Fit& one : fitsOfAll(sheet, {.separately = true})) {
        EXPECT_EQ(std::holds_alternative<Capsule>(one.shapes.at(0)), one.frames[0] == 2);
    }
}

TEST(FitAnimation, UnlikeThingsOnOneSheetKeepTheirOwnShapes)
{
    const Asset sheet = paintedSheet(
        2, [](int frame, int x, int y) { return frame == 0 ? std::hypot(x - 7.5, y - 7.5) < 8 : x < 16 && y < 16; });
    const std::vector<Fit> fits = fitsOfAll(sheet, {});
    EXPECT_TRUE(std::holds_alternative<Circle>(fits[0].shapes.at(0)));
    EXPECT_EQ(fits[1].shapes, (std::vector<Shape>{Rect{0, 0, 16, 16}}));
}

TEST(FitAnimation, IsTheSameOnAnyNumberOfThreadsAndWithinTheTolerance)
{
    const Asset sheet = paintedSheet(12, [](int frame, int x, int y) { return isFigure(x, y, frame % 3, frame); });
    std::vector<std::vector<Fit>> answers;
    for (const unsigned threads : {1U, 3U}) {
        setThreadCount(threads);
        answers.push_back(fitsOfAll(sheet, {}));
    }
    setThreadCount(0);
    for (int frame = 0; frame < sheet.frames; ++frame) {
        EXPECT_EQ(answers[0][frame].shapes, answers[1][frame].shapes);
        EXPECT_LE(SampledError(sheet, frame).of(answers[0][frame].shapes, 0.5), 1.52);
    }
}

TEST(FitRegions, LeaveAWeaponOutOrFitItAlone)
{
    const Asset knight = drawnAsset({"###.....", "########", "###.....", "###....."});
    const Box sword{3, -5, 100, 100};
    const Fit body = fitOf(knight, {.excluded = {sword}});
    EXPECT_EQ(body.shapes, (std::vector<Shape>{Rect{0, 0, 3, 4}}));
    EXPECT_EQ(body.error, 0);
    EXPECT_EQ(fitOf(knight, {.only = sword}).shapes, (std::vector<Shape>{Rect{3, 1, 5, 1}}));
    EXPECT_EQ(fitOf(knight, {.excluded = {{6.2, 0, 8, 4}}, .only = sword}).shapes,
              (std::vector<Shape>{Rect{3, 1, 3, 1}}));
    EXPECT_TRUE(fitOf(knight, {.excluded = {sword, {0, 0, 4, 4}}}).shapes.empty());
    EXPECT_STREQ(fit(knight, {0}, {.only = Box{2, 2, 2, 5}}).error().cause.code, "bad-fit-region");
}

TEST(WithFits, ANamedFitReplacesOnlyItsBoxAndKeepsItsData)
{
    Asset sheet = paintedSheet(3, [](int, int, int) { return true; });
    const Kept damage{.extras = std::vector<Extra>{{"properties", R"({"damage": 12})"}}};
    const Collider other{.geometry = RectCollider{1, 1, 2, 2}, .layer = "hit", .name = "boot"};
    sheet.colliders = std::vector{other, Collider{.layer = "hit", .kept = damage, .name = "sword"}};
    const Asset result = withFits(sheet, {{{1}, {Rect{1, 1, 2, 2}}}, {{2}, {Rect{1, 1, 2, 2}}}}, "hit", "sword");
    const std::vector expected{other,
                               Collider{.layer = "hit", .frames = std::vector{0}, .kept = damage, .name = "sword"},
                               Collider{RectCollider{1, 1, 2, 2}, "hit", std::vector{1, 2}, damage, "sword"}};
    EXPECT_EQ(*result.colliders, expected);
}

} // namespace
} // namespace graze::test
