#include "formats/godot/nodes.h"

#include "formats/common/asset_list.h"
#include "formats/common/outlines.h"
#include "formats/common/spelling.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/cause.h>
#include <graze/experimental/names.h>

namespace graze {
namespace {

/// How far the drawn outline of a round plain shape may lie inside it, in pixels.
constexpr double fillTolerance = 0.05;

/// Makes it a plain property where all frames agree, and leaves it out where that is Godot's `usual` value.
void addPerFrame(GodotNode& node, const Asset& asset, GodotTrack track, const std::string& usual)
{
    const std::string first = track.valueOn(0);
    for (int frame = 1; frame < asset.frames; ++frame) {
        if (track.valueOn(frame) != first) {
            node.tracks.push_back(std::move(track));
            return;
        }
    }
    node.properties.emplace_back(track.property, first == usual ? "" : first);
}

/// Godot would repeat the image's edge where a region reaches past it.
FrameSource clippedSource(const Asset& asset, int frame)
{
    FrameSource source = asset.source(frame);
    const int across = std::max(0, asset.art->image->width - source.x);
    const int down = std::max(0, asset.art->image->height - source.y);
    const int height = std::min(source.height, source.turned ? across : down);
    const int width = std::min(source.width, source.turned ? down : across);
    source.offsetX += source.upsideDown ? source.width - width : 0;
    source.offsetY += source.turned != source.upsideDown ? source.height - height : 0;
    source.height = height;
    source.width = width;
    return source;
}

/// The columns and rows, if the frames are cells of an even grid over the whole image.
std::optional<std::pair<int, int>> evenGrid(const Asset& asset)
{
    const Image& image = *asset.art->image;
    const FrameSource first = asset.source(0);
    if (first.width < 1 || first.height < 1 || image.width % first.width != 0 || image.height % first.height != 0) {
        return std::nullopt;
    }
    const int columns = image.width / first.width;
    const int rows = image.height / first.height;
    for (int frame = 0; frame < asset.frames; ++frame) {
        const FrameSource cell{frame % columns * first.width, frame / columns * first.height, first.width,
                               first.height};
        if (frame >= columns * rows || asset.source(frame) != cell) {
            return std::nullopt;
        }
    }
    return std::pair(columns, rows);
}

/// The region of a frame that is stored turned starts at another corner of the picture, and is turned back about it.
void addRegion(GodotNode& node, const GodotFile& file, const Asset& asset)
{
    const auto region = [&](int frame) {
        const FrameSource source = clippedSource(asset, frame);
        return file.call("Rect2", joined({std::to_string(source.x), std::to_string(source.y),
                                          std::to_string(source.turned ? source.height : source.width),
                                          std::to_string(source.turned ? source.width : source.height)}));
    };
    const auto position = [&](int frame) {
        const FrameSource source = clippedSource(asset, frame);
        const int left = source.offsetX + (source.upsideDown ? source.width : 0);
        const int top = source.offsetY + (source.turned != source.upsideDown ? source.height : 0);
        const Vec2 stretch = asset.art->stretch;
        return file.vector(Vec2{left * stretch.x, top * stretch.y} - asset.pivotOrCenter());
    };
    const auto rotation = [&](int frame) {
        const FrameSource source = asset.source(frame);
        const int degrees = (source.upsideDown ? 180 : 0) - (source.turned ? 90 : 0);
        return degrees != 0 ? numberText(toRadians(degrees)) : "0.0";
    };
    const auto scale = [&](int frame) {
        const Vec2 stretch = asset.art->stretch;
        return file.vector(asset.source(frame).turned ? Vec2{stretch.y, stretch.x} : stretch);
    };
    node.properties.emplace_back("region_enabled", "true");
    addPerFrame(node, asset, {"region_rect", region}, "");
    addPerFrame(node, asset, {"position", position}, file.vector({}));
    addPerFrame(node, asset, {"rotation", rotation}, "0.0");
    addPerFrame(node, asset, {"scale", scale}, file.vector({1, 1}));
}

GodotNode pictureNode(const GodotFile& file, const Asset& asset, const std::string& name, const std::string& texture)
{
    GodotNode node{name, file.pick("Sprite", "Sprite2D"), "", {{"texture", texture}, {"centered", "false"}}, {}};
    const auto grid = evenGrid(asset);
    if (!grid) {
        addRegion(node, file, asset);
        return node;
    }
    const Vec2 stretch = asset.art->stretch;
    node.properties.emplace_back("position", file.vector(-asset.pivotOrCenter()));
    node.properties.emplace_back("scale", stretch == Vec2{1, 1} ? "" : file.vector(stretch));
    node.properties.emplace_back("hframes", grid->first > 1 ? std::to_string(grid->first) : "");
    node.properties.emplace_back("vframes", grid->second > 1 ? std::to_string(grid->second) : "");
    addPerFrame(node, asset, {"frame", [](int frame) { return std::to_string(frame); }}, "0");
    return node;
}

GodotNode fillNode(const GodotFile& file, const Asset& asset, const ExportedShape& exported, const std::string& name)
{
    GodotNode node{name, "Polygon2D", "", {{"polygon", file.points(flattened(exported.shape, fillTolerance))}}, {}};
    const Collider* collider = exported.collider;
    addPerFrame(node, asset, {"visible", [=](int frame) { return boolText(collider->existsOn(frame)); }}, "true");
    return node;
}

GodotProperties placedShape(GodotFile& file, const std::string& type, const GodotProperties& sizes, Vec2 center,
                            double degrees)
{
    return {{"position", center == Vec2{} ? "" : file.vector(center)},
            {"rotation", degrees == 0 ? "" : numberText(toRadians(degrees))},
            {"shape", file.resource(type, sizes)}};
}

GodotProperties shapeProperties(GodotFile& file, const Rect& rect)
{
    const Vec2 size{rect.width, rect.height};
    const GodotProperties sizes{{file.pick("extents", "size"), file.pick(file.vector(size / 2), file.vector(size))}};
    return placedShape(file, "RectangleShape2D", sizes, Vec2{rect.x, rect.y} + size / 2, rect.rotation);
}

GodotProperties shapeProperties(GodotFile& file, const Circle& circle)
{
    return placedShape(file, "CircleShape2D", {{"radius", numberText(circle.radius)}}, circle.center, 0);
}

/// Godot's capsule stands upright. Version 3 measures it between the centers of its caps, and 4 from tip to tip.
GodotProperties shapeProperties(GodotFile& file, const Capsule& capsule)
{
    const Vec2 spine = capsule.to - capsule.from;
    if (spine == Vec2{}) {
        return shapeProperties(file, Circle{capsule.from, capsule.radius});
    }
    const std::string height = file.pick(numberText(length(spine)), numberText(length(spine) + 2 * capsule.radius));
    return placedShape(file, "CapsuleShape2D", {{"radius", numberText(capsule.radius)}, {"height", height}},
                       capsule.from + spine / 2, angleOf(spine) - 90);
}

GodotProperties shapeProperties(GodotFile& file, const Polygon& polygon)
{
    return {{"polygon", file.points(polygon.points)}};
}

GodotNode shapeNode(GodotFile& file, const Asset& asset, const ExportedShape& exported, const std::string& area)
{
    const Collider* collider = exported.collider;
    GodotNode node;
    node.type = std::holds_alternative<Polygon>(exported.shape) ? "CollisionPolygon2D" : "CollisionShape2D";
    node.parent = area;
    node.properties = std::visit([&](const auto& shape) { return shapeProperties(file, shape); }, exported.shape);
    addPerFrame(node, asset, {"disabled", [=](int frame) { return boolText(!collider->existsOn(frame)); }}, "false");
    for (auto& entry : file.metadata({{"properties", propertiesOf(collider->kept)}})) {
        node.properties.push_back(std::move(entry));
    }
    return node;
}

} // namespace

std::string godotName(const std::string& text)
{
    return without(text, ".:@/\"%\\");
}

std::vector<GodotNode> godotNodes(GodotFile& file, const Asset& asset, const std::string& texture,
                                  const GodotLayers& layers, int convexVertices)
{
    std::vector<GodotNode> nodes;
    UniqueNames names;
    names.reserve("AnimationPlayer");
    if (!texture.empty()) {
        nodes.push_back(pictureNode(file, asset, names.take("Sprite"), texture));
    } else if (!asset.hasImage()) {
        for (const ExportedShape& shape : exportedShapes(asset, 0)) {
            nodes.push_back(fillNode(file, asset, shape, names.take("Fill")));
        }
    }
    std::map<std::string, std::string> areaOfLayer;
    UniqueNames shapeNames;
    for (const ExportedShape& shape : exportedShapes(asset, convexVertices)) {
        std::string& area = areaOfLayer[shape.collider->layer];
        if (area.empty()) {
            area = names.take(godotName(shape.collider->layer));
            const GodotLayer layer = layers.at(shape.collider->layer);
            const GodotProperties bits{{"collision_layer", std::to_string(layer.bit)},
                                       {"collision_mask", std::to_string(layer.mask)}};
            nodes.push_back({area, "Area2D", "", bits, {}});
        }
        nodes.push_back(shapeNode(file, asset, shape, area));
        nodes.back().name = shapeNames.take("Shape");
    }
    return nodes;
}

} // namespace graze
