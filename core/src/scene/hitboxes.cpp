#include <graze/experimental/hitboxes.h>

#include <string>

namespace graze {

bool isHitboxLayer(std::string_view layer)
{
    std::string lower(layer);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return (lower.starts_with("hit") || lower.starts_with("attack")) && lower.find("hurt") == std::string::npos;
}

} // namespace graze
