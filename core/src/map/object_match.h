#pragma once

#include <graze/scene.h>

#include <map>
#include <set>
#include <string>

namespace graze {

/// Which of a map's objects are the same in two readings of its file. Names alone cannot tell, since objects of one
/// name are numbered in their order.
class ObjectMatch {
public:
    ObjectMatch(const TileMap& before, const TileMap& now);

    /// Whether the object of this name has the place and the shapes that one had before.
    [[nodiscard]] bool isUnchanged(const std::string& name) const { return m_unchanged.contains(name); }
    /// For a changed object its own, unless another has that. Otherwise empty.
    [[nodiscard]] std::string formerName(const std::string& name) const;

private:
    std::map<std::string, std::string> m_unchanged; ///< The name before, by the name now.
    std::set<std::string> m_claimed;
};

} // namespace graze
