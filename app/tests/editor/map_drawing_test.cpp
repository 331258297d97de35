#include "editor_test.h"

#include "drawing/sprite_painter.h"

#include <QAbstractItemView>
#include <QPainter>

#include <random>

namespace graze::app {
namespace {

class MapDrawing : public EditorTest {
protected:
    static constexpr QRgb sand = 0xffe0b060;

    /// A map of 16 px tiles, turned and flipped in every way. `colliders` are those of the tile.
    void openSand(int columns, int rows, const QString& colliders = {})
    {
        QImage image(16, 16, QImage::Format_ARGB32);
        image.fill(sand);
        ASSERT_TRUE(image.save(pathOf("sand.png")));
        QStringList sprites;
        for (int cell = 0; cell < columns * rows; ++cell) {
            sprites << QString(R"({"name": "%1", "asset": "sand", "x": %2, "y": %3, "rotation": %4, "flip_x": %5})")
                           .arg(cell)
                           .arg(cell % columns * 16)
                           .arg(cell / columns * 16)
                           .arg(cell % 7 * 90)
                           .arg(cell % 3 == 0 ? "true" : "false");
        }
        load(QString(R"("assets": {"sand": {"image": "sand.png", "colliders": [%1]}}, "sprites": [%2])")
                 .arg(colliders, sprites.join(',')));
    }

    [[nodiscard]] QImage shown(const Box& area) const
    {
        return window().canvas().viewport()->grab(camera().toView(area).toRect()).toImage();
    }

    [[nodiscard]] static int pixelsOtherThanSand(const QImage& image)
    {
        int count = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const QRgb pixel = image.pixel(x, y);
                count += std::abs(qBlue(pixel) - qBlue(sand)) > 4 || qAlpha(pixel) < 250 ? 1 : 0;
            }
        }
        return count;
    }
};

TEST_F(MapDrawing, NoLineShowsBetweenTilesAtAnyZoom)
{
    openSand(60, 60);
    Scene scene = document().scene();
    for (Sprite& tile : scene.sprites) {
        tile.mapLayer = 0;
    }
    scene.settings.map = TileMap{.layers = {{.name = "sand"}}};
    const World world(scene);
    std::mt19937 random(5);
    ArtCache cache;
    for (int round = 0; round < 150; ++round) {
        // Every other zoom is a round one, at which the sides of tiles fall on the very middles of pixels.
        const double any = std::exp2(std::uniform_real_distribution(-3.0, 3.3)(random));
        const double zoom = round % 2 == 0 ? any : std::round(any * 32) / 32;
        const double ratio = round % 3 == 0 ? 1.5 : 1;
        const double side = std::min(2 * std::floor(400 * zoom), 200.0);
        const Camera view{{std::round(50 * zoom) / zoom, std::round(70 * zoom) / zoom}, zoom, {side, side}};
        QImage image((view.size * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(ratio);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paintSprites(painter, Sight(world, view, Theme::light(), ratio), cache);
        painter.end();
        EXPECT_EQ(pixelsOtherThanSand(image), 0) << "zoom " << zoom << ", ratio " << ratio;
    }
}

TEST_F(MapDrawing, ALargeMapShowsItsCollidersAtFullSize)
{
    openSand(45, 31, R"({"type": "rect", "x": 4, "y": 4, "width": 8, "height": 8})");
    EXPECT_GE(pixelsOtherThanSand(shown({320, 240, 336, 256})), 28);
}

TEST_F(MapDrawing, SelectingEverythingDoesNotDarkenTheArt)
{
    openSand(45, 31);
    key(Qt::Key_A, Qt::ControlModifier);
    const QRgb selected = shown({320, 240, 336, 256}).pixel(8, 8);
    EXPECT_GT(qBlue(selected), qBlue(sand) + 20);
    EXPECT_GT(qGray(selected), qGray(sand) - 25);

    window().canvas().navigator().returnTo({.center = {320, 240}, .zoom = 8});
    EXPECT_GT(pixelsOtherThanSand(shown({312, 232, 328, 248})), 100) << "close up, the selection still shows";
}

TEST_F(MapDrawing, AClickInSpritesKeepsTheZoomAndPansOnlyToWhatIsOutOfView)
{
    openSand(10, 100);
    window().docks().open(Dock::Sprites);
    settle();
    window().canvas().navigator().returnTo({.center = {80, 100}, .zoom = 1.5});
    clickCell(widget<QAbstractItemView>("Sprites"), 0, 0);
    EXPECT_EQ(camera().zoom, 1.5);
    EXPECT_LT(length(camera().visible().center() - Vec2{152, 1592}), 1);
    const Vec2 origin = camera().origin;
    clickCell(widget<QAbstractItemView>("Sprites"), 3, 0);
    EXPECT_EQ(camera().origin, origin);
}

} // namespace
} // namespace graze::app
