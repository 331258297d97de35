#include "formats/ldtk/levels.h"

#include "base/text.h"
#include "formats/common/outlines.h"
#include "formats/ldtk/values.h"
#include "formats/tiled/properties.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/json_writer.h>
#include <graze/experimental/paths.h>

#include <algorithm>

namespace graze::ldtk {
namespace {

constexpr Cause wrongCellCount{"ldtk-cell-count",
                               GRAZE_TEXT("Problem", "The IntGrid layer holds %1 cells, but its size needs %2.")};

template <class T>
const T* definitionOf(const std::map<int, T>& definitions, const tiled::Node& node, std::string_view key)
{
    const auto found = definitions.find(node.whole(key, -1, -1));
    return found == definitions.end() ? nullptr : &found->second;
}

/// Its fields, and its `iid`, by which other fields refer to it.
Properties fieldsOf(const tiled::Node& owner)
{
    Properties properties;
    for (const tiled::Node& field : owner.children("", "fieldInstances")) {
        const Json value = field.json()["__value"];
        properties[field.text("__identifier")] = value ? value.json() : "null";
    }
    if (const std::string iid = owner.text("iid"); !iid.empty()) {
        properties.try_emplace("iid", jsonString(iid));
    }
    return properties;
}

class LayerReader {
public:
    LayerReader(const tiled::Node& node, const Definitions& definitions, tiled::Progress& progress)
        : m_node(node), m_definitions(definitions), m_progress(progress)
    {
    }

    Layer read(Layer::Kind kind)
    {
        m_layer = {.name = m_node.text("__identifier"),
                   .kind = kind,
                   .type = definitionOf(m_definitions.layers, m_node, "layerDefUid"),
                   .cellSize = m_node.whole("__gridSize", 16, 1, limits::coordinate),
                   .offset = {m_node.number("__pxTotalOffsetX", 0), m_node.number("__pxTotalOffsetY", 0)},
                   .opacity = m_node.number("__opacity", 1, 0, 1),
                   .visible = m_node.flag("visible", true)};
        if (kind == Layer::Kind::IntGrid) {
            readCells();
        }
        readTiles("autoLayerTiles", {});
        readTiles("gridTiles", m_layer.type != nullptr ? m_layer.type->tilePivot : Vec2{});
        for (const tiled::Node& entity : m_node.children("", "entityInstances")) {
            readEntity(entity);
        }
        return std::move(m_layer);
    }

private:
    void readCells()
    {
        const int columns = m_node.whole("__cWid", 1, 1, limits::coordinate);
        const auto size = static_cast<std::size_t>(columns) * m_node.whole("__cHei", 1, 1, limits::coordinate);
        const auto add = [&](int index, int value) {
            if (value != 0) {
                m_progress.addSprites(1);
                m_layer.cells.push_back({index % columns, index / columns, value});
            }
        };
        const Json list = m_node.json()["intGridCsv"];
        if (!list) { // Before LDtk 0.8, only the filled cells were listed, and their values counted from 0.
            for (const tiled::Node& cell : m_node.children("", "intGrid")) {
                add(cell.whole("coordId", 0, 0, std::min(1e9, size - 1.0)), cell.whole("v", 0, -1) + 1);
            }
            return;
        }
        if (list.size() != size) {
            m_node.refuse(wrongCellCount, {std::to_string(list.size()), std::to_string(size)}, "intGridCsv");
        }
        int index = 0;
        for (const Json item : list) {
            add(index++, countOf(item, m_node, "intGridCsv"));
        }
    }

    void readTiles(std::string_view key, Vec2 pivot)
    {
        const Tileset* tileset = definitionOf(m_definitions.tilesets, m_node, "__tilesetDefUid");
        const int size = tileset != nullptr ? tileset->tileSize : m_layer.cellSize;
        const double spare = m_layer.cellSize - size;
        for (const tiled::Node& node : m_node.children("", key)) {
            m_progress.addSprites(1);
            const int flips = node.whole("f", 0, 0, 3);
            const Vec2 source = pointOf(node, "src");
            Tile tile{.art = {source.x < 0 || source.y < 0 ? nullptr : tileset,
                              {static_cast<int>(source.x), static_cast<int>(source.y), size, size}},
                      .id = node.whole("t", 0, -1),
                      .flipX = (flips & 1) != 0,
                      .flipY = (flips & 2) != 0,
                      .opacity = node.number("a", 1, 0, 1)};
            // A flip mirrors a tile within its cell.
            tile.position = pointOf(node, "px") +
                            Vec2{tile.flipX ? 1 - pivot.x : pivot.x, tile.flipY ? 1 - pivot.y : pivot.y} * spare;
            m_layer.tiles.push_back(std::move(tile));
        }
    }

    [[nodiscard]] std::optional<Cutout> cutoutOf(const tiled::Node& node) const
    {
        const auto pixels = [&](std::string_view key) { return node.whole(key, 0, 0, limits::imageSide); };
        // Before LDtk 1.0, the four numbers were a list.
        const FrameSource source =
            partOf(node, "srcRect").value_or(FrameSource{pixels("x"), pixels("y"), pixels("w"), pixels("h")});
        if (source.width == 0 || source.height == 0) {
            return std::nullopt;
        }
        return Cutout{definitionOf(m_definitions.tilesets, node, "tilesetUid"), source};
    }

    void readEntity(const tiled::Node& node)
    {
        m_progress.addSprites(1);
        const EntityType* defined = definitionOf(m_definitions.entities, node, "defUid");
        Entity entity{.name = node.text("__identifier"),
                      .type = defined != nullptr ? *defined : EntityType(),
                      .position = pointOf(node, "px"),
                      .art = cutoutOf(node.child("__tile")),
                      .properties = fieldsOf(node)};
        EntityType& type = entity.type;
        type.size = {std::max(node.number("width", type.size.x, 0), 1.0),
                     std::max(node.number("height", type.size.y, 0), 1.0)};
        entity.isResized = defined != nullptr && type.size != defined->size;
        type.pivot = node.has("__pivot") ? pointOf(node, "__pivot") : type.pivot;
        type.color = node.color("__smartColor").value_or(type.color);
        entity.properties.try_emplace("class", jsonString(entity.name));
        if (const Json tags = node.json()["__tags"]; tags.size() > 0) {
            entity.properties.try_emplace("tags", tags.json());
        }
        m_layer.entities.push_back(std::move(entity));
    }

    const tiled::Node& m_node;
    const Definitions& m_definitions;
    tiled::Progress& m_progress;
    Layer m_layer;
};

std::optional<Layer::Kind> kindOfLayer(const tiled::Node& node)
{
    const std::string type = lowerAscii(node.text("__type"));
    if (type == "tiles" || type == "autolayer") {
        return Layer::Kind::Tiles;
    }
    if (type == "intgrid") {
        return Layer::Kind::IntGrid;
    }
    return type == "entities" ? std::optional(Layer::Kind::Entities) : std::nullopt;
}

/// A rule may stamp tiles beyond the level's edge, where LDtk does not show them and the next level may lie.
void dropTilesOutside(Layer& layer, Vec2 levelSize)
{
    std::erase_if(layer.tiles, [&](const Tile& tile) {
        const Vec2 corner = layer.offset + tile.position;
        return corner.x >= levelSize.x || corner.y >= levelSize.y || corner.x + tile.art.source.width <= 0 ||
               corner.y + tile.art.source.height <= 0;
    });
}

std::optional<Background> backgroundOf(const tiled::Node& level, Vec2 levelSize)
{
    Background background{.image = level.text("bgRelPath"),
                          .box = {0, 0, levelSize.x, levelSize.y},
                          .repeats = equalsIgnoringCase(level.text("bgPos"), "Repeat"),
                          .pivot = {level.number("bgPivotX", 0.5, 0, 1), level.number("bgPivotY", 0.5, 0, 1)}};
    const tiled::Node place = level.child("__bgPos");
    const std::optional<FrameSource> source = partOf(place, "cropRect");
    if (background.image.empty() || !source) {
        return std::nullopt;
    }
    background.source = *source;
    if (!background.repeats) {
        const std::vector<double> crop = numbersOf(place, "cropRect", 4);
        const Vec2 corner = pointOf(place, "topLeftPx");
        const Vec2 size = stretched(Vec2{crop[2], crop[3]}, pointOf(place, "scale"));
        background.box = {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
    }
    return background;
}

} // namespace

Level readLevel(const tiled::Node& node, const Definitions& definitions, tiled::Progress& progress)
{
    node.require("pxWid");
    node.require("pxHei");
    Level level{.name = node.text("identifier"),
                .position = {node.number("worldX", 0), node.number("worldY", 0)},
                .size = {node.number("pxWid", 1, 1), node.number("pxHei", 1, 1)},
                .depth = node.whole("worldDepth", 0, -1e9),
                .properties = fieldsOf(node)};
    level.background = backgroundOf(node, level.size);
    if (const std::optional<Color> color = node.color("__bgColor")) {
        level.properties.try_emplace("background_color", jsonString(colorText(*color)));
    }
    for (const tiled::Node& layer : node.children("", "layerInstances")) {
        if (const std::optional<Layer::Kind> kind = kindOfLayer(layer)) {
            level.layers.push_back(LayerReader(layer, definitions, progress).read(*kind));
        } else {
            progress.note(tiled::layerSkipped, excerpt(layer.text("__identifier")));
        }
    }
    for (Layer& layer : level.layers) {
        dropTilesOutside(layer, level.size);
    }
    std::ranges::reverse(level.layers); // LDtk lists the top one first.
    return level;
}

Definitions definitionsShownIn(const tiled::Node& level)
{
    Definitions definitions;
    for (const tiled::Node& layer : level.children("", "layerInstances")) {
        if (const std::string image = layer.text("__tilesetRelPath"); !image.empty()) {
            definitions.tilesets[layer.whole("__tilesetDefUid", 0)] = {
                .name = stemOf(image), .image = image, .tileSize = layer.whole("__gridSize", 16, 1, limits::imageSide)};
        }
    }
    return definitions;
}

} // namespace graze::ldtk
