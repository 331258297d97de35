#include "formats/common/asset_list.h"
#include "formats/common/spelling.h"
#include "formats/writers.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/json_writer.h>
#include <graze/experimental/paths.h>

#include <array>

namespace graze {
namespace {

std::string pointJson(Vec2 point)
{
    return "[" + pairText(point) + "]";
}

JsonFields geometryFields(const Rect& rect)
{
    return {{"type", "\"rect\""},
            {"x", numberText(rect.x)},
            {"y", numberText(rect.y)},
            {"width", numberText(rect.width)},
            {"height", numberText(rect.height)},
            {"rotation", numberText(rect.rotation)}};
}

JsonFields geometryFields(const Circle& circle)
{
    return {{"type", "\"circle\""},
            {"x", numberText(circle.center.x)},
            {"y", numberText(circle.center.y)},
            {"radius", numberText(circle.radius)}};
}

JsonFields geometryFields(const Capsule& capsule)
{
    return {{"type", "\"capsule\""},
            {"from", pointJson(capsule.from)},
            {"to", pointJson(capsule.to)},
            {"radius", numberText(capsule.radius)}};
}

JsonFields geometryFields(const Polygon& polygon)
{
    std::vector<std::string> points;
    for (const Vec2 point : polygon.points) {
        points.push_back(pointJson(point));
    }
    return {{"type", "\"polygon\""}, {"points", jsonArray(points)}};
}

std::string shapeJson(const ExportedShape& exported)
{
    JsonFields fields = std::visit([](const auto& shape) { return geometryFields(shape); }, exported.shape);
    fields.emplace_back("layer", jsonString(exported.collider->layer));
    fields.emplace_back("collider", std::to_string(exported.index));
    fields.emplace_back("properties", propertiesOf(exported.collider->kept));
    return jsonObject(fields);
}

std::string sourceJson(const FrameSource& source)
{
    const bool trimmed = source.offsetX != 0 || source.offsetY != 0;
    return jsonObject(
        {{"x", std::to_string(source.x)},
         {"y", std::to_string(source.y)},
         {"width", std::to_string(source.width)},
         {"height", std::to_string(source.height)},
         {"offset", trimmed ? jsonArray({std::to_string(source.offsetX), std::to_string(source.offsetY)}) : ""},
         {"turned", source.turned ? "true" : ""}});
}

std::string frameJson(const Asset& asset, int frame, const std::vector<ExportedShape>& shapes)
{
    std::vector<std::string> colliders;
    for (const ExportedShape& shape : shapes) {
        if (shape.collider->existsOn(frame)) {
            colliders.push_back(shapeJson(shape));
        }
    }
    const std::vector<double>& durations = asset.art->durations;
    return jsonObject({{"source", asset.hasImage() ? sourceJson(asset.source(frame)) : ""},
                       {"duration", durations.empty() ? "" : numberText(durations[frame])},
                       {"colliders", jsonLines(colliders, 3)}});
}

std::string clipJson(const Clip& clip)
{
    constexpr std::array directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
    return jsonObject({{"name", jsonString(clip.name)},
                       {"first", std::to_string(clip.first)},
                       {"last", std::to_string(clip.last)},
                       {"direction", jsonString(directions[static_cast<std::size_t>(clip.direction)])},
                       {"repeat", std::to_string(clip.repeat)}});
}

std::string assetJson(const NamedAsset& named, const ExportRequest& request)
{
    const Asset& asset = *named.asset;
    const std::vector<ExportedShape> shapes = exportedShapes(asset, request.options.convexVertices);
    std::vector<std::string> frames(asset.frames);
    for (int frame = 0; frame < asset.frames; ++frame) {
        frames[frame] = frameJson(asset, frame, shapes);
    }
    std::vector<std::string> clips;
    for (const Clip& clip : asset.art->animations) {
        clips.push_back(clipJson(clip));
    }
    return jsonObject({{"name", jsonString(named.name)},
                       {"image", asset.hasImage() ? jsonString(request.pathTo(asset.art->file)) : ""},
                       {"width", numberText(asset.frameSize().x)},
                       {"height", numberText(asset.frameSize().y)},
                       {"pivot", pointJson(asset.pivotOrCenter())},
                       {"stretch", asset.art->stretch == Vec2{1, 1} ? "" : pointJson(asset.art->stretch)},
                       {"properties", propertiesOf(asset.kept)},
                       {"animations", jsonLines(clips, 2)},
                       {"frames", jsonLines(frames, 2)}});
}

std::string spriteJson(const Sprite& sprite, const std::string& assetName)
{
    const Vec2 anchor = sprite.placement().anchor();
    return jsonObject({{"name", jsonString(sprite.name)},
                       {"asset", jsonString(assetName)},
                       {"frame", std::to_string(sprite.frame)},
                       {"x", numberText(anchor.x)},
                       {"y", numberText(anchor.y)},
                       {"rotation", numberText(sprite.rotation)},
                       {"scale", numberText(sprite.scale)},
                       {"flip_x", boolText(sprite.flipX)},
                       {"flip_y", boolText(sprite.flipY)},
                       {"properties", propertiesOf(sprite.kept)}});
}

} // namespace

Result<Export> exportColliderJson(const ExportRequest& request)
{
    const Scene& scene = request.scene;
    const AssetList list = listAssets(scene);
    std::vector<std::string> assets;
    for (const NamedAsset& named : list.assets) {
        assets.push_back(assetJson(named, request));
    }
    std::vector<std::string> sprites(scene.sprites.size());
    for (std::size_t id = 0; id < sprites.size(); ++id) {
        sprites[id] = spriteJson(scene.sprites[id], list.assets[list.ofSprite[id]].name);
    }
    std::string text = jsonObject({{"format", "\"graze-colliders\""},
                                   {"version", "1"},
                                   {"ignore", ignoredLayersJson(scene.settings)},
                                   {"properties", propertiesOf(scene.settings.kept)},
                                   {"assets", jsonLines(assets, 1)},
                                   {"sprites", jsonLines(sprites, 1)}}) +
                       "\n";
    return Export{.files = {{request.path, std::move(text)}}};
}

} // namespace graze
