#pragma once

#include <cstdint>
#include <cstring>
#include <span>

namespace graze {

/// Writes the indices from `begin` to `end - 1` whose mark is 1, and returns how many. `list` has room for them all.
inline std::size_t listMarked(std::span<const std::uint8_t> marks, std::size_t begin, std::size_t end,
                              std::uint32_t* list)
{
    if (begin == end || std::memchr(marks.data() + begin, 1, end - begin) == nullptr) {
        return 0;
    }
    std::size_t count = 0;
    for (std::size_t index = begin; index < end; ++index) {
        list[count] = std::uint32_t(index);
        count += marks[index];
    }
    return count;
}

} // namespace graze
