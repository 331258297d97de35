#pragma once

#include <graze/image.h>

#include <utility>

namespace graze {

/// The image of a sequence: its frames row by row, in as many columns as the image is wide.
class FrameGrid {
public:
    /// The size of one frame, and their number. They must pass `checkFrameGrid`.
    FrameGrid(int width, int height, int frames);
    /// Any size and number, in so many columns.
    FrameGrid(int width, int height, int frames, int columns);

    /// A picture that is smaller than a frame goes to its top left.
    void place(int frame, const Image& picture);
    [[nodiscard]] Image take() { return std::move(m_image); }

private:
    int m_width;
    int m_height;
    int m_columns;
    Image m_image;
};

} // namespace graze
