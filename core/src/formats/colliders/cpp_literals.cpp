#include "formats/colliders/cpp_literals.h"

#include "formats/common/json_tree.h"
#include "formats/common/spelling.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/user_data.h>

#include <algorithm>

namespace graze {
namespace {

std::string dataRow(CppArray& entries, const std::string& name, Json value)
{
    std::vector<std::string> items;
    for (const Json item : value) {
        items.push_back(dataRow(entries, item.key(), item));
    }
    const auto row = [&](const std::string& kind, std::vector<std::string> fields) {
        fields.insert(fields.begin(), {cppString(name), "DataEntry::Kind::" + kind});
        return braced(std::move(fields));
    };
    switch (value.kind()) {
    case JsonKind::Null: break;
    case JsonKind::Flag: return row("Flag", {"", "", boolText(value.flag() == true)});
    case JsonKind::Number: return row("Number", {cppString(value.text()), cppNumber(value.number().value_or(0))});
    case JsonKind::String: return row("Text", {cppString(value.text())});
    case JsonKind::Array: return row("List", {"", "", "", entries.add(items)});
    case JsonKind::Object: return row("Object", {"", "", "", entries.add(items)});
    }
    return row("Null", {});
}

} // namespace

std::string cppString(const std::string& text)
{
    std::string literal = "\"";
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < ' ') {
            literal += {'\\', '0', static_cast<char>('0' + code / 8), static_cast<char>('0' + code % 8)};
        } else if (letter == '"' || letter == '\\' || (letter == '?' && literal.back() == '?')) {
            literal += {'\\', letter}; // Two question marks would start a trigraph.
        } else {
            literal += letter;
        }
    }
    const bool holdsZero = text.find('\0') != std::string::npos;
    return holdsZero ? "{" + literal + "\", " + std::to_string(text.size()) + "}" : literal + "\"";
}

std::string cppNumber(double number)
{
    const std::string text = numberText(number);
    const bool isLongInteger = text.size() > 15 && text.find_first_of(".e") == std::string::npos;
    return isLongInteger ? text + ".0" : text;
}

std::string braced(std::vector<std::string> fields)
{
    while (!fields.empty() && fields.back().empty()) {
        fields.pop_back();
    }
    std::ranges::replace(fields, std::string(), std::string("{}"));
    return "{" + joined(fields) + "}";
}

std::string bracedPoint(Vec2 point)
{
    return "{" + pairText(point) + "}";
}

std::string CppArray::add(const std::vector<std::string>& rows)
{
    for (const std::string& row : rows) {
        m_rows.append("    ").append(row).append(",\n");
    }
    m_count += rows.size();
    return list(m_count - rows.size(), rows.size());
}

std::string CppArray::list(std::size_t first, std::size_t count) const
{
    return count == 0 ? "{nullptr, 0}" : braced({m_name + " + " + std::to_string(first), std::to_string(count)});
}

std::string CppArray::definition() const
{
    // With its size spelled out, a row can point to other rows.
    const std::string declared = m_type + " " + m_name + "[" + std::to_string(m_count) + "]";
    return m_count == 0 ? "" : "inline constexpr " + declared + " = {\n" + m_rows + "};\n\n";
}

std::string addCppData(CppArray& entries, const Kept& kept)
{
    std::vector<std::string> rows;
    for (const auto& [key, json] : userData(kept)) {
        // What the reader refuses, such as a key that comes twice, stays text.
        const Result<JsonDocument> document = JsonDocument::parse(json);
        rows.push_back(document ? dataRow(entries, key, document->root())
                                : braced({cppString(key), "DataEntry::Kind::Text", cppString(json)}));
    }
    return rows.empty() ? "" : entries.add(rows);
}

} // namespace graze
