#include "formats/common/frame_runs.h"
#include "formats/engines/phaser_bodies.h"
#include "formats/engines/picture.h"

#include <graze/experimental/names.h>
#include <graze/experimental/timing.h>

#include <algorithm>

namespace graze {
namespace {

/// The one key of PhysicsEditor's files that is no body, and which games therefore pass over.
constexpr const char* phaserInfoKey = "generator_info";

/// For each asset, the keys of its frames' bodies: `rock`, or `hero_0`, `hero_1`… An asset's own name comes first.
std::vector<std::vector<std::string>> bodyKeysOf(const AssetList& list)
{
    UniqueNames names;
    names.reserve(phaserInfoKey);
    std::vector<std::vector<std::string>> keys(list.assets.size());
    for (const bool still : {true, false}) {
        for (std::size_t index = 0; index < keys.size(); ++index) {
            const NamedAsset& named = list.assets[index];
            for (int frame = 0; (named.asset->frames == 1) == still && frame < named.asset->frames; ++frame) {
                keys[index].push_back(names.take(still ? named.name : named.name + "_" + std::to_string(frame)));
            }
        }
    }
    return keys;
}

class PhaserWriter {
public:
    PhaserWriter(const ExportRequest& request, const ExportLayers& layers)
        : m_request(request), m_layers(layers), m_pictures(request), m_list(listAssets(request.scene)),
          m_keys(bodyKeysOf(m_list))
    {
    }

    Export write()
    {
        PhaserBodies bodies(m_request, m_layers, m_json);
        m_json.object({}, lines);
        writeInfo();
        for (std::size_t index = 0; index < m_keys.size(); ++index) {
            bodies.write(m_list.assets[index], m_keys[index]);
        }
        Export result = m_pictures.takeWith(m_json.end().take());
        result.warnings = bodies.warnings();
        warnOfLooseNumbers(result.warnings, m_request, m_layers);
        return result;
    }

private:
    static constexpr JsonWriter::Layout lines = JsonWriter::Layout::Lines;

    void writeInfo()
    {
        const Scene& scene = m_request.scene;
        m_json.object(phaserInfoKey, lines).field("note", "Bodies exported by Graze");
        m_json.field("format", "graze-phaser").field("version", 1);
        m_json.raw("properties", propertiesOf(scene.settings.kept)).list("layers", lines);
        for (const EngineLayer& layer : m_layers.all()) {
            m_json.object().field("name", layer.name).field("category", layer.bit());
            m_json.field("mask", openMaskOf(layer, m_layers)).field("isSensor", isSensorLayer(layer)).end();
        }
        m_json.end().list("assets", lines);
        for (std::size_t index = 0; index < m_keys.size(); ++index) {
            writeAsset(m_list.assets[index], m_keys[index]);
        }
        m_json.end().list("anims", lines);
        for (const NamedAsset& named : m_list.assets) {
            for (const Clip* clip : playableClips(*named.asset)) {
                writeAnimation(named, *clip);
            }
        }
        m_json.end().list("sprites", lines);
        for (std::size_t id = 0; id < scene.sprites.size(); ++id) {
            writeSprite(scene.sprites[id], m_list.ofSprite[id]);
        }
        m_json.end().end();
    }

    /// As a texture atlas, whose frames are named by their numbers.
    void writeAsset(const NamedAsset& named, const std::vector<std::string>& keys)
    {
        const Asset& asset = *named.asset;
        const Vec2 size = asset.unstretchedSize();
        const EnginePicture picture = enginePicture(asset, m_pictures, m_request);
        m_json.object().field("name", named.name);
        if (asset.hasImage()) {
            m_json.field("image", picture.path);
        }
        m_json.field("width", size.x).field("height", size.y).raw("properties", propertiesOf(asset.kept));
        m_json.list("frames", lines);
        for (int frame = 0; frame < asset.frames; ++frame) {
            m_request.stopIfCancelled();
            m_json.object().field("filename", std::to_string(frame)).field("body", keys[frame]);
            if (asset.hasImage()) {
                writeSource(picture.sources[frame], size);
            }
            m_json.end();
        }
        m_json.end().end();
    }

    void writeSource(const FrameSource& source, Vec2 size)
    {
        const auto writeBox = [&](std::string_view key, int x, int y) {
            m_json.object(key).field("x", x).field("y", y).field("w", source.width).field("h", source.height).end();
        };
        writeBox("frame", source.x, source.y);
        if (source.offsetX != 0 || source.offsetY != 0 || source.width != size.x || source.height != size.y) {
            m_json.field("trimmed", true).object("sourceSize").field("w", size.x).field("h", size.y).end();
            writeBox("spriteSourceSize", source.offsetX, source.offsetY);
        }
    }

    void writeAnimation(const NamedAsset& named, const Clip& clip)
    {
        m_request.stopIfCancelled();
        const FrameRun run = runOf(*named.asset, clip);
        m_json.object().field("key", named.name + "/" + clip.name).field("defaultTextureKey", named.name);
        m_json.field("repeat", run.loops ? -1 : 0).raw("properties", propertiesOf(clip.kept)).list("frames");
        for (const auto& [frame, milliseconds] : run.steps) {
            // Phaser takes 0 for its own default.
            m_json.object().field("frame", frame).field("duration", std::max(milliseconds, clockSlack)).end();
        }
        m_json.end().end();
    }

    void writeSprite(const Sprite& sprite, std::size_t asset)
    {
        m_request.stopIfCancelled();
        const std::string& assetName = m_list.assets[asset].name;
        const Vec2 anchor = sprite.placement().anchor();
        const Vec2 scale = sprite.asset->art->stretch * sprite.scale;
        m_json.object().field("name", sprite.name).field("asset", assetName).field("frame", sprite.frame);
        m_json.field("body", m_keys[asset][sprite.frame]).field("x", anchor.x).field("y", anchor.y);
        m_json.field("scaleX", sprite.flipX ? -scale.x : scale.x).field("scaleY", sprite.flipY ? -scale.y : scale.y);
        m_json.field("angle", sprite.rotation);
        if (const Clip* clip = clipPlayedBy(sprite)) {
            m_json.field("animation", assetName + "/" + clip->name);
        }
        m_json.raw("properties", propertiesOf(sprite.kept)).end();
    }

    const ExportRequest& m_request;
    const ExportLayers& m_layers;
    SidePictures m_pictures;
    AssetList m_list;
    std::vector<std::vector<std::string>> m_keys;
    JsonWriter m_json{{.signedZero = false, .endsWithNewline = true}};
};

} // namespace

Result<Export> exportPhaserBodies(const ExportRequest& request)
{
    return physicsLayersOf(request).map(
        [&](const ExportLayers& layers) { return PhaserWriter(request, layers).write(); });
}

} // namespace graze
