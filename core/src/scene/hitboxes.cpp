#include "base/text.h"

#include <graze/experimental/hitboxes.h>

#include <string>

namespace graze {

bool isHitboxLayer(std::string_view layer)
{
    const std::string lower = lowerAscii(layer);
    return (lower.starts_with("hit") || lower.starts_with("attack")) && lower.find("hurt") == std::string::npos;
}

} // namespace graze
