#include "map/object_match.h"

namespace graze {

ObjectMatch::ObjectMatch(const TileMap& before, const TileMap& now)
{
    std::multimap<std::uint64_t, std::string> left;
    for (const auto& [name, hash] : before.objectHashes) {
        if (const auto namesake = now.objectHashes.find(name);
            namesake != now.objectHashes.end() && namesake->second == hash) {
            m_unchanged.emplace(name, name);
        } else {
            left.emplace(hash, name);
        }
    }
    for (const auto& [name, hash] : now.objectHashes) {
        if (const auto twin = left.find(hash); twin != left.end() && m_unchanged.emplace(name, twin->second).second) {
            m_claimed.insert(twin->second);
            left.erase(twin);
        }
    }
}

std::string ObjectMatch::formerName(const std::string& name) const
{
    if (const auto same = m_unchanged.find(name); same != m_unchanged.end()) {
        return same->second;
    }
    return m_claimed.contains(name) ? std::string() : name;
}

} // namespace graze
