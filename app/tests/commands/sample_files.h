#pragma once

#include "tests/support/program.h"

#include <QImage>

namespace graze::app {

/// Small files whose answers can be worked out on paper.
class SampleFiles : public ProgramTest {
protected:
    SampleFiles()
    {
        // The first two share 2.5 × 10 px, and the third is 3 px beyond the second.
        writeScene("row.graze", R"("assets": {"tile": {"width": 10, "height": 10}}, "sprites": [
            {"name": "飞船", "asset": "tile"}, {"name": "=1+1", "asset": "tile", "x": 7.5},
            {"name": "far", "asset": "tile", "x": 20.5}])");
        // The car overlaps the wall from tick 6 to tick 14.
        writeScene("drive.graze", R"("world": {"width": 200, "height": 100}, "sprites": [
            {"name": "car", "asset": {"width": 10, "height": 10}, "color": "#ff0000",
             "motion": {"velocity": [2, 0], "steer": [0, 5]}},
            {"name": "wall", "asset": {"width": 10, "height": 10}, "x": 20}])");
        writeScene("art.graze", R"("assets": {"block": {"image": "block.png"}}, "sprites": [
            {"name": "a", "asset": "block"}, {"name": "b", "asset": "block", "x": 15}])");
        writeBlocks("block.png", {20, 20}, {{5, 5, 10, 10}});
    }

    void writeBlocks(const QString& name, QSize size, const QList<QRect>& blocks, QRgb background = 0) const
    {
        QImage image(size, QImage::Format_ARGB32);
        image.fill(background);
        for (const QRect& block : blocks) {
            for (int y = block.top(); y <= block.bottom(); ++y) {
                for (int x = block.left(); x <= block.right(); ++x) {
                    image.setPixel(x, y, qRgb(0, 128, 0));
                }
            }
        }
        ASSERT_TRUE(image.save(path(name)));
    }
};

} // namespace graze::app
