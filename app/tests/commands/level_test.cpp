#include "tests/support/program.h"

namespace graze::app {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

/// A room of 100 × 60 with a pillar. The floor has a step, the ceiling a crack, and the way past the pillar is 11 high.
class LevelCommand : public ProgramTest {
protected:
    LevelCommand()
    {
        writeScene("room.graze", R"("world": {"width": 100, "height": 60}, "sprites": [
            {"name": "west", "asset": {"width": 10, "height": 60}},
            {"name": "east", "x": 90, "asset": {"width": 10, "height": 60}},
            {"name": "roof", "x": 10, "asset": {"width": 20, "height": 10}},
            {"name": "attic", "x": 30.5, "asset": {"width": 59.5, "height": 10}},
            {"name": "floor", "x": 10, "y": 50, "asset": {"width": 60, "height": 10}},
            {"name": "sunk", "x": 70, "y": 51, "asset": {"width": 20, "height": 9}},
            {"name": "pillar", "x": 50, "y": 10, "asset": {"width": 10, "height": 29}},
            {"name": "hero", "x": 20, "y": 30, "motion": {}, "asset": {"width": 12, "height": 12}},
            {"name": "key", "x": 80, "y": 20, "asset": {"width": 4, "height": 4,
                                                      "colliders": [{"type": "rect", "layer": "keys"}]}}])");
    }

    static constexpr double roomArea = 2 * 600 + 795 + 780 + 290;
};

TEST_F(LevelCommand, TellsTheSolidAndItsFaults)
{
    const Outcome text = succeeds("level room.graze");
    EXPECT_THAT(text.out, ContainsRegex("Crack +30.25 +5.00 +0.50 +attic; roof"));
    EXPECT_THAT(text.out, HasSubstr("2 findings at a tolerance of 2 px."));
    EXPECT_EQ(text.err, "");

    const Outcome json = graze("level room.graze --json --fail-on-finding");
    EXPECT_EQ(json.status, 1);
    EXPECT_EQ(json.json("area").toDouble(), roomArea);
    EXPECT_EQ(json.json("outlines")[0]["points"][0].toArray(), (QJsonArray{0, 0}));
    EXPECT_EQ(json.json("findings")[1].toObject(),
              (QJsonObject{
                  {"kind", "ledge"}, {"x", 70}, {"y", 50.5}, {"size", 1}, {"sprites", QJsonArray{"floor", "sunk"}}}));
    succeeds("level room.graze --tolerance 0.4 --fail-on-finding");
    EXPECT_EQ(succeeds("level room.graze --layer keys --json").json("area").toDouble(), 16);
    EXPECT_THAT(succeeds("level room.graze --layer walls").err, HasSubstr("--layer can name another: default, keys."));
}

TEST_F(LevelCommand, TheWorldsEdgeCanBeAWall)
{
    const QString command = "level room.graze --layer keys --body hero --json";
    EXPECT_FALSE(succeeds(command).json("leaks").toArray().isEmpty());
    EXPECT_TRUE(succeeds(command + " --edge wall").json("leaks").toArray().isEmpty());
    EXPECT_EQ(succeeds(command + " --edge open-below").json("leaks").toArray().size(), 1);
    expectRefusal(command + " --edge shut", {"shut", "open-below"});
}

TEST_F(LevelCommand, AMistypedLayerNeverPassesABuildScript)
{
    EXPECT_THAT(succeeds("level room.graze --layer keys+defualt").err, HasSubstr("“defualt”"));
    EXPECT_EQ(succeeds("level room.graze --layer keys+default").err, "");
    for (const QString layer : {"defualt", "keys+defualt"}) {
        expectRefusal("level room.graze --fail-on-finding --layer " + layer, {"defualt", "default"});
    }
}

TEST_F(LevelCommand, TellsWhereTheBodyGetsAndThatItIgnoresGravity)
{
    const Outcome text = succeeds("level room.graze --body hero");
    EXPECT_THAT(text.out, ContainsRegex("Unreachable +80.00 +20.00 +4.00 +key"));
    EXPECT_THAT(text.out, ContainsRegex("55.00 +44.50 +1.00 +(pillar; floor|floor; pillar)"));
    EXPECT_THAT(text.out, HasSubstr("ignores gravity"));
    const Outcome json = succeeds("level room.graze --body hero --json");
    EXPECT_EQ(json.json("passages")[0]["short_by"].toDouble(), 1);
    EXPECT_TRUE(json.json("ignores_gravity").toBool());

    const Outcome open = succeeds("level room.graze --body key --json");
    EXPECT_TRUE(open.json("leaks").toArray().isEmpty());
    write("open.graze", QByteArray::fromStdString(read("room.graze")).replace("\"x\": 30.5", "\"x\": 50"));
    const QJsonValue leak = succeeds("level open.graze --body hero --json").json("leaks")[0];
    EXPECT_EQ(leak.toObject(), (QJsonObject{{"from", QJsonArray{30, 0}}, {"to", QJsonArray{50, 0}}}));
    EXPECT_THAT(succeeds("level open.graze --body hero").out, ContainsRegex("Leak +40.00 +0.00 +20.00 +hero"));
}

TEST_F(LevelCommand, SavesASolidThatReadsBackTheSame)
{
    write("shut.graze", QByteArray::fromStdString(read("room.graze")).replace("\"x\": 30.5", "\"x\": 30"));
    const QJsonValue outlines = succeeds("level shut.graze --json").json("outlines");
    for (const QString name : {"walls.graze", "walls.tmx", "walls.tmj"}) {
        for (const QString form : {"loops", "rectangles"}) {
            const Outcome saved = succeeds("level shut.graze --json -o " + name + " --outlines " + form);
            EXPECT_EQ(saved.json("files").toArray(), QJsonArray{name});
            EXPECT_EQ(succeeds("level --json " + name).json("outlines"), outlines) << name.toStdString();
        }
    }
}

TEST_F(LevelCommand, RemembersItsExport)
{
    succeeds("level room.graze -o walls.lua --outlines rectangles --remember");
    const std::string first = read("walls.lua");
    succeeds("export room.graze --fail-if-stale");
    write("room.graze", QByteArray::fromStdString(read("room.graze")).replace("29", "39"));
    succeeds("export room.graze");
    const std::string second = read("walls.lua");
    EXPECT_NE(second, first);
    ASSERT_TRUE(QFile::remove(path("walls.lua")));
    succeeds("level room.graze -o walls.lua --outlines rectangles");
    EXPECT_EQ(read("walls.lua"), second);
}

TEST_F(LevelCommand, ChecksAMapWhoseTilesHaveNoShapes)
{
    copyExamples();
    write("map.tmx", R"(<map orientation="orthogonal" width="7" height="3" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="cave" tilewidth="16" tileheight="16" tilecount="22" columns="1">
         <image source="art/wall.png" width="16" height="360"/>
         <tile id="1"><objectgroup><object id="1" type="water" width="16" height="16"/></objectgroup></tile>
        </tileset>
        <layer name="Walls"><data encoding="csv">1,1,1,1,1,1,1, 1,0,1,2,2,2,1, 1,1,1,1,1,1,1</data></layer>
        <objectgroup><object id="1" name="hero" gid="3" x="16" y="32" width="16" height="16"/></objectgroup></map>)");
    EXPECT_THAT(succeeds("level map.tmx").err, HasSubstr("--solid-layer"));
    const Outcome json = succeeds("level map.tmx --solid-layer Walls --body hero --json");
    EXPECT_EQ(json.json("area").toDouble(), 17 * 16 * 16);
    EXPECT_EQ(json.json("findings").toArray().size(), 3);
    EXPECT_THAT(succeeds("level map.tmx --solid-layer Walls --body hero").out,
                ContainsRegex("Unreachable +48.00 +16.00 +16.00 +Walls 3,1 .*; 2 more of this tile\n3 findings"));
}

TEST_F(LevelCommand, TellsApartTilesThatShareAName)
{
    write("tiles.graze", R"({"format": "graze-scene", "version": 2, "sprites": [
        {"name": "tile", "asset": {"width": 8, "height": 8}},
        {"name": "tile", "x": 9, "asset": {"width": 8, "height": 8}},
        {"name": "tile 2", "x": 40, "asset": {"width": 8, "height": 8}}]})");
    const Outcome outcome = succeeds("level tiles.graze --json");
    EXPECT_THAT(outcome.err, HasSubstr("is now “tile 3”"));
    EXPECT_EQ(outcome.json("findings")[0]["sprites"].toArray(), (QJsonArray{"tile 3", "tile"}));
}

TEST_F(LevelCommand, RefusesWhatItCannotDo)
{
    const std::string before = read("room.graze");
    expectRefusal("level room.graze --body heron", {"heron", "hero"});
    expectRefusal("level room.graze --tolerance -1", {"--tolerance"});
    expectRefusal("level room.graze --outlines rectangles", {"--outlines", "-o"});
    expectRefusal("level room.graze -o walls.txt", {".tscn"});
    expectRefusal("level room.graze --layer walls -o walls.tscn", {"no outlines", "walls"});
    expectRefusal("level room.graze -o room.graze", {"room.graze"});
    EXPECT_EQ(read("room.graze"), before);
}

} // namespace
} // namespace graze::app
