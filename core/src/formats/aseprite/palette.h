#pragma once

#include "formats/aseprite/bytes.h"

#include <graze/shared.h>

#include <array>
#include <cstdint>

namespace graze::aseprite {

/// An index has 8 bits, so colors beyond these are never drawn.
using Palette = std::array<std::uint32_t, 256>;

/// Follows the palette from frame to frame: each chunk changes some of its colors.
class PaletteReader {
public:
    void readNew(Bytes& bytes);
    /// Passed over after a new one in the same frame, which it only repeats, without alpha.
    void readOld(Bytes& bytes, bool hasSixBits);

    /// The frame's palette, shared with the one before if nothing has changed.
    [[nodiscard]] Shared<Palette> finishFrame();

private:
    Palette m_colors{};
    Shared<Palette> m_last;
    bool m_hasNew = false;
};

} // namespace graze::aseprite
