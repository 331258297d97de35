#pragma once

#include "analysis/art.h"
#include "analysis/rounded_rect.h"
#include "analysis/sampled_error.h"

#include <graze/polygon.h>

#include <gtest/gtest.h>

/// Random pixel art, and a check by sampling of all that is promised of its fits.
namespace graze::test {

inline constexpr std::array allFitShapes{FitShape::Auto, FitShape::Circle, FitShape::Rect, FitShape::Capsule,
                                         FitShape::Polygon};

/// Frames side by side that differ a little: blocks, discs and noise, often cut off by the border, and often mirrored
/// about lines that are not the frame's.
inline Asset randomPixelSheet(RandomShapes& random, int frames)
{
    const int width = random.whole(1, 18);
    const int height = random.whole(2, 18);
    const int foldX = random.coin() ? width - 1 - random.whole(0, 2) : -1;
    const int foldY = random.whole(0, 2) == 0 ? height - 1 - random.whole(0, 2) : -1;
    const int margin = random.whole(0, 2) == 0 ? 1 : 0;
    const double noise = random.whole(0, 3) == 0 ? random.real(0, 0.5) : 0;
    std::vector<Shape> parts;
    for (int count = random.whole(1, 3); count > 0; --count) {
        const Vec2 at{random.real(-2, width), random.real(-2, height)};
        parts.push_back(random.coin() ? Shape(Circle{at, random.real(2, 9)})
                                      : Rect{at.x, at.y, random.real(1, 14), random.real(1, 14), 20.0 * (count - 1)});
    }
    Mask drawn({0, 0, width * frames, height});
    for (int frame = 0; frame < frames; ++frame) {
        parts.back() = translated(parts.back(), random.point(-0.7, 0.7));
        for (int y = margin; y < height - margin; ++y) {
            for (int x = margin; x < width - margin; ++x) {
                const auto holds = [&](const Shape& part) { return contains(part, {x + 0.5, y + 0.5}); };
                if (std::ranges::any_of(parts, holds) != (random.real(0, 1) < noise)) {
                    drawn.set(frame * width + x, y);
                }
            }
        }
    }
    const auto folded = [](int at, int fold) { return fold < 0 ? at : std::min(at, fold - at); };
    const Image image = paintedImage(width * frames, height, [&](int x, int y) {
        const int column = folded(x % width, foldX);
        return column >= 0 && drawn.at(x / width * width + column, folded(y, foldY));
    });
    Asset sheet = assetOf(image, {.animations = {{.name = "move", .last = frames - 1}}});
    sheet.width = width;
    sheet.frames = frames;
    return sheet;
}

inline FitOptions randomFitOptions(RandomShapes& random, FitShape shape)
{
    constexpr std::array tolerances{0.0, 0.4, 0.8, 1.0, 1.5, 1.5, 2.5, 6.0};
    return {.shape = shape,
            .tolerance = tolerances[random.whole(0, 7)],
            .convexVertices = random.whole(0, 3) == 0 ? random.whole(3, 8) : 0,
            .pixelArt = true};
}

/// One frame with all that these frames show.
inline Asset artOfFrames(const Asset& sheet, const std::vector<int>& frames)
{
    std::vector<Mask> masks(frames.size());
    std::ranges::transform(frames, masks.begin(), [&](int frame) { return opaqueMask(sheet, frame); });
    return paintedAsset(masks[0].bounds().width(), masks[0].bounds().height(), [&](int x, int y) {
        return std::ranges::any_of(masks, [&](const Mask& mask) { return mask.at(x, y); });
    });
}

inline bool anyHolds(const std::vector<Shape>& shapes, Vec2 point)
{
    return std::ranges::any_of(shapes, [&](const Shape& shape) { return contains(shape, point); });
}

inline void expectUprightOnWholePixels(const Shape& shape, const PixelBox& frame, const FitOptions& options)
{
    const Box box = bounds(shape);
    EXPECT_EQ(united(box, toBox(frame)), toBox(frame));
    EXPECT_FALSE(isTurned(shape));
    std::vector<Vec2> points{{box.left, box.top}, {box.right, box.bottom}};
    if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        EXPECT_FALSE(faultOf(*polygon) || touchesItself(*polygon));
        EXPECT_TRUE(options.convexVertices == 0 || std::ssize(polygon->points) <= options.convexVertices);
        points = polygon->points;
    }
    const double steps = std::holds_alternative<Circle>(shape) ? 2 : 1;
    for (const Vec2 point : points) {
        EXPECT_EQ(point * steps, (Vec2{std::round(point.x * steps), std::round(point.y * steps)}));
    }
}

inline void expectAsSymmetricAsTheArt(const Mask& art, const std::vector<Shape>& shapes, bool inX)
{
    const PixelBox box = art.tightBounds();
    const auto image = [&](Vec2 point) {
        return inX ? Vec2{box.left + box.right - point.x, point.y} : Vec2{point.x, box.top + box.bottom - point.y};
    };
    bool artIsSymmetric = true;
    bool shapesAreSymmetric = true;
    for (int y = 0; y < 2 * art.bounds().bottom; ++y) {
        for (int x = 0; x < 2 * art.bounds().right; ++x) {
            const Vec2 point{x / 2.0 + 0.2371, y / 2.0 + 0.1913};
            const Vec2 other = image(point);
            artIsSymmetric &= art.at(x / 2, y / 2) == art.at(int(std::floor(other.x)), int(std::floor(other.y)));
            shapesAreSymmetric &= anyHolds(shapes, point) == anyHolds(shapes, other);
        }
    }
    EXPECT_TRUE(shapesAreSymmetric || !artIsSymmetric) << (inX ? "left and right" : "top and bottom");
}

/// Tries the corners of the pixels on the border, and the middles of their sides.
inline void expectSameBorder(const Mask& art, const std::vector<Shape>& shapes)
{
    const PixelBox& frame = art.bounds();
    for (int y = 0; y <= 2 * frame.bottom; ++y) {
        for (int x = 0; x <= 2 * frame.right; ++x) {
            if (x % (2 * frame.right) == 0 || y % (2 * frame.bottom) == 0) {
                const int left = (x + 1) / 2 - 1;
                const int top = (y + 1) / 2 - 1;
                const bool reaches =
                    art.at(left, top) || art.at(x / 2, top) || art.at(left, y / 2) || art.at(x / 2, y / 2);
                ASSERT_EQ(anyHolds(shapes, {x / 2.0, y / 2.0}), reaches) << x / 2.0 << ", " << y / 2.0;
            }
        }
    }
}

/// `asset` has one frame, with the art that was fitted.
inline void expectPromisesKept(const Asset& asset, const Fit& result, const FitOptions& options)
{
    const Mask art = opaqueMask(asset, 0);
    ASSERT_EQ(result.shapes.empty(), art.count() == 0);
    if (result.shapes.empty()) {
        return;
    }
    for (const Shape& shape : result.shapes) {
        expectUprightOnWholePixels(shape, art.bounds(), options);
        EXPECT_TRUE(options.shape != FitShape::Rect || std::holds_alternative<Rect>(shape));
    }
    expectAsSymmetricAsTheArt(art, result.shapes, true);
    expectAsSymmetricAsTheArt(art, result.shapes, false);
    if (options.tile) {
        expectSameBorder(art, result.shapes);
    }
    const double sampled = SampledError(asset).of(result.shapes, 0.5);
    EXPECT_GE(result.error, sampled - 0.03);
    EXPECT_LE(result.error, sampled + 0.36);
    if (options.shape == FitShape::Auto || options.shape == FitShape::Polygon) {
        EXPECT_LE(result.error, options.tolerance);
    }
}

} // namespace graze::test
