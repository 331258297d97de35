#include "formats/aseprite/bytes.h"

#include "base/text.h"

#include <algorithm>

namespace graze::aseprite {

std::string Bytes::text()
{
    std::string text;
    for (std::string_view rest = take(word()); !rest.empty();) {
        const CodePoint next = firstCodePoint(rest);
        appendUtf8(text, next.bytes > 0 ? next.value : U'\uFFFD');
        rest.remove_prefix(std::max<std::size_t>(next.bytes, 1));
    }
    return text;
}

} // namespace graze::aseprite
