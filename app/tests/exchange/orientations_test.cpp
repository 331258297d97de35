#include "real_tiled.h"

#include <graze/world.h>

#include <QImage>
#include <QString>

#include <algorithm>
#include <cstdint>
#include <random>
#include <vector>

namespace graze::app {
namespace {

/// 7 × 6 cells, a third of them empty. Tiles are larger than their cells, so the order of drawing shows.
QByteArray mapWithGrid(const QString& grid, bool turnsBySixths)
{
    std::mt19937 random(static_cast<unsigned>(grid.size()));
    QStringList cells;
    while (cells.size() < 42) {
        const auto flags = static_cast<std::uint32_t>(random() % 16 << 28) & (turnsBySixths ? ~0U : ~0x10000000U);
        cells << QString::number(random() % 3 == 0 ? 0 : flags | (1 + random() % 3));
    }
    return QString(R"(<map version="1.8" %1 renderorder="left-up" width="7" height="6">
 <tileset firstgid="1" name="sheet" tilewidth="30" tileheight="40"><tileoffset x="2" y="5"/>
  <image source="art/sheet.png" width="60" height="40"/></tileset>
 <tileset firstgid="3" name="loose" tilewidth="40" tileheight="30" objectalignment="topleft" columns="0">
  <tile id="0"><image source="art/whole.png"/></tile></tileset>
 <layer name="cells" width="7" height="6"><data encoding="csv">%2</data></layer>
 <objectgroup name="things">
  <object id="1" gid="2147483649" x="70" y="50" width="45" height="40" rotation="25"/>
  <object id="2" gid="3" x="60" y="40" width="40" height="30"/>
 </objectgroup></map>)")
        .arg(grid, cells.join(','))
        .toUtf8();
}

TEST_F(RealTiled, DrawsMapsOfEveryOrientationAsWeDrawTheirImport)
{
    static_cast<void>(makeScene(1));
    QStringList grids{R"(orientation="isometric" tilewidth="40" tileheight="20")",
                      R"(orientation="isometric" tilewidth="26" tileheight="34")"};
    for (const char* axis : {"x", "y"}) {
        for (const char* index : {"odd", "even"}) {
            const QString stagger =
                QString(R"(tilewidth="36" tileheight="28" staggeraxis="%1" staggerindex="%2" )").arg(axis, index);
            grids << stagger + R"(orientation="staggered")"
                  << stagger + R"(orientation="hexagonal" hexsidelength="14")";
        }
    }
    for (const QString& grid : grids) {
        write("map.tmx", mapWithGrid(grid, grid.contains("hexagonal")));
        EXPECT_LT(mismatch(tiledsPicture("map.tmx"), artOf(open("map.tmx"))), allowedMismatch) << grid.toStdString();
    }
}

TEST_F(RealTiled, FillsTheObjectsOfAnIsometricMapWhereOurCollidersAre)
{
    write("map.tmx", R"(<map version="1.8" orientation="isometric" width="9" height="7" tilewidth="40" tileheight="20">
 <objectgroup name="shapes" color="#ff0000">
  <object id="1" x="5" y="5" width="40" height="25"/>
  <object id="2" x="80" y="10" width="45" height="25" rotation="20"/>
  <object id="3" x="10" y="70" width="30" height="55"><ellipse/></object>
  <object id="4" x="125" y="90" width="45" height="25" rotation="-30"><ellipse/></object>
  <object id="5" x="60" y="75" rotation="15"><polygon points="0,0 40,0 40,20 20,20 20,50 0,50"/></object>
 </objectgroup></map>)");
    const QImage theirs = tiledsPicture("map.tmx");
    const Scene scene = open("map.tmx");
    std::vector<Shape> shapes;
    for (const Sprite& sprite : scene.sprites) {
        const Asset& asset = *sprite.asset;
        shapes.push_back(placed(asset.collidersOrDefault().at(0).shape(asset.frameSize()), sprite.placement()));
    }
    ASSERT_EQ(shapes.size(), 5U);
    const QRgb fill = theirs.pixel(148, 21);
    int inside = 0;
    int wrong = 0;
    for (int y = 0; y + 1 < theirs.height(); y += 3) {
        for (int x = 0; x < theirs.width(); x += 3) {
            double separation = 1e9;
            for (const Shape& shape : shapes) {
                separation = std::min(separation, collide(Circle{{x + 0.5, y + 0.5}, 0.01}, shape).separation);
            }
            // Along each edge lies a line that is neither filled nor empty.
            const bool isFilled = theirs.pixel(x, y) == fill && theirs.pixel(x, y + 1) == fill;
            inside += isFilled ? 1 : 0;
            wrong += (separation < 0 ? qAlpha(theirs.pixel(x, y)) == 0 : isFilled) ? 1 : 0;
        }
    }
    EXPECT_GT(inside, 300);
    EXPECT_EQ(wrong, 0);
}

} // namespace
} // namespace graze::app
