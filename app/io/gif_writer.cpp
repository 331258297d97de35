#include "io/gif_writer.h"

#include "io/gif_palette.h"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <new>
#include <utility>
#include <vector>

namespace graze::app {
namespace {

/// Given sound arguments, giflib fails only for want of memory.
void requireGifOk(int status)
{
    if (status != GIF_OK) {
        throw std::bad_alloc();
    }
}

int appendGifBytes(GifFileType* file, const GifByteType* bytes, int count)
{
    try {
        static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
        return count;
    } catch (const std::bad_alloc&) {
        return 0;
    }
}

const QRgb* colorsOfRow(const QImage& image, int y)
{
    return reinterpret_cast<const QRgb*>(image.constScanLine(y));
}

/// The pixels in which a frame differs from the one before, or all if there is none.
struct FrameChange {
    FrameChange(const QImage& frame, const QImage& previous)
    {
        for (int y = 0; y < frame.height(); ++y) {
            const QRgb* now = colorsOfRow(frame, y);
            const QRgb* before = previous.isNull() ? nullptr : colorsOfRow(previous, y);
            for (int x = 0; x < frame.width(); ++x) {
                if (before == nullptr || now[x] != before[x]) {
                    ++counts[now[x]];
                    area |= QRect(x, y, 1, 1);
                }
            }
        }
    }

    ColorCounts counts;
    QRect area;
};

} // namespace

GifWriter::GifWriter(QSize size, ByteSink sink) : m_sink(std::move(sink))
{
    m_file = EGifOpen(&m_pending, appendGifBytes, nullptr);
    if (m_file == nullptr) {
        throw std::bad_alloc();
    }
    constexpr std::array<GifByteType, 3> loopForever{1, 0, 0};
    EGifSetGifVersion(m_file, true);
    if (EGifPutScreenDesc(m_file, size.width(), size.height(), 8, 0, nullptr) != GIF_OK ||
        EGifPutExtensionLeader(m_file, APPLICATION_EXT_FUNC_CODE) != GIF_OK ||
        EGifPutExtensionBlock(m_file, 11, "NETSCAPE2.0") != GIF_OK ||
        EGifPutExtensionBlock(m_file, loopForever.size(), loopForever.data()) != GIF_OK ||
        EGifPutExtensionTrailer(m_file) != GIF_OK) {
        EGifCloseFile(m_file, nullptr);
        throw std::bad_alloc();
    }
}

GifWriter::~GifWriter()
{
    if (m_file != nullptr) {
        EGifCloseFile(m_file, nullptr);
    }
}

void GifWriter::add(const QImage& frame, double seconds)
{
    QImage opaque = frame.convertToFormat(QImage::Format_RGB32);
    if (opaque.isNull()) {
        throw std::bad_alloc();
    }
    m_owed += seconds * 100;
    const int hundredths = std::clamp(qRound(m_owed), 2, 0xffff);
    m_owed -= hundredths;
    putPixels(opaque, hundredths);
    m_previous = std::move(opaque);
    flush();
}

void GifWriter::putPixels(const QImage& frame, int hundredths)
{
    const FrameChange change(frame, m_previous);
    const QRect area = change.area.isEmpty() ? QRect(0, 0, 1, 1) : change.area;
    const GifPalette palette = paletteFor(change.counts, 255);
    const auto unchanged = static_cast<GifPixelType>(palette.colors.size());

    const GraphicsControlBlock control{.DisposalMode = DISPOSE_DO_NOT,
                                       .DelayTime = hundredths,
                                       .TransparentColor = m_previous.isNull() ? NO_TRANSPARENT_COLOR : unchanged};
    std::array<GifByteType, 4> block{};
    EGifGCBToExtension(&control, block.data());
    requireGifOk(EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));

    std::vector<GifColorType> colors(std::bit_ceil(std::max<std::size_t>(palette.colors.size() + 1, 2)));
    std::ranges::transform(palette.colors, colors.begin(), [](QRgb color) {
        return GifColorType{GifByteType(qRed(color)), GifByteType(qGreen(color)), GifByteType(qBlue(color))};
    });
    const ColorMapObject map{.ColorCount = static_cast<int>(colors.size()),
                             .BitsPerPixel = std::countr_zero(colors.size()),
                             .Colors = colors.data()};
    requireGifOk(EGifPutImageDesc(m_file, area.x(), area.y(), area.width(), area.height(), false, &map));

    std::vector<GifPixelType> line(area.width());
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const QRgb* now = colorsOfRow(frame, y) + area.left();
        const QRgb* before = m_previous.isNull() ? nullptr : colorsOfRow(m_previous, y) + area.left();
        for (int x = 0; x < area.width(); ++x) {
            line[x] = before != nullptr && now[x] == before[x] ? unchanged : palette.indexOf.at(now[x]);
        }
        requireGifOk(EGifPutLine(m_file, line.data(), area.width()));
    }
}

void GifWriter::finish()
{
    requireGifOk(EGifCloseFile(std::exchange(m_file, nullptr), nullptr));
    flush();
}

void GifWriter::flush()
{
    m_sink(m_pending);
    m_pending.clear();
}

} // namespace graze::app
