#include "tests/support/program.h"

namespace graze::app {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

/// The sword spans 10 to 30 from the hero's pivot, and the bat is 8 wide.
class ReachCommand : public ProgramTest {
protected:
    ReachCommand()
    {
        writeScene("duel.graze", R"("sprites": [
            {"name": "hero", "x": 100, "animation": {"name": "=slash"}, "asset": {"width": 40, "height": 40,
             "pivot": [10, 40], "frames": 4, "durations": [100, 83, 33, 250],
             "animations": [{"name": "idle", "first": 0, "last": 0}, {"name": "=slash", "first": 1, "last": 3}],
             "colliders": [{"type": "rect", "x": 20, "width": 20, "height": 10, "layer": "hit", "frames": [2]}]}},
            {"name": "bat", "x": 130, "asset": {"width": 8, "height": 8, "colliders": [{"type": "rect", "layer": "hurt"}]}},
            {"name": "mole", "y": 50, "asset": {"width": 8, "height": 8}}])");
    }
};

TEST_F(ReachCommand, GivesFrameDataAsATableAsJsonAndAsCsv)
{
    const Outcome table = succeeds("reach duel.graze hero bat -o moves.csv");
    EXPECT_THAT(table.out, ContainsRegex(R"(=slash +83 \(5\) +33 \(2\) +250 \(15\) +6 to 34)"));
    EXPECT_EQ(table.err, "");
    EXPECT_THAT(read("moves.csv"), HasSubstr("active_frames\r\n\"'=slash\",83,33,250,5,2,15,6,34,\"2\"\r\n"));

    const QJsonArray moves = succeeds("reach duel.graze hero bat --json").json("moves").toArray();
    ASSERT_EQ(moves.size(), 1);
    EXPECT_EQ(moves.at(0)["reach"].toArray(), (QJsonArray{6, 34}));
    EXPECT_EQ(moves.at(0)["frames"][0]["start"].toInt(), 83);
    EXPECT_TRUE(succeeds("reach duel.graze hero bat --animation idle --json").json("moves").toArray().isEmpty());
}

TEST_F(ReachCommand, SaysWhyNothingLands)
{
    EXPECT_THAT(succeeds("reach duel.graze hero mole").err, HasSubstr("--hurt can name one that it has: default"));
    EXPECT_THAT(succeeds("reach duel.graze hero mole --hurt default").out, HasSubstr("by 14 px"));
    EXPECT_TRUE(succeeds("reach duel.graze hero mole --hurt default --json").json("moves")[0]["reach"].isNull());
    EXPECT_THAT(succeeds("reach duel.graze bat hero").err, HasSubstr("no named animations"));
    expectRefusal("reach duel.graze hero bat --animation idel", {"idel", "idle"});
    expectRefusal("reach duel.graze hero owl", {"owl"});
    writeScene("herd.graze",
               R"("assets": {"ox": {"width": 8, "height": 8}}, "sprites": [{"name": "charge", "asset": "ox"}])");
    expectRefusal("reach herd.graze ox ox", {"is an asset", "“charge”"});
    expectRefusal("reach duel.graze hero bat -o moves.txt", {".csv"});
}

TEST_F(ReachCommand, AgreesWithTheEventsOfARun)
{
    const QJsonValue begin = succeeds("run duel.graze --ticks 10 --json").json("events")[0];
    EXPECT_EQ(begin["tick"].toInt(), 5);
    EXPECT_EQ(begin["a_frame"].toInt(), 2);
    EXPECT_EQ(begin["layers"][0].toArray(), (QJsonArray{"hit", "hurt"}));
    EXPECT_THAT(succeeds("run duel.graze --ticks 10").out, ContainsRegex("2 × 0 +hit × hurt"));
}

} // namespace
} // namespace graze::app
