#include "io/animation.h"

#include <QRgb>

namespace graze::app {
namespace {

/// Browsers play a frame of 10 ms or less for 100 ms, and files are made to look right in them.
double playedDuration(double duration)
{
    return duration <= 10 ? 100 : duration;
}

/// Porter and Duff's "over", without premultiplying.
QRgb blendedOver(QRgb below, QRgb above)
{
    const int upper = qAlpha(above) * 255;
    const int lower = qAlpha(below) * (255 - qAlpha(above));
    if (upper == 0 || lower == 0) {
        return upper == 0 ? below : above;
    }
    const auto mix = [&](int (*channel)(QRgb)) {
        return (channel(above) * upper + channel(below) * lower) / (upper + lower);
    };
    return qRgba(mix(qRed), mix(qGreen), mix(qBlue), (upper + lower) / 255);
}

/// Sets each pixel of the canvas within `place` to `change(pixel, x, y)`, where x and y count from its corner.
template <class Change>
void changePixels(Image& canvas, const QRect& place, const Change& change)
{
    const QRect shown = place & QRect(0, 0, canvas.width, canvas.height);
    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        for (int x = shown.left(); x <= shown.right(); ++x) {
            std::uint32_t& pixel = canvas.pixels[static_cast<std::size_t>(y) * canvas.width + x];
            pixel = change(pixel, x - place.left(), y - place.top());
        }
    }
}

} // namespace

Result<ImageFrames> composeAnimation(const AnimationLayout& layout,
                                     const std::function<Result<Image>(const Patch&)>& decode)
{
    ImageFrames frames{.plays = layout.plays};
    Image canvas{layout.canvas.width(), layout.canvas.height(), {}};
    canvas.pixels.resize(static_cast<std::size_t>(canvas.width) * canvas.height);
    for (const Patch& patch : layout.patches) {
        const Result<Image> picture = patch.place.isEmpty() ? Image() : decode(patch);
        if (!picture) {
            return tl::unexpected(picture.error());
        }
        const QRect place(patch.place.topLeft(), QSize(picture->width, picture->height));
        Image& frame = frames.pictures.emplace_back(canvas);
        changePixels(frame, place, [&](QRgb below, int x, int y) {
            const QRgb above = picture->pixels[static_cast<std::size_t>(y) * picture->width + x];
            return blendedOver(patch.replaces ? 0 : below, above);
        });
        frames.durations.push_back(playedDuration(patch.duration));
        if (patch.afterward != Patch::Afterward::IsUndone) {
            canvas = frame;
        }
        if (patch.afterward == Patch::Afterward::IsCleared) {
            changePixels(canvas, place, [](QRgb, int, int) { return 0U; });
        }
    }
    return frames;
}

} // namespace graze::app
