#include "formats/common/spelling.h"

#include <graze/experimental/cause.h>

#include <algorithm>

namespace graze {

std::string joined(const std::vector<std::string>& parts, std::string_view separator)
{
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data()) {
            text += separator;
        }
        text += part;
    }
    return text;
}

std::string pairText(Vec2 point)
{
    return numberText(point.x) + ", " + numberText(point.y);
}

std::string without(std::string name, std::string_view forbidden)
{
    const auto isBad = [&](char letter) {
        return static_cast<unsigned char>(letter) < ' ' || forbidden.find(letter) != std::string_view::npos;
    };
    std::ranges::replace_if(name, isBad, '_');
    return name.empty() ? "_" : name;
}

std::string jsonObject(const JsonFields& fields)
{
    std::string text = "{";
    for (const auto& [key, value] : fields) {
        if (!value.empty()) {
            text.append(text.size() > 1 ? ", \"" : "\"").append(key).append("\": ").append(value);
        }
    }
    return text + "}";
}

std::string jsonArray(const std::vector<std::string>& items)
{
    return "[" + joined(items) + "]";
}

std::string jsonLines(const std::vector<std::string>& items, int depth)
{
    if (items.empty()) {
        return "[]";
    }
    const std::string outer = "\n" + std::string(2 * static_cast<std::size_t>(depth - 1), ' ');
    const std::string inner = outer + "  ";
    return "[" + inner + joined(items, "," + inner) + outer + "]";
}

} // namespace graze
