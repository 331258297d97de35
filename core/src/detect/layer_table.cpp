#include "detect/layer_table.h"

#include <algorithm>
#include <set>

namespace graze {

LayerTable::LayerTable(const SceneSettings& settings)
{
    std::set<std::string> names;
    for (const auto& [first, second] : settings.ignore) {
        names.insert({first, second});
    }
    m_names.assign(names.begin(), names.end());
    for (const auto& [first, second] : settings.ignore) {
        const std::uint8_t a = numberOf(first);
        const std::uint8_t b = numberOf(second);
        if (a != mixed && b != mixed) {
            m_ignored[a] |= std::uint64_t{1} << b;
            m_ignored[b] |= std::uint64_t{1} << a;
        }
    }
}

std::uint8_t LayerTable::numberOf(const std::string& name) const
{
    const auto found = std::lower_bound(m_names.begin(), m_names.end(), name);
    if (found == m_names.end() || *found != name) {
        return unnamed;
    }
    return std::uint8_t(std::min<std::ptrdiff_t>(found - m_names.begin() + 1, mixed));
}

std::uint8_t LayerTable::lookUp(const Asset& asset) const
{
    const std::vector<Collider>& colliders = asset.collidersOrDefault();
    if (colliders.empty()) {
        return unnamed;
    }
    const std::string& layer = colliders.front().layer;
    const bool alike = std::all_of(colliders.begin() + 1, colliders.end(),
                                   [&](const Collider& collider) { return collider.layer == layer; });
    return alike ? numberOf(layer) : mixed;
}

} // namespace graze
