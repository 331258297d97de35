#pragma once

#include "tiled_project.h"

#include <graze/experimental/sync.h>
#include <graze/experimental/tile_map.h>

#include <gmock/gmock.h>

namespace graze {

/// A map of 4 × 2 cells of 16 px on `cave.tsx`. Gid 2 has a shape, gid 3 `collides`, and gid 4 is of the `kind` ice.
class MapProject : public TiledProject {
protected:
    using Names = std::vector<std::string>;

    MapProject() { text("cave.tsx") = caveTileset; }

    static std::string tileLayer(const std::string& name, const std::string& cells)
    {
        return R"(<layer name=")" + name + R"(" width="4" height="2"><data encoding="csv">)" + cells +
               "</data></layer>";
    }

    static std::string group(const std::string& name, const std::string& layers)
    {
        return R"(<group name=")" + name + R"(">)" + layers + "</group>";
    }

    void draw(const std::string& layers, const std::string& tileset = R"(<tileset firstgid="1" source="cave.tsx"/>)")
    {
        text("map.tmx") = R"(<map width="4" height="2" tilewidth="16" tileheight="16">)" + tileset + layers + "</map>";
    }

    void start(const std::string& layers, const Names& solidLayers = {}, const Names& solidProperties = {})
    {
        draw(layers);
        scene = open("map.tmx");
        declare(solidLayers, solidProperties);
    }

    void declare(const Names& layers, const Names& properties = {})
    {
        const Result<void> declared = declareSolid(scene, layers, properties);
        ASSERT_TRUE(declared) << describe(declared.error());
    }

    /// As the editor does it.
    void drawOn(const std::string& asset, const Shape& shape)
    {
        const std::vector<Shared<Asset>> before = scene.assets;
        addShape(scene, asset, shape);
        settleTiles(scene, before);
    }

    void reopen() { scene = open("level.graze", orThrow(sceneText(scene, "/game", files()))); }

    /// Through a saved file. A second sync must find nothing to do.
    SyncedScene sync()
    {
        reopen();
        SyncedScene synced = orThrow(syncScene(scene, files()));
        scene = synced.scene;
        reopen();
        EXPECT_TRUE(orThrow(syncScene(scene, files())).scene == scene);
        return synced;
    }

    [[nodiscard]] const Sprite& sprite(const std::string& name) const
    {
        return scene.sprites[scene.find(name).value()];
    }

    [[nodiscard]] std::vector<Shape> shapesOn(const std::string& name) const
    {
        return shapesOf(scene, sprite(name).asset->name);
    }

    /// The sprites that fill their cell.
    [[nodiscard]] Names filled() const
    {
        Names names;
        for (const Sprite& each : scene.sprites) {
            if (!each.asset->solidCopyOf.empty()) {
                names.push_back(each.name);
            }
        }
        return names;
    }

    static constexpr const char* caveTileset =
        R"(<tileset name="cave" tilewidth="16" tileheight="16" tilecount="8" columns="4">
<image source="sheet.png" width="64" height="32"/>
<tile id="1"><objectgroup><object id="1" x="0" y="8" width="16" height="8"/></objectgroup></tile>
<tile id="2"><properties><property name="collides" type="bool" value="true"/></properties></tile>
<tile id="3"><properties><property name="collides" type="bool" value="false"/>
<property name="kind" value="ice"/></properties></tile>
</tileset>)";

    Scene scene;
};

} // namespace graze
