#include "io/animation_layout.h"

#include <graze/limits.h>

#include <string>
#include <utility>

namespace graze::app {
namespace {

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
            .duration = 10 * numberAt(control, 4, 2),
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
                 .duration = numberAt(data, 12, 3),
                 .replaces = (flags & 2) != 0,
                 .afterward = (flags & 1) != 0 ? Patch::Afterward::IsCleared : Patch::Afterward::Stays,
                 .data = data.substr(frameHeaderBytes)});
        }
    }
    return layout;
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
    return kind == ImageKind::Gif ? gifLayout(bytes) : kind == ImageKind::WebP ? webPLayout(bytes) : AnimationLayout();
}

QByteArray fileOfPatch(ImageKind kind, std::string_view bytes, const Patch& patch)
{
    return QByteArray::fromStdString(kind == ImageKind::Gif ? gifOfPatch(bytes, patch) : webPOfPatch(patch));
}

} // namespace graze::app
