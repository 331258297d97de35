#include "formats/common/asset_list.h"
#include "formats/common/pictures.h"
#include "formats/graze/value_writer.h"
#include "scene/frame_lists.h"

#include <graze/experimental/physics.h>

namespace graze {
namespace {

class ColliderJsonWriter {
public:
    explicit ColliderJsonWriter(const ExportRequest& request) : m_request(request), m_pictures(request) {}

    Export write()
    {
        const Scene& scene = m_request.scene;
        const AssetList list = listAssets(scene);
        m_json.object().field("format", "graze-colliders").field("version", 1);
        m_json.raw("ignore", ignoredLayersJson(scene.settings)).raw("properties", propertiesOf(scene.settings.kept));
        m_json.list("assets", lines);
        for (const NamedAsset& named : list.assets) {
            writeAsset(named.name, *named.asset);
        }
        m_json.end().list("sprites", lines);
        for (std::size_t id = 0; id < scene.sprites.size(); ++id) {
            writeSprite(scene.sprites[id], list.assets[list.ofSprite[id]].name);
        }
        return m_pictures.takeWith(m_json.end().end().take());
    }

private:
    static constexpr JsonWriter::Layout lines = JsonWriter::Layout::Lines;

    void writeAsset(const std::string& name, const Asset& asset)
    {
        m_json.object().field("name", name);
        if (asset.hasImage()) {
            m_json.field("image", m_request.pathTo(m_pictures.fileOrSheet(asset)));
        }
        m_json.field("width", asset.frameSize().x).field("height", asset.frameSize().y);
        m_json.field("pivot", asset.pivotOrCenter());
        if (asset.art->stretch != Vec2{1, 1}) {
            m_json.field("stretch", asset.art->stretch);
        }
        m_json.raw("properties", propertiesOf(asset.kept)).list("animations", lines);
        for (const Clip& clip : asset.art->animations) {
            m_json.object().field("name", clip.name).field("first", clip.first).field("last", clip.last);
            writing::put(m_json.key("direction"), clip.direction);
            m_json.field("repeat", clip.repeat).raw("properties", propertiesOf(clip.kept)).end();
        }
        m_json.end().list("frames", lines);
        const std::vector<ExportedShape> shapes = exportedShapes(asset, m_request.options);
        const FrameLists shapeLists(
            shapes, [](const ExportedShape& shape) -> auto& { return *shape.collider; });
        const FrameLists pointLists(*asset.points);
        for (int frame = 0; frame < asset.frames; ++frame) {
            writeFrame(asset, frame, shapes, shapeLists.on(frame), pointLists.on(frame));
        }
        m_json.end().end();
    }

    void writeFrame(const Asset& asset, int frame, const std::vector<ExportedShape>& shapes,
                    const std::vector<int>& shown, const std::vector<int>& points)
    {
        m_request.stopIfCancelled();
        m_json.object();
        if (asset.hasImage()) {
            FrameSource source = asset.source(frame);
            source.kept = {};
            writing::put(m_json.key("source"), source);
        }
        if (!asset.art->durations.empty()) {
            m_json.field("duration", asset.art->durations[frame]);
        }
        m_json.list("colliders", lines);
        for (const int index : shown) {
            writeCollider(shapes[index]);
        }
        m_json.end();
        if (!asset.points->empty()) {
            writePoints(asset, points);
        }
        m_json.end();
    }

    void writeCollider(const ExportedShape& exported)
    {
        const Collider& collider = *exported.collider;
        m_json.object().shapeFields(exported.shape).field("layer", collider.layer).field("collider", exported.index);
        if (!collider.name.empty()) {
            m_json.field("name", collider.name);
        }
        if (collider.oneWay) {
            m_json.field("one_way", true);
        }
        const Material material = materialOf(collider);
        for (const auto& [key, value] :
             {std::pair{"density", material.density}, std::pair{"friction", material.friction},
              std::pair{"restitution", material.restitution}}) {
            if (value) {
                m_json.field(key, *value);
            }
        }
        m_json.raw("properties", propertiesOf(collider.kept)).end();
    }

    void writePoints(const Asset& asset, const std::vector<int>& points)
    {
        m_json.list("points", lines);
        for (const int index : points) {
            const NamedPoint& point = (*asset.points)[index];
            const Vec2 place = point.position - asset.pivotOrCenter();
            m_json.object().field("name", point.name).field("x", place.x).field("y", place.y);
            m_json.raw("properties", propertiesOf(point.kept)).end();
        }
        m_json.end();
    }

    void writeSprite(const Sprite& sprite, const std::string& assetName)
    {
        m_request.stopIfCancelled();
        const Vec2 anchor = sprite.placement().anchor();
        m_json.object().field("name", sprite.name).field("asset", assetName).field("frame", sprite.frame);
        m_json.field("x", anchor.x)
            .field("y", anchor.y)
            .field("rotation", sprite.rotation)
            .field("scale", sprite.scale);
        m_json.field("flip_x", sprite.flipX).field("flip_y", sprite.flipY);
        if (!sprite.animation->name.empty()) {
            m_json.field("animation", sprite.animation->name);
        }
        m_json.raw("properties", propertiesOf(sprite.kept)).end();
    }

    const ExportRequest& m_request;
    SidePictures m_pictures;
    JsonWriter m_json{{.endsWithNewline = true}};
};

} // namespace

Result<Export> exportColliderJson(const ExportRequest& request)
{
    return ColliderJsonWriter(request).write();
}

} // namespace graze
