#include "base/text.h"

#include <graze/asset.h>
#include <graze/experimental/cause.h>
#include <graze/experimental/names.h>
#include <graze/scene.h>

#include <gtest/gtest.h>

#include <limits>
#include <numeric>

namespace graze {
namespace {

/// Each pixel holds its own index.
Art countingArt(int width, int height)
{
    Image image{width, height, std::vector<std::uint32_t>(static_cast<std::size_t>(width) * height)};
    std::iota(image.pixels.begin(), image.pixels.end(), 0);
    return {.file = "/sheet.png", .image = std::make_shared<const Image>(image)};
}

std::string codeOf(const Result<void>& result)
{
    return result ? "valid" : result.error().cause.code;
}

TEST(Shared, FreesItsValueWithTheLastCopy)
{
    const auto witness = std::make_shared<int>(7);
    Shared<std::shared_ptr<int>> first = witness;
    Shared<std::shared_ptr<int>> second = first;
    EXPECT_EQ(first.get(), second.get());
    first = {};
    EXPECT_EQ(*first, nullptr);
    EXPECT_EQ(witness.use_count(), 2);
    second = first;
    EXPECT_EQ(witness.use_count(), 1);
}

TEST(Asset, GridHasAsManyColumnsAsFit)
{
    Art art = countingArt(12, 8);
    art.margin = 1;
    art.spacing = 1;
    const Asset asset{.width = 3, .height = 2, .frames = 6, .art = art};
    EXPECT_EQ(asset.source(2), (FrameSource{9, 1, 3, 2}));
    EXPECT_EQ(frameImage(asset, 4).pixels, (std::vector<std::uint32_t>{53, 54, 55, 65, 66, 67}));
}

TEST(Asset, KeyedPixelsAndThoseOutsideTheImageAreTransparent)
{
    Art art = countingArt(3, 2);
    art.columns = 2;
    art.colorKey = Color{0, 0, 5};
    EXPECT_EQ(frameImage({.width = 2, .frames = 2, .art = art}, 1).pixels, (std::vector<std::uint32_t>{2, 0, 0, 0}));
}

TEST(Asset, SizeComesFromTheImageAndIsStretched)
{
    Art art = countingArt(6, 4);
    art.stretch = {2, 0.5};
    const Asset asset{.art = art};
    EXPECT_EQ(asset.frameSize(), (Vec2{12, 2}));
    EXPECT_EQ(asset.pivotOrCenter(), (Vec2{6, 1}));
    EXPECT_EQ(frameImage(asset, 0).width, 6);
}

TEST(Collider, WhatIsLeftOutAndUnchangedKeepsFollowingTheFrame)
{
    Collider circle{CircleCollider{}};
    circle.setShape(Circle{{5, 3}, 10}, {10, 20});
    EXPECT_EQ(circle.shape({40, 20}), Shape(Circle{{20, 3}, 20}));
    Collider rect;
    rect.setShape(Rect{0, 2, 10, 7, 30}, {10, 20});
    EXPECT_EQ(rect.shape({40, 40}), Shape(Rect{0, 2, 40, 7, 30}));
}

TEST(Validation, CatchesWhatOnlyCodeCanMake)
{
    const Asset box{.name = "box", .width = 4, .height = 4};
    Scene scene{.assets = {box}, .sprites = {{.name = "a", .asset = box}}};
    EXPECT_EQ(codeOf(validate(scene)), "valid");
    scene.sprites[0].position.x = std::numeric_limits<double>::quiet_NaN();
    EXPECT_EQ(codeOf(validate(scene)), "out-of-range");
    scene.sprites[0] = {.name = "a", .asset = box, .rotation = std::numeric_limits<double>::infinity()};
    EXPECT_EQ(codeOf(validate(scene.sprites[0])), "not-finite");
    scene.sprites[0] = {.name = "a"};
    EXPECT_EQ(codeOf(validate(scene)), "missing-key");
    scene.sprites[0].asset = Asset{.name = "box", .width = 5, .height = 4};
    EXPECT_EQ(codeOf(validate(scene)), "no-such-asset");
    scene.assets.emplace_back(box);
    EXPECT_EQ(codeOf(validate(scene)), "name-taken");
}

TEST(UniqueNames, RememberAllThatTheyGave)
{
    UniqueNames names;
    for (const char* number : {"", " 2"}) {
        for (int i = 0; i < 1000; ++i) {
            ASSERT_EQ(names.take("cell" + std::to_string(i)), "cell" + std::to_string(i) + number);
        }
    }
}

TEST(UniqueNames, CountOnFromTheStem)
{
    UniqueNames names;
    names.reserve("rock");
    names.reserve("rock 2");
    EXPECT_EQ(names.take("rock"), "rock 3");
    EXPECT_EQ(names.take("rock 2"), "rock 4");
    EXPECT_EQ(names.take("ship"), "ship");
    EXPECT_EQ(names.take(""), "1");
    EXPECT_EQ(names.take("1"), "1 2");
    names.reserve("a 99999999999999999999");
    EXPECT_EQ(names.take("a 99999999999999999999"), "a 99999999999999999999 2");
}

TEST(Problem, ArgumentsStayText)
{
    const Problem problem{{"code", "%2 of %1, 100%"}, {"%2", "%1"}, {"a.graze", 3, "ship", "hull", "x"}};
    EXPECT_EQ(describe(problem), R"(a.graze, line 3, sprite "ship", asset "hull", key x: %1 of %2, 100%)");
}

TEST(Text, NumbersAreShortAndPlain)
{
    EXPECT_EQ(numberText(1e7), "10000000");
    EXPECT_EQ(numberText(0.0001), "0.0001");
    EXPECT_EQ(numberText(0.1 + 0.2), "0.30000000000000004");
    EXPECT_EQ(numberText(-1e-300), "-1e-300");
    EXPECT_EQ(parseNumber("　－１．５"), -1.5);
    for (const char* text : {"", "1,5", "+-1", "nan", "1e999", "0x10", "1 px"}) {
        EXPECT_EQ(parseNumber(text), std::nullopt) << text;
    }
}

TEST(Text, ColorsFollowCss)
{
    EXPECT_EQ(parseColor("#F80"), (Color{255, 0x88, 0}));
    EXPECT_EQ(parseColor("01020304"), (Color{1, 2, 3, 4}));
    EXPECT_EQ(parseColor("#12345g"), std::nullopt);
}

TEST(Text, EveryCodePointSurvivesUtf8)
{
    for (char32_t c = 0; c <= 0x10ffff; ++c) {
        std::string text;
        appendUtf8(text, c);
        const bool isSurrogate = c >= 0xd800 && c <= 0xdfff;
        const CodePoint read = firstCodePoint(text);
        ASSERT_TRUE(isSurrogate ? read.bytes == 0 : read.value == c && read.bytes == text.size()) << text;
    }
    EXPECT_EQ(firstCodePoint("\xc0\x80").bytes, 0U);
    EXPECT_EQ(firstCodePoint("\xe0\x80\x80").bytes, 0U);
}

} // namespace
} // namespace graze
