#include "tiled_project.h"

#include <gmock/gmock.h>

namespace graze {
namespace {

using TiledPolylines = TiledProject;
using testing::HasSubstr;

constexpr const char* ledgeTileset = R"(<tileset name="set" tilewidth="16" tileheight="16">
 <image source="sheet.png"/>
 <tile id="0">
  <objectgroup>
   <object id="1" x="1" y="2"><polyline points="0,0 9,0 9,9 0,0"/></object>
   <object id="2" x="0" y="12">
    <properties>
     <property name="OneWay" type="bool" value="true"/>
    </properties>
    <polyline points="0,0 16,0"/>
   </object>
  </objectgroup>
 </tile>
</tileset>
)";

Shape worldShapeOf(const Sprite& sprite)
{
    return placed(sprite.asset->colliders->front().shape(sprite.asset->frameSize()), sprite.placement());
}

TEST_F(TiledPolylines, OnAMapTheyStayOpenThroughBothExports)
{
    const Scene scene = open("map.tmx", smallMap(R"(<objectgroup draworder="index">
        <object x="3" y="4"><polyline points="0,0 9,0 9,9 0,0"/></object>
        <object x="5" y="30" rotation="90"><polyline points="0,0 12,0"/></object>
        <object><polygon points="0,0 9,0 9,9 0,9 0,0 2,2 2,7 7,7 7,2 2,2"/></object></objectgroup>
        <objectgroup><properties><property name="one_way" type="bool" value="true"/></properties>
        <object><polyline points="0,0 12,0"/></object></objectgroup>)"));
    for (const char* name : {"map.tmx", "out.tmx", "out.tmj"}) {
        if (name[0] == 'o') {
            exportTo(name, scene);
        }
        const std::vector<Sprite> sprites = open(name).sprites;
        ASSERT_EQ(sprites.size(), 4U) << name;
        EXPECT_EQ(worldShapeOf(sprites[0]), Shape(Polygon{{{3, 4}, {12, 4}, {12, 13}, {3, 4}}, true}));
        EXPECT_EQ(worldShapeOf(sprites[1]), Shape(Polygon{{{5, 30}, {5, 42}}, true}));
        EXPECT_NEAR(overlap(worldShapeOf(sprites[2]), Rect{0, 0, 9, 9}).area, 56, 1e-9);
        EXPECT_FALSE(sprites[1].asset->colliders->front().oneWay);
        EXPECT_TRUE(sprites[3].asset->colliders->front().oneWay);
    }
}

TEST_F(TiledPolylines, ATilesRingIsAPolygonThatIsSavedAsARing)
{
    Scene scene = open("set.tsx", ledgeTileset);
    EXPECT_EQ(shapesOf(scene, "set 0"),
              (std::vector<Shape>{Polygon{{{1, 2}, {10, 2}, {10, 11}}}, Polygon{{{0, 12}, {16, 12}}, true}}));
    setShape(scene, "set 0", 0, Polygon{{{1, 2}, {10, 2}, {8, 11}}});
    setShape(scene, "set 0", 1, Polygon{{{0, 12}, {16, 14}}, true});
    save(scene);
    EXPECT_EQ(text("set.tsx"), replaced(replaced(ledgeTileset, "9,9", "7,9"), "16,0", "16,2"));
}

TEST_F(TiledPolylines, OpeningAndOneWayAreSavedToEitherKindOfTileset)
{
    exportTo("set.tsj", open("set.tsx", ledgeTileset));
    for (const char* name : {"set.tsx", "set.tsj"}) {
        Scene scene = open(name);
        edit(scene, "set 0", [](Colliders& colliders) {
            std::swap(colliders[0].oneWay, colliders[1].oneWay);
            std::get<Polygon>(colliders[0].geometry).open = true;
        });
        addShape(scene, "set 0", Polygon{{{0, 0}, {4, 0}, {0, 4}, {0, 0}}, true});
        EXPECT_EQ(save(scene), Counts{});
        const Scene saved = open(name);
        const Colliders& colliders = *assetOf(saved, "set 0").colliders;
        EXPECT_TRUE(colliders.at(0).oneWay && !colliders.at(1).oneWay) << name;
        EXPECT_EQ(shapesOf(saved, "set 0")[0], Shape(Polygon{{{1, 2}, {10, 2}, {10, 11}}, true}));
        EXPECT_FALSE(contains(shapesOf(saved, "set 0").at(2), {1, 1}));
        EXPECT_FALSE(hasEditedTileShapes(assetOf(scene, "set 0")));
    }
    EXPECT_THAT(text("set.tsx"), HasSubstr(R"(<property name="OneWay" type="bool" value="false"/>)"));
}

} // namespace
} // namespace graze
