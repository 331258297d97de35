#include "formats/graze/source_writer.h"
#include "formats/graze/value_writer.h"

namespace graze::writing {

void put(JsonWriter& out, const WorldSize& world)
{
    MemberWriter<WorldKey> object(out, keysOfWorld, world.kept);
    object.unless(WorldKey::Width, world.width, WorldSize().width);
    object.unless(WorldKey::Height, world.height, WorldSize().height);
    object.unless(WorldKey::Origin, world.origin);
    object.close();
}

void put(JsonWriter& out, const PlaySettings& play)
{
    MemberWriter<PlayKey> object(out, {playKeys}, play.kept);
    object.unless(PlayKey::PauseOnHit, play.pauseOnHit);
    object.unless(PlayKey::EndWhenGone, play.endWhenGone);
    object.unless(PlayKey::Continuous, play.continuous);
    object.close();
}

void put(JsonWriter& out, const std::vector<LayerSettings>& layers)
{
    out.object({}, JsonWriter::Layout::Lines);
    for (const LayerSettings& layer : layers) {
        MemberWriter<LayerKey> object(out.key(layer.name), {layerKeys}, layer.kept);
        object.ifSet(LayerKey::Number, layer.number);
        object.ifSet(LayerKey::Body, layer.body);
        object.ifSet(LayerKey::Color, layer.color);
        object.close();
    }
    out.end();
}

void put(JsonWriter& out, const LevelSettings& level)
{
    const LevelSettings usual;
    MemberWriter<LevelKey> object(out, {levelKeys}, level.kept);
    object.unless(LevelKey::Layer, level.layer, usual.layer);
    object.unless(LevelKey::Tolerance, level.tolerance, usual.tolerance);
    object.unless(LevelKey::Body, level.body);
    object.unless(LevelKey::Edge, levelEdgeNames.at(static_cast<std::size_t>(level.edge)), levelEdgeNames.front());
    object.close();
}

void put(JsonWriter& out, const LabSettings& lab)
{
    MemberWriter<LabKey> object(out, {labKeys}, lab.kept);
    object.unless(LabKey::Pair, lab.pair);
    object.unless(LabKey::Algorithm, lab.algorithm);
    object.ifSet(LabKey::From, lab.from);
    object.unless(LabKey::Cast, lab.cast);
    object.unless(LabKey::By, lab.by);
    object.unless(LabKey::CellSize, lab.cellSize);
    object.close();
}

void put(JsonWriter& out, const MapLayer& layer)
{
    MemberWriter<MapLayerKey> object(out, {mapLayerKeys}, layer.kept);
    object.always(MapLayerKey::Name, layer.name);
    object.unless<std::string_view>(MapLayerKey::Kind, mapLayerKinds.at(static_cast<std::size_t>(layer.kind)), "tiles");
    object.unless(MapLayerKey::Parent, layer.parent, -1);
    object.unless(MapLayerKey::Visible, layer.visible, true);
    object.unless(MapLayerKey::Locked, layer.locked);
    object.unless(MapLayerKey::Solid, layer.solid);
    object.unless(MapLayerKey::Passable, layer.passable);
    object.close();
}

void putMap(JsonWriter& out, const TileMap& map, std::string_view path)
{
    MemberWriter<MapKey> object(out, {mapKeys}, map.kept);
    object.unless(MapKey::File, path);
    object.unless(MapKey::Hash, printText(map.hash), "0");
    object.unless(MapKey::Orientation, orientationNames.at(static_cast<std::size_t>(map.orientation)),
                  orientationNames.front());
    object.always(MapKey::Cell, map.cellSize);
    object.unless(MapKey::CellOutline, map.cellOutline);
    object.unless(MapKey::SolidProperties, map.solidProperties);
    object.list(MapKey::Layers, map.layers, JsonWriter::Layout::Lines);
    if (!map.objectHashes.empty()) {
        object.start(MapKey::ObjectHashes).object({}, JsonWriter::Layout::Lines);
        for (const auto& [name, hash] : map.objectHashes) {
            out.key(name).value(printText(hash));
        }
        out.end();
    }
    object.unless(MapKey::StayHidden, map.stayHidden);
    object.unless(MapKey::StayLocked, map.stayLocked);
    object.close();
}

void putExport(JsonWriter& out, const SavedExport& saved, std::string_view path, std::string_view templatePath)
{
    const ExportOptions& options = saved.options;
    const ExportOptions usual;
    MemberWriter<ExportKey> object(out, {exportKeys}, saved.kept);
    object.always(ExportKey::Format, saved.format);
    object.always(ExportKey::Path, path);
    object.unless(ExportKey::Asset, options.asset);
    object.unless(ExportKey::Convex, options.convexVertices);
    object.unless(ExportKey::PixelsPerMeter, options.pixelsPerMeter);
    object.unless(ExportKey::Template, templatePath);
    object.unless(ExportKey::YUp, options.yUp);
    object.unless(ExportKey::PixelsPerUnit, options.pixelsPerUnit, usual.pixelsPerUnit);
    object.unless(ExportKey::Outlines, outlinesNames.at(static_cast<std::size_t>(options.outlines)),
                  outlinesNames.front());
    object.unless(ExportKey::Layer, options.solidLayer, usual.solidLayer);
    object.unless(ExportKey::Body, options.body);
    object.close();
}

} // namespace graze::writing
