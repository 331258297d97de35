#pragma once

#include "formats/common/json_tree.h"

#include <graze/asset.h>

#include <initializer_list>
#include <set>
#include <string>
#include <string_view>

namespace graze {

/// Gathers what has no meaning to us into one `properties`.
class OwnData {
public:
    /// Of two members with one key, the first stays.
    void add(std::string_view key, const std::string& json);
    void addAllBut(Json object, std::initializer_list<std::string_view> known);

    /// Data that would nest too deeply for a scene file is kept as a string.
    [[nodiscard]] Kept kept() const;

private:
    std::set<std::string, std::less<>> m_keys;
    std::string m_members;
};

} // namespace graze
