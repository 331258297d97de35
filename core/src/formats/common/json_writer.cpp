#include "base/text.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/json_writer.h>
#include <graze/experimental/match.h>

#include <array>
#include <charconv>

namespace graze {
namespace {

void appendEscaped(std::string& json, char c)
{
    constexpr std::string_view special = "\"\\\b\f\n\r\t";
    constexpr std::string_view letters = "\"\\bfnrt";
    constexpr std::string_view digits = "0123456789abcdef";
    if (const std::size_t at = special.find(c); at != std::string_view::npos) {
        json += {'\\', letters[at]};
    } else {
        json += {'\\', 'u', '0', '0', digits[c >> 4], digits[c & 15]};
    }
}

} // namespace

void appendJsonString(std::string& json, std::string_view text)
{
    json += '"';
    std::size_t plain = 0;
    while (plain < text.size()) {
        const auto byte = static_cast<unsigned char>(text[plain]);
        const bool special = byte < ' ' || byte == '"' || byte == '\\';
        const std::size_t bytes = special ? 0 : byte < 0x80 ? 1 : firstCodePoint(text.substr(plain)).bytes;
        if (bytes > 0) {
            plain += bytes;
            continue;
        }
        json += text.substr(0, plain);
        if (special) {
            appendEscaped(json, text[plain]);
        } else {
            appendUtf8(json, 0xfffd);
        }
        text.remove_prefix(plain + 1);
        plain = 0;
    }
    json += text;
    json += '"';
}

std::string jsonString(std::string_view text)
{
    std::string json;
    appendJsonString(json, text);
    return json;
}

JsonWriter& JsonWriter::object(std::string_view key, Layout layout)
{
    return open(key, "{}", layout);
}

JsonWriter& JsonWriter::list(std::string_view key, Layout layout)
{
    return open(key, "[]", layout);
}

JsonWriter& JsonWriter::open(std::string_view key, std::string_view brackets, Layout layout)
{
    startValue(key) += brackets.front();
    m_open.push_back({brackets.back(), layout});
    m_indent += layout == Layout::Lines ? 2 : 0;
    return *this;
}

JsonWriter& JsonWriter::end()
{
    const Level level = m_open.back();
    m_open.pop_back();
    if (level.layout == Layout::Lines) {
        m_indent -= 2;
        if (!level.isEmpty) {
            breakLine();
        }
    }
    m_text += level.closer;
    if (m_open.empty() && m_options.endsWithNewline) {
        m_text += '\n';
    }
    if (m_options.sink) {
        m_options.sink(m_text);
        m_text.clear();
    }
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view key)
{
    startValue(key);
    m_hasKey = true;
    return *this;
}

std::string& JsonWriter::startValue(std::string_view key)
{
    if (std::exchange(m_hasKey, false) || m_open.empty()) {
        return m_text;
    }
    Level& level = m_open.back();
    if (!std::exchange(level.isEmpty, false)) {
        m_text += level.layout == Layout::Lines ? "," : ", ";
    }
    if (level.layout == Layout::Lines) {
        breakLine();
    }
    if (level.closer == '}') {
        appendJsonString(m_text, key);
        m_text += ": ";
    }
    return m_text;
}

void JsonWriter::breakLine()
{
    m_text += '\n';
    m_text.append(m_indent, ' ');
}

JsonWriter& JsonWriter::raw(std::string_view key, std::string_view json)
{
    if (!json.empty()) {
        startValue(key) += json;
    }
    return *this;
}

JsonWriter& JsonWriter::shapeFields(const Shape& shape)
{
    match(
        shape,
        [this](const Rect& rect) {
            field("type", "rect").field("x", rect.x).field("y", rect.y);
            field("width", rect.width).field("height", rect.height).field("rotation", rect.rotation);
        },
        [this](const Circle& circle) {
            field("type", "circle")
                .field("x", circle.center.x)
                .field("y", circle.center.y)
                .field("radius", circle.radius);
        },
        [this](const Capsule& capsule) {
            field("type", "capsule")
                .field("from", capsule.from)
                .field("to", capsule.to)
                .field("radius", capsule.radius);
        },
        [this](const Polygon& polygon) {
            field("type", polygon.open ? "polyline" : "polygon").field("points", polygon.points);
        });
    return *this;
}

JsonWriter& JsonWriter::value(double number)
{
    if (!std::isfinite(number)) {
        return raw({}, "null");
    }
    appendNumber(startValue(), number == 0 && !m_options.signedZero ? 0.0 : number);
    return *this;
}

JsonWriter& JsonWriter::value(std::string_view text)
{
    appendJsonString(startValue(), text);
    return *this;
}

JsonWriter& JsonWriter::value(Vec2 point)
{
    return list().value(point.x).value(point.y).end();
}

JsonWriter& JsonWriter::integer(std::int64_t number)
{
    std::array<char, 24> digits{};
    startValue().append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    return *this;
}

} // namespace graze
