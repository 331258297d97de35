#include "formats/graze/scene_keys.h"

#include "base/text.h"

namespace graze {

bool isSameWord(std::string_view a, std::string_view b)
{
    const auto nextLetter = [](std::string_view& word) {
        while (!word.empty()) {
            const char c = word.front();
            word.remove_prefix(1);
            if (c != ' ' && c != '-' && c != '_') {
                return static_cast<int>(static_cast<unsigned char>(lowerAscii(c)));
            }
        }
        return -1;
    };
    // A leading underscore marks the user's own key, such as `_name`.
    if (a.starts_with('_') != b.starts_with('_')) {
        return false;
    }
    for (int letter = nextLetter(a); letter == nextLetter(b); letter = nextLetter(a)) {
        if (letter < 0) {
            return true;
        }
    }
    return false;
}

int findWord(Names names, std::string_view word)
{
    auto found = std::ranges::find(names, word);
    if (found == names.end()) {
        found = std::ranges::find_if(names, [word](std::string_view name) { return isSameWord(name, word); });
    }
    return found == names.end() ? -1 : static_cast<int>(found - names.begin());
}

int KeySet::find(std::string_view key) const
{
    if (key.starts_with(reservedPrefix)) {
        const int reserved = findWord(names, key.substr(reservedPrefix.size()));
        return isNewer(reserved) ? reserved : -1;
    }
    const int number = findWord(names, key);
    return number >= 0 && (known & bits(number)) != 0 ? number : -1;
}

KeySet keysOf(ColliderType type)
{
    using enum ColliderKey;
    const auto with = [](std::uint32_t own, bool areRequired) {
        return withNewerFrom(Name,
                             {colliderKeys, bits(Type) | (areRequired ? own : 0),
                              bits(Type, Layer, Frames, Name, Tween, OneWay, Density, Friction, Restitution) | own});
    };
    switch (type) {
    case ColliderType::Rect: return with(bits(X, Y, Width, Height, Rotation), false);
    case ColliderType::Circle: return with(bits(X, Y, Radius), false);
    case ColliderType::Capsule: return with(bits(From, To, Radius), true);
    case ColliderType::Polygon:
    case ColliderType::Polyline: break;
    }
    return with(bits(Points), true);
}

} // namespace graze
