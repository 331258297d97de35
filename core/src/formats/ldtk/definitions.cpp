#include "formats/ldtk/definitions.h"

#include "base/text.h"
#include "formats/ldtk/values.h"

#include <graze/experimental/json_writer.h>

#include <algorithm>

namespace graze::ldtk {
namespace {

Tileset readTileset(const tiled::Node& node, tiled::Progress& progress)
{
    Tileset tileset{.name = node.text("identifier"),
                    .image = node.has("embedAtlas") ? "" : node.text("relPath"),
                    .isBuiltIn = node.has("embedAtlas"),
                    .tileSize = node.whole("tileGridSize", 16, 1, limits::imageSide)};
    for (const tiled::Node& tag : node.children("", "enumTags")) {
        const std::string name = tag.text("enumValueId");
        for (const Json id : tag.json()["tileIds"]) {
            progress.addBytes(2 * sizeof(Properties::value_type) + name.size());
            tileset.tiles[countOf(id, tag, "tileIds")][name] = "true";
        }
    }
    for (const tiled::Node& data : node.children("", "customData")) {
        tileset.tiles[data.whole("tileId", 0)]["custom_data"] = jsonString(data.text("data"));
    }
    return tileset;
}

LayerType readLayerType(const tiled::Node& node)
{
    LayerType type{.tilePivot = {node.number("tilePivotX", 0, 0, 1), node.number("tilePivotY", 0, 0, 1)},
                   .hasParallax = node.number("parallaxFactorX", 0) != 0 || node.number("parallaxFactorY", 0) != 0};
    std::map<int, std::string> groups;
    for (const tiled::Node& group : node.children("", "intGridValuesGroups")) {
        groups[group.whole("uid", 0)] = group.text("identifier");
    }
    int place = 0; // Before LDtk 0.8, a value was its place in the list.
    for (const tiled::Node& value : node.children("", "intGridValues")) {
        type.values[value.whole("value", ++place)] = {value.text("identifier"), groups[value.whole("groupUid", 0, -1)],
                                                      value.color("color").value_or(GridValue().color)};
    }
    return type;
}

EntityType::Fit fitNamed(const std::string& name)
{
    using enum EntityType::Fit;
    constexpr std::array<std::pair<std::string_view, EntityType::Fit>, 7> fits{{{"Stretch", Stretch},
                                                                                {"Cover", Cover},
                                                                                {"Crop", Cropped},
                                                                                {"FullSizeCropped", Cropped},
                                                                                {"FullSizeUncropped", Uncropped},
                                                                                {"Repeat", Repeat},
                                                                                {"NineSlice", NineSlice}}};
    const auto found = std::ranges::find_if(fits, [&](const auto& fit) { return equalsIgnoringCase(fit.first, name); });
    return found == fits.end() ? Inside : found->second;
}

EntityType readEntityType(const tiled::Node& node)
{
    EntityType type{.size = {node.number("width", 16, 0), node.number("height", 16, 0)},
                    .pivot = {node.number("pivotX", 0), node.number("pivotY", 0)},
                    .color = node.color("color").value_or(EntityType().color),
                    .isRound = equalsIgnoringCase(node.text("renderMode"), "Ellipse"),
                    .isHollow = node.flag("hollow", false),
                    .fit = fitNamed(node.text("tileRenderMode")),
                    .tileOpacity = node.number("tileOpacity", 1, 0, 1)};
    if (node.json()["nineSliceBorders"].size() > 0) {
        std::ranges::transform(numbersOf(node, "nineSliceBorders", 4, 0, limits::imageSide), type.borders.begin(),
                               [](double border) { return static_cast<int>(border); });
    }
    return type;
}

} // namespace

Definitions readDefinitions(const tiled::Node& node, tiled::Progress& progress)
{
    Definitions definitions;
    for (const tiled::Node& each : node.children("", "tilesets")) {
        definitions.tilesets[each.whole("uid", 0)] = readTileset(each, progress);
    }
    for (const tiled::Node& each : node.children("", "layers")) {
        definitions.layers[each.whole("uid", 0)] = readLayerType(each);
    }
    for (const tiled::Node& each : node.children("", "entities")) {
        definitions.entities[each.whole("uid", 0)] = readEntityType(each);
    }
    return definitions;
}

} // namespace graze::ldtk
