#include "formats/aseprite/document.h"

#include "formats/aseprite/bytes.h"

#include <graze/experimental/cause.h>
#include <graze/limits.h>

#include <algorithm>
#include <utility>

namespace graze::aseprite {
namespace {

constexpr Cause truncatedFile{"aseprite-truncated",
                              GRAZE_TEXT("Problem", "The Aseprite file is truncated: it ends too soon.")};
constexpr Cause damagedHeader{"aseprite-header", GRAZE_TEXT("Problem", "The Aseprite file's header is damaged.")};
constexpr Cause damagedFrame{"aseprite-damaged", GRAZE_TEXT("Problem", "The Aseprite file is damaged in frame %1.")};
constexpr Cause deepGroups{"aseprite-groups", GRAZE_TEXT("Problem", "Groups of layers can be at most %1 deep.")};

constexpr int fileMagic = 0xa5e0;
constexpr int frameMagic = 0xf1fa;
constexpr std::size_t headerBytes = 128;

enum class Chunk {
    OldPalette = 0x0004,
    OldDimPalette = 0x0011,
    Layer = 0x2004,
    Cel = 0x2005,
    ExternalFiles = 0x2008,
    Tags = 0x2018,
    Palette = 0x2019,
    UserData = 0x2020,
    Slice = 0x2022,
    Tileset = 0x2023,
};

constexpr bool hasFlag(std::uint32_t flags, std::uint32_t flag)
{
    return (flags & flag) != 0;
}

/// A block that starts with its own size.
Bytes takeBlock(Bytes& bytes)
{
    const std::uint32_t size = bytes.dword();
    if (size < sizeof(size)) {
        bytes.fail();
    }
    return Bytes(bytes.take(size - sizeof(size)));
}

Rect readSliceRect(Bytes& bytes)
{
    return {1.0 * bytes.read<std::int32_t>(), 1.0 * bytes.read<std::int32_t>(), 1.0 * bytes.read<std::int32_t>(),
            1.0 * bytes.read<std::int32_t>()};
}

class DocumentReader {
public:
    Result<Document> read(std::string_view content)
    {
        Bytes file(content);
        const int frames = readHeader(Bytes(file.take(headerBytes)));
        if (file.failed()) {
            return refusal(truncatedFile);
        }
        if (frames == 0) {
            return refusal(damagedHeader);
        }
        for (int index = 0; index < frames; ++index) {
            Bytes frame = takeBlock(file);
            if (file.failed()) {
                return refusal(truncatedFile);
            }
            readFrame(frame);
            if (m_isTooDeep) {
                return refusal(deepGroups, {std::to_string(limits::nesting)});
            }
            if (frame.failed()) {
                return tl::unexpected(damageIn(index));
            }
        }
        return std::move(m_document);
    }

private:
    /// Returns the number of frames, or 0 for a header that makes no sense.
    int readHeader(Bytes header)
    {
        header.skip(4);
        const int magic = header.word();
        const int frames = header.word();
        m_document.width = header.word();
        m_document.height = header.word();
        const int bits = header.word();
        const std::uint32_t flags = header.dword();
        m_hasLayerOpacity = hasFlag(flags, 1);
        m_document.composesGroups = hasFlag(flags, 2);
        m_usualDuration = header.word();
        header.skip(8);
        m_document.transparentIndex = header.byte();
        m_document.mode = bits == 8 ? ColorMode::Indexed : bits == 16 ? ColorMode::Gray : ColorMode::Rgba;
        const bool isSound = magic == fileMagic && bits == 8 * static_cast<int>(m_document.mode) &&
                             std::min(m_document.width, m_document.height) > 0;
        return isSound ? frames : 0;
    }

    void readFrame(Bytes& bytes)
    {
        if (bytes.word() != frameMagic) {
            bytes.fail();
        }
        const std::uint32_t oldCount = bytes.word();
        const int duration = bytes.word();
        bytes.skip(2);
        const std::uint32_t newCount = bytes.dword();
        m_document.frames.push_back({.duration = duration > 0 ? duration : m_usualDuration});
        for (std::uint32_t left = newCount > 0 ? newCount : oldCount; left > 0 && !bytes.atEnd(); --left) {
            Bytes chunk = takeBlock(bytes);
            readChunk(chunk);
            if (chunk.failed()) {
                bytes.fail();
            }
        }
        frame().palette = m_palettes.finishFrame();
    }

    /// Chunks that hold nothing for Graze, such as color profiles, are passed over.
    void readChunk(Bytes& bytes)
    {
        switch (static_cast<Chunk>(bytes.word())) {
        case Chunk::OldPalette: m_palettes.readOld(bytes, false); break;
        case Chunk::OldDimPalette: m_palettes.readOld(bytes, true); break;
        case Chunk::Palette: m_palettes.readNew(bytes); break;
        case Chunk::Layer: readLayer(bytes); break;
        case Chunk::Cel: readCel(bytes); break;
        case Chunk::ExternalFiles: readExternalFiles(bytes); break;
        case Chunk::Tags: readTags(bytes); break;
        case Chunk::UserData: giveToOwner(readUserData(bytes, m_extensions)); break;
        case Chunk::Slice: readSlice(bytes); break;
        case Chunk::Tileset: readTileset(bytes); break;
        }
    }

    void readLayer(Bytes& bytes)
    {
        const int flags = bytes.word();
        const int type = bytes.word();
        const int level = bytes.word();
        bytes.skip(4);
        const int blend = bytes.word();
        const int opacity = bytes.byte();
        bytes.skip(3);
        Layer layer{.name = bytes.text(),
                    .isGroup = type == 1,
                    .isVisible = hasFlag(flags, 1),
                    .isBackground = hasFlag(flags, 8),
                    .isReference = hasFlag(flags, 64),
                    .tileset = type == 2 ? bytes.dword() : 0};
        if (!layer.isBackground && (!layer.isGroup || m_document.composesGroups)) {
            layer.blend = static_cast<BlendMode>(blend < std::ssize(blendNames) ? blend : 0);
            layer.opacity = m_hasLayerOpacity ? opacity : 255;
        }
        std::vector<Layer>& layers = m_document.layers;
        layer.parent = static_cast<int>(layers.size()) - 1;
        while (layer.parent >= 0 && (layers[layer.parent].depth >= level || !layers[layer.parent].isGroup)) {
            layer.parent = layers[layer.parent].parent;
        }
        layer.depth = layer.parent < 0 ? 0 : layers[layer.parent].depth + 1;
        if (layer.depth > limits::nesting) {
            m_isTooDeep = true;
            bytes.fail();
        }
        layers.push_back(std::move(layer));
        m_owner = {Chunk::Layer, layers.size() - 1};
    }

    void readCel(Bytes& bytes)
    {
        enum class Kind { Raw, Linked, Deflated, Tilemap };
        const int layer = bytes.word();
        Cel cel{.x = bytes.read<std::int16_t>(), .y = bytes.read<std::int16_t>(), .opacity = bytes.byte()};
        const auto kind = static_cast<Kind>(bytes.word());
        cel.zIndex = bytes.read<std::int16_t>();
        bytes.skip(5);
        m_owner = {Chunk::Cel, static_cast<std::size_t>(layer)};
        if (layer >= std::ssize(m_document.layers) || m_document.layers[layer].isGroup || kind > Kind::Tilemap) {
            bytes.fail();
        } else if (kind == Kind::Linked) {
            linkCel(cel, layer, bytes);
        } else {
            cel.width = bytes.word();
            cel.height = bytes.word();
            cel.isDeflated = kind != Kind::Raw;
            cel.tiles = kind == Kind::Tilemap ? std::optional(readTileBits(bytes)) : std::nullopt;
            cel.content = bytes.takeRest();
            if (cel.width > 0 && cel.height > 0) {
                frame().cels[layer] = cel;
            }
        }
    }

    /// A link to a frame without a cel shows nothing, as in Aseprite.
    void linkCel(const Cel& link, int layer, Bytes& bytes)
    {
        const int origin = bytes.word();
        if (origin < std::ssize(m_document.frames) && m_document.frames[origin].cels.contains(layer)) {
            Cel cel = m_document.frames[origin].cels.at(layer);
            cel.x = link.x;
            cel.y = link.y;
            cel.opacity = link.opacity;
            cel.zIndex = link.zIndex;
            frame().cels[layer] = cel;
        }
    }

    static TileBits readTileBits(Bytes& bytes)
    {
        const int bits = bytes.word();
        const TileBits tiles{bits / 8, bytes.dword(), bytes.dword(), bytes.dword(), bytes.dword()};
        bytes.skip(10);
        if ((bits != 8 && bits != 16 && bits != 32) || tiles.index == 0) {
            bytes.fail();
        }
        return tiles;
    }

    void readTileset(Bytes& bytes)
    {
        Tileset& tileset = m_document.tilesets[bytes.dword()];
        const std::uint32_t flags = bytes.dword();
        tileset = {bytes.dword(), bytes.word(), bytes.word(), hasFlag(flags, 4)};
        bytes.skip(16);
        bytes.skip(bytes.word());
        bytes.skip(hasFlag(flags, 1) ? 8 : 0);
        if (hasFlag(flags, 2)) {
            tileset.content = bytes.take(bytes.dword());
        }
        if (std::min(tileset.tileWidth, tileset.tileHeight) == 0) {
            bytes.fail();
        }
        m_owner = {Chunk::Tileset};
    }

    void readExternalFiles(Bytes& bytes)
    {
        std::uint32_t left = bytes.dword();
        for (bytes.skip(8); left > 0 && !bytes.failed(); --left) {
            const std::uint32_t id = bytes.dword();
            bytes.skip(8);
            m_extensions[id] = bytes.text();
        }
    }

    void readTags(Bytes& bytes)
    {
        m_owner = {Chunk::Tags, m_document.tags.size()};
        int left = bytes.word();
        for (bytes.skip(8); left > 0 && !bytes.failed(); --left) {
            Tag& tag = m_document.tags.emplace_back();
            tag.clip.first = bytes.word();
            tag.clip.last = bytes.word();
            const auto direction = static_cast<Clip::Direction>(bytes.byte());
            tag.clip.direction = direction <= Clip::Direction::PingPongReverse ? direction : Clip::Direction::Forward;
            tag.clip.repeat = bytes.word();
            bytes.skip(10);
            tag.clip.name = bytes.text();
        }
    }

    void readSlice(Bytes& bytes)
    {
        std::uint32_t left = bytes.dword();
        const std::uint32_t flags = bytes.dword();
        bytes.skip(4);
        m_owner = {Chunk::Slice, m_document.slices.size()};
        KeyedSlice& slice = m_document.slices.emplace_back(KeyedSlice{.name = bytes.text()});
        for (; left > 0 && !bytes.failed(); --left) {
            SliceKey& key = slice.keys[static_cast<int>(std::min<std::uint32_t>(bytes.dword(), limits::frames))];
            key = {.bounds = readSliceRect(bytes)};
            if (const Rect center = hasFlag(flags, 1) ? readSliceRect(bytes) : Rect{0, 0, 0, 0};
                center.width > 0 && center.height > 0) {
                key.center = center;
            }
            if (hasFlag(flags, 2)) {
                const Vec2 pivot{1.0 * bytes.read<std::int32_t>(), 1.0 * bytes.read<std::int32_t>()};
                // Where only some keys of a slice have a pivot, the others hold the least number there is.
                key.pivot = pivot.x > INT32_MIN ? std::optional(pivot) : std::nullopt;
            }
        }
    }

    void giveToOwner(UserData data)
    {
        const auto [kind, index] = m_owner;
        if (kind == Chunk::Palette) {
            m_document.data = std::move(data);
        } else if (kind == Chunk::Layer) {
            m_document.layers[index].data = std::move(data);
        } else if (kind == Chunk::Slice) {
            m_document.slices[index].data = std::move(data);
        } else if (kind == Chunk::Tags && index < m_document.tags.size()) {
            m_document.tags[m_owner.index++].data = std::move(data);
        } else if (kind == Chunk::Cel && frame().cels.contains(static_cast<int>(index))) {
            frame().cels.at(static_cast<int>(index)).data = std::move(data);
        }
    }

    Frame& frame() { return m_document.frames.back(); }

    /// User data belongs to what was read last. The sprite's own comes first, after the palette.
    struct Owner {
        Chunk kind = Chunk::Palette;
        std::size_t index = 0;
    };

    Document m_document;
    Owner m_owner;
    Extensions m_extensions;
    PaletteReader m_palettes;
    int m_usualDuration = 0;
    bool m_hasLayerOpacity = false;
    bool m_isTooDeep = false;
};

} // namespace

bool isAsepriteFile(std::string_view bytes)
{
    Bytes header(bytes);
    header.skip(4);
    const int magic = header.word();
    header.skip(6);
    // Text can hold the magic number too, but not a color depth after it.
    return magic == fileMagic && header.word() <= 32;
}

bool isAsepriteFile(const std::string& path, const Files& files)
{
    // Only a file that has a size is looked into: reading a pipe could wait forever.
    return files.find(path).value_or(FileInfo()).size > 0 && isAsepriteFile(files.read(path, headerBytes).value_or(""));
}

Result<Document> readDocument(std::string_view bytes)
{
    return DocumentReader().read(bytes);
}

Problem damageIn(int frame)
{
    return {damagedFrame, {std::to_string(frame)}};
}

} // namespace graze::aseprite
