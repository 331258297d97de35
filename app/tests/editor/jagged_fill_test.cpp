#include "drawing/jagged_fill.h"
#include "drawing/outlines.h"

#include <graze/experimental/basics.h>

#include <QPainter>

#include <gtest/gtest.h>

#include <random>

namespace graze::app {
namespace {

TEST(JaggedFill, CoversThePixelsWhoseCentersAreInside)
{
    std::mt19937 random(7);
    std::uniform_real_distribution<double> reach(15, 70);
    constexpr int corners = 1600;
    QPolygonF star;
    for (int i = 0; i < corners; ++i) {
        const Vec2 point = Vec2{30, 25} + directionOf(360.0 * i / corners) * reach(random);
        star << QPointF(point.x, point.y);
    }
    QPainterPath path;
    path.addPolygon(star);
    const Camera camera{.size = {60, 40}};
    ASSERT_FALSE(isQuickToStroke(path, camera));
    for (const int ratio : {1, 2}) {
        QImage image(camera.size.toSize() * ratio, QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(ratio);
        image.fill(Qt::white);
        QPainter painter(&image);
        fillJagged(painter, camera, path, Qt::red);
        painter.end();
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const bool inside = star.containsPoint(QPointF(x + 0.5, y + 0.5) / ratio, Qt::WindingFill);
                ASSERT_EQ(image.pixel(x, y), inside ? 0xffff0000U : 0xffffffffU) << x << ", " << y;
            }
        }
    }
}

} // namespace
} // namespace graze::app
