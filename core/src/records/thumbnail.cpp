#include "records/thumbnail.h"

#include "base/base64.h"
#include "records/frame_pixels.h"
#include "records/recording.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <new>

// The text is base64 of raw deflate of: the step in two bytes, low first; the number of colors less one; four bytes
// for each color, as red, green, blue, alpha; and for each pixel the index of its color.
namespace graze {
namespace {

constexpr int longestSide = 64;
constexpr std::size_t mostPackedBytes = 768;
constexpr std::size_t headerBytes = 3;
constexpr std::size_t mostColors = 64;
constexpr int windowBits = 12;
/// Where red, green, blue and alpha lie in a pixel.
constexpr std::array<int, 4> channelShifts{16, 8, 0, 24};

int samplesIn(int length, int step)
{
    return (length + step - 1) / step;
}

/// Rounds each channel to `bits` bits, so that 0 and 255 stay. What shows still does.
std::uint32_t coarsened(std::uint32_t pixel, int bits)
{
    if (bits == 8 || pixel == 0) {
        return pixel;
    }
    const std::uint32_t levels = (1U << bits) - 1;
    std::uint32_t result = 1U << 24;
    for (const int shift : channelShifts) {
        result |= ((pixel >> shift & 255) * levels + 127) / 255 * 255 / levels << shift;
    }
    return result;
}

/// Appends all that follows the step, unless there are too many colors.
bool appendIndexed(std::string& bytes, const std::vector<std::uint32_t>& samples, int bits)
{
    std::vector<std::uint32_t> palette;
    std::string indices;
    std::size_t index = 0;
    for (const std::uint32_t sample : samples) {
        const std::uint32_t color = coarsened(sample, bits);
        if (palette.empty() || palette[index] != color) {
            index = std::find(palette.begin(), palette.end(), color) - palette.begin();
        }
        if (index == mostColors) {
            return false;
        }
        if (index == palette.size()) {
            palette.push_back(color);
        }
        indices += static_cast<char>(index);
    }
    bytes += static_cast<char>(palette.size() - 1);
    for (const std::uint32_t color : palette) {
        for (const int shift : channelShifts) {
            bytes += static_cast<char>(color >> shift);
        }
    }
    bytes += indices;
    return true;
}

std::string deflated(const std::string& bytes)
{
    constexpr int memoryLevel = 5; // Clearing larger tables would take longer than the work.
    z_stream stream{};
    if (deflateInit2(&stream, 4, Z_DEFLATED, -windowBits, memoryLevel, Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    std::string packed(deflateBound(&stream, static_cast<uLong>(bytes.size())), '\0');
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

/// Empty if the data is damaged, or more than a thumbnail can hold.
std::string inflatedThumbnail(const std::string& packed)
{
    std::string bytes(headerBytes + 4 * mostColors + std::size_t{longestSide} * longestSide, '\0');
    z_stream stream{};
    if (inflateInit2(&stream, -windowBits) != Z_OK) {
        throw std::bad_alloc();
    }
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    const bool isWhole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.resize(isWhole ? stream.total_out : 0);
    inflateEnd(&stream);
    return bytes;
}

std::string packedAt(const FramePixels& pixels, const FrameRecord& record, int step)
{
    std::vector<std::uint32_t> samples;
    samples.reserve(static_cast<std::size_t>(samplesIn(record.width, step)) * samplesIn(record.height, step));
    for (int y = 0; y < record.height; y += step) {
        for (int x = 0; x < record.width; x += step) {
            samples.push_back(pixels.at(record.x + x, record.y + y));
        }
    }
    std::string bytes{static_cast<char>(step), static_cast<char>(step >> 8)};
    for (const int bits : {8, 5, 4, 3, 2, 1}) {
        if (appendIndexed(bytes, samples, bits)) {
            break;
        }
    }
    return deflated(bytes);
}

} // namespace

std::string thumbnailText(const Source& source, std::size_t frame)
{
    const FrameRecord& record = source.frames[frame];
    if (!record.thumbnail.empty() || isBlank(record) || !source.seen) {
        return record.thumbnail;
    }
    const FramePixels pixels(*source.seen, static_cast<int>(frame), source.colorKey);
    int step = samplesIn(std::max(record.width, record.height), longestSide);
    std::string packed = packedAt(pixels, record, step);
    while (packed.size() > mostPackedBytes) {
        step = static_cast<int>(std::ceil(step * std::sqrt(static_cast<double>(packed.size()) / mostPackedBytes)));
        packed = packedAt(pixels, record, step);
    }
    return toBase64(packed);
}

FrameRecord detachedRecord(const Source& source, std::size_t frame)
{
    FrameRecord record = source.frames[frame];
    record.thumbnail = thumbnailText(source, frame);
    return record;
}

Thumbnail thumbnailOf(const FrameRecord& record)
{
    const std::string bytes = inflatedThumbnail(fromBase64(record.thumbnail).value_or(""));
    const auto byteAt = [&bytes](std::size_t index) { return static_cast<unsigned char>(bytes[index]); };
    const int step = bytes.size() < headerBytes ? 0 : byteAt(0) | byteAt(1) << 8;
    if (step == 0) {
        return {};
    }
    Image image{samplesIn(record.width, step), samplesIn(record.height, step), {}};
    const std::size_t colors = byteAt(2) + 1U;
    const std::size_t firstIndex = headerBytes + 4 * colors;
    if (bytes.size() != firstIndex + static_cast<std::size_t>(image.width) * image.height) {
        return {};
    }
    std::array<std::uint32_t, 256> palette{};
    for (std::size_t i = 0; i < 4 * colors; ++i) {
        palette[i / 4] |= std::uint32_t{byteAt(headerBytes + i)} << channelShifts[i % 4];
    }
    image.pixels.reserve(bytes.size() - firstIndex);
    for (std::size_t i = firstIndex; i < bytes.size(); ++i) {
        image.pixels.push_back(palette[byteAt(i)]);
    }
    return {step, std::move(image)};
}

} // namespace graze
