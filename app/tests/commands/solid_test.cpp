#include "sample_files.h"

namespace graze::app {
namespace {

class SolidOptions : public SampleFiles {
protected:
    SolidOptions()
    {
        writeBlocks("rock.png", {20, 10}, {{0, 0, 20, 10}});
        writeMap("1,2,0");
    }

    /// A crate overlaps all three cells. The second tile `collides`.
    void writeMap(const QByteArray& cells) const
    {
        write("map.tmx", R"(<map width="3" height="1" tilewidth="10" tileheight="10">
            <tileset firstgid="1" name="rock" tilewidth="10" tileheight="10"><image source="rock.png"/>
            <tile id="1"><properties><property name="collides" value="true"/></properties></tile></tileset>
            <layer name="walls" width="3" height="1"><data encoding="csv">)" +
                             cells + R"(</data></layer>
            <objectgroup><object id="1" name="crate" x="5" y="2" width="20" height="4"/></objectgroup></map>)");
    }

    [[nodiscard]] qsizetype hitsOf(const QString& words) const
    {
        return succeeds("check --json " + words).json("contacts").toArray().size();
    }
};

TEST_F(SolidOptions, FillCellsForACommandAndRefuseUnknownNames)
{
    EXPECT_EQ(hitsOf("map.tmx"), 0);
    EXPECT_EQ(hitsOf("map.tmx --solid-layer walls"), 2);
    EXPECT_EQ(hitsOf("map.tmx --solid-property collides"), 1);
    EXPECT_EQ(succeeds("run map.tmx --ticks 1 --solid-layer walls").err, "");
    expectRefusal("convert map.tmx level.graze --solid-layer wall", {"“wall”", "“walls”"});
}

TEST_F(SolidOptions, AreSavedAndHoldForTheCellsThatASyncBrings)
{
    succeeds("convert map.tmx level.graze --solid-layer walls");
    writeMap("1,1,2");
    EXPECT_EQ(graze("check level.graze --fail-if-stale").status, 1);
    const QJsonObject change = succeeds("sync level.graze --json").json("map").toObject();
    EXPECT_EQ(change, (QJsonObject{{"added", 1}, {"removed", 0}, {"changed", 1}, {"lost_solid_layers", QJsonArray()}}));
    EXPECT_EQ(hitsOf("level.graze --fail-if-stale"), 3);

    succeeds("sync level.graze --unlink");
    writeMap("0,0,0");
    EXPECT_EQ(hitsOf("level.graze --fail-if-stale"), 3);
}

} // namespace
} // namespace graze::app
