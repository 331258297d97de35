#include "pixels/bands.h"
#include "pixels/mask.h"
#include "support/random_sprites.h"

#include <graze/asset.h>

#include <gtest/gtest.h>

namespace graze::test {
namespace {

template <class Visit>
void forEachPixelOf(const PixelBox& box, Visit visit)
{
    for (int y = box.top; y < box.bottom; ++y) {
        for (int x = box.left; x < box.right; ++x) {
            visit(x, y);
        }
    }
}

Mask streakyMask(RandomShapes& random, int width)
{
    const int left = random.whole(-70, 70);
    const int top = random.whole(-5, 5);
    Mask mask({left, top, left + width, top + random.whole(1, 8)});
    for (int count = random.whole(0, 12); count > 0; --count) {
        const int start = left + random.whole(-10, width);
        mask.fill(top + random.whole(-1, 8), {start, start + random.whole(0, width * 2 / 3)});
    }
    return mask;
}

std::vector<Band> bandsOfMask(const Mask& mask)
{
    return bandsOf([&](int y, Run columns, std::vector<Run>& runs) { mask.runsOf(y, columns, runs); }, mask.bounds());
}

TEST(Mask, FillStopsAtTheEdges)
{
    Mask mask({-3, 5, 67, 7});
    mask.fill(5, {-100, 100});
    mask.fill(7, {0, 10});
    mask.set(61, 6);
    EXPECT_EQ(mask.count(), 71U);
    EXPECT_EQ(mask.row(5)[1], 0x3fU);
    EXPECT_EQ(mask.row(6)[1], 1U);
    EXPECT_FALSE(mask.at(67, 5));
    EXPECT_TRUE(Mask({0, 0, 9, 9}).tightBounds().empty());
}

TEST(Mask, PixelsCountByTheirCenters)
{
    EXPECT_EQ(pixelsIn({0.5, -0.5, 2.5, 0.49}), (PixelBox{0, -1, 3, 0}));
    EXPECT_TRUE(pixelsIn({0.6, 0, 1.4, 9}).empty());
}

TEST(Mask, WordsAgreeWithSinglePixels)
{
    RandomShapes random(1);
    for (int round = 0; round < 300; ++round) {
        const Mask a = streakyMask(random, random.whole(1, 200));
        const Mask b = streakyMask(random, random.whole(1, 200));
        const int moveX = random.whole(-70, 70);
        const int moveY = random.whole(-3, 3);
        std::uint64_t shared = 0;
        Mask fromRuns(a.bounds());
        PixelBox tight{1000, 1000, -1000, -1000};
        forEachPixelOf(a.bounds(), [&](int x, int y) {
            if (a.at(x, y)) {
                shared += b.at(x - moveX, y - moveY) ? 1 : 0;
                tight = {std::min(tight.left, x), std::min(tight.top, y), std::max(tight.right, x + 1), y + 1};
            }
        });
        for (const Band& band : bandsOfMask(a)) {
            for (const graze::Run& run : band.runs) {
                forEachPixelOf({run.left, band.top, run.right, band.bottom}, [&](int x, int y) { fromRuns.set(x, y); });
            }
        }
        ASSERT_EQ(countShared(a, b, moveX, moveY), shared);
        ASSERT_EQ(anyShared(a, b, moveX, moveY), shared > 0);
        ASSERT_EQ(fromRuns, a);
        ASSERT_EQ(a.tightBounds(), tight.empty() ? PixelBox{} : tight);
    }
}

TEST(Mask, OpaquePixelsAreThoseOfTheDrawnFrame)
{
    RandomSprites random(2);
    for (int round = 0; round < 200; ++round) {
        const Asset asset = random.artAsset();
        const Image image = frameImage(asset, round % 2);
        Mask expected({0, 0, image.width, image.height});
        forEachPixelOf(expected.bounds(), [&](int x, int y) {
            if (int(image.pixels[y * image.width + x] >> 24) >= asset.art->alphaThreshold) {
                expected.set(x, y);
            }
        });
        ASSERT_EQ(opaqueMask(asset, round % 2), expected) << round;
    }
    EXPECT_TRUE(opaqueMask(*rectAsset(4, 4), 0).bounds().empty());
}

TEST(Bands, OutlineAndRegionMatchThePixels)
{
    RandomShapes random(3);
    for (int round = 0; round < 200; ++round) {
        const Mask mask = streakyMask(random, 30);
        double perimeter = 0;
        forEachPixelOf(grown(mask.bounds(), 1), [&](int x, int y) {
            perimeter += int(mask.at(x, y) != mask.at(x + 1, y)) + int(mask.at(x, y) != mask.at(x, y + 1));
        });
        double outline = 0;
        for (const Edge& edge : outlineOf(bandsOfMask(mask), toBox(mask.bounds()))) {
            outline += length(edge.to - edge.from);
        }
        double enclosed = 0;
        const Region region = regionOf(bandsOfMask(mask));
        for (const std::vector<Edge>& loop : region.pieces) {
            for (std::size_t index = 0; index < loop.size(); ++index) {
                ASSERT_EQ(loop[index].to, loop[(index + 1) % loop.size()].from);
                enclosed += cross(loop[index].from, loop[index].to) / 2;
            }
        }
        ASSERT_EQ(outline, perimeter);
        ASSERT_EQ(enclosed, double(mask.count()));
        ASSERT_EQ(region.area, enclosed);
    }
}

TEST(Bands, GapIsThatOfTheNearestTwoPixels)
{
    RandomShapes random(4);
    for (int round = 0; round < 100; ++round) {
        const Mask a = streakyMask(random, 14);
        const Mask b = streakyMask(random, 14);
        double least = std::numeric_limits<double>::infinity();
        forEachPixelOf(a.bounds(), [&](int x, int y) {
            forEachPixelOf(a.at(x, y) ? b.bounds() : PixelBox{}, [&](int i, int j) {
                const Vec2 between{std::max(std::abs(i - x) - 1.0, 0.0), std::max(std::abs(j - y) - 1.0, 0.0)};
                least = b.at(i, j) ? std::min(least, length(between)) : least;
            });
        });
        ASSERT_EQ(gapBetween(bandsOfMask(a), bandsOfMask(b)), least);
    }
}

} // namespace
} // namespace graze::test
