#include "dialogs/sheet_guess.h"

#include <QRegularExpression>

#include <algorithm>

namespace graze::app {
namespace {

/// Without transparency, the corner's color is the background.
bool isBackground(const Image& image, int x, int y)
{
    const std::uint32_t pixel = image.pixels[static_cast<std::size_t>(y) * image.width + x];
    return pixel >> 24 < 32 || pixel == image.pixels.front();
}

struct Slicing {
    int size;
    int count;
};

/// The finest even slicing of one axis in which no art lies in a gutter, and hardly any crosses a border.
Slicing finestSlicing(const std::vector<bool>& filled, int margin, int spacing)
{
    constexpr int smallestFrame = 8;
    const int total = static_cast<int>(filled.size());
    const auto any = [&](int from, int to) {
        return std::find(filled.begin() + from, filled.begin() + to, true) != filled.begin() + to;
    };
    if (2 * margin >= total || any(0, margin) || any(total - margin, total)) {
        return {0, 0};
    }
    const int room = total - 2 * margin + spacing;
    for (int count = room / (smallestFrame + spacing); count > 1; --count) {
        const int size = room / count - spacing;
        bool fits = room % count == 0;
        for (int cell = 0; cell < count && fits; ++cell) {
            const int start = margin + cell * (size + spacing);
            const bool clean =
                cell == 0 || (spacing > 0 ? !any(start - spacing, start) : !(filled[start - 1] && filled[start]));
            fits = clean && any(start, start + size);
        }
        if (fits) {
            return {size, count};
        }
    }
    return {total - 2 * margin, 1};
}

} // namespace

int SheetGrid::frames(const Image& image) const
{
    const int across = columns(image);
    const auto isEmpty = [&](int frame) {
        const int left = margin + frame % across * (width + spacing);
        const int top = margin + frame / across * (height + spacing);
        for (int y = top; y < top + height; ++y) {
            for (int x = left; x < left + width; ++x) {
                if (!isBackground(image, x, y)) {
                    return false;
                }
            }
        }
        return true;
    };
    int count = across * rows(image);
    while (count > 1 && isEmpty(count - 1)) {
        --count;
    }
    return count;
}

SheetGuess guessSheet(const Image& image, const QString& name)
{
    static const QRegularExpression sizeInName(QStringLiteral(R"((\d{1,5})[xX×](\d{1,5}))"));
    const QRegularExpressionMatch match = sizeInName.match(name);
    const SheetGrid named{match.captured(1).toInt(), match.captured(2).toInt()};
    if (std::min(named.width, named.height) >= 4 && image.width % named.width == 0 &&
        image.height % named.height == 0) {
        return {named, named.frames(image) > 1};
    }

    std::vector<bool> columns(image.width);
    std::vector<bool> rows(image.height);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (!isBackground(image, x, y)) {
                columns[x] = rows[y] = true;
            }
        }
    }
    SheetGrid best{image.width, image.height};
    int most = 1;
    for (int spacing = 0; spacing <= 8; ++spacing) {
        for (int margin = 0; margin <= 8; ++margin) {
            const Slicing across = finestSlicing(columns, margin, spacing);
            const Slicing down = finestSlicing(rows, margin, spacing);
            // Of grids with as many frames, one without gutters is likeliest, and then the one that fits most tightly.
            const int count = across.count * down.count;
            if (count > most || (count == most && best.margin + best.spacing > 0)) {
                most = count;
                best = {across.size, down.size, margin, spacing};
            }
        }
    }
    if (const int side = std::min(image.width, image.height);
        most == 1 && std::max(image.width, image.height) % side == 0) {
        best = {side, side};
    }
    return {best, most >= 4 && best.width <= 3 * best.height && best.height <= 3 * best.width};
}

} // namespace graze::app
