#include "formats/json_writer.h"
#include "formats/paths.h"
#include "formats/scene_keys.h"
#include "scene/cause.h"
#include "scene/text.h"

#include <graze/files.h>

#include <unordered_map>

namespace graze {
namespace {

// clang-format off
void put(std::string& out, double value) { appendNumber(out, value); }
void put(std::string& out, int value) { appendNumber(out, value); }
void put(std::string& out, bool value) { out += value ? "true" : "false"; }
void put(std::string& out, std::string_view value) { appendJsonString(out, value); }
void put(std::string& out, Color value) { appendJsonString(out, colorText(value)); }
void put(std::string& out, Method value) { put(out, methodId(value)); }
void put(std::string& out, Motion::Walls value) { put(out, wallsNames.at(static_cast<std::size_t>(value))); }
void put(std::string& out, Motion::OnHit value) { put(out, onHitNames.at(static_cast<std::size_t>(value))); }
void put(std::string& out, Clip::Direction value) { put(out, directionNames.at(static_cast<std::size_t>(value))); }
// clang-format on

template <class T>
void put(std::string& out, const std::pair<T, T>& pair)
{
    out += '[';
    put(out, pair.first);
    out += ", ";
    put(out, pair.second);
    out += ']';
}

void put(std::string& out, Vec2 point)
{
    put(out, std::pair(point.x, point.y));
}

void put(std::string& out, const Translations& texts)
{
    const char* comma = "";
    out += '{';
    for (const auto& [language, text] : texts) {
        out += std::exchange(comma, ", ");
        put(out, language);
        out += ": ";
        put(out, text);
    }
    out += '}';
}

void put(std::string& out, const FrameSource& source);
void put(std::string& out, const Clip& clip);
void put(std::string& out, const Collider& collider);
void put(std::string& out, const Motion& motion);
void put(std::string& out, const Animation& animation);
void put(std::string& out, const WorldSize& world);
void put(std::string& out, const PlaySettings& play);

template <class T>
void put(std::string& out, const std::vector<T>& items)
{
    const char* comma = "";
    out += '[';
    for (const T& item : items) {
        out += std::exchange(comma, ", ");
        put(out, item);
    }
    out += ']';
}

/// Writes the members of one object, after its opening brace.
template <class Key>
class MemberWriter {
public:
    MemberWriter(std::string& out, KeySet keys, const Kept& kept, std::string_view separator = ", ")
        : m_out(out), m_keys(keys), m_kept(kept), m_separator(separator)
    {
    }

    /// Writes the key, for the caller to write its value.
    std::string& start(Key key)
    {
        separate();
        m_out += '"';
        m_out += m_keys.names[static_cast<std::size_t>(key)];
        m_out += "\": ";
        return m_out;
    }

    [[nodiscard]] bool wasGiven(Key key) const { return (m_kept.given & bits(key)) != 0; }

    template <class T>
    void always(Key key, const T& value)
    {
        put(start(key), value);
    }

    /// A default is left out, unless the file that was read spelled it out.
    template <class T>
    void unless(Key key, const T& value, const std::type_identity_t<T>& fallback = {})
    {
        if (value != fallback || wasGiven(key)) {
            always(key, value);
        }
    }

    template <class Optional>
    void ifSet(Key key, const Optional& value)
    {
        if (value) {
            always(key, *value);
        }
    }

    void extras()
    {
        for (const Extra& extra : *m_kept.extras) {
            // A key that was unknown can become known, when a collider changes its type.
            if (m_keys.find(extra.key) < 0) {
                separate();
                put(m_out, extra.key);
                m_out.append(": ").append(extra.json);
            }
        }
    }

    void close()
    {
        extras();
        m_out += '}';
    }

private:
    void separate()
    {
        if (std::exchange(m_hasMembers, true)) {
            m_out += m_separator;
        }
    }

    std::string& m_out;
    KeySet m_keys;
    const Kept& m_kept;
    std::string_view m_separator;
    bool m_hasMembers = false;
};

template <class Key>
MemberWriter<Key> openObject(std::string& out, KeySet keys, const Kept& kept)
{
    out += '{';
    return {out, keys, kept};
}

void put(std::string& out, const FrameSource& source)
{
    auto object = openObject<SourceKey>(out, {sourceKeys}, source.kept);
    object.always(SourceKey::X, source.x);
    object.always(SourceKey::Y, source.y);
    object.always(SourceKey::Width, source.width);
    object.always(SourceKey::Height, source.height);
    object.unless(SourceKey::Offset, std::pair(source.offsetX, source.offsetY));
    object.unless(SourceKey::Turned, source.turned);
    object.close();
}

void put(std::string& out, const Clip& clip)
{
    auto object = openObject<ClipKey>(out, {clipKeys}, clip.kept);
    object.always(ClipKey::Name, clip.name);
    object.always(ClipKey::First, clip.first);
    object.always(ClipKey::Last, clip.last);
    object.unless(ClipKey::Direction, clip.direction);
    object.unless(ClipKey::Repeat, clip.repeat);
    object.close();
}

void put(std::string& out, const Collider& collider)
{
    const std::size_t type = collider.geometry.index();
    auto object = openObject<ColliderKey>(out, keysOf(static_cast<ColliderType>(type)), collider.kept);
    object.always(ColliderKey::Type, colliderTypes.at(type));
    if (const auto* rect = std::get_if<RectCollider>(&collider.geometry)) {
        object.ifSet(ColliderKey::X, rect->x);
        object.ifSet(ColliderKey::Y, rect->y);
        object.ifSet(ColliderKey::Width, rect->width);
        object.ifSet(ColliderKey::Height, rect->height);
        object.unless(ColliderKey::Rotation, rect->rotation);
    } else if (const auto* circle = std::get_if<CircleCollider>(&collider.geometry)) {
        object.ifSet(ColliderKey::X, circle->x);
        object.ifSet(ColliderKey::Y, circle->y);
        object.ifSet(ColliderKey::Radius, circle->radius);
    } else if (const auto* capsule = std::get_if<Capsule>(&collider.geometry)) {
        object.always(ColliderKey::From, capsule->from);
        object.always(ColliderKey::To, capsule->to);
        object.always(ColliderKey::Radius, capsule->radius);
    } else {
        object.always(ColliderKey::Points, std::get<Polygon>(collider.geometry).points);
    }
    object.unless<std::string_view>(ColliderKey::Layer, collider.layer, "default");
    object.ifSet(ColliderKey::Frames, collider.frames);
    object.close();
}

void put(std::string& out, const Motion& motion)
{
    auto object = openObject<MotionKey>(out, {motionKeys}, motion.kept);
    object.unless(MotionKey::Velocity, motion.velocity);
    object.unless(MotionKey::Steer, motion.steer);
    object.unless(MotionKey::Walls, motion.walls);
    object.unless(MotionKey::WallStep, motion.wallStep);
    object.unless(MotionKey::OnHit, motion.onHit);
    object.unless(MotionKey::Guide, motion.guide);
    object.close();
}

void put(std::string& out, const Animation& animation)
{
    auto object = openObject<AnimationKey>(out, {animationKeys}, animation.kept);
    object.unless(AnimationKey::First, animation.first);
    object.ifSet(AnimationKey::Last, animation.last);
    object.unless(AnimationKey::Step, animation.step, 1);
    object.unless(AnimationKey::Ticks, animation.ticks, 1);
    object.close();
}

void put(std::string& out, const WorldSize& world)
{
    auto object = openObject<WorldKey>(out, {worldKeys}, world.kept);
    object.unless(WorldKey::Width, world.width, WorldSize().width);
    object.unless(WorldKey::Height, world.height, WorldSize().height);
    object.close();
}

void put(std::string& out, const PlaySettings& play)
{
    auto object = openObject<PlayKey>(out, {playKeys}, play.kept);
    object.unless(PlayKey::PauseOnHit, play.pauseOnHit);
    object.unless(PlayKey::EndWhenGone, play.endWhenGone);
    object.unless(PlayKey::Continuous, play.continuous);
    object.close();
}

class SceneWriter {
public:
    SceneWriter(const Scene& scene, const std::string& folder) : m_scene(scene), m_folder(folder)
    {
        for (const Shared<Asset>& asset : scene.assets) {
            m_named.emplace(asset->name, &*asset);
        }
    }

    std::string write()
    {
        constexpr std::size_t usualSpriteBytes = 256;
        m_out.reserve(m_scene.sprites.size() * usualSpriteBytes);
        m_out += "{\n  ";
        MemberWriter<SceneKey> object(m_out, {sceneKeys}, m_scene.settings.kept, ",\n  ");
        writeSettings(object);
        if (!m_scene.assets.empty() || object.wasGiven(SceneKey::Assets)) {
            object.start(SceneKey::Assets);
            writeLines("{}", m_scene.assets, [this](const Shared<Asset>& asset) {
                put(m_out, asset->name);
                m_out += ": ";
                writeAsset(*asset);
            });
        }
        object.start(SceneKey::Sprites);
        writeLines("[]", m_scene.sprites, [this](const Sprite& sprite) { writeSprite(sprite); });
        m_out += "\n}\n";
        return std::move(m_out);
    }

private:
    template <class T, class WriteItem>
    void writeLines(std::string_view brackets, const std::vector<T>& items, const WriteItem& writeItem)
    {
        std::string_view separator = "\n    ";
        m_out += brackets.front();
        for (const T& item : items) {
            m_out += std::exchange(separator, ",\n    ");
            writeItem(item);
        }
        m_out += items.empty() ? "" : "\n  ";
        m_out += brackets.back();
    }

    void writeSettings(MemberWriter<SceneKey>& object) const
    {
        const SceneSettings& settings = m_scene.settings;
        object.always(SceneKey::Format, sceneFormatId);
        object.always(SceneKey::Version, formatVersion);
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
        PlaySettings play = settings.play;
        if (!play.endWhenGone.empty() && !m_scene.find(play.endWhenGone)) {
            // The rule goes with its deleted sprite. Written, it would keep the file from opening.
            play.endWhenGone.clear();
            play.kept.given &= ~bits(PlayKey::EndWhenGone);
        }
        object.unless(SceneKey::Play, play);
        object.extras();
    }

    void writeAsset(const Asset& asset)
    {
        const Art& art = *asset.art;
        auto object = openObject<AssetKey>(m_out, {assetKeys}, asset.kept);
        if (asset.hasImage()) {
            object.always(AssetKey::Image, pathOf(art));
        }
        object.ifSet(AssetKey::Width, asset.width);
        object.ifSet(AssetKey::Height, asset.height);
        object.ifSet(AssetKey::Pivot, asset.pivot);
        object.ifSet(AssetKey::Columns, art.columns);
        if (art.atlas.empty()) {
            object.unless(AssetKey::Frames, asset.frames, 1);
        } else {
            object.always(AssetKey::Frames, art.atlas);
        }
        object.unless(AssetKey::Margin, art.margin);
        object.unless(AssetKey::Spacing, art.spacing);
        object.unless(AssetKey::Durations, art.durations);
        object.unless(AssetKey::Animations, art.animations);
        object.unless(AssetKey::Stretch, art.stretch, {1, 1});
        object.unless(AssetKey::AlphaThreshold, art.alphaThreshold, Art().alphaThreshold);
        object.ifSet(AssetKey::ColorKey, art.colorKey);
        object.ifSet(AssetKey::Colliders, asset.colliders);
        object.close();
    }

    void writeSprite(const Sprite& sprite)
    {
        auto object = openObject<SpriteKey>(m_out, {spriteKeys}, sprite.kept);
        object.always(SpriteKey::Name, sprite.name);
        object.start(SpriteKey::Asset);
        if (isInScene(*sprite.asset)) {
            put(m_out, sprite.asset->name);
        } else {
            writeAsset(*sprite.asset);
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
        object.close();
    }

    /// A named asset that the scene does not hold is written as the sprite's own, so that nothing is lost.
    [[nodiscard]] bool isInScene(const Asset& asset) const
    {
        const auto named = asset.name.empty() ? m_named.end() : m_named.find(asset.name);
        return named != m_named.end() && (named->second == &asset || *named->second == asset);
    }

    const std::string& pathOf(const Art& art)
    {
        const auto [entry, isNew] = m_paths.try_emplace({art.file, art.written});
        if (isNew) {
            const bool stillLeadsThere =
                !m_folder.empty() && !art.written.empty() && resolvePath(art.written, m_folder) == art.file;
            entry->second = stillLeadsThere ? art.written : relativePath(art.file, m_folder);
        }
        return entry->second;
    }

    const Scene& m_scene;
    const std::string& m_folder;
    std::unordered_map<std::string_view, const Asset*> m_named;
    std::map<std::pair<std::string_view, std::string_view>, std::string> m_paths; ///< By file and old spelling.
    std::string m_out;
};

} // namespace

std::string sceneText(const Scene& scene, const std::string& folder)
{
    return SceneWriter(scene, folder).write();
}

} // namespace graze
