// Checks on other people's real files, which are not in the repository. GRAZE_SAMPLES names their folder.
#include "analysis/checked_polygons.h"
#include "io/image_files.h"
#include "tests/exchange/real_tiled.h"

#include <graze/experimental/level.h>
#include <graze/files.h>

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace graze::app {
namespace {

std::string samplePath(const std::string& name)
{
    return QDir(qEnvironmentVariable("GRAZE_SAMPLES")).absolutePath().toStdString() + '/' + name;
}

/// A JSON map with nothing but its tiles and tile objects.
QByteArray tilesOnly(const QByteArray& json)
{
    QJsonObject map = QJsonDocument::fromJson(json).object();
    QJsonArray layers;
    for (const QJsonValue value : map["layers"].toArray()) {
        QJsonObject layer = value.toObject();
        QJsonArray tiles;
        for (const QJsonValue object : layer["objects"].toArray()) {
            if (object.toObject().contains("gid")) {
                tiles.append(object);
            }
        }
        layer["objects"] = tiles;
        if (layer["type"] != "imagelayer") {
            layers.append(layer);
        }
    }
    map["layers"] = layers;
    return QJsonDocument(map).toJson();
}

QStringList mapsIn(const std::string& folder)
{
    QStringList found;
    QDirIterator maps(QString::fromStdString(samplePath(folder)), {"*.tmx"}, QDir::Files, QDirIterator::Subdirectories);
    while (maps.hasNext()) {
        found << maps.next();
    }
    EXPECT_FALSE(found.isEmpty()) << folder;
    return found;
}

TEST_F(RealTiled, DrawsEachSampleAsWeDrawItsImport)
{
    for (const QString& map : mapsIn("tiled") + mapsIn("isometric")) {
        Scene scene = open(map);
        // Each program has its own way to show a shape or a lost picture, so Tiled gets the map without them.
        // An image layer would also move the edges of Tiled's picture.
        std::erase_if(scene.sprites, [&](const Sprite& sprite) {
            return !sprite.asset->art->image ||
                   scene.settings.map->layers.at(sprite.mapLayer).kind == MapLayer::Kind::Image;
        });
        run("tiled", {"--export-map", "json", "--embed-tilesets", "--detach-templates", map, "sample.tmj"});
        QFile file(path("sample.tmj"));
        ASSERT_TRUE(file.open(QIODevice::ReadOnly));
        write("art only.tmj", tilesOnly(file.readAll()));
        EXPECT_LT(mismatch(tiledsPicture("art only.tmj"), artOf(scene)), allowedMismatch) << map.toStdString();
    }
}

TEST(RealLdtk, TheSolidIsAsLargeAsItsCells)
{
    for (const auto& [name, layer, cells] : {std::tuple("ldtk/Typical_2D_platformer_example.ldtk", "dirt+stone", 2056),
                                             std::tuple("ldtk/SeparateLevelFiles.ldtk", "walls", 51)}) {
        const Scene scene = openScene(samplePath(name), programFiles()).value().scene;
        EXPECT_EQ(scene.settings.level.layer, layer);
        const LevelCheck check = checkLevel(scene, scene.settings.level).value();
        EXPECT_EQ(check.solid.area, cells * 16 * 16) << name;
        EXPECT_TRUE(check.findings.empty()) << name;
        EXPECT_TRUE(parseScene(sceneText(scene, ""), "").value().scene == scene) << name;
    }
}

TEST(RealSheets, OpenWithEverySpriteApartAndSaveWithoutLoss)
{
    for (const auto& [name, assets] :
         std::vector<std::pair<std::string, std::size_t>>{{"aseprite/man.json", 1},
                                                          {"aseprite/faces.json", 6},
                                                          {"aseprite/kayahr.aseprite.json", 1},
                                                          {"aseprite/complex-array/complex.aseprite.json", 1},
                                                          {"aseprite/complex-hash/complex.aseprite.json", 1},
                                                          {"atlas/building1.json", 2},
                                                          {"atlas/texture.json", 14},
                                                          {"atlas/spritesheet_stone.xml", 55},
                                                          {"atlas/starling/atlas.xml", 10}}) {
        const Scene scene = loadScene(samplePath(name), decodeImage).value().scene;
        EXPECT_EQ(scene.assets.size(), assets) << name;
        EXPECT_TRUE(parseScene(sceneText(scene, ""), "").value().scene == scene) << name;
        std::vector<Shape> frames;
        for (const Sprite& sprite : scene.sprites) {
            EXPECT_TRUE(sprite.asset->art->image) << name;
            const Vec2 size = sprite.asset->frameSize();
            const Rect frame{sprite.position.x, sprite.position.y, size.x, size.y};
            for (const Shape& other : frames) {
                EXPECT_EQ(collide(other, frame).relation(), Relation::Apart) << name;
            }
            frames.emplace_back(frame);
        }
    }
}

TEST(RealSprites, NeedFarFewerVerticesThanDouglasPeuckerGives)
{
    int vertices = 0;
    for (const std::string& name : disk::list(samplePath("sprites"))) {
        const Asset asset = test::assetOf(decodeImage(samplePath("sprites/" + name)).value());
        for (const double tolerance : {1, 2, 4}) {
            SCOPED_TRACE(name + " at " + std::to_string(tolerance));
            vertices += test::checkedPolygons(asset, tolerance, 1).vertexCount();
        }
    }
    const int douglasPeucker = 1536;
    EXPECT_GT(vertices, 0);
    EXPECT_LE(vertices, 0.62 * douglasPeucker);
}

TEST(RealAtlases, TurnedAndTrimmedFramesLineUp)
{
    const auto onlyAsset = [](const std::string& name) {
        const LoadedScene loaded = openScene(samplePath(name), programFiles()).value();
        EXPECT_TRUE(loaded.warnings.empty()) << name;
        EXPECT_EQ(loaded.scene.assets.size(), 1U) << name;
        return *loaded.scene.assets.at(0);
    };
    EXPECT_EQ(onlyAsset("plist/explosion.plist").frames, 35);

    // Only her arm moves, so her feet are the same in every frame, turned or not.
    const Asset fighter = onlyAsset("libgdx/libgdx-packed.atlas");
    ASSERT_EQ(fighter.frames, 5);
    const Image first = frameImage(fighter, 0);
    for (int frame = 1; frame < fighter.frames; ++frame) {
        const Image other = frameImage(fighter, frame);
        int differing = 0;
        for (std::size_t i = first.pixels.size() * 4 / 5; i < first.pixels.size(); ++i) {
            differing += first.pixels[i] >> 31 != other.pixels[i] >> 31 ? 1 : 0;
        }
        EXPECT_LT(differing, 10) << frame;
    }
}

} // namespace
} // namespace graze::app
