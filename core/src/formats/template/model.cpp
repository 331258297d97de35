#include "formats/template/model.h"

#include "formats/engines/bodies.h"
#include "formats/graze/scene_keys.h"
#include "formats/template/data_values.h"
#include "formats/template/escapes.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/timing.h>
#include <graze/limits.h>

#include <algorithm>
#include <numeric>

namespace graze {
namespace {

using Value = TemplateValue;

Value numberOrNone(const std::optional<double>& number)
{
    return number ? Value::ofNumber(*number) : Value::none();
}

template <class Items>
std::vector<std::string> identifiersOfNamed(const Items& items)
{
    std::vector<std::string> names(items.size());
    std::ranges::transform(items, names.begin(), [](const auto& item) { return item.name; });
    return identifiersFor(names);
}

/// Without a frame, all `count`.
std::vector<int> partsOnFrame(const FrameLists& lists, std::size_t count, std::optional<int> frame)
{
    if (frame) {
        return lists.on(*frame);
    }
    std::vector<int> all(count);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

Value framesOfPart(const std::optional<std::vector<int>>& frames, int count)
{
    return frames ? Value::ofEach("frame", *frames, Value::ofNumber)
                  : Value::ofList("frame", count, [](std::size_t frame) { return Value::ofNumber(frame); });
}

Value sourceValue(const Asset& asset, int frame)
{
    if (!asset.hasImage()) {
        return Value::none();
    }
    const FrameSource source = asset.source(frame);
    return Value::ofRecord({{"x", Value::ofNumber(source.x)},
                            {"y", Value::ofNumber(source.y)},
                            {"width", Value::ofNumber(source.width)},
                            {"height", Value::ofNumber(source.height)},
                            {"offset_x", Value::ofNumber(source.offsetX)},
                            {"offset_y", Value::ofNumber(source.offsetY)},
                            {"turned", Value::ofFlag(source.turned)},
                            {"upside_down", Value::ofFlag(source.upsideDown)}});
}

} // namespace

TemplateModel::TemplateModel(const ExportRequest& request, const ExportLayers& layers, SidePictures& pictures)
    : m_request(request), m_pictures(pictures), m_space(request.options), m_list(listAssets(request.scene))
{
    addLayers(layers);
    m_assets.reserve(m_list.assets.size());
    for (const std::string& id : identifiersOfNamed(m_list.assets)) {
        m_request.stopIfCancelled();
        addAsset(m_list.assets[m_assets.size()], id);
    }
}

Value TemplateModel::scene() const
{
    const Scene& scene = m_request.scene;
    const Box world = scene.settings.world.box();
    const std::string stem = stemOf(m_request.path);
    const auto pairValue = [](const std::pair<std::string, std::string>& pair) {
        return Value::ofRecord({{"a", Value::ofText(pair.first)}, {"b", Value::ofText(pair.second)}});
    };
    return Value::ofRecord(withDataFields(
        {{"file",
          Value::ofNamedRecord({{"name", Value::ofText(stem)}, {"id", Value::ofText(identifiersFor({stem})[0])}})},
         {"y_up", Value::ofFlag(m_space.isYUp())},
         {"pixels_per_unit", Value::ofNumber(m_request.options.pixelsPerUnit)},
         {"world", Value::ofRecord({{"x", m_space.length(world.left)},
                                    {"y", m_space.y(m_space.isYUp() ? world.bottom : world.top)},
                                    {"width", m_space.length(world.width())},
                                    {"height", m_space.length(world.height())}})},
         {"layers", Value::ofEach("layer", m_layers, std::identity())},
         {"ignore", Value::ofEach("pair", scene.settings.ignore, pairValue)},
         {"assets", Value::ofList("asset", m_assets.size(), [this](std::size_t i) { return m_assets[i].value; })},
         {"sprites", Value::ofList("sprite", scene.sprites.size(), [this](std::size_t id) { return sprite(id); })}},
        scene.settings.kept));
}

void TemplateModel::addLayers(const ExportLayers& layers)
{
    for (const std::string& id : identifiersOfNamed(layers.all())) {
        const EngineLayer& layer = layers.all()[m_layers.size()];
        const std::string_view body = layer.body ? bodyNames[static_cast<std::size_t>(*layer.body)] : "";
        std::vector<std::string> hit;
        for (const EngineLayer& other : layers.all()) {
            if (!m_request.scene.settings.ignores(layer.name, other.name)) {
                hit.push_back(other.name);
            }
        }
        const auto layerNamed = [this](const std::string& name) { return m_layerNamed.at(name); };
        m_layers.push_back(Value::ofNamedRecord({{"name", Value::ofText(layer.name)},
                                                 {"id", Value::ofText(id)},
                                                 {"number", Value::ofNumber(layer.number)},
                                                 {"bit", Value::ofNumber(layer.bit())},
                                                 {"mask", Value::ofNumber(layer.mask)},
                                                 {"hits", Value::ofEach("other", std::move(hit), layerNamed)},
                                                 {"body", Value::ofText(std::string(body))},
                                                 {"sensor", Value::ofFlag(isSensorLayer(layer))}}));
        m_layerNamed[layer.name] = m_layers.back();
    }
}

void TemplateModel::addAsset(const NamedAsset& named, const std::string& id)
{
    const Asset& asset = *named.asset;
    AssetEntry& entry = m_assets.emplace_back(AssetEntry{&asset});
    entry.collidersByFrame = FrameLists(asset.collidersOrDefault());
    entry.pointsByFrame = FrameLists(*asset.points);
    ExportOptions cut = m_request.options;
    cut.convexVertices = cut.convexVertices > 0 ? cut.convexVertices : static_cast<int>(limits::polygonPoints);
    for (const Collider& collider : asset.collidersOrDefault()) {
        m_request.stopIfCancelled();
        entry.pieces.push_back(exportedPieces(collider.shape(asset.frameSize()), cut));
    }
    for (const std::string& clipId : identifiersOfNamed(asset.art->animations)) {
        entry.animations.push_back(animation(entry, asset.art->animations[entry.animations.size()], clipId));
    }
    const Vec2 size = asset.frameSize();
    const Vec2 pivot{asset.pivotOrCenter().x,
                     m_space.isYUp() ? size.y - asset.pivotOrCenter().y : asset.pivotOrCenter().y};
    entry.value = Value::ofNamedRecord(withDataFields(
        {{"name", Value::ofText(named.name)},
         {"id", Value::ofText(id)},
         {"index", Value::ofNumber(m_assets.size() - 1)},
         {"image", picture(asset)},
         {"width", m_space.length(size.x)},
         {"height", m_space.length(size.y)},
         {"pivot", Value::ofRecord({{"x", m_space.length(pivot.x)}, {"y", m_space.length(pivot.y)}})},
         {"anchor",
          Value::ofRecord({{"x", Value::ofNumber(pivot.x / size.x)}, {"y", Value::ofNumber(pivot.y / size.y)}})},
         {"stretch", Value::ofRecord(
                         {{"x", Value::ofNumber(asset.art->stretch.x)}, {"y", Value::ofNumber(asset.art->stretch.y)}})},
         {"frames", Value::ofList("frame", asset.frames,
                                  [this, &entry](std::size_t i) { return frame(entry, static_cast<int>(i)); })},
         {"animations", Value::ofEach("animation", entry.animations, std::identity())},
         {"colliders", colliders(entry, std::nullopt)},
         {"points", points(entry, std::nullopt)}},
        asset.kept));
}

Value TemplateModel::picture(const Asset& asset) const
{
    if (!asset.hasImage()) {
        return Value::none();
    }
    const Image* image = asset.art->image.get();
    const bool isKeyed = image != nullptr && asset.art->colorKey;
    const auto pathText = [this, &asset, isKeyed] {
        return m_request.pathTo(isKeyed ? m_pictures.sheet(asset) : m_pictures.fileOrSheet(asset));
    };
    return Value::ofNamedRecord({{"path", Value{.text = pathText}},
                                 {"width", image != nullptr ? Value::ofNumber(image->width) : Value::none()},
                                 {"height", image != nullptr ? Value::ofNumber(image->height) : Value::none()}});
}

Value TemplateModel::animation(const AssetEntry& entry, const Clip& clip, const std::string& id) const
{
    std::vector<int> pass = onePassOf(clip);
    double duration = 0;
    for (const int index : pass) {
        duration += durationOf(*entry.asset->art, index);
    }
    return Value::ofNamedRecord(withDataFields(
        {{"name", Value::ofText(clip.name)},
         {"id", Value::ofText(id)},
         {"first_frame", Value::ofNumber(clip.first)},
         {"last_frame", Value::ofNumber(clip.last)},
         {"direction", Value::ofText(std::string(directionNames[static_cast<std::size_t>(clip.direction)]))},
         {"repeat", Value::ofNumber(clip.repeat)},
         {"loops", Value::ofFlag(clip.repeat == 0)},
         {"steps", Value::ofNumber(stepsOf(clip))},
         {"duration", Value::ofNumber(duration)},
         {"frames",
          Value::ofEach("frame", std::move(pass), [this, &entry](int index) { return frame(entry, index); })}},
        clip.kept));
}

Value TemplateModel::frame(const AssetEntry& entry, int index) const
{
    const Asset& asset = *entry.asset;
    return Value::ofNamedRecord({{"number", Value::ofNumber(index)},
                                 {"duration", Value::ofNumber(durationOf(*asset.art, index))},
                                 {"seconds", Value::ofNumber(durationOf(*asset.art, index) / 1000)},
                                 {"source", sourceValue(asset, index)},
                                 {"colliders", colliders(entry, index)},
                                 {"points", points(entry, index)}});
}

Value TemplateModel::sprite(std::size_t id) const
{
    const Sprite& sprite = m_request.scene.sprites[id];
    const AssetEntry& entry = m_assets[m_list.ofSprite[id]];
    const Vec2 anchor = sprite.placement().anchor();
    const Clip* clip = clipPlayedBy(sprite);
    return Value::ofNamedRecord(withDataFields(
        {{"name", Value::ofText(sprite.name)},
         {"asset", entry.value},
         {"frame", frame(entry, sprite.frame)},
         {"animation", clip != nullptr ? entry.animations[clip - entry.asset->art->animations.data()] : Value::none()},
         {"x", m_space.length(anchor.x)},
         {"y", m_space.y(anchor.y)},
         {"rotation", m_space.angle(sprite.rotation)},
         {"radians", m_space.radians(sprite.rotation)},
         {"scale", Value::ofNumber(sprite.scale)},
         {"flip_x", Value::ofFlag(sprite.flipX)},
         {"flip_y", Value::ofFlag(sprite.flipY)},
         {"visible", Value::ofFlag(sprite.visible)},
         {"colliders", colliders(entry, sprite.frame, &sprite)},
         {"points", points(entry, sprite.frame, &sprite)}},
        sprite.kept));
}

Value TemplateModel::colliders(const AssetEntry& entry, std::optional<int> frame, const Sprite* sprite) const
{
    const auto valueOf = [this, &entry, sprite](int index) {
        const Asset& asset = *entry.asset;
        const Collider& collider = asset.collidersOrDefault()[index];
        const auto moved = [&](const Shape& shape) {
            return sprite != nullptr ? placed(shape, sprite->placement()) : translated(shape, -asset.pivotOrCenter());
        };
        std::vector<Shape> pieces(entry.pieces[index].size());
        std::ranges::transform(entry.pieces[index], pieces.begin(), moved);
        const Material material = materialOf(collider);
        TemplateFields fields{{"number", Value::ofNumber(index)},
                              {"name", Value::ofText(collider.name)},
                              {"layer", m_layerNamed.at(collider.layer)},
                              {"one_way", Value::ofFlag(collider.oneWay)},
                              {"density", numberOrNone(material.density)},
                              {"friction", numberOrNone(material.friction)},
                              {"restitution", numberOrNone(material.restitution)},
                              {"frames", framesOfPart(collider.frames, asset.frames)}};
        std::ranges::move(m_space.shapeFields(moved(collider.shape(asset.frameSize())), std::move(pieces)),
                          std::back_inserter(fields));
        return Value::ofNamedRecord(withDataFields(std::move(fields), collider.kept));
    };
    return Value::ofEach("collider", partsOnFrame(entry.collidersByFrame, entry.pieces.size(), frame), valueOf);
}

Value TemplateModel::points(const AssetEntry& entry, std::optional<int> frame, const Sprite* sprite) const
{
    const Asset& asset = *entry.asset;
    const std::vector<int> shown = partsOnFrame(entry.pointsByFrame, asset.points->size(), frame);
    return Value::ofEach("point", shown, [this, &asset, sprite](int index) {
        const NamedPoint& point = (*asset.points)[index];
        const Vec2 place =
            sprite != nullptr ? sprite->placement().toWorld(point.position) : point.position - asset.pivotOrCenter();
        return Value::ofNamedRecord(withDataFields({{"name", Value::ofText(point.name)},
                                                    {"x", m_space.length(place.x)},
                                                    {"y", m_space.y(place.y)},
                                                    {"frames", framesOfPart(point.frames, asset.frames)}},
                                                   point.kept));
    });
}

} // namespace graze
