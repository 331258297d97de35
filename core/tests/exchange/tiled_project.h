#pragma once

#include "folder_test.h"

#include <graze/experimental/write_back.h>
#include <graze/formats.h>

#include <functional>

namespace graze {

/// Files in memory under `/game`. `sheet.png` has 4 × 2 tiles of 16 px, and any other picture is one tile.
class TiledProject : public testing::Test {
protected:
    using Colliders = std::vector<Collider>;

    std::map<std::string, std::string> contents{
        {"/game/sheet.png", "\x89PNG"}, {"/game/red.png", "\x89PNG"}, {"/game/blue.png", "\x89PNG"}};
    int sheetWidth = 64;

    [[nodiscard]] Files files() const
    {
        return memoryFiles(contents, [width = sheetWidth](const std::string& path) -> Result<Image> {
            Image image = path.ends_with("sheet.png") ? Image{width, 32, {}} : Image{16, 16, {}};
            image.pixels.assign(1UL * image.width * image.height, 0xFF336699);
            return image;
        });
    }

    std::string& text(const std::string& name) { return contents["/game/" + name]; }

    template <class T>
    static T orThrow(Result<T> result)
    {
        if (!result) {
            throw std::runtime_error(describe(result.error()));
        }
        return std::move(*result);
    }

    [[nodiscard]] Scene open(const std::string& name) const
    {
        return orThrow(openScene("/game/" + name, files())).scene;
    }

    [[nodiscard]] Scene open(const std::string& name, std::string content)
    {
        text(name) = std::move(content);
        return open(name);
    }

    /// Writes the shapes back, brings the scene up to date, and gives the warnings.
    Counts save(Scene& scene)
    {
        WriteBack result = orThrow(writeBackShapes(scene, files()));
        for (SourceEdit& edit : result.files) {
            EXPECT_EQ(contents[edit.path], edit.before);
            contents[edit.path] = std::move(edit.after);
        }
        scene = std::move(result.scene);
        return countsOf(result.warnings);
    }

    Counts exportTo(const std::string& name, const Scene& scene, const ExportOptions& options = {})
    {
        const Export result = orThrow(exportScene(scene, "/game/" + name, *exportFormatOf(name), options, files()));
        text(name) = std::get<std::string>(result.files.back().content);
        return countsOf(result.warnings);
    }

    static const Asset& assetOf(const Scene& scene, const std::string& name)
    {
        const auto found = std::ranges::find_if(scene.assets, [&](const auto& asset) { return asset->name == name; });
        if (found == scene.assets.end()) {
            throw std::runtime_error("No asset is named " + name);
        }
        return **found;
    }

    static void edit(Scene& scene, const std::string& name, const std::function<void(Colliders&)>& change)
    {
        static_cast<void>(assetOf(scene, name));
        editAssets(scene, [&](Asset asset) {
            if (asset.name == name) {
                Colliders colliders = *asset.colliders;
                change(colliders);
                asset.colliders = std::move(colliders);
            }
            return asset;
        });
    }

    static Collider colliderWith(const Shape& shape, const std::string& layer = "default")
    {
        Collider collider{.geometry = Polygon{}, .layer = layer};
        collider.setShape(shape, {});
        return collider;
    }

    static void addShape(Scene& scene, const std::string& name, const Shape& shape)
    {
        edit(scene, name, [&](Colliders& colliders) { colliders.push_back(colliderWith(shape)); });
    }

    static void setShape(Scene& scene, const std::string& name, std::size_t index, const Shape& shape)
    {
        edit(scene, name, [&](Colliders& colliders) { colliders.at(index).geometry = colliderWith(shape).geometry; });
    }

    static std::vector<Shape> shapesOf(const Scene& scene, const std::string& name, int frame = 0)
    {
        const Asset& asset = assetOf(scene, name);
        std::vector<Shape> shapes;
        for (const Collider& collider : *asset.colliders) {
            if (collider.existsOn(frame)) {
                shapes.push_back(collider.shape(asset.frameSize()));
            }
        }
        return shapes;
    }

    static std::string replaced(std::string text, const std::string& from, const std::string& to)
    {
        const std::size_t at = text.find(from);
        if (at == std::string::npos) {
            throw std::runtime_error("The text lacks " + from);
        }
        return text.replace(at, from.size(), to);
    }
};

/// As Tiled saves it, but for the comments, the quotes of one attribute and an element from the future.
inline const std::string caveXml = R"(<?xml version="1.0" encoding="UTF-8"?>
<!-- Drawn by <Ana> -->
<tileset version="1.10" tiledversion="1.10.2" name="cave" tilewidth="16" tileheight="16" tilecount="8" columns="4" objectalignment="center">
 <tileoffset x="0" y="6"/>
 <properties>
  <property name="music" type="file" value="sounds/drip.ogg"/>
 </properties>
 <image source="sheet.png" trans="ff00ff" width="64" height="32"/>
 <tile id="1" type="wall" probability="0.25">
  <properties>
   <property name="glow" type="color" value="#ff102030"/>
   <property name="speed" type="float" value="2"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="3" name='top &amp; side' type="solid" x="0" y="8.0" width="16" height="8">
    <properties>
     <property name="sound" type="file" value="thud.wav"/>
    </properties>
   </object>
   <!-- where the torch goes -->
   <object id="4" name="torch" x="8" y="2">
    <point/>
   </object>
   <object id="7" x="2" y="1">
    <polygon points="0,0 6,0 3,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="4" width="12" height="6">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="100"/>
   <frame tileid="7" duration="250"/>
  </animation>
 </tile>
 <lighting mode="a > b"/>
 <wangsets>
  <wangset name="moss" type="corner" tile="-1">
   <wangcolor name="" color="#00ff00" tile="-1" probability="0.5"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
)";

/// As Tiled saves it.
inline const std::string caveJson = R"({ "columns":4,
 "image":"sheet.png",
 "imageheight":32,
 "imagewidth":64,
 "margin":0,
 "name":"cave",
 "spacing":0,
 "tilecount":8,
 "tiledversion":"1.10.2",
 "tileheight":16,
 "tiles":[
        {
         "id":1,
         "objectgroup":
            {
             "draworder":"index",
             "id":2,
             "name":"",
             "objects":[
                    {
                     "height":8,
                     "id":3,
                     "name":"caf\u00e9",
                     "rotation":0,
                     "type":"solid",
                     "visible":true,
                     "width":16,
                     "x":0,
                     "y":8
                    }],
             "opacity":1,
             "type":"objectgroup",
             "visible":true,
             "x":0,
             "y":0
            }
        }, 
        {
         "id":5,
         "probability":0.5
        }],
 "tilewidth":16,
 "type":"tileset",
 "version":"1.10"
})";

} // namespace graze
