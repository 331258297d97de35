#include "formats/godot/values.h"

#include "base/text.h"
#include "formats/common/asset_list.h"
#include "formats/common/json_reader.h"
#include "formats/common/spelling.h"

#include <graze/experimental/cause.h>

#include <charconv>
#include <cstdint>

namespace graze {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

std::string godotNumber(std::string_view spelling)
{
    if (spelling.find_first_of(".eE") != std::string_view::npos) {
        const std::optional<double> number = parsePlainNumber(spelling);
        return number ? godotFloat(*number) : godotString(spelling);
    }
    std::int64_t whole = 0;
    const bool fits = std::from_chars(spelling.data(), spelling.data() + spelling.size(), whole).ec == std::errc();
    return fits ? std::string(spelling) : godotString(spelling);
}

std::string takeGodotValue(JsonReader& reader)
{
    std::vector<std::string> parts;
    switch (reader.peek()) {
    case JsonKind::String: return godotString(reader.scalar());
    case JsonKind::Number: return godotNumber(reader.scalar());
    case JsonKind::Null:
    case JsonKind::Flag: return std::string(reader.scalar());
    case JsonKind::Array:
        reader.enter();
        while (reader.nextItem()) {
            parts.push_back(takeGodotValue(reader));
        }
        return "[" + joined(parts) + "]";
    case JsonKind::Object:
        reader.enter();
        while (const std::optional<std::string_view> key = reader.nextKey()) {
            std::string entry = godotString(*key) + ": ";
            parts.push_back(std::move(entry.append(takeGodotValue(reader))));
        }
        break;
    }
    return "{" + joined(parts) + "}";
}

} // namespace

std::string godotString(std::string_view text)
{
    // Godot drops a byte order mark at the start of each string.
    std::string literal = "\"" + std::string(text.starts_with(byteOrderMark) ? byteOrderMark : "");
    while (!text.empty()) {
        const CodePoint letter = firstCodePoint(text);
        if (letter.bytes == 0 || letter.value == 0) {
            appendUtf8(literal, 0xFFFD); // Godot's strings hold neither.
        } else if (letter.value == '\n' || letter.value == '\r') {
            literal += letter.value == '\n' ? "\\n" : "\\r";
        } else {
            literal += letter.value == '"' || letter.value == '\\' ? "\\" : "";
            literal += text.substr(0, letter.bytes);
        }
        text.remove_prefix(std::max<std::size_t>(letter.bytes, 1));
    }
    return literal + "\"";
}

std::string godotFloat(double value)
{
    const std::string text = numberText(value + 0.0);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string godotValue(std::string_view json)
{
    JsonReader reader(json);
    return takeGodotValue(reader);
}

std::string godotData(const Kept& kept)
{
    const std::string json = propertiesOf(kept);
    return json.empty() ? json : godotValue(json);
}

std::string godotName(const std::string& text)
{
    return without(text, ".:@/\"%\\");
}

} // namespace graze
