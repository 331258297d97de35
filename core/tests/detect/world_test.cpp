#include "detect/brute_force.h"
#include "detect/world_impl.h"

#include <graze/experimental/effort.h>

#include <numeric>

namespace graze::test {
namespace {

/// Makes random edits of every kind, and tells the world of each.
class RandomEditor {
public:
    RandomEditor(Method method, int seed) : m_random(seed), m_scene(m_random.scene(70, reach, method)), m_world(m_scene)
    {
    }

    World& world() { return m_world; }
    RandomSprites& random() { return m_random; }

    void edit()
    {
        const int kind = m_random.whole(0, 11);
        if (kind == 0) {
            rearrange();
            return;
        }
        std::vector<SpriteId> changed;
        if (kind == 1) {
            changed.push_back(SpriteId(m_scene.sprites.size()));
            m_scene.sprites.push_back(m_random.sprite(reach));
        }
        for (int count = kind == 2 ? m_random.whole(5, 200) : m_random.whole(0, 3); count > 0; --count) {
            changed.push_back(m_random.whole(0, int(m_scene.sprites.size()) - 1));
            change(m_scene.sprites[changed.back()]);
        }
        m_world.update(changed);
    }

private:
    static constexpr int reach = 45;

    void change(Sprite& sprite)
    {
        switch (m_random.whole(0, 4)) {
        case 0: sprite = m_random.sprite(reach); break;
        case 1: sprite.asset = m_random.colliderAsset(); break;
        default: sprite.position = sprite.position + m_random.position(4);
        }
    }

    void rearrange()
    {
        std::vector<SpriteId> oldIds(m_scene.sprites.size());
        std::iota(oldIds.begin(), oldIds.end(), 0);
        const auto anyPlace = [&] { return oldIds.begin() + m_random.whole(0, int(oldIds.size()) - 1); };
        for (int count = m_random.whole(1, 12); count > 0; --count) {
            switch (m_random.whole(0, 2)) {
            case 0: oldIds.erase(anyPlace()); break;
            case 1: oldIds.insert(anyPlace(), noSprite); break;
            default: std::iter_swap(anyPlace(), anyPlace());
            }
        }
        std::vector<SpriteId> newIds(m_scene.sprites.size(), noSprite);
        std::vector<Sprite> sprites;
        for (const SpriteId old : oldIds) {
            if (old != noSprite) {
                newIds[old] = SpriteId(sprites.size());
            }
            sprites.push_back(old == noSprite ? m_random.sprite(reach) : m_scene.sprites[old]);
        }
        m_scene.sprites = std::move(sprites);
        m_world.rearrange(newIds);
    }

    RandomSprites m_random;
    Scene m_scene;
    World m_world;
};

void expectLocalAnswers(const World& world, const std::vector<Pair>& hits)
{
    std::vector<std::vector<SpriteId>> partners(world.scene().sprites.size());
    for (const Pair pair : hits) {
        partners[pair.a].push_back(pair.b);
        partners[pair.b].push_back(pair.a);
    }
    for (SpriteId id = 0; id < partners.size(); ++id) {
        ASSERT_EQ(world.hitsOf(id), partners[id]) << id;
        ASSERT_EQ(isHit(world, id), !partners[id].empty()) << id;
    }
    ASSERT_EQ(world.hitsIn(everywhere, hits.size() + 1), hits);
}

class LiveWorld : public testing::TestWithParam<Method> {};

TEST_P(LiveWorld, EqualsBruteForceAfterAnyRunOfEdits)
{
    for (int seed = 0; seed < 6; ++seed) {
        RandomEditor editor(GetParam(), seed);
        for (int round = 0; round < 25; ++round) {
            for (int count = editor.random().whole(1, 8); count > 0; --count) {
                editor.edit();
            }
            const std::vector<Pair> expected = bruteForceHits(editor.world());
            ASSERT_EQ(editor.world().hitCount(), expected.size()) << seed << " " << round;
            if (round % 3 != 1) {
                ASSERT_NO_FATAL_FAILURE(expectLocalAnswers(editor.world(), expected));
                ASSERT_EQ(hitList(editor.world()), expected);
            }
        }
    }
}

TEST_P(LiveWorld, CrossesTheLimitOnContactsBothWays)
{
    int past = 0;
    int within = 0;
    for (int seed = 10; seed < 16; ++seed) {
        RandomEditor editor(GetParam(), seed);
        World& world = editor.world();
        const std::size_t limit = world.hitCount() - 1;
        world.impl().setContactLimit(limit);
        world.rebuild();
        for (int round = 0; round < 30; ++round, editor.edit()) {
            const std::vector<Pair> expected = bruteForceHits(world);
            const bool tooMany = expected.size() > limit;
            ++(tooMany ? past : within);
            ASSERT_EQ(world.problem().has_value(), tooMany) << seed << " " << round;
            ASSERT_EQ(hitList(world), tooMany ? std::vector<Pair>() : expected);
            ASSERT_NO_FATAL_FAILURE(expectLocalAnswers(world, expected));
        }
    }
    EXPECT_GT(std::min(past, within), 10);
}

TEST_P(LiveWorld, StaysExactFarFromTheOrigin)
{
    for (int seed = 0; seed < 24; ++seed) {
        RandomSprites random(seed);
        Scene scene = random.scene(60, 25, GetParam());
        const Vec2 offset{std::pow(9.9, random.whole(3, 7)), -std::pow(9.9, random.whole(3, 7))};
        for (Sprite& sprite : scene.sprites) {
            sprite.position = sprite.position + offset;
        }
        const World world(scene);
        ASSERT_EQ(hitList(world), bruteForceHits(world)) << seed;
    }
}

TEST_P(LiveWorld, AskingChangesNothing)
{
    RandomEditor asked(GetParam(), 20);
    RandomEditor leftAlone(GetParam(), 20);
    for (int round = 0; round < 60; ++round) {
        asked.edit();
        leftAlone.edit();
        const World& world = asked.world();
        const Scene before = world.scene();
        const SpriteId other = world.nearest(0).value_or(1);
        const Explanation first = explain(world, {0, other});
        static_cast<void>(indexReport(world, everywhere, 50));
        ASSERT_TRUE(world.forEachContact(2, [](const SpriteContact&) {}));
        ASSERT_EQ(world.nearest(0).value_or(1), other);
        ASSERT_EQ(explain(world, {0, other}).steps.size(), first.steps.size());
        ASSERT_TRUE(world.scene() == before);
    }
    EXPECT_EQ(hitList(asked.world()), hitList(leftAlone.world()));
    EXPECT_EQ(asked.world().spritesIn({-20, -20, 5, 5}), leftAlone.world().spritesIn({-20, -20, 5, 5}));
}

TEST_P(LiveWorld, AnAreaHoldsAllThatShowsInIt)
{
    RandomEditor editor(GetParam(), 21);
    const World& world = editor.world();
    for (int round = 0; round < 100; ++round, editor.edit()) {
        const Vec2 corner = editor.random().point(-50, 50);
        const Box area = grown(Box{corner.x, corner.y, corner.x, corner.y}, editor.random().real(0, 12));
        std::vector<SpriteId> sprites;
        for (SpriteId id = 0; id < world.scene().sprites.size(); ++id) {
            const Sprite& sprite = world.scene().sprites[id];
            Box all = frameBounds(sprite.asset->frameSize(), sprite.placement());
            all = united(all, SpriteColliders(sprite).bounds().value_or(all));
            for (const TestedShape& tested : testedShapes(world, id)) {
                all = united(all, bounds(tested.shape));
            }
            if (meets(all, area)) {
                sprites.push_back(id);
            }
        }
        ASSERT_EQ(world.spritesIn(area), sprites) << round;

        const std::vector<Pair> shown = world.hitsIn(area, 10000);
        ASSERT_TRUE(std::includes(world.hits().begin(), world.hits().end(), shown.begin(), shown.end()));
        for (const Pair pair : world.hits()) {
            const bool shows = std::binary_search(sprites.begin(), sprites.end(), pair.a) ||
                               std::binary_search(sprites.begin(), sprites.end(), pair.b);
            ASSERT_TRUE(!shows || std::binary_search(shown.begin(), shown.end(), pair));
        }
        ASSERT_EQ(world.hitsIn(area, 3).size(), std::min<std::size_t>(shown.size(), 3));
    }
}

TEST_P(LiveWorld, NearestEqualsBruteForce)
{
    for (const int reach : {30, 100, 5000}) {
        const Scene scene = RandomSprites(reach).scene(50, reach, GetParam());
        const World world(scene);
        for (SpriteId id = 0; id < scene.sprites.size(); ++id) {
            std::optional<SpriteId> expected;
            std::pair best{true, anyDistance};
            for (SpriteId other = 0; other < scene.sprites.size(); ++other) {
                const Pair pair = orderedPair(id, other);
                const std::optional<double> separation = rulesOf(GetParam()).separation(world.impl().question(pair));
                if (other != id && separation && std::pair(world.contacts(pair).empty(), *separation) < best) {
                    best = {world.contacts(pair).empty(), *separation};
                    expected = other;
                }
            }
            ASSERT_EQ(world.nearest(id), expected) << reach << " " << id;
            for (const double effort : {0.0, 10.0, anyDistance}) {
                const std::vector<SpriteId> candidates = nearestCandidates(world, id, effort);
                ASSERT_EQ(std::ranges::count(candidates, expected.value_or(noSprite)), expected ? 1 : 0) << effort;
                ASSERT_TRUE(effort < anyDistance || candidates.size() == (expected ? 1 : 0));
            }
        }
    }
}

TEST_P(LiveWorld, StreamsTheContactsOfEveryPairInOrder)
{
    for (const std::optional<double> margin : {std::optional<double>(), {0}, {7.5}, {1e300}}) {
        const Scene scene = RandomSprites(22).scene(60, 30, GetParam());
        World world(scene);
        std::vector<std::tuple<Pair, int, int>> expected;
        for (const Pair pair : allPairsOf(scene.sprites.size())) {
            for (const SpriteContact& contact : world.contacts(pair, margin)) {
                expected.emplace_back(contact.pair, contact.colliderA, contact.colliderB);
            }
        }
        std::vector<std::tuple<Pair, int, int>> streamed;
        const auto keep = [&](const SpriteContact& c) { streamed.emplace_back(c.pair, c.colliderA, c.colliderB); };
        for (const std::size_t limit : {expected.size(), expected.size() - 1}) {
            world.impl().setContactLimit(limit);
            world.rebuild();
            ASSERT_EQ(world.forEachContact(margin, keep).has_value(), limit == expected.size());
            ASSERT_EQ(streamed, expected);
        }
    }
}

TEST_P(LiveWorld, SmallChangesTestFewPairs)
{
    Scene scene = RandomSprites(23).scene(400, 100, GetParam());
    World world(scene);
    const std::size_t all = indexReport(world, everywhere, 0).lastTests;
    EXPECT_EQ(indexReport(world, everywhere, all + 1).tested.size(), all);
    EXPECT_FALSE(indexReport(world, everywhere, 1).cells.empty());

    scene.sprites[7].position.x += 1;
    world.update(std::array{SpriteId(7)});
    EXPECT_LT(indexReport(world, everywhere, 0).lastTests, all / 20);

    std::vector<SpriteId> reversed(scene.sprites.size());
    std::iota(reversed.rbegin(), reversed.rend(), 0);
    std::reverse(scene.sprites.begin(), scene.sprites.end());
    world.rearrange(reversed);
    EXPECT_EQ(indexReport(world, everywhere, 0).lastTests, 0U);
    EXPECT_EQ(hitList(world), bruteForceHits(world));
}

TEST_P(LiveWorld, StartsEmptyAndEndsEmpty)
{
    Scene scene = sceneOf(GetParam(), {});
    World world(scene);
    EXPECT_TRUE(world.spritesIn(everywhere).empty());
    for (const SpriteId id : {0, 1}) {
        scene.sprites.push_back({.asset = rectAsset(5, 5)});
        world.update(std::array{id});
        EXPECT_EQ(world.nearest(0).has_value(), id == 1);
        EXPECT_EQ(isHit(world, 0), id == 1);
    }
    scene.sprites.clear();
    world.rearrange(std::array{noSprite, noSprite});
    EXPECT_EQ(world.hitCount(), 0U);
    EXPECT_TRUE(world.hitsIn(everywhere, 5).empty());
}

INSTANTIATE_TEST_SUITE_P(Methods, LiveWorld, testing::ValuesIn(allMethods), methodTestName);

TEST(WorldLimits, AHugePairUnderPixelLeavesTheOthersAnswered)
{
    const Sprite huge{.asset = rectAsset(1e6, 1e6)};
    Scene scene = sceneOf(Method::Pixel, {huge, huge, {.asset = discAsset(9), .position = {50, 50}}});
    World world(scene);
    EXPECT_STREQ(world.problem().value().cause.code, "too-many-pixels");
    EXPECT_FALSE(world.forEachContact({}, [](const SpriteContact&) { FAIL(); }));
    EXPECT_FALSE(world.measure({0, 1}, Method::Pixel));
    EXPECT_EQ(world.hitsOf(2), (std::vector<SpriteId>{0, 1}));
    EXPECT_EQ(world.nearest(0), 2U);

    scene.sprites[1].position.x = 1e6 - 100;
    world.update(std::array{SpriteId(1)});
    EXPECT_FALSE(world.problem());
    EXPECT_EQ(world.measure({0, 1}, Method::Pixel).value().area, 1e8);
}

TEST(WorldLimits, AMissingImageIsAProblemOnlyWhereItIsNeeded)
{
    const Art lost{.file = "/gone.png"};
    Scene scene = sceneOf(Method::Shape, {{.asset = Asset{.width = 9, .height = 9, .art = lost}}});
    World world(scene);
    EXPECT_FALSE(world.problem());
    scene.settings.method = Method::Pixel;
    world.rebuild();
    EXPECT_TRUE(world.problem());

    scene.sprites[0].asset = rectAsset(9, 9);
    world.update(std::array{SpriteId(0)});
    EXPECT_FALSE(world.problem());

    scene = sceneOf(Method::Box, {{.asset = Asset{.art = lost}}});
    world.rebuild();
    EXPECT_TRUE(world.problem());
    scene.sprites.clear();
    world.rearrange(std::array{noSprite});
    EXPECT_FALSE(world.problem());
}

TEST(WorldLayers, MoreLayersThanTheTableHoldsAreStillIgnored)
{
    Scene scene = sceneOf(Method::Shape, {});
    for (int layer = 0; layer < 80; ++layer) {
        const Collider collider{.layer = std::to_string(layer)};
        scene.sprites.push_back({.asset = Asset{.width = 9, .height = 9, .colliders = std::vector{collider}}});
        scene.settings.ignore.emplace_back(collider.layer, std::to_string((layer + 1) % 80));
    }
    EXPECT_EQ(World(scene).hitCount(), 80U * 79 / 2 - 80);
}

TEST(LostSprite, IsNamedAndHitsNothingUntilItIsPutRight)
{
    constexpr double infinity = std::numeric_limits<double>::infinity();
    for (const MethodInfo& method : methods()) {
        for (const std::size_t count : {3, 400}) {
            for (const double bad : {std::nan(""), infinity, -infinity, 1e300}) {
                Scene scene{.settings = {.method = method.method}};
                for (std::size_t i = 0; i < count; ++i) {
                    scene.sprites.push_back({.name = "s" + std::to_string(i),
                                             .asset = Asset{.width = 8, .height = 8},
                                             .position = {5.0 * double(i), 0}});
                }
                World world(scene);
                const Scene before = scene;
                const std::array<SpriteId, 1> moved{1};
                (count == 3 ? scene.sprites[1].position.x : scene.sprites[1].position.y) = bad;
                for (const bool rebuilds : {false, true}) {
                    rebuilds ? world.rebuild() : world.update(moved);
                    ASSERT_TRUE(world.problem()) << method.id << ' ' << bad;
                    EXPECT_EQ(world.problem()->place.sprite, "s1");
                    EXPECT_EQ(world.hitCount(), count - 3);
                    EXPECT_EQ(world.spritesIn({-9, -9, 9000, 9}).size(), count - 1);
                    EXPECT_TRUE(world.hitsOf(1).empty() && world.contacts({0, 1}).empty());
                    EXPECT_FALSE(world.nearest(1) || world.measure({0, 1}, method.method));
                    EXPECT_FALSE(explain(world, {0, 1}).contact);
                }
                scene = before;
                world.update(moved);
                EXPECT_FALSE(world.problem());
                EXPECT_EQ(world.hitCount(), count - 1);
            }
        }
    }
}

TEST(EditAssets, RebindsSpritesSoThatTheWorldSeesTheChange)
{
    Scene scene{.assets = {Asset{.name = "crate", .width = 10, .height = 10}}};
    const Shared<Asset> own = Asset{.width = 4, .height = 4};
    scene.sprites = {{.name = "a", .asset = scene.assets[0]},
                     {.name = "b", .asset = scene.assets[0], .position = {15, 0}},
                     {.name = "c", .asset = own, .position = {0, 90}}};
    World world(scene);
    const auto widened = [](Asset asset) {
        asset.width = 20;
        return asset.name == "crate" ? std::optional(asset) : std::nullopt;
    };
    const std::vector<SpriteId> changed = editAssets(scene, widened);
    world.update(changed);
    EXPECT_EQ(changed, (std::vector<SpriteId>{0, 1}));
    EXPECT_EQ(world.hitCount(), 1U);
    EXPECT_TRUE(validate(scene));
    EXPECT_EQ(scene.sprites[2].asset.get(), own.get());

    scene.assets[0] = Asset{.name = "crate", .width = 12, .height = 10};
    world.update(editAssets(scene, [](const Asset&) { return std::nullopt; }));
    EXPECT_EQ(world.hitCount(), 0U);
    EXPECT_TRUE(validate(scene));
}

} // namespace
} // namespace graze::test
