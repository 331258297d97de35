#include "tiled_project.h"

#include <graze/experimental/basics.h>

namespace graze {
namespace {

using WriteBackTest = TiledProject;
using Shapes = std::vector<Shape>;

TEST_F(WriteBackTest, ChangesNothingWithoutAnEdit)
{
    const Scene scene = open("cave.tsx", caveXml);
    EXPECT_TRUE(isLinkedTile(assetOf(scene, "cave 1")));
    EXPECT_FALSE(hasEditedTileShapes(assetOf(scene, "cave 1")));
    const WriteBack result = orThrow(writeBackShapes(scene, files()));
    EXPECT_TRUE(result.files.empty());
    EXPECT_EQ(result.scene, scene);
}

TEST_F(WriteBackTest, ChangesOnlyTheNumbersThatWereEdited)
{
    Scene scene = open("cave.tsx", caveXml);
    setShape(scene, "cave 1", 0, Rect{1, 8, 14.5, 8});
    setShape(scene, "cave 1", 1, Polygon{{{1, 0}, {8, 1}, {5, 6}}});
    EXPECT_TRUE(hasEditedTileShapes(assetOf(scene, "cave 1")));
    EXPECT_EQ(orThrow(writeBackShapes(scene, files())).files.at(0).tiles, std::vector{1});
    EXPECT_EQ(save(scene), Counts{});
    EXPECT_EQ(text("cave.tsx"),
              replaced(replaced(caveXml, R"(x="0" y="8.0" width="16")", R"(x="1" y="8.0" width="14.5")"), "0,0 6,0",
                       "-1,-1 6,0"));
    EXPECT_FALSE(hasEditedTileShapes(assetOf(scene, "cave 1")));
    EXPECT_EQ(scene.sprites[1].asset.get(), &assetOf(scene, "cave 1"));
}

TEST_F(WriteBackTest, KeepsAMovedPolygonsPointsAndAMovedEllipse)
{
    Scene scene = open("cave.tsx", caveXml);
    setShape(scene, "cave 1", 1, translated(shapesOf(scene, "cave 1")[1], {3, 0}));
    setShape(scene, "cave 4", 0, translated(shapesOf(scene, "cave 4")[0], {0, 2.5}));
    save(scene);
    EXPECT_EQ(text("cave.tsx"),
              replaced(replaced(caveXml, R"(id="7" x="2")", R"(id="7" x="5")"), R"(x="2" y="4")", R"(x="2" y="6.5")"));
}

TEST_F(WriteBackTest, AShapeOfAnotherKindKeepsItsIdNameAndProperties)
{
    Scene scene = open("cave.tsx", caveXml);
    edit(scene, "cave 1", [](Colliders& all) { all[0] = colliderWith(Circle{{8, 12}, 4}, "solid"); });
    edit(scene, "cave 1", [](Colliders& all) { all[1].layer = "a<b"; });
    save(scene);
    std::string expected = replaced(caveXml, R"(x="0" y="8.0" width="16")", R"(x="4" y="8.0" width="8")");
    expected = replaced(expected, "</properties>\n   </object>", "</properties>\n    <ellipse/>\n   </object>");
    EXPECT_EQ(text("cave.tsx"), replaced(expected, R"(id="7")", R"(id="7" type="a&lt;b")"));
    EXPECT_EQ(assetOf(scene, "cave 1").colliders, assetOf(open("cave.tsx"), "cave 1").colliders);
}

TEST_F(WriteBackTest, AddsTilesInTheOrderOfTheirIdsAndTakesThemAwayAgain)
{
    Scene scene = open("cave.tsx", caveXml);
    for (const char* name : {"cave 0", "cave 3", "cave 2", "cave 6"}) {
        addShape(scene, name, Rect{0, 0, 16, 4});
    }
    save(scene);
    const std::string group = R"(
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>)";
    const auto tile = [&](const std::string& id) { return "<tile id=\"" + id + "\">" + group + "\n </tile>\n "; };
    std::string expected = replaced(caveXml, "<tile id=\"1\"", tile("0") + "<tile id=\"1\"");
    expected = replaced(expected, "<tile id=\"4\"", tile("2") + tile("3") + "<tile id=\"4\"");
    EXPECT_EQ(text("cave.tsx"), replaced(expected, "<tile id=\"6\">", "<tile id=\"6\">" + group));

    for (const char* name : {"cave 0", "cave 3", "cave 2", "cave 6"}) {
        edit(scene, name, [](Colliders& all) { all.clear(); });
    }
    save(scene);
    EXPECT_EQ(text("cave.tsx"), caveXml);
}

TEST_F(WriteBackTest, DeletesShapesButNotPointsOrComments)
{
    Scene scene = open("cave.tsx", caveXml);
    edit(scene, "cave 1", [](Colliders& all) { all.clear(); });
    save(scene);
    const std::size_t start = caveXml.find("   <object id=\"3\"");
    const std::string expected = caveXml.substr(0, start) + caveXml.substr(caveXml.find("   <!-- where"));
    EXPECT_EQ(text("cave.tsx"),
              replaced(expected,
                       "   <object id=\"7\" x=\"2\" y=\"1\">\n    <polygon points=\"0,0 6,0 3,5\"/>\n   </object>\n",
                       ""));
}

TEST_F(WriteBackTest, ADuplicateKeepsTheTypesOfItsProperties)
{
    Scene scene = open("cave.tsx", caveXml);
    edit(scene, "cave 1", [](Colliders& all) { all.push_back(all[0]); });
    setShape(scene, "cave 1", 2, Rect{0, 0, 16, 2});
    save(scene);
    EXPECT_EQ(text("cave.tsx"),
              replaced(caveXml, "  </objectgroup>",
                       R"(   <object id="8" name='top &amp; side' type="solid" x="0" y="0" width="16" height="2">
    <properties>
     <property name="sound" type="file" value="thud.wav"/>
    </properties>
   </object>
  </objectgroup>)"));
}

TEST_F(WriteBackTest, ABoxsNameDoesNotComeBackAsAProperty)
{
    Scene scene = open("cave.tsx", caveXml);
    addShape(scene, "cave 0", Rect{0, 0, 16, 4});
    edit(scene, "cave 0", [](Colliders& all) { all[0].name = "ledge"; });
    save(scene);
    edit(scene, "cave 0", [](Colliders& all) { all.push_back(all[0]); });
    setShape(scene, "cave 0", 1, Rect{0, 8, 16, 4});
    save(scene);
    EXPECT_EQ(text("cave.tsx"), replaced(caveXml, "<tile id=\"1\"", R"(<tile id="0">
  <objectgroup draworder="index" id="2">
   <object id="1" name="ledge" x="0" y="0" width="16" height="4"/>
   <object id="2" name="ledge" x="0" y="8" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="1")"));
    EXPECT_EQ(assetOf(scene, "cave 0").collidersOrDefault().at(0).kept, Kept());
    EXPECT_FALSE(hasEditedTileShapes(assetOf(scene, "cave 0")));
}

TEST_F(WriteBackTest, WritesJsonAsTiledDoes)
{
    Scene scene = open("cave.tsj", caveJson);
    edit(scene, "cave 0", [](Colliders& all) { all = {colliderWith(Rect{0, 8, 16, 8}, "solid")}; });
    setShape(scene, "cave 1", 0, Rect{0, 9, 16, 8});
    save(scene);
    const std::size_t start = caveJson.find("\n        {");
    std::string first = caveJson.substr(start, caveJson.find("}, ") + 3 - start);
    first = replaced(replaced(replaced(first, "\"id\":1", "\"id\":0"), "\"id\":3", "\"id\":1"), "caf\\u00e9", "");
    EXPECT_EQ(text("cave.tsj"), replaced(caveJson, "\"y\":8", "\"y\":9").insert(start, first));

    edit(scene, "cave 0", [](Colliders& all) { all.clear(); });
    save(scene);
    EXPECT_EQ(text("cave.tsj"), replaced(caveJson, "\"y\":8", "\"y\":9"));
}

TEST_F(WriteBackTest, KeepsCompactJsonCompact)
{
    const std::string head = R"({"columns":4,"image":"sheet.png","name":"cave","tileheight":16,)";
    Scene scene = open("cave.tsj", head + R"("tilewidth":16,"type":"tileset","version":"1.9"})");
    addShape(scene, "cave 2", Polygon{{{1, 1}, {5, 1}, {1, 4}}});
    save(scene);
    EXPECT_EQ(text("cave.tsj"),
              head +
                  R"("tiles":[{"id":2,"objectgroup":{"draworder":"index","id":2,"name":"","objects":[{"class":"",)"
                  R"("height":0,"id":1,"name":"","polygon":[{"x":0,"y":0},{"x":4,"y":0},{"x":0,"y":3}],"rotation":0,)"
                  R"("visible":true,"width":0,"x":1,"y":1}],"opacity":1,"type":"objectgroup","visible":true,"x":0,)"
                  R"("y":0}}],"tilewidth":16,"type":"tileset","version":"1.9"})");
}

TEST_F(WriteBackTest, KeepsTheEncodingAndTheLineEnds)
{
    const auto windows = [](const std::string& plain, bool wide) {
        std::string bytes = wide ? "\xff\xfe" : "\xef\xbb\xbf";
        for (const char c : plain) {
            for (const char unit : c == '\n' ? std::string("\r\n") : std::string(1, c)) {
                bytes += wide ? std::string{unit, '\0'} : std::string{unit};
            }
        }
        return bytes;
    };
    const auto edited = [this](const std::string& content) {
        Scene scene = open("cave.tsx", content);
        addShape(scene, "cave 5", Circle{{8, 8}, 3});
        save(scene);
        return text("cave.tsx");
    };
    for (const bool wide : {false, true}) {
        EXPECT_EQ(edited(windows(caveXml, wide)), windows(edited(caveXml), wide));
    }
}

TEST_F(WriteBackTest, KeepsADeclaredOlderEncoding)
{
    const std::string latin = replaced(replaced(caveXml, "UTF-8", "ISO-8859-1"), "torch goes", "br\xfbl\xe9 goes");
    Scene scene = open("cave.tsx", latin);
    edit(scene, "cave 1", [](Colliders& all) { all[1].layer = "墙"; });
    save(scene);
    EXPECT_EQ(text("cave.tsx"), replaced(latin, R"(id="7")", R"(id="7" type="&#22681;")"));
}

TEST_F(WriteBackTest, MergesWithWhatTiledHasChanged)
{
    Scene scene = open("cave.tsx", caveXml);
    setShape(scene, "cave 1", 0, Rect{0, 8, 12, 8});
    std::string theirs = replaced(replaced(caveXml, "3,5", "3,7"), "\"solid\"", "\"ice\"");
    theirs = replaced(replaced(theirs, "thud", "crack"), R"(x="2" y="4")", R"(x="1" y="4")");
    text("cave.tsx") = theirs;
    EXPECT_EQ(save(scene), Counts{});
    EXPECT_EQ(text("cave.tsx"), replaced(theirs, R"(y="8.0" width="16")", R"(y="8.0" width="12")"));
    EXPECT_EQ(shapesOf(scene, "cave 1"), shapesOf(open("cave.tsx"), "cave 1"));
}

TEST_F(WriteBackTest, KeepsBothVersionsOfAShapeThatChangedOnBothSides)
{
    Scene scene = open("cave.tsx", caveXml);
    setShape(scene, "cave 1", 0, Rect{0, 8, 12, 8});
    edit(scene, "cave 4", [](Colliders& all) { all.clear(); });
    text("cave.tsx") = replaced(replaced(caveXml, "8.0", "9"), R"(width="12" height="6")", R"(width="6" height="6")");
    EXPECT_EQ(save(scene), (Counts{{"tiled-conflict", "2"}}));
    const Scene saved = open("cave.tsx");
    EXPECT_EQ(shapesOf(saved, "cave 1"),
              (Shapes{Rect{0, 9, 16, 8}, Polygon{{{2, 1}, {8, 1}, {5, 6}}}, Rect{0, 8, 12, 8}}));
    EXPECT_EQ(shapesOf(saved, "cave 4"), (Shapes{Circle{{5, 7}, 3}}));
    EXPECT_EQ(shapesOf(scene, "cave 4"), shapesOf(saved, "cave 4"));
}

TEST_F(WriteBackTest, TheSameEditsTwiceChangeNothingMore)
{
    Scene scene = open("cave.tsx", caveXml);
    setShape(scene, "cave 1", 0, Rect{0, 8, 12, 8, 30});
    addShape(scene, "cave 1", Capsule{{3, 3}, {9, 4}, 2});
    const Scene unsaved = scene;
    EXPECT_EQ(save(scene), (Counts{{"export-capsules", "1"}}));
    EXPECT_TRUE(std::holds_alternative<Capsule>(shapesOf(scene, "cave 1")[2]));
    EXPECT_FALSE(hasEditedTileShapes(assetOf(scene, "cave 1")));
    const WriteBack again = orThrow(writeBackShapes(unsaved, files()));
    EXPECT_TRUE(again.files.empty());
    EXPECT_TRUE(again.warnings.empty());
}

TEST_F(WriteBackTest, WritesCapsulesForATiledThatHasThem)
{
    Scene scene = open("cave.tsx", replaced(caveXml, "1.10.2", "1.12.1"));
    addShape(scene, "cave 0", Capsule{{8, 12}, {8, 4}, 3});
    EXPECT_EQ(save(scene), Counts{});
    EXPECT_NE(text("cave.tsx").find("x=\"5\" y=\"1\" width=\"6\" height=\"14\">\n    <capsule/>"), std::string::npos);
}

TEST_F(WriteBackTest, UndoesTheStretchOfACopyAndUpdatesTheOthers)
{
    text("cave.tsx") = caveXml;
    const std::string map = R"(<map width="9" height="9" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="cave.tsx"/><objectgroup><object gid="2" x="9" y="40" width="64" height="8"/></objectgroup></map>)";
    Scene scene = open("level.tmx", map);
    setShape(scene, "cave 1 64x8", 0, Rect{8, 4, 32, 4});
    EXPECT_EQ(save(scene), Counts{});
    EXPECT_EQ(text("level.tmx"), map);
    EXPECT_EQ(text("cave.tsx"), replaced(caveXml, R"(x="0" y="8.0" width="16")", R"(x="2" y="8.0" width="8")"));
    EXPECT_EQ(shapesOf(scene, "cave 1")[0], Shape(Rect{2, 8, 8, 8}));
}

TEST_F(WriteBackTest, GivesEachFramesCollidersToItsTile)
{
    Scene scene = open("cave.tsx", caveXml);
    edit(scene, "cave 6", [](Colliders& all) {
        all = {colliderWith(Rect{0, 0, 4, 4}), colliderWith(Circle{{8, 8}, 2})};
        all[1].frames = {1};
    });
    EXPECT_EQ(save(scene), Counts{});
    for (const Scene& each : {scene, open("cave.tsx")}) {
        EXPECT_EQ(shapesOf(each, "cave 6", 0), (Shapes{Rect{0, 0, 4, 4}}));
        EXPECT_EQ(shapesOf(each, "cave 6", 1).size(), 2U);
        EXPECT_EQ(shapesOf(each, "cave 7"), (Shapes{Rect{0, 0, 4, 4}, Circle{{8, 8}, 2}}));
    }
    edit(scene, "cave 6", [](Colliders& all) { std::erase_if(all, [](auto& each) { return each.existsOn(1); }); });
    EXPECT_EQ(save(scene), (Counts{{"tiled-shared-frames", "1"}}));
}

TEST_F(WriteBackTest, EditsTheRightOneOfAMapsTilesets)
{
    const auto map = [](const std::string& name, const std::string& shapes) {
        return R"(<map width="2" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" source="cave.tsx"/>
<tileset firstgid="9" name="loose"><tile id="0"><image source="red.png"/></tile></tileset>
<tileset firstgid="10" name=")" +
               name + R"("><tile id="7"><image source="blue.png"/>)" + shapes + R"(</tile></tileset>
<layer width="2" height="1"><data encoding="csv">9,17</data></layer></map>)";
    };
    text("cave.tsx") = caveXml;
    for (const char* nameNow : {"loose", "renamed"}) {
        Scene scene = open("level.tmx", map("loose", ""));
        addShape(scene, "blue", Rect{1, 2, 3, 4});
        text("level.tmx") = map(nameNow, "");
        save(scene);
        EXPECT_EQ(text("level.tmx"),
                  map(nameNow, R"(<objectgroup draworder="index" id="2">)"
                               R"(<object id="1" x="1" y="2" width="3" height="4"/></objectgroup>)"));
    }
}

TEST_F(WriteBackTest, OverridesATemplateWithoutChangingIt)
{
    text("round.tx") =
        R"(<template><object name="r" width="8" height="8" rotation="90"><ellipse/></object></template>)";
    Scene scene = open("cave.tsx", replaced(caveXml, R"(x="2" y="4" width="12" height="6">
    <ellipse/>)",
                                            R"(template="round.tx" x="9" y="4">)"));
    setShape(scene, "cave 4", 0, Rect{1, 4, 8, 6});
    save(scene);
    EXPECT_EQ(shapesOf(open("cave.tsx"), "cave 4"), (Shapes{Polygon{{{1, 4}, {9, 4}, {9, 10}, {1, 10}}}}));
}

TEST_F(WriteBackTest, LeavesATileAloneWhoseIdNowShowsAnotherPicture)
{
    Scene scene = open("cave.tsx", caveXml);
    addShape(scene, "cave 5", Rect{1, 2, 3, 4});
    sheetWidth = 80;
    EXPECT_EQ(save(scene), (Counts{{"tiled-tile-gone", "1"}}));
    EXPECT_EQ(text("cave.tsx"), caveXml);
    EXPECT_TRUE(hasEditedTileShapes(assetOf(scene, "cave 5")));
}

TEST_F(WriteBackTest, RefusesATileThatCannotHoldShapes)
{
    Scene scene = open("cave.tsj", replaced(caveJson, "\"probability\":0.5", "\"objectgroup\":[]"));
    addShape(scene, "cave 5", Rect{1, 2, 3, 4});
    const Result<WriteBack> result = writeBackShapes(scene, files());
    ASSERT_FALSE(result);
    EXPECT_STREQ(result.error().cause.code, "tiled-tile-malformed");
}

TEST_F(WriteBackTest, NamesATilesetThatIsBrokenOrGone)
{
    Scene scene = open("cave.tsx", caveXml);
    addShape(scene, "cave 5", Rect{1, 2, 3, 4});
    text("cave.tsx").resize(400);
    EXPECT_EQ(writeBackShapes(scene, files()).error().place.file, "/game/cave.tsx");
    contents.erase("/game/cave.tsx");
    EXPECT_EQ(writeBackShapes(scene, files()).error().place.file, "/game/cave.tsx");
}

} // namespace
} // namespace graze
