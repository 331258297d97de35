#include "records/map_hash.h"

#include "records/recording.h"

#include <graze/experimental/json_writer.h>
#include <graze/experimental/paths.h>
#include <graze/experimental/write_back.h>

#include <cmath>
#include <string_view>
#include <unordered_map>

namespace graze {
namespace {

class MapHash {
public:
    [[nodiscard]] std::uint64_t value() const { return m_hash; }

    MapHash& word(std::uint64_t bits)
    {
        m_hash = mixed(m_hash + 1, bits);
        return *this;
    }
    /// Rounded, because the last digits of a sine differ between machines.
    MapHash& number(double amount) { return word(std::llround(amount * 1e5)); }
    MapHash& point(Vec2 at) { return number(at.x).number(at.y); }
    MapHash& text(std::string_view letters)
    {
        for (const unsigned char letter : letters) {
            word(letter);
        }
        return word(letters.size());
    }
    MapHash& data(const Kept& kept)
    {
        for (const Extra& extra : *kept.extras) {
            text(extra.key).text(extra.json);
        }
        return *this;
    }

private:
    std::uint64_t m_hash = 0;
};

std::uint64_t hashOfMapAsset(const Asset& asset, const std::string& folder)
{
    MapHash hash;
    hash.text(asset.name).text(asset.link->part).data(asset.kept).point(asset.tileOffset).point(asset.art->stretch);
    if (isLinkedTile(asset)) {
        return hash.text(utf8Path(nativePath(asset.link->file).lexically_relative(nativePath(folder)))).value();
    }
    const Vec2 size = asset.frameSize();
    for (const Collider& collider : asset.collidersOrDefault()) {
        JsonWriter json;
        hash.text(json.object().shapeFields(collider.shape(size)).end().take()).text(collider.layer);
        hash.word(collider.oneWay).data(collider.kept);
    }
    for (const FrameSource& source : asset.art->atlas) {
        hash.word(source.x).word(source.y);
    }
    hash.point(size).text(fileNameOf(asset.art->file));
    return hash.value();
}

} // namespace

void recordMap(Scene& scene)
{
    if (!scene.settings.map) {
        return;
    }
    TileMap map = *scene.settings.map;
    MapHash hash;
    const WorldSize& world = scene.settings.world;
    hash.point(world.origin).point({world.width, world.height}).data(scene.settings.kept).point(map.cellSize);
    for (const Vec2 corner : map.cellOutline) {
        hash.point(corner);
    }
    for (const MapLayer& layer : map.layers) {
        hash.text(layer.name).word(static_cast<std::uint64_t>(layer.kind)).word(layer.parent).data(layer.kept);
    }
    const std::string folder = folderOf(map.file);
    // Cells share their assets, and the properties of their layer.
    std::unordered_map<const void*, std::uint64_t> parts;
    const auto once = [&parts](const void* part, const auto& hashOfPart) {
        const auto [entry, isNew] = parts.try_emplace(part);
        return isNew ? entry->second = hashOfPart() : entry->second;
    };
    for (const Sprite& sprite : scene.sprites) {
        MapHash own;
        own.point(sprite.position).number(sprite.rotation);
        own.number(sprite.scale).number(sprite.opacity).word(sprite.frame).word(sprite.flipX).word(sprite.flipY);
        own.word(sprite.color.red).word(sprite.color.green).word(sprite.color.blue).word(sprite.color.alpha);
        own.word(once(sprite.asset.get(), [&] { return hashOfMapAsset(*sprite.asset, folder); }));
        if (sprite.mapLayer >= 0 && map.layers[sprite.mapLayer].kind == MapLayer::Kind::Objects) {
            map.objectHashes[sprite.name] = own.value();
        }
        hash.text(sprite.name).word(sprite.mapLayer).word(own.value());
        if (sprite.kept.extras) {
            hash.word(once(sprite.kept.extras.get(), [&] { return MapHash().data(sprite.kept).value(); }));
        }
    }
    map.hash = hash.value();
    scene.settings.map = std::move(map);
}

} // namespace graze
