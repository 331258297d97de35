#include "formats/engines/literals.h"

#include "formats/common/spelling.h"

#include <graze/experimental/json_writer.h>

#include <algorithm>

namespace graze {
namespace {

std::string luaString(std::string_view text)
{
    std::string literal = "\"";
    for (const char letter : text) {
        const int code = static_cast<unsigned char>(letter);
        if (letter == '"' || letter == '\\') {
            literal += {'\\', letter};
        } else if (letter == '\n') {
            literal += "\\n";
        } else if (code < ' ') {
            // Always three digits, since a digit may follow.
            literal += {'\\', '0', static_cast<char>('0' + code / 10), static_cast<char>('0' + code % 10)};
        } else {
            literal += letter;
        }
    }
    return literal + '"';
}

} // namespace

std::string Literals::text(std::string_view value) const
{
    // Python reads each escape that JSON requires as JSON does.
    return m_isLua ? luaString(value) : jsonString(value);
}

std::string Literals::flag(bool value) const
{
    if (m_isLua) {
        return boolText(value);
    }
    return value ? "True" : "False";
}

std::string Literals::list(const std::vector<std::string>& items) const
{
    return m_isLua ? "{" + joined(items) + "}" : "[" + joined(items) + "]";
}

std::string Literals::integers(const std::vector<int>& numbers) const
{
    std::vector<std::string> items(numbers.size());
    std::ranges::transform(numbers, items.begin(), [](int number) { return std::to_string(number); });
    return list(items);
}

std::string Literals::pair(Vec2 value) const
{
    return m_isLua ? "{" + pairText(value) + "}" : "(" + pairText(value) + ")";
}

std::string Literals::points(const std::vector<Vec2>& values) const
{
    std::vector<std::string> items(values.size());
    std::ranges::transform(values, items.begin(), [this](Vec2 each) { return m_isLua ? pairText(each) : pair(each); });
    return list(items);
}

std::string Literals::record(std::string_view type, const LiteralFields& fields) const
{
    const std::string inside = joined(assignments(fields));
    return m_isLua ? "{" + inside + "}" : std::string(type) + "(" + inside + ")";
}

std::vector<std::string> Literals::assignments(const LiteralFields& fields) const
{
    std::vector<std::string> items;
    for (const auto& [name, value] : fields) {
        if (!value.empty()) {
            items.push_back(std::string(name).append(m_isLua ? " = " : "=").append(value));
        }
    }
    return items;
}

std::string Literals::json(Json value) const
{
    std::vector<std::string> items;
    for (const Json item : value) {
        const std::string key = m_isLua ? "[" + text(item.key()) + "] = " : text(item.key()) + ": ";
        items.push_back(value.isObject() ? key + json(item) : json(item));
    }
    switch (value.kind()) {
    case JsonKind::Null: break;
    case JsonKind::Flag: return flag(value.flag().value_or(false));
    case JsonKind::Number: return value.json();
    case JsonKind::String: return text(value.text());
    case JsonKind::Array: return list(items);
    case JsonKind::Object: return "{" + joined(items) + "}";
    }
    return m_isLua ? "nil" : "None";
}

} // namespace graze
