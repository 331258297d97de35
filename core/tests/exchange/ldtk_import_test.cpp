#include "tiled_project.h"

#include <graze/experimental/layer_list.h>
#include <graze/experimental/level.h>
#include <graze/experimental/tile_map.h>
#include <graze/experimental/user_data.h>

#include <array>
#include <tuple>

namespace graze {
namespace {

constexpr const char* ldtkDefinitions = R"("jsonVersion": "1.5.3", "defaultGridSize": 16, "defs": {
 "tilesets": [{"uid": 1, "identifier": "Rocks", "relPath": "sheet.png", "embedAtlas": null, "tileGridSize": 16,
   "enumTags": [{"enumValueId": "Ice", "tileIds": [5]}], "customData": [{"tileId": 5, "data": "a\nb"}]},
  {"uid": 2, "identifier": "Icons", "relPath": null, "embedAtlas": "LdtkIcons"}],
 "layers": [{"uid": 3, "intGridValuesGroups": [{"uid": 1, "identifier": "walls"}], "intGridValues": [
   {"value": 1, "identifier": "dirt", "color": "#102030", "groupUid": 1}, {"value": 2, "identifier": "water"},
   {"value": 3, "identifier": "stone", "groupUid": 1}, {"value": 4, "identifier": null},
   {"value": 5, "identifier": "One_way"}]}],
 "entities": [{"uid": 4, "renderMode": "Ellipse"}, {"uid": 5, "tileRenderMode": "FitInside"},
  {"uid": 6, "tileRenderMode": "Repeat"}, {"uid": 7, "tileRenderMode": "NineSlice", "nineSliceBorders": [4, 4, 4, 4]}]})";

/// 3 × 2 cells.
std::string intGrid(const std::string& cells, const std::string& more = {})
{
    return R"({"__identifier": "Ground", "__type": "IntGrid", "layerDefUid": 3, "__gridSize": 16, "__cWid": 3,
      "__cHei": 2, "__tilesetDefUid": 1, "intGridCsv": [)" +
           cells + "]" + more + "}";
}

std::string entityLayer(const std::string& entities)
{
    return R"({"__identifier": "Things", "__type": "Entities", "entityInstances": [)" + entities + "]}";
}

/// 48 × 32 px.
std::string ldtkLevel(const std::string& name, const std::string& more = {},
                      const std::string& layers = intGrid("1,0,0,0,0,0"))
{
    return R"({"identifier": ")" + name + R"(", "pxWid": 48, "pxHei": 32, "layerInstances": )" +
           (layers.empty() ? "null" : "[" + layers + "]") + more + "}";
}

std::string ldtkProject(const std::string& levels, const std::string& layout = "Free")
{
    return std::string("{") + ldtkDefinitions + R"(, "worlds": [], "worldLayout": ")" + layout + R"(", "levels": [)" +
           levels + "]}";
}

class LdtkImport : public TiledProject {
protected:
    /// What is opened also saves and opens again without loss.
    Scene project(const std::string& content, const Counts& warnings = {}, const std::string& name = "cave.ldtk")
    {
        text(name) = content;
        LoadedScene loaded = orThrow(openScene("/game/" + name, files()));
        EXPECT_EQ(countsOf(loaded.warnings), warnings);
        EXPECT_TRUE(open("saved.graze", orThrow(sceneText(loaded.scene, "/game", files()))) == loaded.scene);
        return std::move(loaded.scene);
    }

    Scene levelWith(const std::string& layers) { return project(ldtkProject(ldtkLevel("A", "", layers))); }

    static const Sprite& named(const Scene& scene, const std::string& name)
    {
        return scene.sprites.at(scene.find(name).value());
    }

    static Shape colliderOf(const Sprite& sprite)
    {
        return placed(sprite.asset->colliders->at(0).shape(sprite.asset->frameSize()), sprite.placement());
    }

    using Texts = std::map<std::string, std::string>;
    static Texts dataOf(const Kept& kept)
    {
        Texts data;
        for (const Extra& entry : userData(kept)) {
            data[entry.key] = entry.json;
        }
        return data;
    }
};

TEST_F(LdtkImport, EachIntGridValueIsACollisionLayer)
{
    const Scene scene = levelWith(intGrid("1,2,3,4,0,5", R"(, "__pxTotalOffsetX": 3)"));
    Texts layers;
    for (const Sprite& sprite : scene.sprites) {
        const Collider& collider = sprite.asset->colliders->at(0);
        layers[sprite.name] = collider.layer;
        EXPECT_EQ(collider.oneWay, collider.layer == "One_way");
    }
    EXPECT_EQ(layers, (Texts{{"A Ground 0,0", "dirt"},
                             {"A Ground 1,0", "water"},
                             {"A Ground 2,0", "stone"},
                             {"A Ground 0,1", "Ground 4"},
                             {"A Ground 2,1", "One_way"}}));
    EXPECT_EQ(bounds(colliderOf(named(scene, "A Ground 2,1"))), (Box{35, 16, 51, 32}));
}

TEST_F(LdtkImport, AllThatSoundsLikeAWallIsTheSolid)
{
    const Scene scene = levelWith(intGrid("1,3,3,2,2,2"));
    EXPECT_EQ(scene.settings.level.layer, "stone+dirt");
    const LevelSolid solid = orThrow(mergeLevel(scene, scene.settings.level));
    EXPECT_EQ(solid.area, 3 * 256);
    EXPECT_EQ(solid.outlines.size(), 1U);
    EXPECT_EQ(orThrow(mergeLevel(scene, {.layer = "dirt"})).area, 256);
    EXPECT_EQ(levelWith(intGrid("4,2,2,2,0,0")).settings.level.layer, "Ground 4");
}

TEST(LayerList, HoldsItsPartsAndItself)
{
    for (const char* layer : {"dirt", "c++", "ice", "dirt+c+++ice"}) {
        EXPECT_TRUE(listsLayer("dirt+c+++ice", layer)) << layer;
    }
    for (const char* layer : {"dir", "irt", "ce", "ices"}) {
        EXPECT_FALSE(listsLayer("dirt+c+++ice", layer)) << layer;
    }
    EXPECT_EQ(firstLayerOf(withLayer(withLayer("", "dirt"), "ice")), "dirt");
}

TEST_F(LdtkImport, LevelsLieAsInTheirWorld)
{
    const Scene scene = project(ldtkProject(ldtkLevel("A", R"(, "worldX": 0, "worldY": 0)") + "," +
                                            ldtkLevel("B", R"(, "worldX": 16, "worldY": -32)")));
    EXPECT_EQ(named(scene, "B Ground 0,0").position, (Vec2{16, -32}));
    EXPECT_EQ(scene.settings.world.box(), (Box{0, -32, 64, 32}));
}

TEST_F(LdtkImport, ABodyInAClosedLevelAboveZeroDoesNotEscape)
{
    const std::string room = replaced(intGrid("1,1,1,1,0,1,1,1,1"), R"("__cHei": 2)", R"("__cHei": 3)");
    const std::string hero = entityLayer(R"({"__identifier": "Hero", "px": [20, 20], "width": 8, "height": 8})");
    const Scene scene = project(ldtkProject(ldtkLevel("A", R"(, "worldX": -100, "worldY": -100)", hero + "," + room)));
    EXPECT_TRUE(orThrow(checkLevel(scene, {.layer = "dirt", .body = "Hero"})).findings.empty());
}

TEST_F(LdtkImport, LevelsWithoutPlacesLieSideBySide)
{
    const std::string nowhere = R"(, "worldX": -1, "worldY": -1)";
    const std::string levels = ldtkLevel("A", nowhere) + "," + ldtkLevel("B", nowhere);
    const Scene row = project(ldtkProject(levels, "LinearHorizontal"));
    EXPECT_EQ(named(row, "A Ground 0,0").position, Vec2{});
    EXPECT_EQ(named(row, "B Ground 0,0").position, (Vec2{80, 0}));
    EXPECT_EQ(named(project(ldtkProject(levels, "LinearVertical")), "B Ground 0,0").position, (Vec2{0, 64}));
}

TEST_F(LdtkImport, OtherWorldsAndDepthsGoBelowWhereTheyWouldOverlap)
{
    const Scene scene = project(std::string("{") + ldtkDefinitions + R"(, "levels": [], "worldLayout": null, "worlds": [
        {"identifier": "Day", "worldLayout": "GridVania", "levels": [)" +
                                    ldtkLevel("Attic", R"(, "worldDepth": 1)") + "," + ldtkLevel("A") + R"(]},
        {"identifier": "Night", "worldLayout": "Free", "levels": [)" +
                                    ldtkLevel("A") + "]}]}",
                                {{"ldtk-levels-moved", "2"}});
    EXPECT_EQ(named(scene, "Day A Ground 0,0").position, Vec2{});
    EXPECT_EQ(named(scene, "Day Attic Ground 0,0").position, (Vec2{0, 64}));
    const Sprite& last = named(scene, "Night A Ground 0,0");
    EXPECT_EQ(last.position, (Vec2{0, 128}));
    EXPECT_EQ(layerPath(*scene.settings.map, last.mapLayer), "Night/A/Ground");
}

TEST_F(LdtkImport, TilesAreFlippedStackedAndHitNothing)
{
    const Scene scene = levelWith(R"({"__identifier": "Top", "__type": "Tiles", "__tilesetDefUid": 1, "visible": false,
        "gridTiles": [{"px": [32, 0], "src": [0, 0], "t": 0, "f": 2}]},)" +
                                  intGrid("0,0,0,0,1,0", R"(, "__opacity": 0.5, "autoLayerTiles": [
        {"px": [16, 16], "src": [16, 16], "t": 5, "f": 1, "a": 0.5}, {"px": [16, 16], "src": [0, 0], "t": 0, "f": 3},
        {"px": [48, 16], "src": [0, 0], "t": 0}])"));
    ASSERT_EQ(scene.sprites.size(), 4U);
    const Sprite& lowest = scene.sprites[0];
    EXPECT_EQ(std::tuple(lowest.position, lowest.flipX, lowest.flipY, lowest.opacity),
              std::tuple(Vec2{16, 16}, true, false, 0.25));
    EXPECT_EQ(lowest.asset->source(0), (FrameSource{16, 16, 16, 16}));
    EXPECT_TRUE(lowest.asset->collidersOrDefault().empty());
    EXPECT_EQ(dataOf(lowest.asset->kept), (Texts{{"Ice", "true"}, {"custom_data", R"("a\nb")"}}));
    EXPECT_EQ(scene.sprites[2].color.alpha, 0) << "The cell does not cover its art.";
    const Sprite& top = scene.sprites[3];
    EXPECT_EQ(std::tuple(top.flipX, top.flipY, top.visible), std::tuple(false, true, false));
    EXPECT_EQ(top.asset.get(), scene.sprites[1].asset.get());
    EXPECT_EQ(layerPath(*scene.settings.map, top.mapLayer), "A/Top");
}

TEST_F(LdtkImport, EntitiesHangFromTheirPivotAndKeepTheirFields)
{
    const Scene scene = levelWith(entityLayer(R"(
        {"__identifier": "Coin", "defUid": 4, "iid": "c1", "px": [20, 30], "__pivot": [0.5, 1], "width": 8, "height": 8,
         "__tags": ["loot"], "__tile": {"tilesetUid": 2, "x": 0, "y": 0, "w": 16, "h": 16}, "fieldInstances": [
          {"__identifier": "worth", "__value": 5}, {"__identifier": "say", "__value": "你好"},
          {"__identifier": "key", "__value": null}]},
        {"__identifier": "Door", "defUid": 5, "px": [10, 32], "__pivot": [0, 1], "width": 8, "height": 24,
         "__tile": {"tilesetUid": 1, "x": 16, "y": 0, "w": 16, "h": 16}})"));
    const Sprite& coin = named(scene, "Coin");
    EXPECT_EQ(colliderOf(coin), Shape(Circle{{20, 26}, 4}));
    EXPECT_EQ(coin.asset->colliders->at(0).layer, "Things");
    EXPECT_EQ(dataOf(coin.kept), (Texts{{"class", R"("Coin")"},
                                        {"iid", R"("c1")"},
                                        {"key", "null"},
                                        {"say", R"("你好")"},
                                        {"tags", R"(["loot"])"},
                                        {"worth", "5"}}));
    const Sprite& door = named(scene, "Door");
    EXPECT_EQ(door.asset->name, "Door 8x24");
    EXPECT_EQ(bounds(colliderOf(door)), (Box{10, 8, 18, 32}));
    EXPECT_EQ(std::pair(door.position, door.asset->frameSize()), std::pair(Vec2{10, 24}, Vec2{8, 8}));
}

TEST_F(LdtkImport, RepeatedAndSlicedArtCoversTheEntityOnce)
{
    for (const std::string type : {"6", "7"}) {
        const Scene scene = levelWith(entityLayer(R"({"__identifier": "Gate", "px": [2, 1], "width": 37, "height": 21,
            "__tile": {"tilesetUid": 1, "x": 16, "y": 0, "w": 16, "h": 16}, "defUid": )" +
                                                  type + "}"));
        double area = 0;
        for (const Sprite& sprite : scene.sprites) {
            const Vec2 size = sprite.asset->frameSize();
            area += sprite.asset->hasImage() ? size.x * size.y : 0;
            EXPECT_TRUE(sprite.position.x >= 2 && sprite.position.x + size.x <= 39 && sprite.position.y + size.y <= 22);
        }
        EXPECT_EQ(area, 37 * 21);
        EXPECT_EQ(bounds(colliderOf(named(scene, "Gate"))), (Box{2, 1, 39, 22}));
    }
}

TEST_F(LdtkImport, ExternalLevelsOpenWithTheirProjectOrAlone)
{
    const auto listed = [](const std::string& name) {
        return ldtkLevel(name, R"(, "externalRelPath": "cave/)" + name + R"(.ldtkl")", "");
    };
    const std::string content = ldtkProject(listed("A") + "," + listed("B"), "LinearHorizontal");
    text("cave.ldtk") = content;
    EXPECT_STREQ(openScene("/game/cave.ldtk", files()).error().cause.code, "ldtk-no-levels");

    const std::string level = text("cave/B.ldtkl") = ldtkLevel("B");
    EXPECT_EQ(named(project(content, {{"ldtk-missing-levels", "1"}}), "B Ground 0,0").position, (Vec2{80, 0}));
    EXPECT_EQ(project(level, {}, "cave/B.ldtkl").settings.level.layer, "dirt");
    EXPECT_EQ(std::ranges::count(orThrow(openScene("/game/cave/B.ldtkl", files())).sources, "/game/cave.ldtk"), 1);

    text("cave/A.ldtkl") = level.substr(0, 60);
    EXPECT_EQ(openScene("/game/cave.ldtk", files()).error().place.file, "/game/cave/A.ldtkl");

    contents.erase("/game/cave.ldtk");
    EXPECT_EQ(project(level, {{"ldtk-missing-project", ""}}, "cave/B.ldtkl").settings.level.layer, "Ground 1");
}

TEST_F(LdtkImport, FaultsAreNamedWithTheirKey)
{
    const std::string good = ldtkProject(
        ldtkLevel("A", "", intGrid("1,0,0,0,0,0", R"(, "autoLayerTiles": [{"px": [0, 0], "src": [0, 0], "f": 0}])")));
    for (const auto& [from, to, code, key] :
         std::vector<std::array<std::string, 4>>{{"1,0,0,0,0,0", "1,0", "ldtk-cell-count", "intGridCsv"},
                                                 {"1,0,0,0,0,0", "1,0,0,0,0,-2", "ldtk-bad-value", "intGridCsv"},
                                                 {R"("px": [0, 0])", R"("px": [0])", "ldtk-bad-value", "px"},
                                                 {R"("f": 0)", R"("f": "x")", "ldtk-bad-value", "f"},
                                                 {R"("pxWid": 48)", R"("pxWid": 1e30)", "out-of-range", "pxWid"},
                                                 {"1.5.3", "0.5.0", "ldtk-too-old", ""}}) {
        text("cave.ldtk") = replaced(good, from, to);
        const Result<LoadedScene> loaded = openScene("/game/cave.ldtk", files());
        ASSERT_FALSE(loaded) << to;
        EXPECT_EQ(std::pair(std::string(loaded.error().cause.code), loaded.error().place.key), std::pair(code, key));
    }
}

} // namespace
} // namespace graze
