#include "formats/aseprite/palette.h"

#include "formats/aseprite/blend.h"

#include <algorithm>

namespace graze::aseprite {

void PaletteReader::readNew(Bytes& bytes)
{
    m_hasNew = true;
    bytes.skip(4);
    const std::uint32_t first = bytes.dword();
    const std::uint32_t last = std::min<std::uint32_t>(bytes.dword(), m_colors.size() - 1);
    bytes.skip(8);
    for (std::uint32_t index = first; index <= last; ++index) {
        const bool isNamed = (bytes.word() & 1) != 0;
        m_colors[index] = Rgba{bytes.byte(), bytes.byte(), bytes.byte(), bytes.byte()}.packed();
        bytes.skip(isNamed ? bytes.word() : 0);
    }
}

void PaletteReader::readOld(Bytes& bytes, bool hasSixBits)
{
    const auto channel = [&] {
        const int value = bytes.byte();
        return hasSixBits ? (value << 2 | value >> 4) & 255 : value;
    };
    std::size_t index = 0;
    for (int packets = m_hasNew ? 0 : bytes.word(); packets > 0 && index < m_colors.size(); --packets) {
        index += bytes.byte();
        const int count = bytes.byte();
        for (int left = count > 0 ? count : 256; left > 0 && index < m_colors.size(); --left) {
            m_colors[index++] = Rgba{channel(), channel(), channel(), 255}.packed();
        }
    }
}

Shared<Palette> PaletteReader::finishFrame()
{
    m_hasNew = false;
    if (*m_last != m_colors) {
        m_last = m_colors;
    }
    return m_last;
}

} // namespace graze::aseprite
