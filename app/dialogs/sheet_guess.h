#pragma once

#include <graze/asset.h>

#include <QString>

namespace graze::app {

struct SheetGrid {
    int width = 0;
    int height = 0;
    int margin = 0;
    int spacing = 0;
    bool operator==(const SheetGrid&) const = default;

    [[nodiscard]] int columns(const Image& image) const { return (image.width - margin + spacing) / (width + spacing); }
    [[nodiscard]] int rows(const Image& image) const { return (image.height - margin + spacing) / (height + spacing); }
    /// The cells, less the empty ones at the end.
    [[nodiscard]] int frames(const Image& image) const;
};

struct SheetGuess {
    SheetGrid grid;
    bool sure = false; ///< It is a sheet, and not one picture that happens to have gaps.
};

/// From a size in the file's name, such as `run_32x32`; else from the empty lines between frames; else squares.
[[nodiscard]] SheetGuess guessSheet(const Image& image, const QString& name);

} // namespace graze::app
