#include "formats/aseprite/user_data.h"

#include "formats/aseprite/blend.h"

#include <graze/experimental/json_writer.h>

#include <array>
#include <bit>
#include <charconv>
#include <cmath>

namespace graze::aseprite {
namespace {

enum class ValueType {
    Mixed,
    Flag,
    Int8,
    Uint8,
    Int16,
    Uint16,
    Int32,
    Uint32,
    Int64,
    Uint64,
    Fixed,
    Float,
    Double,
    Text,
    Point,
    Size,
    Rectangle,
    List,
    Map,
    Uuid,
};

/// Aseprite's own limit.
constexpr int deepestProperty = 128;

/// Keys and their values as JSON. Aseprite sorts them too.
using Members = std::map<std::string, std::string>;

std::string objectJson(const Members& members)
{
    JsonWriter json;
    json.object();
    for (const auto& [key, value] : members) {
        json.key(key).raw({}, value);
    }
    return json.end().take();
}

/// With the fewest digits that its type needs, so that the float 0.1 stays 0.1.
template <class Real>
std::string realJson(Real value)
{
    std::array<char, 32> digits{};
    return std::isfinite(value) ? std::string(digits.data(), std::to_chars(digits.data(), &digits.back(), value).ptr)
                                : "null";
}

std::string readIntegers(Bytes& bytes, std::initializer_list<const char*> keys)
{
    JsonWriter json;
    json.object();
    for (const char* key : keys) {
        json.field(key, bytes.read<std::int32_t>());
    }
    return json.end().take();
}

std::string readUuid(Bytes& bytes)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (const int group : {4, 2, 2, 2, 6}) {
        text += text.empty() ? "" : "-";
        for (int i = 0; i < group; ++i) {
            const int value = bytes.byte();
            text += {digits[value >> 4], digits[value & 15]};
        }
    }
    return jsonString(text);
}

std::string readValue(Bytes& bytes, ValueType type, int depth);

ValueType readType(Bytes& bytes)
{
    return static_cast<ValueType>(bytes.word());
}

Members readMembers(Bytes& bytes, int depth)
{
    Members members;
    for (std::uint32_t left = bytes.dword(); left > 0 && !bytes.failed(); --left) {
        std::string& value = members[bytes.text()];
        value = readValue(bytes, readType(bytes), depth);
    }
    return members;
}

std::string readList(Bytes& bytes, int depth)
{
    JsonWriter json;
    json.list();
    std::uint32_t left = bytes.dword();
    for (const ValueType type = readType(bytes); left > 0 && !bytes.failed(); --left) {
        json.raw({}, readValue(bytes, type == ValueType::Mixed ? readType(bytes) : type, depth));
    }
    return json.end().take();
}

std::string readValue(Bytes& bytes, ValueType type, int depth)
{
    if (depth > deepestProperty) {
        bytes.fail();
    }
    switch (type) {
    case ValueType::Mixed: break;
    case ValueType::Flag: return bytes.byte() != 0 ? "true" : "false";
    case ValueType::Int8: return std::to_string(bytes.read<std::int8_t>());
    case ValueType::Uint8: return std::to_string(bytes.byte());
    case ValueType::Int16: return std::to_string(bytes.read<std::int16_t>());
    case ValueType::Uint16: return std::to_string(bytes.word());
    case ValueType::Int32: return std::to_string(bytes.read<std::int32_t>());
    case ValueType::Uint32: return std::to_string(bytes.dword());
    case ValueType::Int64: return std::to_string(bytes.read<std::int64_t>());
    case ValueType::Uint64: return std::to_string(bytes.read<std::uint64_t>());
    case ValueType::Fixed: return realJson(bytes.read<std::int32_t>() / 65536.0);
    case ValueType::Float: return realJson(std::bit_cast<float>(bytes.dword()));
    case ValueType::Double: return realJson(std::bit_cast<double>(bytes.read<std::uint64_t>()));
    case ValueType::Text: return jsonString(bytes.text());
    case ValueType::Point: return readIntegers(bytes, {"x", "y"});
    case ValueType::Size: return readIntegers(bytes, {"w", "h"});
    case ValueType::Rectangle: return readIntegers(bytes, {"x", "y", "w", "h"});
    case ValueType::List: return readList(bytes, depth + 1);
    case ValueType::Map: return objectJson(readMembers(bytes, depth + 1));
    case ValueType::Uuid: return readUuid(bytes);
    }
    bytes.fail();
    return "null";
}

/// As in Aseprite's JSON: the user's own at the top, and each extension's under its name.
std::string readProperties(Bytes& bytes, const Extensions& extensions)
{
    Members all;
    bytes.skip(4);
    for (std::uint32_t left = bytes.dword(); left > 0 && !bytes.failed(); --left) {
        const std::uint32_t owner = bytes.dword();
        Members members = readMembers(bytes, 0);
        if (owner == 0) {
            all.merge(members);
        } else if (!members.empty()) {
            constexpr std::size_t longestName = 256;
            const auto known = extensions.find(owner);
            const bool isNamed = known != extensions.end() && known->second.size() <= longestName;
            all.emplace(isNamed ? known->second : std::to_string(owner), objectJson(members));
        }
    }
    return all.empty() ? "" : objectJson(all);
}

} // namespace

UserData readUserData(Bytes& bytes, const Extensions& extensions)
{
    UserData data;
    const std::uint32_t flags = bytes.dword();
    if ((flags & 1) != 0) {
        data.text = bytes.text();
    }
    if ((flags & 2) != 0) {
        data.color = Rgba{bytes.byte(), bytes.byte(), bytes.byte(), bytes.byte()}.packed();
    }
    if ((flags & 4) != 0) {
        data.properties = readProperties(bytes, extensions);
    }
    return data;
}

} // namespace graze::aseprite
