#include "map_project.h"

#include <graze/experimental/level.h>

#include <random>

namespace graze {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::Optional;

class MapSync : public MapProject {
protected:
    /// A project with a level for each row of tiles. A tile is its x in the sheet.
    void drawProject(const std::vector<std::vector<int>>& levels, const std::string& image = "sheet.png")
    {
        std::string list;
        for (std::size_t level = 0; level < levels.size(); ++level) {
            std::string tiles;
            for (std::size_t cell = 0; cell < levels[level].size(); ++cell) {
                tiles += std::string(cell > 0 ? "," : "") + R"({"px": [)" + std::to_string(16 * cell) +
                         R"(, 0], "src": [)" + std::to_string(levels[level][cell]) + R"(, 0], "t": )" +
                         std::to_string(levels[level][cell] / 16) + "}";
            }
            list += std::string(level > 0 ? "," : "") + R"({"identifier": "L)" + std::to_string(level) +
                    R"(", "pxWid": 64, "pxHei": 16, "layerInstances": [
                {"__identifier": "Walls", "__type": "Tiles", "__gridSize": 16, "__tilesetDefUid": 1, "gridTiles": [)" +
                    tiles + R"(]}, {"__identifier": "Grid", "__type": "IntGrid", "__gridSize": 16, "__cWid": 4,
                "__cHei": 1, "layerDefUid": 2, "intGridCsv": [0, 0, 0, 1]}]})";
        }
        text("world.ldtk") = R"({"__header__": {"fileType": "LDtk Project JSON", "app": "LDtk"}, "jsonVersion": "1.5.3",
            "defs": {"tilesets": [{"uid": 1, "identifier": "Cave", "tileGridSize": 16, "relPath": ")" +
                             image + R"("}], "layers": [{"uid": 2, "identifier": "Grid", "intGridValues":
            [{"value": 1, "identifier": "slope"}]}]}, "levels": [)" +
                             list + "]}";
    }

    [[nodiscard]] Names assetNames() const
    {
        Names names;
        for (const Shared<Asset>& asset : scene.assets) {
            names.push_back(asset->name);
        }
        std::ranges::sort(names);
        return names;
    }

    static inline const Shape ledge = Rect{0, 0, 16, 4};
};

TEST_F(MapSync, AMapThatIsOnlySpelledAnewChangesNothing)
{
    start(tileLayer("walls", "1,2,0,0,0,0,0,0"), {"walls"});
    text("map.tmx") = replaced(text("map.tmx"), "<layer", "<!-- saved again -->\n<layer");
    EXPECT_THAT(orThrow(staleSources(scene, files())), testing::IsEmpty());
    EXPECT_FALSE(sync().map);
}

TEST_F(MapSync, AnObjectKeepsItsEditsUntilTheMapChangesThatObject)
{
    const auto objects = [](std::initializer_list<int> places) {
        std::string layer = R"(<objectgroup name="things">)";
        for (const int x : places) {
            layer += R"(<object name="box" y="0" width="4" height="4" x=")" + std::to_string(x) + R"("/>)";
        }
        return layer + "</objectgroup>";
    };
    const auto boxes = [&] {
        std::vector<std::pair<double, double>> found;
        found.reserve(scene.sprites.size());
        for (const Sprite& each : scene.sprites) {
            found.emplace_back(each.position.x, each.asset->frameSize().x);
        }
        return found;
    };
    using Box = std::pair<double, double>;
    start(objects({0, 10, 20, 30}));
    scene.sprites[1].position.x = 11;
    scene.sprites[1].asset = Asset{.width = 3, .height = 4};
    scene.sprites[3].position.x = 31;
    scene.sprites.erase(scene.sprites.begin() + 2);
    scene.sprites.push_back(scene.sprites[0]);
    scene.sprites.back().name = "my copy";

    // The first is gone, so each of the others has its neighbor's name.
    draw(objects({10, 20, 30, 50}));
    sync();
    EXPECT_THAT(boxes(), ElementsAre(Box{11, 3}, Box{31, 4}, Box{50, 4}, Box{0, 4}));
    draw(objects({10, 25, 35, 50}));
    sync();
    EXPECT_THAT(boxes(), ElementsAre(Box{11, 3}, Box{25, 4}, Box{35, 4}, Box{50, 4}, Box{0, 4}));
    EXPECT_EQ(sprite("my copy").mapLayer, 0);
}

TEST_F(MapSync, FollowsTheCellsAndKeepsAllThatIsTheUsers)
{
    start(tileLayer("back", "5,0,0,0,0,0,0,0") + tileLayer("walls", "1,1,6,0,0,0,0,3"), {"walls"}, {"collides"});
    drawOn("cave 5", ledge);
    TileMap map = *scene.settings.map;
    map.layers[0].visible = scene.sprites[0].visible = false;
    map.layers[0].locked = scene.sprites[0].locked = true;
    scene.settings.map = map;
    scene.sprites.push_back({.name = "hero", .asset = Asset{.width = 8, .height = 8}, .position = {3, 4}});

    draw(tileLayer("back", "5,3,0,0,0,0,0,0") + tileLayer("walls", "0,2,6,0,7,6,0,3"));
    EXPECT_STREQ(orThrow(staleSources(scene, files())).at(0).cause.code, "stale-map");
    EXPECT_THAT(sync().map, Optional(FieldsAre(3, 1, 1, ElementsAre())));
    EXPECT_THAT(filled(), ElementsAre("back 1,0", "walls 0,1", "walls 3,1"));
    EXPECT_THAT(shapesOn("walls 1,1"), ElementsAre(ledge));
    EXPECT_FALSE(sprite("back 1,0").visible);
    EXPECT_TRUE(sprite("back 1,0").locked);
    EXPECT_EQ(scene.sprites.back().name, "hero");

    save(scene);
    EXPECT_THAT(shapesOf(open("map.tmx"), "cave 5"), ElementsAre(ledge));
}

TEST_F(MapSync, SnappingAllReachesEveryStretchOfATile)
{
    text("cave.tsx") = replaced(caveTileset, R"(y="8" width="16" height="8")", R"(y="1" width="16" height="15")");
    start(tileLayer("walls", "2,1,0,0,0,0,0,0") +
              R"(<objectgroup><object name="wide" gid="2" y="99" width="32" height="16"/></objectgroup>)",
          {"walls"});
    scene = orThrow(mendLevel(scene, {})).scene;
    EXPECT_THAT(shapesOn("wide"), ElementsAre(Rect{0, 0, 32, 16}));
}

TEST_F(MapSync, AMapThatEmbedsItsTilesetIsCalledStaleOnce)
{
    const std::string tileset = replaced(caveTileset, "<tileset ", R"(<tileset firstgid="1" )");
    draw(tileLayer("walls", "2,0,0,0,0,0,0,0"), tileset);
    scene = open("map.tmx");
    draw(tileLayer("walls", "2,2,0,0,0,0,0,0"), replaced(tileset, R"(y="8")", R"(y="7")"));
    EXPECT_EQ(orThrow(staleSources(scene, files())).size(), 1);
}

TEST_F(MapSync, KnowsWhichObjectsOfAHiddenLayerAreHiddenByThemselves)
{
    const auto object = [](const std::string& name, const std::string& visible) {
        return R"(<object width="4" height="4" name=")" + name + R"(" visible=")" + visible + R"("/>)";
    };
    const std::string first = R"(<objectgroup name="things" visible="0">)" + object("a", "0") + object("b", "1");
    start(first + "</objectgroup>");
    EXPECT_THAT(scene.settings.map->stayHidden, ElementsAre("a"));
    draw(first + object("c", "0") + object("d", "1") + "</objectgroup>");
    sync();
    EXPECT_THAT(scene.settings.map->stayHidden, ElementsAre("a", "c"));
}

TEST_F(MapSync, ALayerStaysSolidWhenItIsRenamedAndMovedAndIsMissedWhenItIsGone)
{
    const std::string back = tileLayer("back", "0,0,0,0,1,1,1,1");
    start(back + tileLayer("walls", "1,1,1,0,0,0,0,0"), {"walls"});
    draw(group("cave", tileLayer("rock", "1,1,1,1,0,0,0,0")) + back);
    EXPECT_THAT(sync().map, Optional(FieldsAre(1, 0, 0, ElementsAre())));
    EXPECT_THAT(filled(), ElementsAre("rock 0,0", "rock 1,0", "rock 2,0", "rock 3,0"));

    draw(back);
    EXPECT_THAT(sync().map, Optional(FieldsAre(0, 4, 0, ElementsAre("cave/rock"))));
    EXPECT_THAT(assetNames(), ElementsAre("cave 0"));
}

TEST_F(MapSync, TheTilesetsNewShapesAndPropertiesDecideWhatIsFilled)
{
    start(tileLayer("ground", "2,3,4,0,0,0,0,0"), {}, {"collides"});
    text("cave.tsx") = replaced(replaced(caveTileset, R"("false")", R"("true")"), R"(<tile id="2">)",
                                R"(<tile id="2"><objectgroup><object id="1" width="16" height="4"/></objectgroup>)");
    sync();
    EXPECT_THAT(filled(), ElementsAre("ground 2,0"));
    EXPECT_THAT(shapesOn("ground 1,0"), ElementsAre(ledge));
}

TEST_F(MapSync, EditedShapesFollowATilesetThatIsRenamedEmbeddedAndExported)
{
    const std::string walls = tileLayer("walls", "1,6,0,0,0,0,0,0");
    start(walls, {"walls"});
    drawOn("cave 5", ledge);
    contents.erase("/game/cave.tsx");
    text("rock.tsx") = replaced(caveTileset, R"("cave")", R"("rock")");
    const std::string external = R"(<tileset firstgid="1" source="rock.tsx"/>)";
    for (const std::string& tileset : {external, replaced(caveTileset, " name", R"( firstgid="1" name)"), external}) {
        draw(walls, tileset);
        const SyncedScene synced = sync();
        EXPECT_THAT(synced.problems, testing::IsEmpty());
        EXPECT_THAT(synced.changes, testing::IsEmpty());
        EXPECT_THAT(assetNames(), ElementsAre("cave 0", "cave 0 solid", "cave 5"));
        EXPECT_THAT(shapesOn("walls 1,0"), ElementsAre(ledge));
    }
    save(scene);
    EXPECT_THAT(shapesOf(open("map.tmx"), "rock 5"), ElementsAre(ledge));
}

TEST_F(MapSync, AnEditedTileWaitsWhileTheMapDoesNotUseIt)
{
    start(tileLayer("walls", "1,6,7,0,0,0,0,0"));
    drawOn("cave 5", ledge);
    draw(tileLayer("walls", "1,0,0,0,0,0,0,0"));
    sync();
    EXPECT_THAT(assetNames(), ElementsAre("cave 0", "cave 5"));
    draw(R"(<objectgroup><object id="1" name="wide" gid="6" y="32" width="32" height="16"/></objectgroup>)");
    sync();
    EXPECT_THAT(shapesOn("wide"), ElementsAre(Rect{0, 0, 32, 4}));
}

TEST_F(MapSync, AMissingOrBrokenMapIsAProblemAndAnUnlinkedOneIsNot)
{
    start(tileLayer("walls", "1,2,0,0,0,0,0,0"), {"walls"});
    const Scene before = scene;
    text("map.tmx").resize(100);
    EXPECT_EQ(sync().problems.size(), 1U);
    contents.erase("/game/map.tmx");
    EXPECT_STREQ(sync().problems.at(0).cause.code, "missing-map");
    EXPECT_TRUE(scene == before);

    unlinkMap(scene.settings);
    EXPECT_THAT(sync().problems, testing::IsEmpty());
    EXPECT_THAT(filled(), ElementsAre("walls 0,0"));
}

TEST_F(MapSync, LdtkTilesAndGridValuesKeepTheirShapesAndANewLevelIsSolidLikeTheOthers)
{
    drawProject({{0, 16}});
    scene = open("world.ldtk");
    declare({"Walls"});
    drawOn("Cave 1", ledge);
    const Polygon slope{{{0, 16}, {16, 0}, {16, 16}}};
    setShape(scene, "slope", 0, slope);

    text("new sheet.png") = "\x89PNG";
    for (const char* image : {"sheet.png", "new sheet.png"}) {
        drawProject({{16, 0}, {32, 16}}, image);
        EXPECT_TRUE(sync().map);
        EXPECT_THAT(filled(), ElementsAre("L0 Walls 1,0", "L1 Walls 0,0"));
        EXPECT_EQ(sprite("L1 Walls 0,0").asset->source(0).x, 32);
        EXPECT_EQ(sprite("L0 Walls 1,0").asset->art->file, std::string("/game/") + image);
        EXPECT_THAT(shapesOn("L1 Walls 1,0"), ElementsAre(ledge));
        EXPECT_THAT(shapesOn("L1 Grid 3,0"), ElementsAre(slope));
    }
    text("world.ldtk") = replaced(text("world.ldtk"), R"("L1")", R"("Attic")");
    EXPECT_THAT(sync().map, Optional(FieldsAre(0, 0, 0, ElementsAre())));
}

TEST_F(MapSync, AfterAnyEditsOfTheMapItIsAsIfImportedAnew)
{
    std::mt19937 random(14); // NOLINT(cert-msc51-cpp): the same cases on every run.
    const auto layer = [&](const char* name) {
        std::string cells;
        for (int cell = 0; cell < 8; ++cell) {
            const std::uint32_t gid = cell == 0 ? 3 : random() % 9;
            cells += (cell > 0 ? "," : "") + std::to_string(gid == 0 ? 0 : (random() % 8) << 29U | gid);
        }
        return tileLayer(name, cells);
    };
    start(layer("walls"), {"walls"}, {"collides"});
    for (int round = 0; round < 12; ++round) {
        const std::string walls = layer("walls");
        const std::string other = round % 3 == 0 ? "" : layer("back");
        const std::string layers = round % 2 == 0 ? walls + other : other + group("cave", walls);
        draw(layers);
        sync();
        const Names names = assetNames();
        const Scene followed = scene;
        start(layers, {"walls"}, {"collides"});
        EXPECT_EQ(names, assetNames());
        EXPECT_TRUE(followed.sprites == scene.sprites && followed.settings == scene.settings) << layers;
        scene = followed;
    }
}

} // namespace
} // namespace graze
