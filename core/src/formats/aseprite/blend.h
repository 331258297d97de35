#pragma once

#include <array>
#include <cstdint>
#include <string_view>

/// Blending in whole numbers that round as Aseprite's do, so that a frame is the one that Aseprite exports.
namespace graze::aseprite {

/// In the order of their numbers in a file.
enum class BlendMode {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide,
};

/// As Aseprite's JSON spells them.
inline constexpr auto blendNames = std::to_array<std::string_view>(
    {"normal", "multiply", "screen", "overlay", "darken", "lighten", "color_dodge", "color_burn", "hard_light",
     "soft_light", "difference", "exclusion", "hsl_hue", "hsl_saturation", "hsl_color", "hsl_luminosity", "addition",
     "subtract", "divide"});

/// Each from 0 to 255, not premultiplied.
struct Rgba {
    int red = 0;
    int green = 0;
    int blue = 0;
    int alpha = 0;

    [[nodiscard]] static constexpr Rgba of(std::uint32_t pixel)
    {
        const auto at = [pixel](int shift) { return static_cast<int>(pixel >> shift & 255); };
        return {at(16), at(8), at(0), at(24)};
    }
    /// As in `Image::pixels`.
    [[nodiscard]] constexpr std::uint32_t packed() const
    {
        return static_cast<std::uint32_t>(alpha) << 24 | red << 16 | green << 8 | blue;
    }
};

/// `value · fraction / 255`, rounded. The value may be negative.
[[nodiscard]] constexpr int scaled(int value, int fraction)
{
    const int product = value * fraction + 128;
    return (product + (product >> 8)) >> 8;
}

/// The pixel that `top`, at an opacity from 0 to 255, leaves on `bottom`.
[[nodiscard]] std::uint32_t blend(std::uint32_t bottom, std::uint32_t top, BlendMode mode, int opacity);

} // namespace graze::aseprite
