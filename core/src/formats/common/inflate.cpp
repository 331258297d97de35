#include "formats/common/inflate.h"

#define ZLIB_CONST
#include <zlib.h>

namespace graze {

std::optional<std::string> inflated(std::string_view packed, std::size_t most)
{
    constexpr int eitherHeader = MAX_WBITS + 32;
    std::string bytes(most, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(most);
    if (inflateInit2(&stream, eitherHeader) != Z_OK) {
        return std::nullopt;
    }
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status != Z_STREAM_END && stream.avail_out > 0) {
        return std::nullopt;
    }
    bytes.resize(most - stream.avail_out);
    return bytes;
}

} // namespace graze
