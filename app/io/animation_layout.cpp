#include "io/animation_layout.h"

#include <graze/limits.h>

#include <zlib.h>

#include <algorithm>
#include <string>
#include <utility>

namespace graze::app {
namespace {

constexpr std::size_t pngMarkBytes = 8;
/// The chunks of a full palette and of its transparency.
constexpr std::size_t mostPngColorBytes = 2 * 12 + 4 * 256;

int numberAt(std::string_view bytes, std::size_t at, int size)
{
    return static_cast<int>(littleEndian(bytes, at, size));
}

std::string littleEndianBytes(std::size_t value, int size)
{
    std::string bytes;
    for (int i = 0; i < size; ++i) {
        bytes += static_cast<char>(value >> (8 * i));
    }
    return bytes;
}

Patch gifPatch(std::string_view block, std::string_view control)
{
    const int disposal = numberAt(control, 3, 1) >> 2 & 7;
    return {.place = {numberAt(block, 1, 2), numberAt(block, 3, 2), numberAt(block, 5, 2), numberAt(block, 7, 2)},
            .duration = 10.0 * numberAt(control, 4, 2),
            .afterward = disposal == 2   ? Patch::Afterward::IsCleared
                         : disposal == 3 ? Patch::Afterward::IsUndone
                                         : Patch::Afterward::Stays,
            .data = block,
            .control = control};
}

AnimationLayout gifLayout(std::string_view bytes)
{
    AnimationLayout layout{.canvas = {numberAt(bytes, 6, 2), numberAt(bytes, 8, 2)}};
    std::string_view control;
    std::size_t at = firstGifBlock(bytes);
    while (at < bytes.size() && (bytes[at] == ',' || bytes[at] == '!') &&
           layout.patches.size() <= limits::sequenceFrames) {
        const std::string_view block = bytes.substr(at, endOfGifBlock(bytes, at) - at);
        at += block.size();
        if (block.starts_with(',')) {
            layout.patches.push_back(gifPatch(block, std::exchange(control, {})));
        } else if (block.starts_with("!\xf9")) {
            control = block;
        } else if (block.starts_with("!\xff\x0bNETSCAPE2.0\x03\x01")) {
            // It counts the repeats after the first play.
            const int repeats = numberAt(block, 16, 2);
            layout.plays = repeats == 0 ? 0 : repeats + 1;
        }
    }
    // Some programs leave the canvas at 0 × 0, and viewers then go by the first picture.
    if (layout.canvas.isEmpty() && !layout.patches.empty()) {
        layout.canvas = layout.patches.front().place.united({0, 0, 1, 1}).size();
    }
    return layout;
}

AnimationLayout webPLayout(std::string_view bytes)
{
    constexpr std::size_t frameHeaderBytes = 16;
    AnimationLayout layout;
    for (std::string_view rest = webPChunks(bytes); !rest.empty() && layout.patches.size() <= limits::sequenceFrames;) {
        const auto [type, data] = takeRiffChunk(rest);
        if (type == "VP8X") {
            layout.canvas = {numberAt(data, 4, 3) + 1, numberAt(data, 7, 3) + 1};
        } else if (type == "ANIM") {
            layout.plays = numberAt(data, 4, 2);
        } else if (type == "ANMF" && data.size() >= frameHeaderBytes) {
            const int flags = numberAt(data, 15, 1);
            layout.patches.push_back(
                {.place = {2 * numberAt(data, 0, 3), 2 * numberAt(data, 3, 3), numberAt(data, 6, 3) + 1,
                           numberAt(data, 9, 3) + 1},
                 .duration = 1.0 * numberAt(data, 12, 3),
                 .replaces = (flags & 2) != 0,
                 .afterward = (flags & 1) != 0 ? Patch::Afterward::IsCleared : Patch::Afterward::Stays,
                 .data = data.substr(frameHeaderBytes)});
        }
    }
    return layout;
}

/// Length, type, data and checksum.
std::string_view takePngChunk(std::string_view& chunks)
{
    const std::string_view chunk = chunks.substr(0, std::size_t{12} + bigEndian(chunks, 0, 4));
    chunks.remove_prefix(chunk.size());
    return chunk;
}

bool isPngChunk(std::string_view chunk, std::string_view type)
{
    return chunk.size() >= 12 && chunk.substr(4, 4) == type;
}

/// Of the field at this place in the chunk's data. One that is too large for any image stays so.
int pngNumber(std::string_view chunk, std::size_t at, int size)
{
    return static_cast<int>(std::min<std::uint32_t>(bigEndian(chunk, 8 + at, size), 1 << 24));
}

Patch pngPatch(std::string_view control)
{
    const int unitsASecond = pngNumber(control, 22, 2);
    return {.place = {pngNumber(control, 12, 4), pngNumber(control, 16, 4), pngNumber(control, 4, 4),
                      pngNumber(control, 8, 4)},
            .duration = 1000.0 * pngNumber(control, 20, 2) / (unitsASecond > 0 ? unitsASecond : 100),
            .replaces = pngNumber(control, 25, 1) == 0,
            .afterward = static_cast<Patch::Afterward>(std::min(pngNumber(control, 24, 1), 2)),
            .data = control};
}

/// A patch's data is its own chunk and all up to the next patch's.
AnimationLayout pngLayout(std::string_view bytes)
{
    AnimationLayout layout;
    bool isAnimated = false;
    for (std::string_view rest = bytes.substr(std::min(pngMarkBytes, bytes.size()));
         !rest.empty() && layout.patches.size() <= limits::sequenceFrames;) {
        const std::string_view chunk = takePngChunk(rest);
        if (isPngChunk(chunk, "IHDR")) {
            layout.canvas = {pngNumber(chunk, 0, 4), pngNumber(chunk, 4, 4)};
        } else if (isPngChunk(chunk, "acTL")) {
            isAnimated = true;
            layout.plays = pngNumber(chunk, 4, 4);
        } else if ((isPngChunk(chunk, "PLTE") || isPngChunk(chunk, "tRNS")) &&
                   layout.pngColors.size() + chunk.size() <= mostPngColorBytes) {
            layout.pngColors.append(chunk);
        }
        if (isAnimated && isPngChunk(chunk, "fcTL")) {
            layout.patches.push_back(pngPatch(chunk));
        } else if (!layout.patches.empty()) {
            std::string_view& data = layout.patches.back().data;
            data = {data.data(), data.size() + chunk.size()};
        }
    }
    return layout;
}

std::string pngChunkOf(std::string_view type, std::string_view data)
{
    const auto number = [](std::size_t value) {
        const std::string bytes = littleEndianBytes(value, 4);
        return std::string(bytes.rbegin(), bytes.rend());
    };
    const std::string body = std::string(type).append(data);
    return number(data.size()) + body + number(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

std::string pngOfPatch(std::string_view bytes, const AnimationLayout& layout, const Patch& patch)
{
    const auto part = [](std::string_view whole, std::size_t at, std::size_t size) {
        return whole.substr(std::min(at, whole.size()), size);
    };
    std::string pixels;
    for (std::string_view rest = patch.data; !rest.empty();) {
        const std::string_view chunk = takePngChunk(rest);
        if (isPngChunk(chunk, "IDAT") || isPngChunk(chunk, "fdAT")) {
            // The data of a later frame starts with a serial number.
            pixels += part(chunk.substr(0, chunk.size() - 4), isPngChunk(chunk, "IDAT") ? 8 : 12, chunk.size());
        }
    }
    // The patch's size, and the file's kind of pixel.
    const std::string header = std::string(part(patch.data, 12, 8)).append(part(bytes, 24, 5));
    return std::string(bytes.substr(0, pngMarkBytes)) + pngChunkOf("IHDR", header) + layout.pngColors +
           pngChunkOf("IDAT", pixels) + pngChunkOf("IEND", {});
}

std::string gifOfPatch(std::string_view bytes, const Patch& patch)
{
    std::string file(bytes.substr(0, firstGifBlock(bytes)));
    file.replace(6, 4, patch.data.substr(5, 4));
    return file.append(patch.control).append(",\0\0\0\0", 5).append(patch.data.substr(5)).append(";");
}

std::string webPOfPatch(const Patch& patch)
{
    constexpr std::size_t hasAlpha = 0x10;
    const std::string content = "WEBPVP8X" + littleEndianBytes(10, 4) + littleEndianBytes(hasAlpha, 4) +
                                littleEndianBytes(patch.place.width() - 1, 3) +
                                littleEndianBytes(patch.place.height() - 1, 3) + std::string(patch.data);
    return "RIFF" + littleEndianBytes(content.size(), 4) + content;
}

} // namespace

AnimationLayout animationLayoutOf(ImageKind kind, std::string_view bytes)
{
    switch (kind) {
    case ImageKind::Gif: return gifLayout(bytes);
    case ImageKind::WebP: return webPLayout(bytes);
    case ImageKind::Png: return pngLayout(bytes);
    default: return {};
    }
}

QByteArray fileOfPatch(ImageKind kind, std::string_view bytes, const AnimationLayout& layout, const Patch& patch)
{
    return QByteArray::fromStdString(kind == ImageKind::Gif   ? gifOfPatch(bytes, patch)
                                     : kind == ImageKind::Png ? pngOfPatch(bytes, layout, patch)
                                                              : webPOfPatch(patch));
}

} // namespace graze::app
