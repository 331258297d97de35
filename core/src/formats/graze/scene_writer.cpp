#include "formats/graze/lesson_writer.h"
#include "formats/graze/scene_version.h"
#include "formats/graze/source_writer.h"
#include "formats/graze/value_writer.h"

#include <graze/experimental/guarded.h>
#include <graze/experimental/paths.h>
#include <graze/experimental/tile_map.h>
#include <graze/files.h>

#include <unordered_map>

namespace graze {
namespace {

using writing::MemberWriter;
using writing::put;
using Layout = JsonWriter::Layout;

class SceneWriter {
public:
    SceneWriter(const Scene& scene, const std::string& folder, const Files& files, const Job& job)
        : m_scene(scene), m_folder(folder), m_files(files), m_job(job), m_version(versionNeeded(scene))
    {
        for (const Shared<Asset>& asset : scene.assets) {
            m_named.emplace(asset->name, &*asset);
        }
    }

    std::string write()
    {
        constexpr std::size_t usualSpriteBytes = 256;
        m_out.reserve(m_scene.sprites.size() * usualSpriteBytes);
        MemberWriter<SceneKey> object(m_out, keysOfScene, m_scene.settings.kept, Layout::Lines);
        writeSettings(object);
        if (!m_scene.assets.empty() || object.wasGiven(SceneKey::Assets)) {
            object.start(SceneKey::Assets).object({}, Layout::Lines);
            writeEach(m_scene.assets, [this](const Shared<Asset>& asset) {
                m_out.key(asset->name);
                writeAsset(*asset, m_version > 1 ? Layout::Lines : Layout::Inline);
            });
        }
        object.start(SceneKey::Sprites).list({}, Layout::Lines);
        writeEach(m_scene.sprites, [this](const Sprite& sprite) { writeSprite(sprite); });
        return m_out.end().take();
    }

private:
    /// Fills and closes the object or list that is open.
    template <class T, class WriteItem>
    void writeEach(const std::vector<T>& items, const WriteItem& writeItem)
    {
        for (const T& item : items) {
            stopIfCancelled(m_job);
            writeItem(item);
        }
        m_out.end();
    }

    void writeSettings(MemberWriter<SceneKey>& object)
    {
        const SceneSettings& settings = m_scene.settings;
        object.always(SceneKey::Format, sceneFormatId);
        object.always(SceneKey::Version, m_version);
        object.unless(SceneKey::OwnKeys, m_version > 1 && hasOwnKeys(m_scene));
        for (const SceneKey key : {SceneKey::Title, SceneKey::Note}) {
            const Translations& texts = key == SceneKey::Title ? settings.title : settings.note;
            if ((settings.kept.given & bareBit(key)) != 0 && texts.size() == 1 && texts.contains(bareLanguage)) {
                object.always(key, texts.begin()->second);
            } else {
                object.unless(key, texts);
            }
        }
        object.unless(SceneKey::World, settings.world);
        object.unless(SceneKey::Method, settings.method, Method::Shape);
        object.unless(SceneKey::Ignore, settings.ignore);
        object.unless(SceneKey::Layers, settings.layers);
        PlaySettings play = settings.play;
        if (!play.endWhenGone.empty() && !m_scene.find(play.endWhenGone)) {
            // The rule goes with its deleted sprite. Written, it would keep the file from opening.
            play.endWhenGone.clear();
            play.kept.given &= ~bits(PlayKey::EndWhenGone);
        }
        object.unless(SceneKey::Play, play);
        object.unless(SceneKey::Level, settings.level);
        object.unless(SceneKey::Lab, settings.lab);
        if (const TileMap* map = settings.map.get()) {
            writing::putMap(object.start(SceneKey::Map), *map,
                            map->file.empty() ? "" : pathOf(map->file, map->written));
        }
        if (!settings.exports.empty() || object.wasGiven(SceneKey::Exports)) {
            object.start(SceneKey::Exports).list({}, Layout::Lines);
            writeEach(settings.exports, [this](const SavedExport& saved) {
                const std::string& file = saved.options.templateFile;
                writing::putExport(m_out, saved, pathOf(saved.path, saved.written),
                                   file.empty() ? "" : relativePath(file, m_folder, m_files));
            });
        }
        writeLesson(object);
        object.extras();
    }

    void writeLesson(MemberWriter<SceneKey>& object)
    {
        const SceneSettings& settings = m_scene.settings;
        if (!settings.spriteNames.empty()) {
            writing::putSpriteNames(object.start(SceneKey::SpriteNames), settings.spriteNames);
        }
        if (settings.lesson) {
            writing::putLesson(object.start(SceneKey::Lesson), *settings.lesson);
        }
        if (settings.answer) {
            const LessonAnswer& answer = *settings.answer;
            writing::putAnswer(object.start(SceneKey::Answer), answer,
                               answer.task.empty() ? "" : pathOf(answer.task, answer.written));
        }
    }

    /// With a line for each item of its lists, edits to different items merge in version control.
    void writeAsset(const Asset& asset, Layout lists)
    {
        const Art& art = *asset.art;
        MemberWriter<AssetKey> object(m_out, keysOfAsset, asset.kept);
        if (asset.hasImage()) {
            object.always(AssetKey::Image, pathOf(art.file, art.written));
        }
        object.unless(AssetKey::Sequence, art.sequence);
        object.unless(AssetKey::OmitLayers, art.omittedLayers);
        object.unless(AssetKey::Upright, art.upright);
        object.ifSet(AssetKey::Width, asset.width);
        object.ifSet(AssetKey::Height, asset.height);
        object.ifSet(AssetKey::Pivot, asset.pivot);
        object.ifSet(AssetKey::Columns, art.columns);
        if (art.atlas.empty()) {
            object.unless(AssetKey::Frames, asset.frames, 1);
        } else {
            object.list(AssetKey::Frames, art.atlas, lists);
        }
        if (!art.frameFiles.empty() || object.wasGiven(AssetKey::Files)) {
            object.list(AssetKey::Files, art.frameFiles, lists);
        }
        object.unless(AssetKey::Margin, art.margin);
        object.unless(AssetKey::Spacing, art.spacing);
        object.unless(AssetKey::Durations, art.durations);
        if (!art.animations.empty() || object.wasGiven(AssetKey::Animations)) {
            object.list(AssetKey::Animations, art.animations, lists);
        }
        object.unless(AssetKey::Stretch, art.stretch, {1, 1});
        object.unless(AssetKey::AlphaThreshold, art.alphaThreshold, Art().alphaThreshold);
        object.ifSet(AssetKey::ColorKey, art.colorKey);
        object.unless(AssetKey::TileOffset, asset.tileOffset);
        object.unless(AssetKey::SolidCopyOf, asset.solidCopyOf);
        if (asset.colliders) {
            object.list(AssetKey::Colliders, *asset.colliders, lists);
        }
        if (asset.points) {
            object.list(AssetKey::Points, *asset.points, lists);
        }
        if (const Source* source = asset.link.get()) {
            const std::string path = source->file.empty() ? "" : pathOf(source->file, source->written);
            writing::putLink(object.start(AssetKey::Source), *source, path, lists);
        }
        object.close();
    }

    void writeSprite(const Sprite& sprite)
    {
        MemberWriter<SpriteKey> object(m_out, keysOfSprite, sprite.kept);
        object.always(SpriteKey::Name, sprite.name);
        object.start(SpriteKey::Asset);
        if (isInScene(*sprite.asset)) {
            put(m_out, sprite.asset->name);
        } else {
            writeAsset(*sprite.asset, Layout::Inline);
        }
        object.unless(SpriteKey::X, sprite.position.x);
        object.unless(SpriteKey::Y, sprite.position.y);
        object.unless(SpriteKey::Rotation, sprite.rotation);
        object.unless(SpriteKey::Scale, sprite.scale, 1);
        object.unless(SpriteKey::FlipX, sprite.flipX);
        object.unless(SpriteKey::FlipY, sprite.flipY);
        object.unless(SpriteKey::Frame, sprite.frame);
        object.unless(SpriteKey::Color, sprite.color);
        object.unless(SpriteKey::Opacity, sprite.opacity, 1);
        object.unless(SpriteKey::Visible, sprite.visible, true);
        object.unless(SpriteKey::Locked, sprite.locked);
        object.ifSet(SpriteKey::Motion, sprite.motion);
        object.ifSet(SpriteKey::Animation, sprite.animation);
        if (isOnMap(sprite, *m_scene.settings.map)) {
            object.always(SpriteKey::MapLayer, sprite.mapLayer);
        }
        object.close();
    }

    /// A named asset that the scene does not hold is written as the sprite's own, so that nothing is lost.
    [[nodiscard]] bool isInScene(const Asset& asset) const
    {
        const auto named = asset.name.empty() ? m_named.end() : m_named.find(asset.name);
        return named != m_named.end() && (named->second == &asset || *named->second == asset);
    }

    const std::string& pathOf(const std::string& file, const std::string& written)
    {
        const auto [entry, isNew] = m_paths.try_emplace({file, written});
        if (isNew) {
            const bool stillLeadsThere =
                !m_folder.empty() && !written.empty() && resolvePath(written, m_folder, m_files) == file;
            entry->second = stillLeadsThere ? written : relativePath(file, m_folder, m_files);
        }
        return entry->second;
    }

    const Scene& m_scene;
    const std::string& m_folder;
    const Files& m_files;
    const Job& m_job;
    int m_version = 1;
    std::unordered_map<std::string_view, const Asset*> m_named;
    std::map<std::pair<std::string_view, std::string_view>, std::string> m_paths; ///< By file and old spelling.
    JsonWriter m_out{{.endsWithNewline = true}};
};

} // namespace

std::string sceneText(const Scene& scene, const std::string& folder)
{
    return SceneWriter(scene, folder, {}, {}).write();
}

Result<std::string> sceneText(const Scene& scene, const std::string& folder, const Files& files, const Job& job)
{
    return guarded([&]() -> Result<std::string> { return SceneWriter(scene, folder, files, job).write(); });
}

} // namespace graze
