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

} // namespace graze
