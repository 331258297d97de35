#include "pixels/scan.h"
#include "support/random_sprites.h"

#include <gtest/gtest.h>

#include <future>

namespace graze::test {
namespace {

/// The rule for covering, asked of each pixel by itself.
Mask coveredOneByOne(const Sprite& sprite, const PixelBox& window)
{
    const Asset& asset = *sprite.asset;
    const Mask opaque = opaqueMask(asset, sprite.frame);
    const Placement placement = sprite.placement();
    const Vec2 size = asset.frameSize();
    std::vector<Body> bodies;
    for (const Collider& collider : asset.collidersOrDefault()) {
        if (collider.existsOn(sprite.frame)) {
            bodies.emplace_back(collider.shape(size));
        }
    }
    const auto covers = [&](Vec2 center) {
        if (!asset.hasImage()) {
            return std::any_of(bodies.begin(), bodies.end(),
                               [&](const Body& body) { return contains(PlacedBody(body, placement), center); });
        }
        const Vec2 at = placement.toFrame(center) + Vec2{1e-11, 1e-11};
        return at.x < size.x && at.y < size.y &&
               opaque.at(int(std::floor(at.x / asset.art->stretch.x)), int(std::floor(at.y / asset.art->stretch.y)));
    };
    Mask mask(window);
    for (int y = window.top; y < window.bottom; ++y) {
        for (int x = window.left; x < window.right; ++x) {
            if (covers({x + 0.5, y + 0.5})) {
                mask.set(x, y);
            }
        }
    }
    return mask;
}

/// A ring with a frayed edge, or a frame that is solid up to its border, at a size that is read in blocks.
Sprite largeSprite(RandomSprites& random)
{
    constexpr int side = 200;
    const double outer = random.whole(0, 4) == 0 ? side : random.real(40, 100);
    const double inner = random.real(-10, 80);
    Image image{side, side, {}};
    image.pixels.reserve(std::size_t{side} * side);
    for (int index = 0; index < side * side; ++index) {
        const int row = index / side;
        const double radius = length(Vec2{index % side - 100.0, row - 100.0}) + random.real(0, 3);
        image.pixels.push_back(radius > inner && radius < outer ? 0xff000000 : 0);
    }
    Art art{.file = "/ring.png", .image = std::make_shared<const Image>(std::move(image))};
    art.stretch = random.whole(0, 3) == 0 ? random.point(0.8, 1.3) : Vec2{1, 1};
    if (random.coin()) {
        art.atlas = {{random.whole(0, 9), 3, 195, 190, random.whole(0, 9), random.whole(0, 9), random.coin()}};
    }
    Sprite sprite{.asset = Asset{.width = random.whole(360, 400) / 2.0, .height = side, .art = std::move(art)},
                  .position = random.position(40)};
    if (random.coin()) {
        sprite.rotation = random.coin() ? 90.0 * random.whole(0, 3) : random.real(0, 360);
        sprite.scale = random.coin() ? 1 : random.real(0.9, 1.5);
        sprite.flipX = random.coin();
    }
    return sprite;
}

TEST(Coverage, FollowsTheRuleForEveryPixel)
{
    for (int seed = 0; seed < 20; ++seed) {
        RandomSprites random(seed);
        for (int round = 0; round < 30; ++round) {
            const Sprite sprite = random.sprite(20);
            const PixelBox window = grown(coverageBounds(sprite), 3);
            ASSERT_EQ(coveredPixels(sprite, window), coveredOneByOne(sprite, window)) << seed << " " << round;
        }
    }
}

TEST(Coverage, MagnifiedArtFollowsTheRuleToo)
{
    RandomSprites random(5);
    for (int round = 0; round < 80; ++round) {
        const Sprite sprite{.asset = random.artAsset(),
                            .position = random.position(20),
                            .rotation = random.coin() ? random.real(0, 360) : 90.0 * random.whole(0, 3),
                            .scale = random.coin() ? random.whole(8, 40) : random.real(8, 40),
                            .flipX = random.coin()};
        const PixelBox all = coverageBounds(sprite);
        const int top = random.whole(all.top, all.bottom);
        const PixelBox window{all.left - 2, top, all.right + 2, top + 20};
        ASSERT_EQ(coveredPixels(sprite, window), coveredOneByOne(sprite, window)) << round;
    }
}

TEST(Coverage, ACenterOnTheFramesFirstEdgeIsCoveredAtAnyScale)
{
    const Shared<Asset> solid = drawnAsset(std::vector<std::string>(7, "#######"));
    for (int hundredths = 30; hundredths < 1000; ++hundredths) {
        const Sprite sprite{.asset = solid, .position = {3.5, -8.5}, .scale = hundredths / 100.0};
        const int side = (7 * hundredths + 99) / 100;
        ASSERT_EQ(coveredPixels(sprite, coverageBounds(sprite)).tightBounds(), (PixelBox{3, -9, 3 + side, side - 9}))
            << hundredths;
    }
}

TEST(Coverage, MovesWithTheSpriteFarFromTheOrigin)
{
    RandomSprites random(6);
    for (int round = 0; round < 100; ++round) {
        Sprite sprite = random.sprite(0);
        sprite.position = random.gridPoint(0, 7) / 8;
        const Mask here = coveredPixels(sprite, coverageBounds(sprite));
        sprite.position = sprite.position + Vec2{9'000'000, -9'000'000};
        const Mask there = coveredPixels(sprite, coverageBounds(sprite));
        ASSERT_EQ(there.count(), here.count());
        ASSERT_EQ(countShared(there, here, 9'000'000, -9'000'000), here.count());
    }
}

TEST(Coverage, PairsAgreeWithTheirMasksWithAndWithoutTheCache)
{
    RandomSprites random(7);
    const MaskCache cache;
    for (int round = 0; round < 300; ++round) {
        const Sprite a = random.sprite(9);
        const Sprite b = random.sprite(9);
        const Mask ofA = coveredPixels(a, coverageBounds(a));
        const Mask ofB = coveredPixels(b, coverageBounds(b));
        bool adjacent = false;
        for (int move = 0; move < 9; ++move) {
            adjacent = adjacent || anyShared(ofA, ofB, move % 3 - 1, move / 3 - 1);
        }
        for (int ask = 0; ask < 6; ++ask) {
            const Coverage first(a, {}, &cache);
            const Coverage second(b, {}, &cache);
            ASSERT_EQ(countShared(first, second), countShared(ofA, ofB));
            ASSERT_EQ(anyShared(first, second), anyShared(ofA, ofB));
            ASSERT_EQ(anyAdjacent(first, second), adjacent);
        }
    }
}

TEST(Coverage, LargeArtThatIsReadInBlocksFollowsTheRule)
{
    RandomSprites random(8);
    for (int round = 0; round < 40; ++round) {
        const Sprite a = largeSprite(random);
        Sprite b = round % 4 == 0 ? Sprite{.asset = discAsset(180)} : largeSprite(random);
        const PixelBox window = grown(coverageBounds(a), 2);
        const Mask ofA = coveredOneByOne(a, window);
        const Mask ofB = coveredOneByOne(b, coverageBounds(b));
        ASSERT_TRUE(PixelScan(window, Coverage(a)).skipsBlocks());
        ASSERT_EQ(coveredPixels(a, window), ofA) << round;

        // The last place with a hit on the way out, and the next few, of which the first only touches.
        const Sprite start = b;
        int last = 0;
        while (anyShared(ofA, ofB, last + 1, last + 1)) {
            ++last;
        }
        for (const int move : {0, last / 2, last, last + 1, last + 2, last + 3}) {
            b.position = start.position + Vec2{1.0 * move, 1.0 * move};
            bool adjacent = false;
            for (int step = 0; step < 9; ++step) {
                adjacent = adjacent || anyShared(ofA, ofB, move + step % 3 - 1, move + step / 3 - 1);
            }
            const Coverage first(a);
            const Coverage second(b);
            ASSERT_EQ(countShared(first, second), countShared(ofA, ofB, move, move)) << round;
            ASSERT_EQ(anyShared(second, first), anyShared(ofA, ofB, move, move)) << round;
            ASSERT_EQ(anyAdjacent(first, second), adjacent) << round;
        }
    }
}

TEST(Coverage, ThreadsAndAssetsThatReadTheSameTexelsShareOneMap)
{
    RandomSprites random(9);
    const Sprite sprite = largeSprite(random);
    const auto read = [&] { return coveredPixels(sprite, coverageBounds(sprite)); };
    std::future<Mask> other = std::async(std::launch::async, read);
    EXPECT_EQ(read(), other.get());

    Asset copy = *sprite.asset;
    EXPECT_EQ(Coverage(Sprite{.asset = copy}).texelMap(), Coverage(sprite).texelMap());
    Art art = *copy.art;
    art.alphaThreshold = 0;
    copy.art = art;
    EXPECT_NE(Coverage(Sprite{.asset = copy}).texelMap(), Coverage(sprite).texelMap());
}

TEST(Coverage, SpritesWithTheSameFrameAndPoseShareOneMask)
{
    const MaskCache cache;
    Sprite sprite{.asset = discAsset(8)};
    int made = 0;
    const auto make = [&] {
        ++made;
        return Mask();
    };
    for (int x = 0; x < 100; ++x) {
        sprite.position = {x + 0.25, -x * 1.0};
        static_cast<void>(cache.find(sprite, make));
    }
    EXPECT_EQ(made, 1);
    EXPECT_NE(cache.find(sprite, make), nullptr);
    sprite.rotation = 5;
    EXPECT_EQ(cache.find(sprite, make), nullptr);
}

TEST(Coverage, PlainShapesThatTouchOnPixelCentersHit)
{
    const MaskCache cache;
    const Sprite left{.asset = rectAsset(10, 10), .position = {0.5, 0}};
    EXPECT_EQ(pixelsHit(left, {.asset = left.asset, .position = {10.5, 0}}, cache), true);
    EXPECT_EQ(pixelsHit(left, {.asset = left.asset, .position = {10.6, 0}}, cache), false);
}

TEST(Coverage, HugeSpritesAreCountedUpToTheLimitAndRefusedPastIt)
{
    Sprite sprite{.name = "big", .asset = drawnAsset({"#.", ".#"}), .scale = 32768};
    const MaskCache cache;
    EXPECT_EQ(pixelsHit(sprite, sprite, cache), true);
    EXPECT_EQ(countShared(Coverage(sprite), Coverage(sprite)), 1ULL << 31);
    sprite.scale += 0.5;
    EXPECT_STREQ(pixelsHit(sprite, sprite, cache).error().cause.code, "too-many-pixels");
}

TEST(Coverage, AMissingImageIsRefusedByName)
{
    const Sprite lost{.asset = Asset{.width = 4, .height = 4, .art = Art{.file = "/gone.png"}}};
    const Result<bool> hit = pixelsHit({.asset = rectAsset(4, 4)}, lost, MaskCache());
    ASSERT_FALSE(hit);
    EXPECT_NE(describe(hit.error()).find("gone.png"), std::string::npos);
}

} // namespace
} // namespace graze::test
