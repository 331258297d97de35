#include "map/layer_match.h"

#include <graze/experimental/tile_map.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <string>
#include <utility>

namespace graze {
namespace {

using LayerPlaces = std::vector<std::pair<double, double>>;

/// Where the sprites of each layer that is `wanted` stand, sorted. A group has those of its layers.
std::vector<LayerPlaces> placesByLayer(const Scene& scene, const std::vector<bool>& wanted)
{
    const std::vector<MapLayer>& layers = scene.settings.map->layers;
    std::vector<LayerPlaces> places(layers.size());
    for (const Sprite& sprite : scene.sprites) {
        for (int layer = sprite.mapLayer; layer >= 0 && layer < std::ssize(layers); layer = layers[layer].parent) {
            if (wanted[layer]) {
                places[layer].emplace_back(sprite.position.x, sprite.position.y);
            }
        }
    }
    for (LayerPlaces& each : places) {
        std::ranges::sort(each);
    }
    return places;
}

/// From 0 to 1.
double shareInCommon(const LayerPlaces& a, const LayerPlaces& b)
{
    LayerPlaces common;
    std::ranges::set_intersection(a, b, std::back_inserter(common));
    return common.empty() ? 0 : static_cast<double>(common.size()) / static_cast<double>(std::max(a.size(), b.size()));
}

class LayerMatcher {
public:
    LayerMatcher(const Scene& old, const Scene& fresh)
        : m_old(old), m_fresh(fresh), m_before(*old.settings.map), m_now(*fresh.settings.map),
          m_matches(m_now.layers.size(), -1), m_isOldLeft(m_before.layers.size(), true),
          m_isNewLeft(m_now.layers.size(), true)
    {
    }

    std::vector<int> match()
    {
        matchByPath();
        const std::vector<LayerPlaces> oldPlaces = placesByLayer(m_old, m_isOldLeft);
        const std::vector<LayerPlaces> newPlaces = placesByLayer(m_fresh, m_isNewLeft);
        std::multimap<double, std::pair<int, int>, std::greater<>> candidates;
        for (int now = 0; now < std::ssize(m_now.layers); ++now) {
            for (int was = 0; m_isNewLeft[now] && was < std::ssize(m_before.layers); ++was) {
                const MapLayer& a = m_before.layers[was];
                const MapLayer& b = m_now.layers[now];
                if (m_isOldLeft[was] && a.kind == b.kind) {
                    const double likeness = shareInCommon(oldPlaces[was], newPlaces[now]) + (a.name == b.name ? 1 : 0);
                    if (likeness > 0.5) {
                        candidates.emplace(likeness, std::pair(was, now));
                    }
                }
            }
        }
        for (const auto& [likeness, layers] : candidates) {
            join(layers.first, layers.second);
        }
        return m_matches;
    }

private:
    void join(int was, int now)
    {
        if (m_isOldLeft[was] && m_isNewLeft[now]) {
            m_matches[now] = was;
            m_isOldLeft[was] = false;
            m_isNewLeft[now] = false;
        }
    }

    /// Layers of one path are paired in order while there are as many of them. Otherwise their sprites must tell.
    void matchByPath()
    {
        std::map<std::pair<std::string, MapLayer::Kind>, std::pair<std::vector<int>, std::vector<int>>> byPath;
        for (int was = 0; was < std::ssize(m_before.layers); ++was) {
            byPath[{layerPath(m_before, was), m_before.layers[was].kind}].first.push_back(was);
        }
        for (int now = 0; now < std::ssize(m_now.layers); ++now) {
            byPath[{layerPath(m_now, now), m_now.layers[now].kind}].second.push_back(now);
        }
        for (const auto& [path, layers] : byPath) {
            for (std::size_t i = 0; layers.first.size() == layers.second.size() && i < layers.first.size(); ++i) {
                join(layers.first[i], layers.second[i]);
            }
        }
    }

    const Scene& m_old;
    const Scene& m_fresh;
    const TileMap& m_before;
    const TileMap& m_now;
    std::vector<int> m_matches;
    std::vector<bool> m_isOldLeft;
    std::vector<bool> m_isNewLeft;
};

} // namespace

std::vector<int> matchLayers(const Scene& old, const Scene& fresh)
{
    return LayerMatcher(old, fresh).match();
}

} // namespace graze
