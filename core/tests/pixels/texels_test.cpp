#include "pixels/texels.h"

#include <gtest/gtest.h>

namespace graze {
namespace {

TEST(Texels, AgreeWithTheDrawnFrameAtEveryTurnAndPastTheImagesEdge)
{
    Image sheet{7, 6, {}};
    for (int i = 0; i < 7 * 6; ++i) {
        sheet.pixels.push_back(i * i % 11 < 5 ? 0xffffffff : 0);
    }
    for (int turns = 0; turns < 4; ++turns) {
        for (const int corner : {0, 4}) {
            Art art{.file = "/sheet.png", .image = std::make_shared<const Image>(sheet)};
            art.atlas = {{corner, corner, 5, 4, 1, 2, turns % 2 == 1, {}, turns >= 2}};
            const Asset asset{.width = 8, .height = 8, .art = art};
            const Texels texels(asset, 0);
            const PixelBox box = texels.bounds();
            const Image drawn = frameImage(asset, 0);
            for (int i = 0; i < 8 * 8; ++i) {
                const int x = i % 8;
                const int y = i / 8;
                const bool isInside = x >= box.left && x < box.right && y >= box.top && y < box.bottom;
                EXPECT_EQ(isInside && texels.opaque(x, y), drawn.pixels[i] != 0) << turns << ' ' << corner << ' ' << i;
            }
        }
    }
}

} // namespace
} // namespace graze
