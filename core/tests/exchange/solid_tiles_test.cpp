#include "map_project.h"

namespace graze {
namespace {

using testing::ElementsAre;
using SolidTiles = MapProject;

TEST_F(SolidTiles, ASolidLayerFillsOnlyItsOwnCellsThatHaveNoShapes)
{
    start(tileLayer("back", "1,1,0,0,0,0,0,0") + tileLayer("walls", "1,2,0,0,0,0,0,3"), {"walls"});
    EXPECT_THAT(filled(), ElementsAre("walls 0,0", "walls 3,1"));
    EXPECT_THAT(shapesOn("walls 0,0"), ElementsAre(Rect{0, 0, 16, 16}));
    EXPECT_THAT(shapesOn("walls 1,0"), ElementsAre(Rect{0, 8, 16, 8}));
    EXPECT_THAT(shapesOn("back 0,0"), ElementsAre());
    EXPECT_FALSE(tileUpdate(scene));

    const Scene before = scene;
    reopen();
    EXPECT_TRUE(scene == before);
    save(scene);
    EXPECT_EQ(text("cave.tsx"), caveTileset);
    EXPECT_EQ(exportTo("copy.tsx", scene), (Counts{{"export-solid-fills", "2"}}));
    EXPECT_EQ(text("copy.tsx"), caveTileset);
}

TEST_F(SolidTiles, TakingItBackLeavesTheSceneAsImported)
{
    start(tileLayer("walls", "1,2,3,4,0,0,0,0"), {"walls"}, {"collides"});
    const Scene imported = open("map.tmx");
    scene.settings.map = imported.settings.map;
    settleTiles(scene);
    EXPECT_TRUE(scene == imported);
}

TEST_F(SolidTiles, APropertyCountsUnlessItIsFalseAndMayBeGivenWithItsText)
{
    const std::string layer = tileLayer("ground", "1,3,4,3,0,0,0,0");
    start(layer, {}, {"collides"});
    EXPECT_THAT(filled(), ElementsAre("ground 1,0", "ground 3,0"));
    EXPECT_THAT(tileProperties(scene),
                ElementsAre(TileProperty{"collides", 2}, TileProperty{"kind", 1}, TileProperty{"kind=ice", 1}));
    start(layer, {}, {"kind=ice"});
    EXPECT_THAT(filled(), ElementsAre("ground 2,0"));
}

TEST_F(SolidTiles, ALayerGoesByItsNameItsPathOrItsGroup)
{
    const std::string walls = tileLayer("walls", "1,0,0,0,0,0,0,0");
    const std::string layers = group("east", walls) + group("west", walls + tileLayer("roof", "0,1,0,0,0,0,0,0"));
    for (const auto& [name, count] : {std::pair("walls", 2U), {"west/walls", 1U}, {"west", 2U}, {"east", 1U}}) {
        start(layers, {name});
        EXPECT_EQ(filled().size(), count) << name;
    }
}

TEST_F(SolidTiles, AnUnknownNameIsRefusedWithThoseThatExistAndChangesNothing)
{
    start(tileLayer("walls", "3,0,0,0,0,0,0,0"));
    const Scene before = scene;
    EXPECT_THAT(describe(declareSolid(scene, Names{"Walls"}, {}).error()), testing::HasSubstr("It has “walls”"));
    EXPECT_THAT(describe(declareSolid(scene, Names{"walls"}, Names{"solid"}).error()),
                testing::HasSubstr("have “collides”"));
    EXPECT_TRUE(scene == before);
    Scene plain;
    EXPECT_STREQ(declareSolid(plain, Names{"walls"}, {}).error().cause.code, "solid-without-map");
}

TEST_F(SolidTiles, ATallTileWithAnOffsetFillsItsCellHoweverItIsFlipped)
{
    const std::string tall = R"(<tileset firstgid="1" name="tall" tilewidth="16" tileheight="32">
        <tileoffset x="3" y="-2"/><image source="sheet.png"/></tileset>)";
    std::string cells;
    for (std::uint32_t flips = 0; flips < 8; ++flips) {
        cells += (flips > 0 ? "," : "") + std::to_string(flips << 29U | 1U);
    }
    draw(tileLayer("walls", cells), tall);
    scene = open("map.tmx");
    declare({"walls"});
    for (SpriteId id = 0; id < 8; ++id) {
        const Sprite& cell = scene.sprites[id];
        const Vec2 corner{16.0 * (id % 4), id < 4 ? 0.0 : 16.0};
        EXPECT_EQ(bounds(placed(shapesOn(cell.name).at(0), cell.placement())),
                  (Box{corner.x, corner.y, corner.x + 16, corner.y + 16}))
            << id;
    }
}

TEST_F(SolidTiles, AnIsometricCellIsFilledByItsDiamond)
{
    scene = open("map.tmx", R"(<map orientation="isometric" width="4" height="2" tilewidth="16" tileheight="8">
        <tileset firstgid="1" source="cave.tsx"/>)" +
                                tileLayer("floor", "1,0,0,0,0,0,0,0") + "</map>");
    declare({"floor"});
    EXPECT_THAT(shapesOn("floor 0,0"), ElementsAre(Polygon{{{8, 8}, {16, 12}, {8, 16}, {0, 12}}}));
}

TEST_F(SolidTiles, ADrawnShapeReplacesTheFillInEveryStretchAndIsWrittenBackOnce)
{
    start(tileLayer("walls", "1,1,0,0,0,0,0,0") +
              R"(<objectgroup><object id="1" name="wide" gid="1" x="0" y="32" width="32" height="16"/></objectgroup>)",
          {"walls"});
    EXPECT_EQ(spritesOfTile(scene, sprite("wide").asset), (std::vector<SpriteId>{0, 1, 2}));
    drawOn("cave 0", Rect{2, 4, 6, 12});
    EXPECT_THAT(filled(), ElementsAre());
    EXPECT_THAT(shapesOn("walls 1,0"), ElementsAre(Rect{2, 4, 6, 12}));
    EXPECT_THAT(shapesOn("wide"), ElementsAre(Rect{4, 4, 12, 12}));

    EXPECT_EQ(exportTo("copy.tsx", scene), Counts());
    EXPECT_EQ(save(scene), Counts());
    EXPECT_EQ(text("copy.tsx"), text("cave.tsx"));
    EXPECT_THAT(shapesOf(open("map.tmx"), "cave 0"), ElementsAre(Rect{2, 4, 6, 12}));
    EXPECT_FALSE(sync().map);
}

TEST_F(SolidTiles, UsagesCountCellsAndTakeInTheTilesThatOnlyTheTilesetHas)
{
    start(tileLayer("back", "1,0,0,0,0,0,0,0") + tileLayer("walls", "1,1,2,0,0,0,0,0"), {"walls"});
    const std::vector<TileUsage> usages = tileUsages(scene, orThrow(readTilesets(scene, files())));
    ASSERT_EQ(usages.size(), 8U);
    EXPECT_THAT(usages[0], testing::FieldsAre(testing::_, 3, 2, true));
    EXPECT_THAT(usages[1], testing::FieldsAre(testing::_, 1, 0, true));
    EXPECT_THAT(usages[2], testing::FieldsAre(testing::_, 0, 0, false));
}

} // namespace
} // namespace graze
