#include "exchange/folder_test.h"
#include "formats/common/asset_list.h"

#include <graze/experimental/basics.h>
#include <graze/world.h>

namespace graze {
namespace {

class TiledImport : public FolderTest {
protected:
    TiledImport() { addImage("sheet.png", 32, 32); }

    [[nodiscard]] Scene objects(const std::string& list, const std::string& tiles = {}) const
    {
        return open("map.tmx", smallMap(R"(<objectgroup name="things">)" + list + "</objectgroup>", tiles)).scene;
    }
};

Shape worldShape(const Sprite& sprite, std::size_t collider = 0)
{
    return placed(sprite.asset->collidersOrDefault().at(collider).shape(sprite.asset->frameSize()), sprite.placement());
}

std::vector<std::string> spriteNames(const Scene& scene)
{
    std::vector<std::string> names(scene.sprites.size());
    std::ranges::transform(scene.sprites, names.begin(), &Sprite::name);
    return names;
}

std::string tileWith(int id, const std::string& shapes)
{
    return "<tile id=\"" + std::to_string(id) + "\"><objectgroup>" + shapes + "</objectgroup></tile>";
}

TEST_F(TiledImport, EveryEncodingGivesTheSameTiles)
{
    const auto withData = [&](const std::string& data) {
        return withoutLinks(
            open("map.tmx", smallMap(R"(<layer name="ground" width="2" height="2">)" + data + "</layer>")).scene);
    };
    const Scene scene = withData("<data encoding=\"csv\">\r\n1,0,\r\n2147483650,4\r\n</data>");
    ASSERT_EQ(spriteNames(scene), (std::vector<std::string>{"ground 0,0", "ground 0,1", "ground 1,1"}));
    EXPECT_TRUE(scene.sprites[1].flipX);
    EXPECT_EQ(scene.sprites[2].position, (Vec2{16, 16}));
    EXPECT_EQ(scene.sprites[2].asset->source(0), (FrameSource{16, 16, 16, 16}));

    EXPECT_EQ(withData(R"(<data><tile gid="1"/><tile/><tile gid="2147483650"/><tile gid="4"/></data>)"), scene);
    EXPECT_EQ(withData(R"(<data encoding="base64"> AQAAAAAAAAACAACABAAAAA== </data>)"), scene);
    EXPECT_EQ(withData(R"(<data encoding="base64" compression="zlib">eJxjZIAAJgaGBhYgDQACwACI</data>)"), scene);
    EXPECT_EQ(withData(R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NkgAAmBoYGFiANAHz6cj4QAAAA</data>)"),
              scene);
    EXPECT_EQ(withData(R"(<data encoding="base64" compression="zstd">KLUv/SAQgQAAAQAAAAAAAAACAACABAAAAA==</data>)"),
              scene);

    const std::string json = R"({"type": "map", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "name": "set", "tilewidth": 16, "tileheight": 16, "image": "sheet.png"}],
        "layers": [{"type": "tilelayer", "name": "ground", )";
    const auto withJson = [&](const std::string& data) { return withoutLinks(open("map.tmj", json + data).scene); };
    EXPECT_EQ(withJson(R"("data": [1, 0, -2147483646, 4]}]})"), scene);
    EXPECT_EQ(withJson(R"("encoding": "base64", "compression": "zlib", "data": "eJxjZIAAJgaGBhYgDQACwACI"}]})"), scene);
}

TEST_F(TiledImport, ChunksOfAnInfiniteMapLieAtTheirCells)
{
    const Scene scene = open("map.tmx", smallMap(R"(<layer name="g"><data encoding="csv">
        <chunk x="16" y="0" width="2" height="1">0,1</chunk><chunk x="-16" y="-2" width="1" height="2">0,2</chunk>
        </data></layer><layer name="empty"><data encoding="csv"/></layer>)",
                                                 "", R"(infinite="1")"))
                            .scene;
    ASSERT_EQ(spriteNames(scene), (std::vector<std::string>{"g -16,-1", "g 17,0"}));
    EXPECT_EQ(scene.sprites[0].position, (Vec2{-256, -16}));
    EXPECT_EQ(scene.settings.world.box(), (Box{-256, -16, 18 * 16, 32}));
}

TEST_F(TiledImport, CollisionShapesFollowEveryFlipOfACell)
{
    // Tiled swaps x and y first, and then flips.
    for (std::uint32_t flags = 0; flags < 8; ++flags) {
        const std::string layer = R"(<layer width="1" height="1"><data encoding="csv">)" +
                                  std::to_string(flags << 29 | 1) + "</data></layer>";
        const Scene scene =
            open("map.tmx", smallMap(layer, tileWith(0, R"(<object x="1" y="4" width="2" height="2"/>)"))).scene;
        Vec2 expected = (flags & 1) != 0 ? Vec2{5, 2} : Vec2{2, 5};
        expected = {(flags & 4) != 0 ? 16 - expected.x : expected.x, (flags & 2) != 0 ? 16 - expected.y : expected.y};
        EXPECT_EQ(centroid(worldShape(scene.sprites.at(0))), expected) << flags;
    }
}

TEST_F(TiledImport, TileObjectsStretchFlipAndTurnWithTheirShapes)
{
    const Scene scene = objects(R"(<object gid="2147483649" x="100" y="50" width="32" height="64" rotation="90"/>
                                   <object gid="1" x="0" y="60" width="48" height="48"/>)",
                                R"(<tileoffset x="1" y="0"/>)" + tileWith(0, R"(<object width="4" height="2"/>)"));
    // Upright, it is at the top right of the box: x from 24 + 2 to 32 + 2, and y from -64 to -56.
    EXPECT_EQ(bounds(worldShape(scene.sprites.at(0))), (Box{156, 76, 164, 84}));
    EXPECT_EQ(scene.sprites[0].asset->art->stretch, (Vec2{2, 4}));
    EXPECT_EQ(scene.sprites.at(1).scale, 3);
    EXPECT_EQ(bounds(worldShape(scene.sprites[1])), (Box{3, 12, 15, 18}));
}

TEST_F(TiledImport, CollectionsAlignFitAndCutTheirPictures)
{
    const Scene scene = open("map.tmx", R"(<map width="1" height="1" tilewidth="40" tileheight="40">
        <tileset firstgid="5" objectalignment="center" fillmode="preserve-aspect-fit" tilerendersize="grid">
          <tile id="7" x="4" y="8" width="20" height="10"><image source="SHEET.png"/></tile></tileset>
        <layer><data encoding="csv">12</data></layer>
        <objectgroup><object gid="12" x="100" y="100" width="60" height="60"/></objectgroup></map>)")
                            .scene;
    ASSERT_EQ(scene.sprites.size(), 2U);
    EXPECT_EQ(scene.sprites[0].asset->source(0), (FrameSource{4, 8, 20, 10}));
    EXPECT_TRUE(scene.sprites[0].asset->art->image);
    EXPECT_EQ(scene.sprites[0].scale, 2);
    EXPECT_EQ(scene.sprites[0].position, (Vec2{0, 10}));
    EXPECT_EQ(scene.sprites[1].position, (Vec2{70, 85}));
}

TEST_F(TiledImport, ShapesTurnAboutTheirAnchor)
{
    const Scene scene = objects(R"(<object x="10" y="1" width="30" height="4" rotation="90"/>
        <object x="10" y="2" width="8" height="8" rotation="180"><ellipse/></object>
        <object x="10" y="3" rotation="90"><polygon points="-5,0 5,0 0,20"/></object>
        <object x="10" y="4" width="6" height="20"><capsule/></object>)");
    EXPECT_EQ(bounds(worldShape(scene.sprites.at(0))), (Box{6, 1, 10, 31}));
    EXPECT_EQ(worldShape(scene.sprites.at(1)), Shape(Circle{{6, -2}, 4}));
    EXPECT_EQ(worldShape(scene.sprites.at(2)), Shape(Polygon{{{10, -2}, {10, 8}, {-10, 3}}}));
    EXPECT_EQ(worldShape(scene.sprites.at(3)), Shape(Capsule{{13, 7}, {13, 21}, 3}));
}

TEST_F(TiledImport, EllipsesStayWithinAQuarterPixelHoweverTheyAreStretched)
{
    std::mt19937 random(1);
    const auto any = [&](double most) { return std::uniform_real_distribution(1.0, most)(random); };
    for (int trial = 0; trial < 40; ++trial) {
        const Vec2 size{any(40), any(40)};
        const double angle = any(360);
        const double wide = any(30);
        const Vec2 stretch{wide, trial % 2 == 0 ? wide : any(30)};
        const auto sized = [](Vec2 sides) {
            return " width=\"" + numberText(sides.x) + "\" height=\"" + numberText(sides.y) + "\"";
        };
        const Scene scene = objects(
            "<object gid=\"1\" y=\"" + numberText(16 * stretch.y) + "\"" + sized(stretch * 16) + "/>",
            tileWith(0, "<object rotation=\"" + numberText(angle) + "\"" + sized(size) + "><ellipse/></object>"));
        const Shape polygon = worldShape(scene.sprites.at(0));
        for (int degrees = 0; degrees < 360; ++degrees) {
            const Vec2 unit = directionOf(degrees) + Vec2{1, 1};
            const Vec2 point = rotated({unit.x * size.x / 2, unit.y * size.y / 2}, angle);
            const double gap = collide(polygon, Circle{{point.x * stretch.x, point.y * stretch.y}, 1e-9}).separation;
            ASSERT_LE(gap, 0.25) << trial;
            ASSERT_GE(gap, -1e-6) << trial;
        }
    }
}

TEST_F(TiledImport, TemplatesUseTheirOwnTilesetAndFolder)
{
    write("sets/other.tsj",
          R"({"type": "tileset", "name": "other", "tilewidth": 8, "tileheight": 8, "image": "..\\sheet.png"})");
    write("parts/crate.tx", R"(<template><tileset firstgid="10" source="../sets/other.tsj"/>
        <object name="crate" class="box" gid="11" width="24" height="24"><properties>
        <property name="mass" type="int" value="2"/><property name="wood" value="oak"/></properties></object></template>)");
    write("parts/zone.tj", R"({"type": "template", "object": {"ellipse": true, "width": 10, "height": 10}})");
    const Scene scene = objects(R"(<object id="1" template="parts/crate.tx" x="5" y="24"/>
        <object id="7" template="parts/crate.tx" gid="2" y="30" width="16" height="16"><properties>
        <property name="mass" type="float" value="2.5"/></properties></object>
        <object id="8" template="parts/zone.tj" y="40"/>)");
    ASSERT_EQ(spriteNames(scene), (std::vector<std::string>{"crate", "crate #7", "things #8"}));
    EXPECT_EQ(scene.sprites[0].asset->source(0), (FrameSource{8, 0, 8, 8}));
    EXPECT_EQ(scene.sprites[0].scale, 3);
    EXPECT_EQ(scene.sprites[0].position, (Vec2{5, 0}));
    EXPECT_EQ(scene.sprites[1].asset->source(0), (FrameSource{16, 0, 16, 16}));
    EXPECT_EQ(propertiesOf(scene.sprites[1].kept), R"({"class": "box", "mass": 2.5, "wood": "oak"})");
    EXPECT_EQ(worldShape(scene.sprites[2]), Shape(Circle{{5, 45}, 5}));
    EXPECT_EQ(load("parts/crate.tx").value().scene.sprites.at(0).name, "crate");
}

TEST_F(TiledImport, GroupsPassOnTheirStyleAndProperties)
{
    const Scene scene = open("map.tmx", smallMap(R"(
        <group offsetx="100" opacity="0.5" tintcolor="#80ff0000" visible="0" locked="1">
        <properties><property name="a" value="group"/><property name="b" value="group"/></properties>
        <group offsety="7"><imagelayer name="sky" offsetx="1.5" opacity="0.5" tintcolor="#80ffff">
        <properties><property name="b" type="bool" value="true"/></properties>
        <image source="sheet.png" trans="ff00ff"/></imagelayer></group></group>)"))
                            .scene;
    const Sprite& sky = scene.sprites.at(0);
    EXPECT_EQ(sky.position, (Vec2{101.5, 7}));
    EXPECT_EQ(sky.opacity, 0.25);
    EXPECT_EQ(sky.color, (Color{0x80, 0, 0, 0x80}));
    EXPECT_TRUE(!sky.visible && sky.locked);
    EXPECT_EQ(sky.asset->art->colorKey, (Color{255, 0, 255}));
    EXPECT_TRUE(sky.asset->collidersOrDefault().empty());
    EXPECT_EQ(propertiesOf(sky.kept), R"({"a": "group", "b": true})");
}

TEST_F(TiledImport, PropertiesKeepTheirTypesAndTheirTargets)
{
    const Scene scene = objects(R"(<object id="1" width="1" height="1"><properties>
        <property name="door" type="object" value="9"/><property name="say">"你好"
&lt;b></property><property name="body" type="class"><properties><property name="n" type="int" value="3"/></properties>
        </property></properties></object><object id="9" y="1" width="1" height="1"/>)");
    EXPECT_EQ(propertiesOf(scene.sprites.at(0).kept), R"({"body": {"n": 3}, "door": 9, "say": "\"你好\"\n<b>"})");
    EXPECT_EQ(propertiesOf(scene.sprites.at(1).kept), R"({"tiled_id": 9})");
}

TEST_F(TiledImport, AnimatedTilesHaveFramesDurationsAndShapes)
{
    const std::string animation =
        R"(<animation><frame tileid="3" duration="100"/><frame tileid="1" duration="300"/></animation>)";
    const std::string first =
        R"(<tile id="0"><objectgroup><object width="5" height="5"/></objectgroup>)" + animation + "</tile>";
    const Sprite steady = objects(R"(<object gid="1"/>)", first).sprites.at(0);
    EXPECT_EQ(steady.asset->art->atlas, (std::vector<FrameSource>{{16, 16, 16, 16}, {16, 0, 16, 16}}));
    EXPECT_EQ(steady.asset->art->durations, (std::vector<double>{100, 300}));
    EXPECT_EQ(steady.animation->name, steady.asset->art->animations.at(0).name);
    EXPECT_FALSE(steady.asset->colliders->at(0).frames);

    const Sprite striking =
        objects(R"(<object gid="1"/>)", first + tileWith(1, R"(<object type="hit" width="9" height="9"/>)"))
            .sprites.at(0);
    ASSERT_EQ(striking.asset->colliders->size(), 1U);
    EXPECT_EQ(striking.asset->colliders->front().frames, std::vector{1});
    EXPECT_EQ(striking.asset->colliders->front().layer, "hit");
}

TEST_F(TiledImport, TheSummaryCountsAllThatIsNotExact)
{
    const LoadedScene loaded = open("map.tmx", smallMap(R"(<objectgroup parallaxx="2" mode="add">
        <object><point/></object><object><point/></object><object><polyline points="0,0 1,1"/></object>
        <object width="9" height="9"><text>hi</text></object><object name="dot"/><object gid="99"/><object gid="1"/>
        <object><polygon points="0,0 9,9 9,0 0,7"/></object><object width="9" height="4"><ellipse/></object>
        <object width="9" height="4"><ellipse/></object><object width="4" height="4"><ellipse/></object></objectgroup>
        <imagelayer repeatx="1" offsetx="5"><image source="sheet.png"/></imagelayer><hologram/>)",
                                                        "<wangsets/>"));
    EXPECT_TRUE(loaded.imported);
    EXPECT_EQ(loaded.scene.sprites.size(), 7U);
    EXPECT_EQ(countsOf(loaded.warnings), (Counts{{"tiled-points", "2"},
                                                 {"tiled-text", "1"},
                                                 {"tiled-flat-shapes", "1"},
                                                 {"tiled-missing-tiles", "1"},
                                                 {"tiled-no-colliders", "1"},
                                                 {"tiled-crossing-polygons", "1"},
                                                 {"tiled-ellipses", "2"},
                                                 {"tiled-parallax", "1"},
                                                 {"tiled-blend-mode", "1"},
                                                 {"tiled-repeating-images", "1"},
                                                 {"tiled-unknown-layer", "1"},
                                                 {"tiled-terrain", "1"}}));
}

TEST_F(TiledImport, OnlyTheStrayCrateOverlapsTheWall)
{
    const Scene scene = open("map.tmx", smallMap(R"(<layer name="Walls"><data encoding="csv">1,1,1,2</data></layer>
        <objectgroup><object id="4" type="crate" x="14" y="20" width="8" height="8"/></objectgroup>)",
                                                 tileWith(0, R"(<object width="16" height="16"/>)")))
                            .scene;
    const World world(scene);
    ASSERT_EQ(world.hitCount(), 1U);
    EXPECT_EQ(scene.sprites[world.hits()[0].a].name, "Walls 0,1");
    EXPECT_EQ(scene.sprites[world.hits()[0].b].name, "crate #4");
}

TEST_F(TiledImport, ATilesetShowsEachTileApartFromTheOthers)
{
    const Scene scene = open("set.tsx", R"(<tileset name="set" tilewidth="14" tileheight="14" margin="1" spacing="2">
        <image source="sheet.png"/>)" + tileWith(0, R"(<object x="-30" y="-30" width="90" height="90"/>)") +
                                            tileWith(1, R"(<object width="14" height="14"/>)") + "</tileset>")
                            .scene;
    ASSERT_EQ(spriteNames(scene), (std::vector<std::string>{"set 0", "set 1", "set 2", "set 3"}));
    EXPECT_EQ(scene.sprites[3].asset->source(0), (FrameSource{17, 17, 14, 14}));
    EXPECT_EQ(World(scene).hitCount(), 0U);
}

TEST_F(TiledImport, ALostSheetIsAWarningAndItsTilesStillHit)
{
    const LoadedScene loaded =
        open("set.tsx", R"(<tileset tilewidth="8" tileheight="8"><image source="lost.png" width="16" height="8"/>)" +
                            tileWith(1, R"(<object width="3" height="3"/>)") + "</tileset>");
    EXPECT_EQ(loaded.warnings.size(), 1U);
    EXPECT_EQ(loaded.scene.sprites.at(1).asset->colliders->size(), 1U);
}

} // namespace
} // namespace graze
