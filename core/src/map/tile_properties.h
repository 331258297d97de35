#pragma once

#include <graze/scene.h>

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace graze {

/// The properties that tiles have in the sense of `TileProperty`. Tiles share them, so each set is read once.
class TilePropertyCache {
public:
    struct Held {
        std::string name;
        std::string text; ///< Empty unless the value is text that says more than "true".

        [[nodiscard]] std::string withText() const { return name + '=' + text; }
    };

    /// What the sprite says itself, as an object or through its layer, goes before what its tile says. The sprite must
    /// outlive this.
    [[nodiscard]] const std::vector<Held>& of(const Sprite& sprite);
    [[nodiscard]] bool hasAny(const Sprite& sprite, const std::vector<std::string>& wanted);

private:
    std::map<std::pair<const void*, const void*>, std::vector<Held>> m_known;
};

} // namespace graze
