#include "map_project.h"

#include <graze/experimental/level.h>
#include <graze/experimental/walk.h>

namespace graze {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Nothing but their layers tells the walls from the coins. Gid 2 has a shape of 16 × 8 px, and gid 1 none.
class PassableLayers : public MapProject {
protected:
    static std::string layers(int coinX = 2)
    {
        return R"(<objectgroup name="Collision"><object name="floor" y="28" width="64" height="4"/>
            <object name="ramp" type="slope" x="60" y="24" width="4" height="4"/>
            <object name="crate" gid="1" x="40" y="28" width="16" height="16"/>
            <object name="shelf" gid="2" x="20" y="16" width="16" height="16"/></objectgroup>
            <objectgroup name="Coins"><object name="coin" x=")" +
               std::to_string(coinX) + R"(" y="2" width="2" height="2"/>
            <object name="gem" gid="2" x="0" y="20" width="16" height="16"/></objectgroup>)";
    }

    [[nodiscard]] double solidArea() const { return orThrow(mergeLevel(scene, scene.settings.level)).area; }

    [[nodiscard]] std::string exported(const char* format) const
    {
        const Export made = orThrow(exportScene(scene, "/game/out", *formatWithId(format), {}, files()));
        return std::get<std::string>(made.files.back().content);
    }

    static constexpr double walls = 64 * 4 + 4 * 4 + 16 * 16 + 16 * 8;
};

TEST_F(PassableLayers, ASolidLayerOfObjectsTakesAllOfItsOwnAndNoOthers)
{
    start(layers());
    EXPECT_EQ(solidArea(), 64 * 4 + 16 * 8 + 2 * 2 + 16 * 8);
    declare({"Collision"});
    EXPECT_EQ(scene.settings.level.layer, "default+slope");
    EXPECT_EQ(solidArea(), walls);
    draw(layers(6));
    sync();
    EXPECT_EQ(sprite("coin").position.x, 6);
    EXPECT_EQ(solidArea(), walls);
}

TEST_F(PassableLayers, AWalkerPassesThroughThem)
{
    start(layers(), {"Collision"});
    scene.sprites.push_back({.name = "hero", .asset = Asset{.width = 2, .height = 2}});
    const Scene walk = walkScene(scene, scene.sprites.size() - 1, WalkStyle::FromAbove);
    const auto layerOf = [&](const char* name) {
        return walk.sprites[walk.find(name).value()].asset->collidersOrDefault().front().layer;
    };
    Names stopping;
    for (const char* name : {"floor", "ramp", "crate", "shelf", "coin", "gem"}) {
        if (!walk.settings.ignores(layerOf("hero"), layerOf(name))) {
            stopping.emplace_back(name);
        }
    }
    EXPECT_THAT(stopping, ElementsAre("floor", "ramp", "crate", "shelf"));
}

TEST_F(PassableLayers, TheyReachAGameAsAreasAndTiledAsTheyWere)
{
    start(layers(), {"Collision"});
    EXPECT_THAT(exported("godot"), HasSubstr(R"([node name="Coins" type="Area2D")"));
    EXPECT_THAT(exported("lua"), testing::ContainsRegex(R"(name = "Coins"[^}]*sensor = true)"));
    EXPECT_THAT(exported("lua"), testing::ContainsRegex(R"(name = "slope"[^}]*sensor = false)"));
    EXPECT_THAT(exported("tmx"), testing::Not(testing::ContainsRegex(R"re((type|class)="Coins")re")));
}

TEST_F(PassableLayers, AClassThatIsNoWallIsASensorInEveryEngine)
{
    start(R"(<objectgroup name="all"><object width="8" height="8"/><object type="ladder" width="4" height="8"/>
        </objectgroup>)");
    EXPECT_THAT(exported("godot"), HasSubstr(R"([node name="ladder" type="Area2D")"));
    EXPECT_THAT(exported("lua"), testing::ContainsRegex(R"(name = "ladder"[^}]*sensor = true)"));
    EXPECT_THAT(exported("lua"), testing::ContainsRegex(R"(name = "default"[^}]*sensor = false)"));
}

} // namespace
} // namespace graze
