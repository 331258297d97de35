#include "tests/support/program.h"

namespace graze::app {
namespace {

class CastCommand : public ProgramTest {
protected:
    CastCommand()
    {
        writeScene("range.graze", R"("method": "span", "ignore": [["ghost", "default"]], "sprites": [
            {"name": "crate", "asset": {"width": 20, "height": 20}, "x": 10, "y": 10},
            {"name": "ball", "asset": {"width": 20, "height": 20, "colliders": [{"type": "circle"}]}, "x": 70, "y": 10},
            {"name": "fog", "asset": {"width": 5, "height": 40, "colliders": [{"type": "rect", "layer": "ghost"}]},
             "x": 40}])");
    }
};

TEST_F(CastCommand, ListsWhatARayHits)
{
    const std::string table = "Sprite  Collider  Fraction  Distance         Point       Normal\n"
                              "crate          0    0.2000     20.00  10.00, 20.00  -1.00, 0.00\n"
                              "fog            0    0.5000     50.00  40.00, 20.00  -1.00, 0.00\n"
                              "ball           0    0.8000     80.00  70.00, 20.00  -1.00, 0.00\n";
    EXPECT_EQ(succeeds("cast range.graze --from -10,20 --to 90,20").out, table);
    EXPECT_EQ(succeeds("cast range.graze --from=-10，20 --to=90,20").out, table);
    EXPECT_THAT(succeeds("cast range.graze --from -10,20 --to 90,20 --skip crate --layer default --json").out,
                testing::HasSubstr(R"([
  {"sprite": "ball", "collider": 0, "fraction": 0.8, "normal": [-1, 0], "point": [70, 20]}
])"));
    EXPECT_EQ(succeeds("cast range.graze --from 0,50 --to 90,50 --fail-on-hit").out, "Nothing is in the way.\n");
    EXPECT_EQ(graze("cast range.graze --from 0,20 --to 90,20 --fail-on-hit").status, 1);
}

TEST_F(CastCommand, SendsASpriteThroughIgnoredLayers)
{
    const QJsonArray hits = succeeds("cast range.graze --sprite ball --by -80,0 --json").json("hits").toArray();
    ASSERT_EQ(hits.size(), 1);
    EXPECT_EQ(hits[0]["sprite"], "crate");
    EXPECT_NEAR(hits[0]["fraction"].toDouble(), 0.5, 1e-12);
    EXPECT_EQ(hits[0]["normal"], (QJsonArray{1, 0}));
    EXPECT_EQ(hits[0]["caster_collider"], 0);
}

TEST_F(CastCommand, NamesWhatIsWrong)
{
    expectRefusal("cast range.graze", {"--from and --to"});
    expectRefusal("cast range.graze --from 0,0 --by 1,1", {"--from and --to"});
    expectRefusal("cast range.graze --from 0,0 --to 1,2,3", {"--to", "1,2,3"});
    expectRefusal("cast range.graze --sprite ball --by nan,0", {"--by", "nan,0"});
    expectRefusal("cast range.graze --from 0,0 --to 1,1 --skip crat", {"“crat”"});
    EXPECT_THAT(succeeds("cast range.graze --from 0,0 --to 1,1 --layer gost").err, testing::HasSubstr("“gost”"));
}

} // namespace
} // namespace graze::app
