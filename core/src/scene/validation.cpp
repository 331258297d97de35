#include "scene/checks.h"
#include "scene/lesson_checks.h"

#include <graze/experimental/match.h>
#include <graze/experimental/timing.h>
#include <graze/scene.h>

#include <algorithm>
#include <bit>
#include <limits>
#include <unordered_map>
#include <unordered_set>

namespace graze {
namespace {

constexpr Cause scaledTooLarge{"scaled-too-large",
                               GRAZE_TEXT("Problem", "At this scale the sprite reaches %1 px, over the limit of %2.")};

/// The largest coordinate or size in the asset.
double extentOf(const Asset& asset)
{
    double extent = 0;
    const auto cover = [&extent](Vec2 point) { extent = std::max({extent, std::abs(point.x), std::abs(point.y)}); };
    cover(asset.frameSize());
    cover(asset.pivot.value_or(Vec2{}));
    for (const Collider& collider : *asset.colliders) {
        match(
            collider.geometry,
            [&](const RectCollider& rect) {
                cover({rect.x.value_or(0), rect.y.value_or(0)});
                cover({rect.width.value_or(0), rect.height.value_or(0)});
            },
            [&](const CircleCollider& circle) {
                cover({circle.x.value_or(0), circle.y.value_or(0)});
                cover({circle.radius.value_or(0), 0});
            },
            [&](const Capsule& capsule) {
                cover(capsule.from);
                cover(capsule.to);
                cover({capsule.radius, 0});
            },
            [&](const Polygon& polygon) { std::ranges::for_each(polygon.points, cover); });
    }
    return extent;
}

/// `extent` only matters at a scale above 1.
Result<void> validateSprite(const Sprite& sprite, double extent)
{
    Checks checks;
    if (sprite.name.empty()) {
        checks.fail("name", emptyName);
    }
    if (!sprite.asset) {
        checks.fail("", missingKey, {"asset"});
    }
    checks.coordinate("x", sprite.position.x);
    checks.coordinate("y", sprite.position.y);
    checks.finite("rotation", sprite.rotation);
    checks.size("scale", sprite.scale);
    if (extent * sprite.scale > limits::coordinate) {
        checks.fail("scale", scaledTooLarge, {numberText(extent * sprite.scale), numberText(limits::coordinate)});
    }
    checks.range("opacity", sprite.opacity, 0, 1);
    const int frames = sprite.asset->frames;
    checks.frame("frame", sprite.frame, frames);
    if (sprite.motion) {
        checks.point("motion.velocity", sprite.motion->velocity);
        checks.point("motion.steer", sprite.motion->steer);
        checks.point("motion.wall_step", sprite.motion->wallStep);
        checks.point("motion.gravity", sprite.motion->gravity);
        checks.range("motion.jump", sprite.motion->jump, 0, limits::coordinate);
        checks.range("motion.mass", sprite.motion->mass, leastMass, limits::coordinate);
        checks.range("motion.restitution", sprite.motion->restitution, 0, 1);
    }
    if (sprite.animation) {
        checks.within("animation", -1, [&] {
            checks.run(sprite.animation->first, sprite.animation->last.value_or(frames - 1), frames);
            checks.range("step", sprite.animation->step, -limits::frames, limits::frames);
            checks.range("ticks", sprite.animation->ticks, 1, std::numeric_limits<int>::max());
            if (!sprite.animation->name.empty() && clipPlayedBy(sprite) == nullptr) {
                checks.fail("name", noSuchAnimation, {sprite.animation->name});
            }
        });
    }
    Result<void> result = checks.result();
    if (!result) {
        result.error().place.sprite = sprite.name;
    }
    return result;
}

void checkMap(Checks& checks, const TileMap& map)
{
    checks.range("cell", map.cellSize.x, 0, limits::coordinate);
    checks.range("cell", map.cellSize.y, 0, limits::coordinate);
    for (const Vec2 point : map.cellOutline) {
        checks.point("cell_outline", point);
    }
    for (std::ptrdiff_t i = 0; i < std::ssize(map.layers); ++i) {
        checks.within("layers", i,
                      [&] { checks.range("parent", map.layers[i].parent, -1, static_cast<double>(i - 1)); });
    }
}

/// Whether it can be made shows when it is: its asset may be gone, or its format a later release's.
void checkSavedExport(Checks& checks, const SavedExport& saved)
{
    if (saved.path.empty()) {
        checks.fail("path", emptyName);
    }
    checks.finite("pixels_per_meter", saved.options.pixelsPerMeter);
    checks.finite("pixels_per_unit", saved.options.pixelsPerUnit);
}

/// Open addressing: a node for each name would cost more than reading the names did.
Result<void> validateNames(const std::vector<Sprite>& sprites)
{
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t number = 0; ///< The sprite's, from 1.
    };
    std::vector<Slot> slots(std::bit_ceil(sprites.size() * 2 + 1));
    const std::size_t mask = slots.size() - 1;
    std::uint32_t number = 0;
    for (const Sprite& sprite : sprites) {
        const auto hash = static_cast<std::uint32_t>(std::hash<std::string>()(sprite.name));
        std::size_t at = hash & mask;
        for (; slots[at].number != 0; at = (at + 1) & mask) {
            if (slots[at].hash == hash && sprites[slots[at].number - 1].name == sprite.name) {
                return refusal(nameTaken, {sprite.name}, {.sprite = sprite.name, .key = "name"});
            }
        }
        slots[at] = {hash, ++number};
    }
    return {};
}

/// Checks each asset once, however many sprites use it.
class AssetChecker {
public:
    Result<void> addNamed(const Asset& asset)
    {
        if (asset.name.empty()) {
            return refusal(emptyName, {}, {.key = "assets"});
        }
        if (!m_named.emplace(asset.name, &asset).second) {
            return refusal(nameTaken, {asset.name}, {.asset = asset.name});
        }
        return validate(asset);
    }

    /// The extent of the sprite's asset.
    Result<double> check(const Sprite& sprite)
    {
        const Asset* asset = sprite.asset.get();
        if (asset == nullptr) {
            return 0;
        }
        if (const auto known = m_extents.find(asset); known != m_extents.end()) {
            return known->second;
        }
        if (!asset->name.empty()) {
            const auto named = m_named.find(asset->name);
            if (named == m_named.end() || (named->second != asset && *named->second != *asset)) {
                return refusal(noSuchAsset, {asset->name}, {.sprite = sprite.name, .key = "asset"});
            }
        } else if (Result<void> result = validate(*asset); !result) {
            result.error().place.sprite = sprite.name;
            result.error().place.key.insert(0, "asset.");
            return tl::unexpected<Problem>(result.error());
        }
        const double extent = extentOf(*asset);
        if (isDear(*asset)) {
            m_extents.emplace(asset, extent);
        }
        return extent;
    }

private:
    /// Whether checking it again costs more than remembering it.
    static bool isDear(const Asset& asset)
    {
        const std::vector<Collider>& colliders = *asset.colliders;
        return !asset.name.empty() || asset.frames > 1 || colliders.size() > 1 ||
               (colliders.size() == 1 && std::holds_alternative<Polygon>(colliders.front().geometry));
    }

    std::unordered_map<std::string_view, const Asset*> m_named;
    std::unordered_map<const Asset*, double> m_extents;
};

} // namespace

Result<void> validate(const Sprite& sprite)
{
    return validateSprite(sprite, sprite.scale > 1 ? extentOf(*sprite.asset) : 0);
}

Result<void> validate(const SceneSettings& settings)
{
    Checks checks;
    checks.size("world.width", settings.world.width);
    checks.size("world.height", settings.world.height);
    checks.point("world.origin", settings.world.origin);
    checks.range("play.pause_on_hit", settings.play.pauseOnHit, 0, std::numeric_limits<int>::max());
    std::unordered_set<std::string_view> names;
    for (const LayerSettings& layer : settings.layers) {
        if (!names.insert(layer.name).second) {
            checks.fail("layers", nameTaken, {layer.name});
        }
        checks.range("layers." + layer.name + ".number", layer.number.value_or(1), 1, mostLayerNumber);
    }
    checks.range("level_check.tolerance", settings.level.tolerance, 0, limits::coordinate);
    checks.within("lab", -1, [&] { checkLab(checks, settings.lab); });
    checks.within("lesson", -1, [&] { checkLesson(checks, *settings.lesson); });
    checks.within("answer", -1, [&] { checkAnswer(checks, *settings.answer); });
    checks.within("tile_map", -1, [&] { checkMap(checks, *settings.map); });
    for (std::ptrdiff_t i = 0; i < std::ssize(settings.exports); ++i) {
        checks.within("exports", i, [&] { checkSavedExport(checks, settings.exports[i]); });
    }
    return checks.result();
}

Result<void> validate(const Scene& scene)
{
    if (scene.sprites.size() > limits::sprites) {
        return refusal(tooManySprites, {numberText(limits::sprites)}, {.key = "sprites"});
    }
    if (Result<void> result = validate(scene.settings); !result) {
        return result;
    }
    AssetChecker assets;
    for (const Shared<Asset>& asset : scene.assets) {
        if (Result<void> result = assets.addNamed(*asset); !result) {
            return result;
        }
    }
    for (const Sprite& sprite : scene.sprites) {
        Result<void> result =
            assets.check(sprite).and_then([&](double extent) { return validateSprite(sprite, extent); });
        if (!result) {
            return result;
        }
    }
    return validateNames(scene.sprites);
}

} // namespace graze
