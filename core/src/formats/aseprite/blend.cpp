#include "formats/aseprite/blend.h"

#include <algorithm>
#include <cmath>

namespace graze::aseprite {
namespace {

/// `255 · part / whole`, rounded, and at most 255.
int ratio(int part, int whole)
{
    return part == 0 ? 0 : part >= whole ? 255 : (part * 255 + whole / 2) / whole;
}

int screened(int bottom, int top)
{
    return bottom + top - scaled(bottom, top);
}

int hardLit(int bottom, int top)
{
    return top < 128 ? scaled(bottom, 2 * top) : screened(bottom, 2 * top - 255);
}

int softLit(int bottom, int top)
{
    const double base = bottom / 255.0;
    const double light = 2 * (top / 255.0) - 1;
    const double lifted = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : std::sqrt(base);
    const double lit = base + (light <= 0 ? light * base * (1 - base) : light * (lifted - base));
    return static_cast<int>(std::floor(lit * 255 + 0.5));
}

/// Red, green and blue from 0 to 1, for the modes that take hue, saturation and luminosity apart. The terms are
/// those of the W3C's "Compositing and Blending".
class Shade {
public:
    explicit Shade(Rgba color) : m_channels{color.red / 255.0, color.green / 255.0, color.blue / 255.0} {}

    [[nodiscard]] double luminosity() const
    {
        return 0.3 * m_channels[0] + 0.59 * m_channels[1] + 0.11 * m_channels[2];
    }
    [[nodiscard]] double saturation() const { return most() - least(); }

    [[nodiscard]] Shade withSaturation(double wanted) const
    {
        const double range = saturation();
        return mapped([&](double each) { return range > 0 ? (each - least()) * wanted / range : 0; });
    }

    /// Channels that leave their range are drawn toward gray.
    [[nodiscard]] Shade withLuminosity(double wanted) const
    {
        const Shade moved = mapped([&](double each) { return each + (wanted - luminosity()); });
        const double gray = moved.luminosity();
        const double low = moved.least();
        const double high = moved.most();
        return moved.mapped([&](double each) {
            each = low < 0 && gray > low ? gray + (each - gray) * gray / (gray - low) : each;
            return high > 1 && high > gray ? gray + (each - gray) * (1 - gray) / (high - gray) : each;
        });
    }

    [[nodiscard]] Rgba withAlpha(int alpha) const
    {
        const auto at = [this](int index) { return std::clamp(static_cast<int>(255 * m_channels[index]), 0, 255); };
        return {at(0), at(1), at(2), alpha};
    }

private:
    [[nodiscard]] double least() const { return std::min({m_channels[0], m_channels[1], m_channels[2]}); }
    [[nodiscard]] double most() const { return std::max({m_channels[0], m_channels[1], m_channels[2]}); }

    template <class Map>
    [[nodiscard]] Shade mapped(const Map& map) const
    {
        Shade result = *this;
        result.m_channels = {map(m_channels[0]), map(m_channels[1]), map(m_channels[2])};
        return result;
    }

    std::array<double, 3> m_channels;
};

/// The color that the mode makes of the two, with the alpha of `top`.
Rgba mixed(Rgba bottom, Rgba top, BlendMode mode)
{
    const auto each = [&](const auto& mix) {
        return Rgba{mix(bottom.red, top.red), mix(bottom.green, top.green), mix(bottom.blue, top.blue), top.alpha};
    };
    const auto shaded = [&](Rgba hue, Rgba saturation, Rgba luminosity) {
        const bool isAsItIs = mode == BlendMode::Color || mode == BlendMode::Luminosity;
        const Shade shade = isAsItIs ? Shade(hue) : Shade(hue).withSaturation(Shade(saturation).saturation());
        return shade.withLuminosity(Shade(luminosity).luminosity()).withAlpha(top.alpha);
    };
    switch (mode) {
    case BlendMode::Normal: break;
    case BlendMode::Multiply: return each(scaled);
    case BlendMode::Screen: return each(screened);
    case BlendMode::Overlay: return each([](int b, int t) { return hardLit(t, b); });
    case BlendMode::Darken: return each([](int b, int t) { return std::min(b, t); });
    case BlendMode::Lighten: return each([](int b, int t) { return std::max(b, t); });
    case BlendMode::ColorDodge: return each([](int b, int t) { return ratio(b, 255 - t); });
    case BlendMode::ColorBurn: return each([](int b, int t) { return 255 - ratio(255 - b, t); });
    case BlendMode::HardLight: return each(hardLit);
    case BlendMode::SoftLight: return each(softLit);
    case BlendMode::Difference: return each([](int b, int t) { return std::abs(b - t); });
    case BlendMode::Exclusion: return each([](int b, int t) { return b + t - 2 * scaled(b, t); });
    case BlendMode::Hue: return shaded(top, bottom, bottom);
    case BlendMode::Saturation: return shaded(bottom, top, bottom);
    case BlendMode::Color: return shaded(top, top, bottom);
    case BlendMode::Luminosity: return shaded(bottom, bottom, top);
    case BlendMode::Addition: return each([](int b, int t) { return std::min(b + t, 255); });
    case BlendMode::Subtract: return each([](int b, int t) { return std::max(b - t, 0); });
    case BlendMode::Divide: return each(ratio);
    }
    return top;
}

/// Porter and Duff's "over". `bottom` is not transparent.
Rgba over(Rgba bottom, Rgba top)
{
    const int alpha = screened(bottom.alpha, top.alpha);
    const auto mix = [&](int from, int to) { return from + (to - from) * top.alpha / alpha; };
    return {mix(bottom.red, top.red), mix(bottom.green, top.green), mix(bottom.blue, top.blue), alpha};
}

/// The two have the same alpha.
Rgba between(Rgba from, Rgba to, int fraction)
{
    const auto mix = [fraction](int a, int b) { return a + scaled(b - a, fraction); };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue), from.alpha};
}

} // namespace

std::uint32_t blend(std::uint32_t bottom, std::uint32_t top, BlendMode mode, int opacity)
{
    const Rgba below = Rgba::of(bottom);
    Rgba above = Rgba::of(top);
    above.alpha = scaled(above.alpha, opacity);
    if (above.alpha == 0) {
        return bottom;
    }
    if (below.alpha == 0 || (above.alpha == 255 && mode == BlendMode::Normal)) {
        return above.packed();
    }
    const Rgba plain = over(below, above);
    if (mode == BlendMode::Normal) {
        return plain.packed();
    }
    // The mode counts for as much as there is something below to mix with.
    const Rgba full = over(below, mixed(below, above, mode));
    return between(between(plain, full, below.alpha), full, scaled(below.alpha, above.alpha)).packed();
}

} // namespace graze::aseprite
