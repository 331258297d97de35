#include "map/tile_properties.h"

#include "base/text.h"
#include "formats/tiled/properties.h"

#include <graze/experimental/tile_map.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <unordered_map>

namespace graze {

const std::vector<TilePropertyCache::Held>& TilePropertyCache::of(const Sprite& sprite)
{
    // Old versions of Tiled know only text, so its words count as the values do.
    constexpr auto falseWords = std::to_array<std::string_view>({"", "false", "0", "0.0", "null", "[]", "{}"});
    const auto [entry, isNew] = m_known.try_emplace({sprite.kept.extras.get(), sprite.asset->kept.extras.get()});
    if (isNew) {
        for (const auto& [name, json] :
             tiled::merged(tiled::fromKept(sprite.kept), tiled::fromKept(sprite.asset->kept))) {
            const std::string text = tiled::typedValue(json).text;
            const std::string word = lowerAscii(text);
            if (std::ranges::find(falseWords, word) == falseWords.end()) {
                entry->second.push_back({name, json.starts_with('"') && word != "true" ? text : std::string()});
            }
        }
    }
    return entry->second;
}

bool TilePropertyCache::hasAny(const Sprite& sprite, const std::vector<std::string>& wanted)
{
    return !wanted.empty() && std::ranges::any_of(of(sprite), [&](const Held& held) {
        return std::ranges::any_of(wanted, [&](const std::string& name) {
            return name.starts_with(held.name) && (name == held.name || name == held.withText());
        });
    });
}

std::vector<TileProperty> tileProperties(const Scene& scene)
{
    TilePropertyCache cache;
    std::unordered_map<const std::vector<TilePropertyCache::Held>*, std::size_t> sets;
    for (const Sprite& sprite : scene.sprites) {
        if ((sprite.kept.extras || sprite.asset->kept.extras) && isMapTile(scene, sprite)) {
            ++sets[&cache.of(sprite)];
        }
    }
    std::map<std::string, std::map<std::string, std::size_t>> byName;
    // NOLINTNEXTLINE(bugprone-nondeterministic-pointer-iteration-order): sums do not depend on the order.
    for (const auto& [set, uses] : sets) {
        for (const TilePropertyCache::Held& held : *set) {
            byName[held.name][held.text] += uses;
        }
    }
    std::vector<TileProperty> properties;
    for (const auto& [name, texts] : byName) {
        const std::size_t whole = properties.size();
        properties.push_back({name});
        for (const auto& [text, uses] : texts) {
            properties[whole].uses += uses;
            if (!text.empty()) {
                properties.push_back({TilePropertyCache::Held{name, text}.withText(), uses});
            }
        }
    }
    return properties;
}

} // namespace graze
