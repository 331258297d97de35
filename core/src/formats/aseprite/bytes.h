#pragma once

#include "formats/common/text_file.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace graze::aseprite {

/// Reads little-endian values one after another. Past the end it gives zeros, and remembers that it ran out.
class Bytes {
public:
    explicit Bytes(std::string_view bytes) : m_rest(bytes) {}

    std::string_view take(std::size_t count)
    {
        m_failed = m_failed || count > m_rest.size();
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(taken.size());
        return taken;
    }
    void skip(std::size_t count) { take(count); }
    std::string_view takeRest() { return take(m_rest.size()); }

    template <class Integer>
    Integer read()
    {
        std::uint64_t value = 0;
        int shift = 0;
        for (const char each : take(sizeof(Integer))) {
            value |= std::uint64_t{static_cast<unsigned char>(each)} << shift;
            shift += 8;
        }
        return static_cast<Integer>(value);
    }
    int byte() { return read<std::uint8_t>(); }
    int word() { return read<std::uint16_t>(); }
    std::uint32_t dword() { return read<std::uint32_t>(); }
    /// A length and that many bytes. What is not UTF-8 becomes U+FFFD.
    std::string text() { return asValidUtf8(take(word())); }

    [[nodiscard]] bool atEnd() const { return m_rest.empty(); }
    [[nodiscard]] bool failed() const { return m_failed; }
    /// For a value that makes no sense.
    void fail()
    {
        m_failed = true;
        m_rest = {};
    }

private:
    std::string_view m_rest;
    bool m_failed = false;
};

} // namespace graze::aseprite
