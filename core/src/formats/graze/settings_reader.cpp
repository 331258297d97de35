#include "formats/graze/settings_reader.h"

#include "formats/graze/source_reader.h"

#include <graze/experimental/lesson.h>
#include <graze/methods.h>

namespace graze {
namespace {

constexpr Cause notLayerPair{"not-a-layer-pair",
                             GRAZE_TEXT("Problem", "Expected two layer names, such as [\"hurt\", \"hurt\"].")};

constexpr Cause notSpritePair{
    "not-a-sprite-pair", GRAZE_TEXT("Problem", "Expected the names of two sprites, such as [\"ship\", \"rock\"].")};

Vec2 readPointWithin(FieldReader& in, double most)
{
    const Vec2 point = in.point();
    for (const double value : {point.x, point.y}) {
        if (!(std::abs(value) <= most)) {
            in.fail(outOfRange, {numberText(value), numberText(-most), numberText(most)});
        }
    }
    return point;
}

int readLayerNumber(FieldReader& in)
{
    const int number = in.integer();
    if (number < 1 || number > mostLayerNumber) {
        in.fail(outOfRange, {numberText(number), "1", numberText(mostLayerNumber)});
    }
    return number;
}

SavedExport readExport(FieldReader& in)
{
    using enum ExportKey;
    SavedExport saved;
    ExportOptions& options = saved.options;
    saved.kept = in.object<ExportKey>({exportKeys, bits(Format, Path)}, [&](ExportKey key) {
        switch (key) {
        case Format: saved.format = in.string(); break;
        case Path:
            saved.written = in.string();
            if (saved.written.empty()) {
                in.fail(emptyName);
            }
            break;
        case Asset: options.asset = in.text(); break;
        case Convex: options.convexVertices = in.integer(); break;
        case PixelsPerMeter: options.pixelsPerMeter = in.number(); break;
        case Template: options.templateFile = in.text(); break;
        case YUp: options.yUp = in.flag(); break;
        case PixelsPerUnit: options.pixelsPerUnit = in.number(); break;
        case Outlines: options.outlines = in.choice<ExportOptions::Outlines>(outlinesNames); break;
        case Layer: options.solidLayer = in.text(); break;
        case Body: options.body = in.text(); break;
        }
    });
    return saved;
}

MapLayer readMapLayer(FieldReader& in)
{
    using enum MapLayerKey;
    MapLayer layer;
    layer.kept = in.object<MapLayerKey>({mapLayerKeys}, [&](MapLayerKey key) {
        switch (key) {
        case Name: layer.name = in.text(); break;
        case Kind: layer.kind = in.choice<MapLayer::Kind>(mapLayerKinds); break;
        case Parent: layer.parent = in.integer(); break;
        case Visible: layer.visible = in.flag(); break;
        case Locked: layer.locked = in.flag(); break;
        case Solid: layer.solid = in.flag(); break;
        case Passable: layer.passable = in.flag(); break;
        }
    });
    return layer;
}

} // namespace

std::vector<LayerSettings> readLayers(FieldReader& in)
{
    std::vector<LayerSettings> layers;
    in.dictionary([&](const std::string& name) {
        LayerSettings& layer = layers.emplace_back(LayerSettings{.name = name});
        layer.kept = in.object<LayerKey>({layerKeys}, [&](LayerKey key) {
            switch (key) {
            case LayerKey::Number: layer.number = readLayerNumber(in); break;
            case LayerKey::Body: layer.body = in.choice<LayerSettings::Body>(bodyNames); break;
            case LayerKey::Color: layer.color = in.color(); break;
            }
        });
    });
    return layers;
}

WorldSize readWorld(FieldReader& in)
{
    WorldSize world;
    world.kept = in.object<WorldKey>(keysOfWorld, [&](WorldKey key) {
        switch (key) {
        case WorldKey::Width: world.width = in.number(); break;
        case WorldKey::Height: world.height = in.number(); break;
        case WorldKey::Origin: in.newer(world.origin, &FieldReader::point); break;
        }
    });
    return world;
}

PlaySettings readPlay(FieldReader& in)
{
    PlaySettings play;
    play.kept = in.object<PlayKey>({playKeys}, [&](PlayKey key) {
        switch (key) {
        case PlayKey::PauseOnHit: play.pauseOnHit = in.integer(); break;
        case PlayKey::EndWhenGone: play.endWhenGone = in.text(); break;
        case PlayKey::Continuous: play.continuous = in.flag(); break;
        }
    });
    return play;
}

Method readMethod(FieldReader& in)
{
    std::vector<std::string_view> ids;
    for (const MethodInfo& method : methods()) {
        ids.push_back(method.id);
    }
    return in.choice<Method>(ids);
}

std::pair<std::string, std::string> readLayerPair(FieldReader& in)
{
    std::vector<std::string> layers;
    if (in.peek() == JsonKind::Array) {
        in.list([&] { layers.emplace_back(in.text()); });
    } else {
        in.json().skip(); // What is no JSON at all has a better explanation.
    }
    if (layers.size() != 2) {
        in.fail(notLayerPair);
        return {};
    }
    return {layers[0], layers[1]};
}

std::vector<SavedExport> readExports(FieldReader& in)
{
    std::vector<SavedExport> exports;
    in.list([&] { exports.push_back(readExport(in)); });
    return exports;
}

TileMap readTileMap(FieldReader& in)
{
    using enum MapKey;
    TileMap map;
    map.kept = in.object<MapKey>({mapKeys, bits(Cell, Layers)}, [&](MapKey key) {
        switch (key) {
        case File: map.written = in.text(); break;
        case Hash: map.hash = readPrint(in); break;
        case Orientation: map.orientation = in.choice<TileMap::Orientation>(orientationNames); break;
        case Cell: map.cellSize = in.point(); break;
        case CellOutline: in.list([&] { map.cellOutline.push_back(in.point()); }); break;
        case StayHidden: map.stayHidden = readStrings(in); break;
        case StayLocked: map.stayLocked = readStrings(in); break;
        case SolidProperties: map.solidProperties = readStrings(in); break;
        case Layers: in.list([&] { map.layers.push_back(readMapLayer(in)); }); break;
        case ObjectHashes:
            in.dictionary([&](const std::string& name) { map.objectHashes[name] = readPrint(in); });
            break;
        }
    });
    return map;
}

LevelSettings readLevelSettings(FieldReader& in)
{
    LevelSettings level;
    level.kept = in.object<LevelKey>({levelKeys}, [&](LevelKey key) {
        switch (key) {
        case LevelKey::Layer: level.layer = in.string(); break;
        case LevelKey::Tolerance: level.tolerance = numberWithin(0, limits::coordinate)(in); break;
        case LevelKey::Body: level.body = in.string(); break;
        case LevelKey::Edge: level.edge = in.choice<LevelSettings::Edge>(levelEdgeNames); break;
        }
    });
    return level;
}

LabSettings readLabSettings(FieldReader& in)
{
    LabSettings lab;
    lab.kept = in.object<LabKey>({labKeys}, [&](LabKey key) {
        switch (key) {
        case LabKey::Pair:
            lab.pair = readStrings(in);
            if (!lab.pair.empty() && lab.pair.size() != 2) {
                in.fail(notSpritePair);
            }
            break;
        case LabKey::Algorithm: lab.algorithm = in.string(); break;
        case LabKey::From: lab.from = readPointWithin(in, limits::coordinate); break;
        case LabKey::Cast: lab.cast = in.string(); break;
        case LabKey::By: lab.by = readPointWithin(in, 2 * limits::coordinate); break;
        case LabKey::CellSize: lab.cellSize = numberWithin(0, limits::coordinate)(in); break;
        }
    });
    return lab;
}

Motion readMotion(FieldReader& in)
{
    Motion motion;
    motion.kept = in.object<MotionKey>(keysOfMotion, [&](MotionKey key) {
        switch (key) {
        case MotionKey::Velocity: motion.velocity = in.point(); break;
        case MotionKey::Steer: motion.steer = in.point(); break;
        case MotionKey::Walls: motion.walls = in.choice<Motion::Walls>(wallsNames); break;
        case MotionKey::WallStep: motion.wallStep = in.point(); break;
        case MotionKey::OnHit: motion.onHit = in.choice<Motion::OnHit>(onHitNames); break;
        case MotionKey::Guide: motion.guide = in.flag(); break;
        case MotionKey::Gravity: in.newer(motion.gravity, &FieldReader::point); break;
        case MotionKey::Jump: in.newer(motion.jump, numberWithin(0, limits::coordinate)); break;
        case MotionKey::Mass: in.newer(motion.mass, numberWithin(leastMass, limits::coordinate)); break;
        case MotionKey::Restitution: in.newer(motion.restitution, numberWithin(0, 1)); break;
        }
    });
    return motion;
}

Translations readTexts(FieldReader& in)
{
    Translations texts;
    if (in.peek() == JsonKind::Object) {
        in.dictionary([&](const std::string& language) { texts[language] = in.text(); });
    } else {
        texts[bareLanguage] = in.text();
    }
    return texts;
}

void resolvePaths(SceneSettings& settings, const std::string& folder, Input& input)
{
    const auto source = [&](const std::string& written) {
        std::string file = input.resolve(written, folder);
        input.noteSource(file);
        return file;
    };
    for (SavedExport& saved : settings.exports) {
        saved.path = input.resolve(saved.written, folder);
        if (std::string& file = saved.options.templateFile; !file.empty()) {
            file = source(file);
        }
    }
    if (!settings.answer->written.empty()) {
        LessonAnswer answer = *settings.answer;
        answer.task = input.resolve(answer.written, folder);
        settings.answer = std::move(answer);
    }
    if (!settings.map->written.empty()) {
        TileMap map = *settings.map;
        map.file = source(map.written);
        settings.map = std::move(map);
    }
}

} // namespace graze
