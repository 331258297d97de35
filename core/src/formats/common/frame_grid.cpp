#include "formats/common/frame_grid.h"

#include <graze/experimental/cause.h>
#include <graze/limits.h>

#include <algorithm>
#include <cmath>

namespace graze {
namespace {

constexpr Cause frameTooLarge{"frame-too-large",
                              GRAZE_TEXT("Problem", "A frame is %1 × %2 px. The limit is %3 px a side.")};
constexpr Cause framesDoNotFit{
    "frames-too-large",
    GRAZE_TEXT("Problem", "%1 frames of %2 × %3 px are over the limit: together they must fit %4 × %4 px.")};
constexpr Cause sequenceTooLong{"sequence-too-long", GRAZE_TEXT("Problem", "An animation can have at most %1 frames.")};

int roundedUp(int total, int each)
{
    return (total + each - 1) / each;
}

/// As near to a square as the limit on a side allows.
int gridColumns(int width, int height, int frames)
{
    const int square = static_cast<int>(std::ceil(std::sqrt(1.0 * frames * height / width)));
    const int fewest = roundedUp(frames, limits::imageSide / height);
    return std::clamp(square, fewest, std::min(frames, limits::imageSide / width));
}

} // namespace

Result<void> checkFrameGrid(int width, int height, std::size_t frames)
{
    const std::string side = std::to_string(limits::imageSide);
    if (std::min(width, height) < 1 || std::max(width, height) > limits::imageSide) {
        return refusal(frameTooLarge, {std::to_string(width), std::to_string(height), side});
    }
    if (frames > limits::sequenceFrames) {
        return refusal(sequenceTooLong, {std::to_string(limits::sequenceFrames)});
    }
    if (static_cast<int>(frames) > (limits::imageSide / width) * (limits::imageSide / height)) {
        return refusal(framesDoNotFit, {std::to_string(frames), std::to_string(width), std::to_string(height), side});
    }
    return {};
}

FrameGrid::FrameGrid(int width, int height, int frames)
    : FrameGrid(width, height, frames, gridColumns(width, height, frames))
{
}

FrameGrid::FrameGrid(int width, int height, int frames, int columns)
    : m_width(width), m_height(height),
      m_columns(columns), m_image{columns * width, roundedUp(frames, columns) * height, {}}
{
    m_image.pixels.resize(static_cast<std::size_t>(m_image.width) * m_image.height);
}

void FrameGrid::place(int frame, const Image& picture)
{
    const std::ptrdiff_t left = frame % m_columns * m_width;
    const std::ptrdiff_t top = frame / m_columns * m_height;
    for (std::ptrdiff_t y = 0; y < picture.height; ++y) {
        std::copy_n(picture.pixels.begin() + y * picture.width, picture.width,
                    m_image.pixels.begin() + (top + y) * m_image.width + left);
    }
}

} // namespace graze
