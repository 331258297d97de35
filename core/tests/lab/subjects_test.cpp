#include "lab/subjects.h"
#include "support/random_sprites.h"

#include <gtest/gtest.h>

namespace graze::test {
namespace {

TEST(Algorithms, AreListedInOrderAndFoundByTheirIds)
{
    for (std::size_t index = 0; index < algorithms().size(); ++index) {
        EXPECT_EQ(algorithms()[index].algorithm, Algorithm(index));
        EXPECT_EQ(algorithmFromId(algorithms()[index].id), Algorithm(index));
    }
    EXPECT_FALSE(algorithmFromId("guess"));
}

TEST(Subjects, WhatStandsInIsNamed)
{
    const Scene scene{.sprites = {{.name = "crate", .asset = rectAsset(6, 8)},
                                  {.name = "ball", .asset = discAsset(4), .position = {20, 0}},
                                  {.name = "ghost", .asset = plainAsset({4, 4}, {})}}};
    const World world(scene);
    Notes notes;
    const CircleAndRect both = circleAndRectOf(world, {0, 1}, notes).value();
    EXPECT_EQ(both.circle, (Circle{{22, 2}, 2}));
    EXPECT_EQ(both.rect, (Rect{0, 0, 6, 8}));
    EXPECT_TRUE(notes.empty());

    EXPECT_EQ(circlesOf(world, {0, 1}, notes).value()[0], (Circle{{3, 4}, 5}));
    ASSERT_EQ(notes.size(), 1U);
    EXPECT_EQ(std::get<std::string>(notes[0].arguments.at(0)), "crate");
    EXPECT_EQ(piecesOf(world, {0, 2}, notes).error().place.sprite, "ghost");
}

} // namespace
} // namespace graze::test
