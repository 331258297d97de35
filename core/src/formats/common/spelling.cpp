#include "formats/common/spelling.h"

#include "base/text.h"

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

std::string firstFew(std::vector<std::string> names, std::size_t most)
{
    if (names.size() > most) {
        names.resize(most);
        names.emplace_back("…");
    }
    return joined(names);
}

std::string pairText(Vec2 point)
{
    return numberText(point.x) + ", " + numberText(point.y);
}

std::string allowedInXml(std::string_view text)
{
    std::string allowed;
    while (!text.empty()) {
        const auto [code, bytes] = firstCodePoint(text);
        const bool fine = bytes > 0 && code != 0xFFFE && code != 0xFFFF &&
                          (code >= ' ' || code == '\t' || code == '\n' || code == '\r');
        appendUtf8(allowed, fine ? code : 0xFFFD);
        text.remove_prefix(std::max<std::size_t>(bytes, 1));
    }
    return allowed;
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
