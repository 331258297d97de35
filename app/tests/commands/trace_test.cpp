#include "tests/support/program.h"

namespace graze::app {
namespace {

using testing::HasSubstr;

class TraceCommand : public ProgramTest {
protected:
    void SetUp() override
    {
        writeScene("s.graze", R"("sprites": [{"name": "crate", "asset": {"width": 40, "height": 40}},
            {"name": "50%2", "x": 37, "y": 10, "asset": {"width": 20, "height": 20, "colliders": [{"type": "circle"}]}},
            {"name": "far", "x": 43, "y": 44, "asset": {"width": 10, "height": 10}},
            {"name": "ghost", "asset": {"width": 10, "height": 10, "colliders": []}}])");
    }
};

TEST_F(TraceCommand, GivesTheAnswerAndTheSteps)
{
    for (const QString algorithm : {"sat", "epa"}) {
        const Outcome hit = succeeds("trace s.graze 50%2 crate --json --algorithm " + algorithm);
        EXPECT_DOUBLE_EQ(hit.json("depth").toDouble(), 3);
        EXPECT_EQ(hit.json("normal"), (QJsonArray{-1, 0}));
        EXPECT_EQ(hit.json("steps").toArray().size(), hit.json("step_count").toInt());
    }
    const Outcome apart = succeeds("trace s.graze crate far --algorithm gjk --json --steps 2");
    EXPECT_EQ(apart.json("hit"), false);
    EXPECT_DOUBLE_EQ(apart.json("gap").toDouble(), 5);
    EXPECT_EQ(apart.json("steps").toArray().size(), 2);
    EXPECT_EQ(apart.json("steps")[1]["values"]["v"], (QJsonArray{-3, -44}));

    const Outcome crowd = succeeds("trace s.graze --algorithm brute --json");
    EXPECT_EQ(crowd.json("pairs"), 1);
    EXPECT_EQ(crowd.json("tests"), 3);
    EXPECT_EQ(succeeds("trace s.graze crate --algorithm ray-box --from -10,5 --to 30,5 --json").json("fraction"), 0.25);
    EXPECT_THAT(succeeds("trace s.graze --algorithm brute").out, HasSubstr("“crate” and “50%2” overlap"));
    EXPECT_THAT(succeeds("trace s.graze crate far --algorithm gjk --lang zh_CN").out, HasSubstr("间隙为 5 像素"));
    EXPECT_THAT(succeeds("trace s.graze crate far --algorithm circles").err, HasSubstr("“far” is not a circle"));
    EXPECT_THAT(succeeds("trace s.graze crate far --algorithm sat --code python").out, HasSubstr("def "));
}

TEST_F(TraceCommand, SaysWhatIsMissing)
{
    expectRefusal("trace s.graze crate far", {"--algorithm"});
    expectRefusal("trace s.graze --algorithm sat", {"FILE A B"});
    expectRefusal("trace s.graze crate far --algorithm grid", {"needs FILE."});
    expectRefusal("trace s.graze crate crate --algorithm sat", {"two different"});
    expectRefusal("trace s.graze crate ghost --algorithm gjk", {"ghost", "no collider"});
    expectRefusal("trace s.graze crate nobody --algorithm gjk", {"nobody"});
    expectRefusal("trace s.graze crate --algorithm ray-box --from 0,0", {"--to"});
    expectRefusal("trace s.graze crate far --algorithm sat --cell-size 8", {"no use for --cell-size"});
}

} // namespace
} // namespace graze::app
