#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

/// What an image file's bytes tell before they are decoded.
namespace graze::app {

enum class ImageKind { Unknown, Png, Jpeg, Gif, WebP, Bmp, Tga };

/// The first 32 bytes are enough.
[[nodiscard]] ImageKind imageKindOf(std::string_view bytes);

/// Whether the file ends before its picture does. Most decoders would fill the rest with gray or noise.
[[nodiscard]] bool isTruncated(ImageKind kind, std::string_view bytes);

/// An unsigned number of `size` bytes, at most 4. Bytes past the end count as 0.
[[nodiscard]] std::uint32_t littleEndian(std::string_view bytes, std::size_t at, int size);
[[nodiscard]] std::uint32_t bigEndian(std::string_view bytes, std::size_t at, int size);

/// After its header and palette, a GIF has blocks that start with `,` for a picture or `!` for anything else.
[[nodiscard]] std::size_t firstGifBlock(std::string_view bytes);
[[nodiscard]] std::size_t endOfGifBlock(std::string_view bytes, std::size_t at);

struct RiffChunk {
    std::string_view type;
    std::string_view data;
};

/// The part of a WebP file that holds its chunks.
[[nodiscard]] std::string_view webPChunks(std::string_view bytes);
/// Takes the first one off them.
[[nodiscard]] RiffChunk takeRiffChunk(std::string_view& chunks);

} // namespace graze::app
