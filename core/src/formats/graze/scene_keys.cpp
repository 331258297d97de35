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
    const int number = findWord(names, key);
    return number >= 0 && (known & bits(number)) != 0 ? number : -1;
}

KeySet keysOf(ColliderType type)
{
    using enum ColliderKey;
    constexpr std::uint32_t common = bits(Type, Layer, Frames);
    switch (type) {
    case ColliderType::Rect: return {colliderKeys, bits(Type), common | bits(X, Y, Width, Height, Rotation)};
    case ColliderType::Circle: return {colliderKeys, bits(Type), common | bits(X, Y, Radius)};
    case ColliderType::Capsule: return {colliderKeys, bits(Type, From, To, Radius), common | bits(From, To, Radius)};
    case ColliderType::Polygon: break;
    }
    return {colliderKeys, bits(Type, Points), common | bits(Points)};
}

} // namespace graze
