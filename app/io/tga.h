#pragma once

#include <graze/image.h>

#include <cstddef>
#include <optional>
#include <string_view>

/// Qt refuses packed, palette and footerless TGA files. stb_image drops the alpha bit of 16-bit ones, misreads
/// palettes that do not start at 0, and takes a truncated file for whole.
namespace graze::app {

struct TgaHeader {
    enum class Kind { Palette = 1, Color = 2, Gray = 3 };
    Kind kind = Kind::Color;
    bool packed = false;
    int width = 0;
    int height = 0;
    int pixelBits = 0;
    bool declaresAlpha = false;
    bool rightToLeft = false;
    bool topToBottom = false;
    std::size_t paletteStart = 0;
    std::uint32_t firstEntry = 0;
    std::uint32_t entries = 0;
    int entryBits = 0;
    std::size_t pixelStart = 0;

    /// The format has no signature, so this is none unless every field makes sense.
    [[nodiscard]] static std::optional<TgaHeader> read(std::string_view bytes);
};

[[nodiscard]] bool tgaIsWhole(std::string_view bytes);
/// None for a damaged file.
[[nodiscard]] std::optional<Image> decodeTga(std::string_view bytes);

} // namespace graze::app
