#include "geometry/box_list.h"

#include <graze/experimental/basics.h>

#include <gtest/gtest.h>

#include <random>

namespace graze {
namespace {

TEST(BoxList, FindsTheSameBoxesInTheSameOrderAsAScan)
{
    std::mt19937 random(7);
    const auto anyBox = [&] {
        const Vec2 corner{static_cast<double>(random() % 160) - 16, static_cast<double>(random() % 160) - 16};
        return Box{corner.x, corner.y, corner.x + random() % 9, corner.y + random() % 9};
    };
    BoxList list({0, 0, 128, 128});
    std::vector<Box> boxes;
    while (boxes.size() < 2000) {
        list.add(boxes.emplace_back(anyBox()));
        const Box wanted = anyBox();
        std::size_t first = random() % (boxes.size() + 1);
        const std::size_t found = list.next(wanted, first);
        while (first < boxes.size() && !meets(boxes[first], wanted)) {
            ++first;
        }
        ASSERT_EQ(found, first);
    }
}

} // namespace
} // namespace graze
