#pragma once

#include <zlib.h>

#include <cstdint>
#include <string>
#include <vector>

/// Writes `.aseprite` files, chunk by chunk.
namespace graze::ase {

using Pixels = std::vector<std::uint32_t>;

inline std::string number(std::int64_t value, int size)
{
    std::string bytes;
    for (int i = 0; i < size; ++i) {
        bytes += static_cast<char>(i < 8 ? value >> (8 * i) : 0);
    }
    return bytes;
}

inline std::string byte(std::int64_t value)
{
    return number(value, 1);
}

inline std::string word(std::int64_t value)
{
    return number(value, 2);
}

inline std::string dword(std::int64_t value)
{
    return number(value, 4);
}

inline std::string text(const std::string& value)
{
    return word(std::ssize(value)) + value;
}

inline std::string deflated(const std::string& bytes)
{
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
             bytes.size());
    return packed.substr(0, size);
}

/// From 0xAARRGGBB.
inline std::string rgba(const Pixels& pixels)
{
    std::string bytes;
    for (const std::uint32_t pixel : pixels) {
        bytes += byte(pixel >> 16) + byte(pixel >> 8) + byte(pixel) + byte(pixel >> 24);
    }
    return bytes;
}

inline std::string chunk(int type, const std::string& body)
{
    return dword(std::ssize(body) + 6) + word(type) + body;
}

struct Layer {
    enum Flags { Hidden = 0, Visible = 1, Background = 9, Reference = 65 };
    enum Type { Picture, Group, Tilemap };
    std::string name = "art";
    Flags flags = Visible;
    Type type = Picture;
    int level = 0;
    int blend = 0;
    int opacity = 255;
};

inline std::string layer(const Layer& layer = {})
{
    return chunk(0x2004, word(layer.flags) + word(layer.type) + word(layer.level) + dword(0) + word(layer.blend) +
                             number(layer.opacity, 4) + text(layer.name) +
                             (layer.type == Layer::Tilemap ? dword(0) : ""));
}

struct Place {
    int layer = 0;
    int x = 0;
    int y = 0;
    int opacity = 255;
    int zIndex = 0;
};

inline std::string celChunk(const Place& place, int type, const std::string& body)
{
    return chunk(0x2005, word(place.layer) + word(place.x) + word(place.y) + byte(place.opacity) + word(type) +
                             word(place.zIndex) + number(0, 5) + body);
}

inline std::string cel(const Place& place, int width, int height, const std::string& pixels)
{
    return celChunk(place, 2, word(width) + word(height) + deflated(pixels));
}

inline std::string box(const Place& place, int width, int height, std::uint32_t color)
{
    return cel(place, width, height, rgba(Pixels(static_cast<std::size_t>(width) * height, color)));
}

/// Red wherever a row has a `#`.
inline std::string drawing(const Place& place, const std::vector<std::string>& rows)
{
    Pixels pixels;
    for (const std::string& row : rows) {
        for (const char each : row) {
            pixels.push_back(each == '#' ? 0xffff0000 : 0);
        }
    }
    return cel(place, static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), rgba(pixels));
}

inline std::string linkedCel(const Place& place, int frame)
{
    return celChunk(place, 1, word(frame));
}

inline constexpr std::uint32_t flipX = 0x80000000;
inline constexpr std::uint32_t flipY = 0x40000000;
inline constexpr std::uint32_t flipDiagonal = 0x20000000;

inline std::string tilemap(const Place& place, int width, int height, const std::vector<std::uint32_t>& cells)
{
    std::string bytes;
    for (const std::uint32_t cell : cells) {
        bytes += dword(cell);
    }
    return celChunk(place, 3,
                    word(width) + word(height) + word(32) + dword(0x1fffffff) + dword(flipX) + dword(flipY) +
                        dword(flipDiagonal) + number(0, 10) + deflated(bytes));
}

/// Without pixels, its tiles are in another file.
inline std::string tileset(std::int64_t count, int side, const std::string& pixels)
{
    const std::string packed = deflated(pixels);
    return chunk(0x2023, dword(0) + dword(pixels.empty() ? 5 : 6) + dword(count) + word(side) + word(side) +
                             number(1, 16) + text("tiles") +
                             (pixels.empty() ? number(0, 8) : dword(std::ssize(packed)) + packed));
}

inline std::string palette(int first, const Pixels& colors)
{
    std::string body = dword(first + std::ssize(colors)) + dword(first) + dword(first + std::ssize(colors) - 1);
    body += number(0, 8);
    for (const std::uint32_t color : colors) {
        body += word(1) + rgba({color}) + text("a name");
    }
    return chunk(0x2019, body);
}

struct Tag {
    std::string name;
    int from = 0;
    int to = 0;
    int direction = 0;
    int repeat = 0;
};

inline std::string tags(const std::vector<Tag>& all)
{
    std::string body = word(std::ssize(all)) + number(0, 8);
    for (const Tag& tag : all) {
        body += word(tag.from) + word(tag.to) + byte(tag.direction) + word(tag.repeat) + number(0, 10) + text(tag.name);
    }
    return chunk(0x2018, body);
}

/// A key is its frame, its bounds, and what `flags` adds: 1 a center, 2 a pivot.
inline std::string slice(const std::string& name, int flags, const std::vector<std::vector<int>>& keys)
{
    std::string body = dword(std::ssize(keys)) + dword(flags) + dword(0) + text(name);
    for (const std::vector<int>& key : keys) {
        for (const int value : key) {
            body += dword(value);
        }
    }
    return chunk(0x2022, body);
}

inline std::string property(const std::string& name, int type, const std::string& value)
{
    return text(name) + word(type) + value;
}

inline std::string userData(const std::string& note, std::uint32_t color = 0,
                            const std::vector<std::string>& properties = {}, int extension = 0)
{
    std::string maps = dword(1) + dword(extension) + dword(std::ssize(properties));
    for (const std::string& each : properties) {
        maps += each;
    }
    return chunk(0x2020, dword(7) + text(note) + rgba({color}) + dword(std::ssize(maps) + 4) + maps);
}

struct Frame {
    std::vector<std::string> chunks;
    int duration = 100;
};

struct Header {
    int width = 1;
    int height = 1;
    int bits = 32;
    int flags = 1; ///< 3 composes groups.
    int transparentIndex = 0;
};

inline std::string file(const Header& header, const std::vector<Frame>& frames)
{
    std::string body;
    for (const Frame& frame : frames) {
        std::string chunks;
        for (const std::string& each : frame.chunks) {
            chunks += each;
        }
        body += dword(std::ssize(chunks) + 16) + word(0xf1fa) + word(std::ssize(frame.chunks)) + word(frame.duration) +
                number(0, 6) + chunks;
    }
    std::string start = dword(std::ssize(body) + 128) + word(0xa5e0) + word(std::ssize(frames)) + word(header.width) +
                        word(header.height) + word(header.bits) + dword(header.flags) + word(70) + number(0, 8) +
                        byte(header.transparentIndex);
    start.resize(128);
    return start + body;
}

} // namespace graze::ase
