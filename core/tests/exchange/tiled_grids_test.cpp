#include "formats/common/outlines.h"
#include "tiled_project.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/polylines.h>
#include <graze/experimental/tile_map.h>
#include <graze/world.h>

#include <random>

namespace graze {
namespace {

class TiledGrids : public TiledProject {
protected:
    /// Tiles of 32 × 32 on diamonds of 32 × 16. Tile 0 has the shapes.
    Scene isometricTileset(const std::string& shapes)
    {
        return open("iso.tsx", R"(<tileset version="1.8" name="iso" tilewidth="32" tileheight="32">
 <grid orientation="isometric" width="32" height="16"/>
 <image source="sheet.png" width="64" height="32"/>
 <tile id="0"><objectgroup>)" + shapes +
                                   "</objectgroup></tile>\n</tileset>");
    }

    /// 3 × 3 cells, all filled.
    Scene filledMap(const std::string& grid)
    {
        return open("map.tmx", "<map width='3' height='3' " + grid + R"(>
 <tileset firstgid="1" name="set" tilewidth="32" tileheight="32"><image source="sheet.png"/></tileset>
 <layer name="floor" width="3" height="3"><data encoding="csv">1,1,1,1,1,1,1,1,1</data></layer></map>)");
    }
};

/// How far the corners of either lie from the other's outline.
double distanceBetween(const Shape& a, const Shape& b)
{
    double most = 0;
    for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)}) {
        for (const Vec2 point : flattened(from, 0.01)) {
            most = std::max(most, std::abs(collide(Circle{point, 1e-6}, to).separation));
        }
    }
    return most;
}

TEST_F(TiledGrids, ObjectsOfAnIsometricMapAreSlanted)
{
    const Scene scene =
        open("map.tmx", R"(<map orientation="isometric" width="4" height="3" tilewidth="32" tileheight="16">
 <objectgroup><object name="hut" width="32" height="32"/><object name="well" x="24" y="16" width="16" height="16"/>
  <object name="fence" y="40"><polyline points="0,0 16,0"/></object></objectgroup></map>)");
    const auto shapeOfSprite = [&](const char* name) {
        const Sprite& sprite = scene.sprites.at(scene.find(name).value());
        return placed(sprite.asset->colliders->at(0).shape(sprite.asset->frameSize()), sprite.placement());
    };
    EXPECT_EQ(scene.settings.world.box(), (Box{0, 0, 112, 56}));
    EXPECT_EQ(shapeOfSprite("hut"), Shape(Polygon{{{48, 0}, {80, 16}, {48, 32}, {16, 16}}}));
    EXPECT_EQ(shapeOfSprite("fence"), Shape(Polygon{{{8, 20}, {24, 28}}, true}));
    EXPECT_EQ(std::ranges::distance(World(scene).hits()), 1);
}

TEST_F(TiledGrids, SolidCellsOfEveryOrientationMeetWithoutOverlapOrGap)
{
    for (const std::string grid :
         {"orientation='isometric'", "orientation='staggered'", "orientation='staggered' staggeraxis='x'",
          "orientation='hexagonal' hexsidelength='8' staggerindex='even'",
          "orientation='hexagonal' hexsidelength='15' staggeraxis='x'"}) {
        SCOPED_TRACE(grid);
        Scene scene = filledMap(grid + " tilewidth='32' tileheight='20'");
        ASSERT_TRUE(declareSolid(scene, std::vector<std::string>{"floor"}, {}));
        const auto cellOf = [](const Sprite& sprite) {
            return placed(sprite.asset->colliders->at(0).shape(sprite.asset->frameSize()), sprite.placement());
        };
        const Shape middle = cellOf(scene.sprites.at(scene.find("floor 1,1").value()));
        std::map<Relation, int> counts;
        for (const Sprite& sprite : scene.sprites) {
            ++counts[collide(middle, cellOf(sprite)).relation()];
        }
        EXPECT_EQ(counts[Relation::Overlapping], 1);
        EXPECT_EQ(counts[Relation::Touching], grid == "orientation='isometric'" ? 8 : 6);
    }
}

TEST_F(TiledGrids, AnUnknownStaggerIsRefused)
{
    text("map.tmx") = "<map orientation='staggered' staggeraxis='z' tilewidth='8' tileheight='8'/>";
    const Problem problem = openScene("/game/map.tmx", files()).error();
    EXPECT_STREQ(problem.cause.code, "tiled-bad-value");
    EXPECT_EQ(problem.place.key, "staggeraxis");
}

TEST_F(TiledGrids, ASquareOnAnIsometricTileIsTheDiamondAtItsFoot)
{
    EXPECT_EQ(shapesOf(isometricTileset(R"(<object id="1" x="0" y="0" width="16" height="16"/>)"), "iso 0"),
              std::vector<Shape>{(Polygon{{{16, 16}, {32, 24}, {16, 32}, {0, 24}}})});
}

TEST_F(TiledGrids, MovedShapesOfAnIsometricTileKeepTheirKind)
{
    Scene scene = isometricTileset(R"(<object id="1" x="0" y="0" width="16" height="8"/>)"
                                   R"(<object id="2" x="2" y="9" width="12" height="6"><ellipse/></object>)"
                                   R"(<object id="3" x="1" y="1"><polyline points="0,0 4,0 4,6"/></object>)");
    std::string expected = text("iso.tsx");
    const std::vector<Shape> before = shapesOf(scene, "iso 0");
    for (std::size_t i = 0; i < before.size(); ++i) {
        setShape(scene, "iso 0", i, translated(before[i], {4, -1}));
    }
    EXPECT_EQ(save(scene), Counts{});
    expected = replaced(expected, R"(x="0" y="0")", R"(x="1" y="-3")");
    expected = replaced(expected, R"(x="2" y="9")", R"(x="3" y="6")");
    expected = replaced(expected, R"(x="1" y="1")", R"(x="2" y="-2")");
    EXPECT_EQ(text("iso.tsx"), expected);
}

TEST_F(TiledGrids, AResizedDiamondIsStillARectangleInTiled)
{
    Scene scene = isometricTileset(R"(<object id="1" x="0" y="0" width="16" height="16"/>)");
    const std::string before = text("iso.tsx");
    setShape(scene, "iso 0", 0, Polygon{{{16, 16}, {24, 20}, {8, 28}, {0, 24}}});
    EXPECT_EQ(save(scene), Counts{});
    EXPECT_EQ(text("iso.tsx"), replaced(before, R"(width="16")", R"(width="8")"));
}

TEST_F(TiledGrids, AnyShapeSavedToAnIsometricTileComesBackAsItWasDrawn)
{
    std::mt19937 random(7);
    const auto number = [&](unsigned most) { return static_cast<double>(10 + random() % (most * 10)) / 10; };
    const auto anyShape = [&]() -> Shape {
        const Vec2 at{number(24), number(24)};
        switch (random() % 5) {
        case 0: return Rect{at.x, at.y, number(9), number(9), random() % 2 == 0 ? 0 : number(300)};
        case 1: return Circle{at, number(5)};
        case 2: return Capsule{at, at + Vec2{number(6), number(6)}, number(3)};
        default: return Polygon{{at, at + Vec2{number(9), 0}, at + Vec2{number(9), number(9)}}, random() % 2 == 0};
        }
    };
    for (int round = 0; round < 60; ++round) {
        SCOPED_TRACE(round);
        Scene scene =
            isometricTileset(R"(<object id="1" x="0" y="0" width="16" height="8" rotation="10"/>)"
                             R"(<object id="2" x="2" y="9" width="12" height="6"><ellipse/></object>)"
                             R"(<object id="3" x="1" y="1" rotation="40"><polygon points="0,0 4,0 4,6"/></object>)");
        const Shape drawn = anyShape();
        const std::size_t place = round % 4;
        place < 3 ? setShape(scene, "iso 0", place, drawn) : addShape(scene, "iso 0", drawn);
        const std::vector<Shape> wanted = shapesOf(scene, "iso 0");
        const bool isRound = skeletonOf(drawn).radius > 0;
        EXPECT_EQ(save(scene), (isRound ? Counts{{"tiled-isometric-curves", "1"}} : Counts{}));
        const std::vector<Shape> back = shapesOf(open("iso.tsx"), "iso 0");
        ASSERT_EQ(back.size(), wanted.size());
        for (const Shape& shape : wanted) {
            EXPECT_TRUE(std::ranges::any_of(back, [&](const Shape& other) {
                return isPolyline(other) == isPolyline(shape) &&
                       distanceBetween(shape, other) < (skeletonOf(shape).radius > 0 ? 0.25 : 1e-3);
            })) << text("iso.tsx");
        }
        EXPECT_TRUE(orThrow(writeBackShapes(scene, files())).files.empty());
    }
}

} // namespace
} // namespace graze
