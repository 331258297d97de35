#pragma once

#include "formats/common/json_tree.h"

#include <graze/geometry.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace graze {

/// The names and the spelled values of a record. An empty value leaves its field out.
using LiteralFields = std::vector<std::pair<std::string_view, std::string>>;

/// Spells values as the source code of Lua or of Python.
class Literals {
public:
    enum class Language { Lua, Python };

    explicit Literals(Language language) : m_isLua(language == Language::Lua) {}

    [[nodiscard]] std::string text(std::string_view value) const;
    [[nodiscard]] std::string flag(bool value) const;
    [[nodiscard]] std::string list(const std::vector<std::string>& items) const;
    [[nodiscard]] std::string integers(const std::vector<int>& numbers) const;
    [[nodiscard]] std::string pair(Vec2 value) const;
    /// Flat in Lua, as LÖVE takes them, and as pairs in Python.
    [[nodiscard]] std::string points(const std::vector<Vec2>& values) const;
    /// A table in Lua, and in Python a call of `type`.
    [[nodiscard]] std::string record(std::string_view type, const LiteralFields& fields) const;
    /// `name = value`, as a record has it.
    [[nodiscard]] std::vector<std::string> assignments(const LiteralFields& fields) const;
    [[nodiscard]] std::string json(Json value) const;

private:
    bool m_isLua;
};

} // namespace graze
