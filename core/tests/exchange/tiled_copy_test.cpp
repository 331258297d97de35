#include "tiled_project.h"

namespace graze {
namespace {

using TilesetCopy = TiledProject;

TEST_F(TilesetCopy, IsTheSameBytesInTheSameFolder)
{
    EXPECT_EQ(exportTo("b.tsx", open("cave.tsx", caveXml)), Counts{});
    EXPECT_EQ(text("b.tsx"), caveXml);
    EXPECT_EQ(exportTo("b.tsj", open("cave.tsj", caveJson)), Counts{});
    EXPECT_EQ(text("b.tsj"), caveJson);
}

TEST_F(TilesetCopy, HasTheEditsOfASavedSceneAndItsPathsAdjusted)
{
    Scene scene = open("cave.tsx", caveXml);
    setShape(scene, "cave 1", 0, Rect{0, 8, 16, 5});
    exportTo("scenes/cave.graze", scene);
    EXPECT_EQ(exportTo("out/b.tsx", open("scenes/cave.graze")), Counts{});
    std::string expected = replaced(caveXml, R"(width="16" height="8")", R"(width="16" height="5")");
    for (const std::string path : {"sounds/drip.ogg", "sheet.png", "thud.wav"}) {
        const std::string moved = "../" + path;
        expected = replaced(expected, path, moved);
    }
    EXPECT_EQ(text("out/b.tsx"), expected);
    EXPECT_EQ(text("cave.tsx"), caveXml);
}

TEST_F(TilesetCopy, SaysThatItKeepsTheTilesetsProperties)
{
    const Scene scene = open("cave.tsx", caveXml);
    text("cave.tsx") = replaced(caveXml, "#ff102030", "#ff000000");
    EXPECT_EQ(exportTo("b.tsx", scene), (Counts{{"export-tile-properties", "1"}}));
    EXPECT_EQ(text("b.tsx"), text("cave.tsx"));
}

TEST_F(TilesetCopy, AdjustsOnlyThePathsOfJson)
{
    const auto tileset = [](const std::string& up) {
        return R"({"type":"tileset","tiles":[{"id":3,"image":")" + up + R"(red.png","properties":[
{"name":"a","type":"file","value":")" +
               up + R"(a.wav"},{"name":"b","type":"string","value":"b.wav"},
{"name":"c","type":"class","value":{"image":"c.png"}},{"name":"d","type":"file","value":""},
{"name":"e","type":"list","value":[{"type":"file","value":")" +
               up + R"(e.wav"}]}]}]})";
    };
    exportTo("out/b.tsj", open("a.tsj", tileset("")));
    EXPECT_EQ(text("out/b.tsj"), tileset("../"));
}

TEST_F(TilesetCopy, GoesToJsonAndBackWithAllThatTiledKnows)
{
    EXPECT_EQ(exportTo("b.tsj", open("cave.tsx", caveXml)), (Counts{{"tiled-unknown-parts", "2"}}));
    EXPECT_NE(text("b.tsj").find("\"wangid\":[0, 1, 0, 1, 0, 0, 0, 0]"), std::string::npos);
    EXPECT_EQ(exportTo("c.tsx", open("b.tsj")), Counts{});
    std::string expected = replaced(replaced(caveXml, "8.0", "8"), "'top &amp; side'", "\"top &amp; side\"");
    for (const char* line :
         {"<!-- Drawn by <Ana> -->\n", "   <!-- where the torch goes -->\n", " <lighting mode=\"a > b\"/>\n"}) {
        expected = replaced(expected, line, "");
    }
    EXPECT_EQ(text("c.tsx"), expected);
}

TEST_F(TilesetCopy, GoesToXmlAndBackWithClassesAndLists)
{
    const std::string json = replaced(caveJson, R"("probability":0.5)", R"("probability":0.5,
         "properties":[
                {
                 "name":"loot",
                 "propertytype":"Chest",
                 "type":"class",
                 "value":
                    {
                     "gold":3,
                     "locked":true
                    }
                }, 
                {
                 "name":"tints",
                 "type":"list",
                 "value":[
                        {
                         "type":"color",
                         "value":"#ff010203"
                        }]
                }])");
    exportTo("b.tsx", open("cave.tsj", json));
    exportTo("c.tsj", open("b.tsx"));
    EXPECT_EQ(text("c.tsj"), replaced(json, "\\u00e9", "é"));
    EXPECT_EQ(assetOf(open("b.tsx"), "cave 5").kept, assetOf(open("cave.tsj"), "cave 5").kept);
}

TEST_F(TilesetCopy, KeepsTheJsonOfAnOldTiledInItsOwnForm)
{
    const std::string head =
        R"({"image":"sheet.png","name":"old","tileheight":16,"tileproperties":{"5":{"hum":"a.wav"}},)"
        R"("tilepropertytypes":{"5":{"hum":"file"}},)";
    Scene scene = open("old.json", head + R"("tilewidth":16})");
    addShape(scene, "old 6", Rect{1, 2, 3, 4});
    save(scene);
    EXPECT_TRUE(text("old.json").starts_with(head + R"("tiles":{"6":{"objectgroup":)"));
    EXPECT_EQ(exportTo("out/b.tsx", scene), Counts{});
    EXPECT_NE(text("out/b.tsx").find(R"(<tile id="5">
  <properties>
   <property name="hum" type="file" value="../a.wav"/>
  </properties>
 </tile>
 <tile id="6">)"),
              std::string::npos);
}

TEST_F(TilesetCopy, TakesATilesetOutOfItsMap)
{
    const Scene scene = open("level.tmx", R"(<map version="1.8" width="1" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="loose">
  <tile id="2" probability="3">
   <image source="red.png"/>
  </tile>
  <tile id="9"><image source="blue.png"/></tile>
 </tileset>
 <objectgroup><object gid="10" x="0" y="16"/><object name="zone" width="4" height="4"/></objectgroup>
</map>)");
    EXPECT_EQ(exportTo("b.tsx", scene), (Counts{{"export-plain-shapes", "1"}}));
    EXPECT_EQ(text("b.tsx"), R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loose">
 <tile id="2" probability="3">
  <image source="red.png"/>
 </tile>
 <tile id="9"><image source="blue.png"/></tile>
</tileset>
)");
}

TEST_F(TilesetCopy, CutsConcavePolygonsOnRequest)
{
    exportTo("b.tsx", open("cave.tsx", replaced(caveXml, "6,0 3,5", "3,2 6,0 3,5")), {.convexVertices = 64});
    EXPECT_EQ(shapesOf(open("b.tsx"), "cave 1").size(), 3U);
    EXPECT_NE(text("b.tsx").find("<ellipse/>"), std::string::npos);
}

TEST_F(TilesetCopy, OtherExportsNameWhatTheyLose)
{
    text("cave.tsx") = caveXml;
    const Scene scene = open("level.tmx", R"(<map width="3" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="cave.tsx"/><tileset firstgid="9" name="loose"><tile id="5"><image source="red.png"/></tile></tileset>
<layer name="Ground" width="3" height="1"><data encoding="csv">2,0,14</data></layer></map>)");
    EXPECT_EQ(exportTo("b.tmx", scene),
              (Counts{{"export-tile-layers", "2"}, {"export-tile-ids", "1"}, {"export-tilesets", "2"}}));
    EXPECT_EQ(exportTo("b.tsj", scene), (Counts{{"export-tile-ids", "2"}, {"export-tilesets", "2"}}));
    EXPECT_EQ(open("b.tsj", replaced(text("b.tsj"), "b_tsj", "gone")).assets.size(), 2U);

    const Scene tiles = open("cave.tsx");
    contents.erase("/game/cave.tsx");
    EXPECT_EQ(exportTo("c.tsx", tiles).at("export-tileset-unread"), "cave.tsx");
}

TEST_F(TilesetCopy, ListsReadTheSameFromXmlAndJson)
{
    const Scene xml = open("a.tmx", R"(<map tilewidth="8" tileheight="8"><objectgroup>
<object id="1" name="lever" width="8" height="8"><properties><property name="does" type="list">
<item type="object" value="5"/><item type="list"><item type="float" value="1.50"/><item value="x"/></item>
<item type="class"><properties><property name="z" type="bool" value="true"/>
<property name="a" type="list"><item type="int" value="2"/></property></properties></item>
</property></properties></object><object id="5" name="gate" width="8" height="8"/></objectgroup></map>)");
    const Scene json =
        open("a.tmj", R"({"type":"map","tilewidth":8,"tileheight":8,"layers":[{"type":"objectgroup","objects":[
{"id":1,"name":"lever","width":8,"height":8,"properties":[{"name":"does","type":"list","value":[
{"type":"object","value":5},{"type":"list","value":[{"type":"float","value":1.50},{"type":"string","value":"x"}]},
{"type":"class","value":{"z":true,"a":[{"type":"int","value":2}]}}]}]},{"id":5,"name":"gate","width":8,"height":8}]}]})");
    EXPECT_EQ(xml.sprites[0].kept.extras->at(0).json, R"({"does": [5, [1.5, "x"], {"a": [2], "z": true}]})");
    EXPECT_EQ(json.sprites, xml.sprites);
}

} // namespace
} // namespace graze
