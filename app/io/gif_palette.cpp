#include "io/gif_palette.h"

#include <algorithm>
#include <array>
#include <span>

namespace graze::app {
namespace {

struct CountedColor {
    QRgb color;
    std::uint32_t count;

    [[nodiscard]] int channel(int index) const { return static_cast<int>(color >> (8 * index) & 0xff); }
};

/// The colors that share an entry of the palette.
struct ColorGroup {
    explicit ColorGroup(std::span<CountedColor> members) : colors(members)
    {
        for (const CountedColor& each : colors) {
            pixels += each.count;
        }
        std::array<double, 3> errors{};
        for (int channel = 0; channel < 3; ++channel) {
            for (const CountedColor& each : colors) {
                mean[channel] += static_cast<double>(each.count) * each.channel(channel);
            }
            mean[channel] /= pixels;
            for (const CountedColor& each : colors) {
                const double off = each.channel(channel) - mean[channel];
                errors[channel] += each.count * off * off;
            }
        }
        widest = static_cast<int>(std::ranges::max_element(errors) - errors.begin());
        error = errors[0] + errors[1] + errors[2];
    }

    [[nodiscard]] QRgb entry() const
    {
        const CountedColor commonest = *std::ranges::max_element(colors, {}, &CountedColor::count);
        return commonest.count > pixels / 3 ? commonest.color : qRgb(qRound(mean[2]), qRound(mean[1]), qRound(mean[0]));
    }

    std::span<CountedColor> colors;
    double pixels = 0;
    std::array<double, 3> mean{};
    double error = 0; ///< The sum of squares over all pixels, if they got the mean.
    int widest = 0;   ///< The channel with the most of it.
};

} // namespace

GifPalette paletteFor(const ColorCounts& counts, std::size_t most)
{
    std::vector<CountedColor> colors;
    colors.reserve(counts.size());
    for (const auto& [color, count] : counts) {
        colors.push_back({color, count});
    }
    std::ranges::sort(colors, {}, &CountedColor::color); // The same file comes out with any hash table.

    std::vector<ColorGroup> groups;
    if (!colors.empty()) {
        groups.emplace_back(colors);
    }
    while (groups.size() < std::min(most, colors.size())) {
        ColorGroup& worst = *std::ranges::max_element(groups, {}, &ColorGroup::error);
        const std::span<CountedColor> all = worst.colors;
        const auto isLow = [&](const CountedColor& each) {
            return each.channel(worst.widest) < worst.mean[worst.widest];
        };
        const std::size_t low = std::stable_partition(all.begin(), all.end(), isLow) - all.begin();
        worst = ColorGroup(all.first(low));
        groups.emplace_back(all.subspan(low));
    }

    GifPalette palette;
    palette.indexOf.reserve(colors.size());
    for (const ColorGroup& group : groups) {
        for (const CountedColor& each : group.colors) {
            palette.indexOf.emplace(each.color, static_cast<std::uint8_t>(palette.colors.size()));
        }
        palette.colors.push_back(group.entry());
    }
    return palette;
}

} // namespace graze::app
