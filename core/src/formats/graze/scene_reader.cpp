#include "formats/graze/scene_reader.h"

#include "base/text.h"
#include "formats/common/text_file.h"
#include "formats/graze/asset_reader.h"
#include "formats/graze/lesson_reader.h"
#include "formats/graze/scene_lines.h"
#include "formats/graze/scene_version.h"
#include "formats/graze/settings_reader.h"
#include "scene/checks.h"

#include <graze/experimental/names.h>
#include <graze/experimental/tile_map.h>
#include <graze/experimental/timing.h>

#include <unordered_set>

namespace graze {
namespace {

constexpr Cause newerVersion{
    "newer-version",
    GRAZE_TEXT("Problem",
               "The scene has format version %1, but this Graze reads up to version %2. Update Graze to open it.")};
constexpr Cause noSuchVersion{"no-such-version",
                              GRAZE_TEXT("Problem", "There is no format version %1. The first is 1.")};
constexpr Cause namesRepeated{
    "names-repeated",
    GRAZE_TEXT("Problem", "%1 sprites have the name of an earlier one, and get a number. The first is now “%2”."),
    "%1 sprite has the name of an earlier one, and is now “%2”."};

/// Comes before all else, since any key of a newer version may mean something new. Gives the version.
Result<double> checkHeader(std::string_view text)
{
    if (!claimsToBeScene(text)) {
        JsonReader whole(text);
        whole.skip();
        return whole.problem() ? tl::unexpected<Problem>(*whole.problem()) : refusal(notScene);
    }
    JsonReader header(text);
    const std::optional<double> version = header.findKey("version") ? parseNumber(header.scalar()) : std::nullopt;
    if (version && *version > formatVersion) {
        return refusal(newerVersion, {numberText(*version), numberText(formatVersion)});
    }
    return version.value_or(1);
}

bool declaresOwnKeys(std::string_view text)
{
    const std::string key(sceneKeys[static_cast<std::size_t>(SceneKey::OwnKeys)]);
    const auto isTrue = [text](const std::string& name) {
        JsonReader header(text);
        return header.findKey(name) && header.peek() == JsonKind::Flag && parseFlag(header.scalar()).value_or(false);
    };
    // Looking for the word is many times faster than walking through the file.
    return text.find(key) != std::string_view::npos && (isTrue(key) || isTrue(std::string(reservedPrefix) + key));
}

/// Sets `nameAt` to the offset of the name's value.
Animation readAnimation(FieldReader& in, std::size_t& nameAt)
{
    Animation animation;
    animation.kept = in.object<AnimationKey>(keysOfAnimation, [&](AnimationKey key) {
        switch (key) {
        case AnimationKey::First: animation.first = in.integer(); break;
        case AnimationKey::Last: animation.last = in.integer(); break;
        case AnimationKey::Step: animation.step = in.integer(); break;
        case AnimationKey::Ticks: animation.ticks = in.integer(); break;
        case AnimationKey::Name:
            nameAt = in.json().offset();
            in.newer(animation.name, &FieldReader::string);
            break;
        }
    });
    return animation;
}

class SceneReader {
public:
    SceneReader(std::string_view text, const std::string& folder, Input& input)
        : m_in(text), m_folder(folder), m_input(input), m_assetReader(m_in, folder, input)
    {
    }

    Result<LoadedScene> read(double version)
    {
        if (version < 2 || declaresOwnKeys(m_in.json().text())) {
            m_in.allowOwnKeys();
        }
        Kept kept = m_in.object<SceneKey>(keysOfScene, [this](SceneKey key) { readValue(key); });
        kept.given |= m_scene.settings.kept.given;
        m_scene.settings.kept = std::move(kept);
        m_in.json().finish();
        if (const std::optional<Problem>& problem = m_in.json().problem()) {
            return tl::unexpected<Problem>(*problem);
        }
        resolveStandIns();
        disownStrangeAnimationNames();
        disownStrangeMapLayers();
        resolvePaths(m_scene.settings, m_folder, m_input);
        LoadedScene loaded{
            .scene = std::move(m_scene), .warnings = m_in.warnings(), .hadComments = m_in.json().sawComments()};
        const std::vector<Problem>& images = m_input.imageWarnings();
        loaded.warnings.insert(loaded.warnings.end(), images.begin(), images.end());
        return loaded;
    }

private:
    void readValue(SceneKey key)
    {
        SceneSettings& settings = m_scene.settings;
        switch (key) {
        case SceneKey::Format: m_in.text(); break;
        case SceneKey::Version:
            if (const double version = m_in.number(); version < 1) {
                m_in.fail(noSuchVersion, {numberText(version)});
            }
            break;
        case SceneKey::Title: settings.title = readTranslations(key); break;
        case SceneKey::Note: settings.note = readTranslations(key); break;
        case SceneKey::World: settings.world = readWorld(m_in); break;
        case SceneKey::Method: settings.method = readMethod(m_in); break;
        case SceneKey::Ignore: m_in.list([&] { settings.ignore.push_back(readLayerPair(m_in)); }); break;
        case SceneKey::Play: settings.play = readPlay(m_in); break;
        case SceneKey::Assets: m_in.dictionary([this](const std::string& name) { readNamedAsset(name); }); break;
        case SceneKey::Sprites: readSprites(); break;
        case SceneKey::Layers: m_in.newer(settings.layers, readLayers); break;
        case SceneKey::Exports: m_in.newer(settings.exports, readExports); break;
        case SceneKey::Map: m_in.newer(settings.map, readTileMap); break;
        case SceneKey::Level: m_in.newer(settings.level, readLevelSettings); break;
        case SceneKey::Lab: m_in.newer(settings.lab, readLabSettings); break;
        case SceneKey::SpriteNames: m_in.newer(settings.spriteNames, readSpriteNames); break;
        case SceneKey::Lesson: m_in.newer(settings.lesson, readLesson); break;
        case SceneKey::Answer: m_in.newer(settings.answer, readAnswer); break;
        case SceneKey::OwnKeys: {
            bool isDeclared = false; // It was looked up ahead.
            m_in.newer(isDeclared, &FieldReader::strictFlag);
            break;
        }
        }
    }

    Translations readTranslations(SceneKey key)
    {
        if (m_in.peek() != JsonKind::Object) {
            m_scene.settings.kept.given |= bareBit(key);
        }
        return readTexts(m_in);
    }

    void readNamedAsset(const std::string& name)
    {
        Asset asset = m_assetReader.read();
        asset.name = name;
        m_byName[name] = m_scene.assets.emplace_back(std::move(asset));
    }

    void readSprites()
    {
        // Files that we write have a line for each sprite, so the list never has to move.
        constexpr std::size_t shortestSprite = 24;
        const std::string_view rest = m_in.json().text().substr(m_in.json().offset());
        const auto lines = static_cast<std::size_t>(countLineBreaks(rest));
        m_scene.sprites.reserve(std::min({lines, rest.size() / shortestSprite, limits::sprites}));
        m_in.list([this] {
            m_input.stopIfCancelled();
            if (m_scene.sprites.size() == limits::sprites) {
                m_in.json().fail({tooManySprites, {numberText(limits::sprites)}}, m_in.json().offset());
                return;
            }
            Sprite& sprite = m_scene.sprites.emplace_back();
            sprite.kept = m_in.object<SpriteKey>(keysOfSprite, [&](SpriteKey key) { readSpriteValue(key, sprite); });
        });
    }

    void readSpriteValue(SpriteKey key, Sprite& sprite)
    {
        switch (key) {
        case SpriteKey::Name:
            sprite.name = m_in.text();
            if (sprite.name.empty()) {
                m_in.fail(emptyName);
            }
            break;
        case SpriteKey::Asset: sprite.asset = readSpriteAsset(); break;
        case SpriteKey::X: sprite.position.x = m_in.number(); break;
        case SpriteKey::Y: sprite.position.y = m_in.number(); break;
        case SpriteKey::Rotation: sprite.rotation = m_in.number(); break;
        case SpriteKey::Scale: sprite.scale = m_in.number(); break;
        case SpriteKey::Color: sprite.color = m_in.color(); break;
        case SpriteKey::Frame: sprite.frame = m_in.integer(); break;
        case SpriteKey::FlipX: sprite.flipX = m_in.flag(); break;
        case SpriteKey::FlipY: sprite.flipY = m_in.flag(); break;
        case SpriteKey::Visible: sprite.visible = m_in.flag(); break;
        case SpriteKey::Opacity: sprite.opacity = m_in.number(); break;
        case SpriteKey::Locked: sprite.locked = m_in.flag(); break;
        case SpriteKey::Motion: sprite.motion = m_motions.read(m_in, [this] { return readMotion(m_in); }); break;
        case SpriteKey::Animation: readSpriteAnimation(sprite); break;
        case SpriteKey::MapLayer:
            m_mapLayersAt.emplace_back(m_scene.sprites.size() - 1, m_in.json().offset());
            m_in.newer(sprite.mapLayer, &FieldReader::integer);
            break;
        }
    }

    void readSpriteAnimation(Sprite& sprite)
    {
        std::size_t nameAt = 0;
        sprite.animation = m_animations.read(m_in, [&] { return readAnimation(m_in, nameAt); });
        if (m_in.allowsOwnKeys() && !sprite.animation->name.empty()) {
            m_doubtfulNames.emplace_back(m_scene.sprites.size() - 1, nameAt);
        }
    }

    /// Only the asset, which may come later in the file, tells whether a `name` fits or is the user's own key.
    void disownStrangeAnimationNames()
    {
        constexpr int key = static_cast<int>(AnimationKey::Name);
        for (const auto& [id, offset] : m_doubtfulNames) {
            Sprite& sprite = m_scene.sprites[id];
            const std::vector<Extra>& extras = *sprite.animation->kept.extras;
            if (clipPlayedBy(sprite) == nullptr &&
                std::ranges::find(extras, animationKeys[key], &Extra::key) == extras.end()) {
                Animation animation = *sprite.animation;
                animation.name.clear();
                m_in.disown(animation.kept, keysOfAnimation, key, offset);
                sprite.animation = std::move(animation);
            }
        }
    }

    /// Likewise, a number that is no layer of the map is the user's own.
    void disownStrangeMapLayers()
    {
        constexpr int key = static_cast<int>(SpriteKey::MapLayer);
        for (const auto& [id, offset] : m_mapLayersAt) {
            Sprite& sprite = m_scene.sprites[id];
            if (!isOnMap(sprite, *m_scene.settings.map) && (sprite.kept.given & bits(key)) != 0) {
                sprite.mapLayer = -1;
                m_in.disown(sprite.kept, keysOfSprite, key, offset);
            }
        }
    }

    Shared<Asset> readSpriteAsset()
    {
        if (m_in.peek() == JsonKind::Object) {
            return m_ownAssets.read(m_in, [this] { return m_assetReader.read(); });
        }
        m_assetName = m_in.text();
        if (m_assetName.empty()) {
            m_in.fail(noSuchAsset, {m_assetName});
        }
        Shared<Asset>& asset = m_byName[m_assetName];
        if (!asset) {
            // `assets` may come after `sprites`.
            asset = Asset{.name = m_assetName};
            m_standIns[asset.get()] = asset;
        }
        return asset;
    }

    /// A stand-in for which there is no asset stays, for `validate` to refuse.
    void resolveStandIns()
    {
        if (m_standIns.empty()) {
            return;
        }
        std::unordered_map<std::string, Shared<Asset>> byLowerName; // Null where two differ only in letter case.
        for (const Shared<Asset>& asset : m_scene.assets) {
            const auto [entry, isNew] = byLowerName.try_emplace(lowerAscii(asset->name));
            entry->second = isNew ? asset : Shared<Asset>();
        }
        for (Sprite& sprite : m_scene.sprites) {
            if (!m_standIns.contains(sprite.asset.get())) {
                continue;
            }
            if (const Shared<Asset>& exact = m_byName[sprite.asset->name]; exact.get() != sprite.asset.get()) {
                sprite.asset = exact;
            } else if (const Shared<Asset>& inOtherCase = byLowerName[lowerAscii(sprite.asset->name)]) {
                sprite.asset = inOtherCase;
            }
        }
    }

    FieldReader m_in;
    const std::string& m_folder;
    Input& m_input;
    AssetReader m_assetReader;
    Scene m_scene;
    std::string m_assetName; ///< Reused, so that looking up a name allocates nothing.
    std::unordered_map<std::string, Shared<Asset>> m_byName;
    std::unordered_map<const Asset*, Shared<Asset>> m_standIns;
    SharedValues<Asset> m_ownAssets;
    SharedValues<Motion> m_motions;
    SharedValues<Animation> m_animations;
    std::vector<std::pair<std::size_t, std::size_t>> m_doubtfulNames; ///< A sprite, and the offset of the name.
    std::vector<std::pair<std::size_t, std::size_t>> m_mapLayersAt;   ///< Likewise.
};

Result<void> validateRead(const Scene& scene)
{
    const std::string& last = scene.settings.play.endWhenGone;
    if (!last.empty() && !scene.find(last)) {
        return refusal(noSuchSprite, {last}, {.key = "play.end_when_gone"});
    }
    return validate(scene);
}

/// The first sprite of each name keeps it. Gives the warning.
Problem numberRepeatedNames(std::vector<Sprite>& sprites)
{
    UniqueNames names;
    for (const Sprite& sprite : sprites) {
        names.reserve(sprite.name);
    }
    std::unordered_set<std::string> seen;
    std::vector<std::string> given;
    for (Sprite& sprite : sprites) {
        if (!seen.insert(sprite.name).second) {
            sprite.name = given.emplace_back(names.take(sprite.name));
        }
    }
    return {namesRepeated, {std::to_string(given.size()), given.front()}};
}

} // namespace

bool claimsToBeScene(std::string_view text)
{
    JsonReader header(text);
    return header.findKey("format") && header.peek() == JsonKind::String && isSameWord(header.scalar(), sceneFormatId);
}

Result<LoadedScene> readScene(std::string_view text, const std::string& folder, Input& input)
{
    const Result<double> version = checkHeader(text);
    if (!version) {
        return tl::unexpected<Problem>(version.error());
    }
    Result<LoadedScene> loaded = SceneReader(text, folder, input).read(*version);
    if (!loaded) {
        return loaded;
    }
    Result<void> valid = validateRead(loaded->scene);
    // Scripts that write levels tile by tile repeat names. Version 1 has always refused that.
    if (!valid && *version >= 2 && std::string_view(valid.error().cause.code) == nameTaken.code &&
        !valid.error().place.sprite.empty()) {
        loaded->warnings.push_back(numberRepeatedNames(loaded->scene.sprites));
        valid = validateRead(loaded->scene);
    }
    if (!valid) {
        valid.error().place.line = lineOfProblem(text, loaded->scene, valid.error());
        return tl::unexpected<Problem>(valid.error());
    }
    return loaded;
}

} // namespace graze
