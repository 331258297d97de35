#include "formats/tiled/cells.h"

#include "base/base64.h"
#include "base/text.h"
#include "formats/common/inflate.h"

#include <graze/experimental/cause.h>

#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>

namespace graze::tiled {
namespace {

constexpr Cause tooMuchData{"tiled-too-much-data",
                            GRAZE_TEXT("Problem", "The tile layer holds more than the %1 tiles that its size allows.")};
constexpr Cause tooLittleData{"tiled-too-little-data",
                              GRAZE_TEXT("Problem", "The tile layer holds %1 tiles, but its size needs %2.")};
constexpr Cause damagedData{"tiled-damaged-data",
                            GRAZE_TEXT("Problem", "The tile layer's %1 data is damaged or cut short.")};

/// Stops after `most` bytes, however far the data would expand.
std::optional<std::string> fromZstd(const std::string& packed, std::size_t most)
{
    std::string bytes(most, '\0');
    const std::size_t size = ZSTD_decompress(bytes.data(), most, packed.data(), packed.size());
    if (ZSTD_isError(size) == 0) {
        bytes.resize(size);
    } else if (ZSTD_getErrorCode(size) != ZSTD_error_dstSize_tooSmall) {
        return std::nullopt;
    }
    return bytes;
}

/// Takes the ids of a layer or a chunk, row by row.
class CellBlock {
public:
    /// `node` holds the data, and `first` is the top-left cell.
    CellBlock(const Node& node, Cell first, int columns, int rows, std::vector<Cell>& cells, Progress& progress)
        : m_node(node), m_first(first), m_columns(columns), m_size(static_cast<std::size_t>(columns) * rows),
          m_cells(cells), m_progress(progress)
    {
        progress.addCells(1.0 * columns * rows);
    }

    /// `format` has the encoding and the compression.
    void read(const Node& format)
    {
        const std::string encoding = lowerAscii(format.text("encoding"));
        const Json data = m_node.json()["data"];
        if (data.isArray()) {
            for (const Json item : data) {
                add(parseGid(item.text(), m_node, "data"));
            }
        } else if (encoding == "base64") {
            readWords(unpacked(data ? data.text() : m_node.xml().text().get(), format));
        } else if (encoding == "csv") {
            readCsv(data ? data.text() : m_node.xml().text().get());
        } else if (encoding.empty()) {
            for (const Node& tile : m_node.children("tile", "tiles")) {
                add(parseGid(tile.text("gid", "0"), tile, "gid"));
            }
        } else {
            format.refuseValue(encoding, "encoding");
        }
        if (m_count < m_size) {
            m_node.refuse(tooLittleData, {std::to_string(m_count), std::to_string(m_size)});
        }
    }

private:
    void add(std::uint32_t gid)
    {
        if (m_count == m_size) {
            m_node.refuse(tooMuchData, {std::to_string(m_size)});
        }
        if ((gid & ~flagBits) != 0) {
            m_progress.addSprites(1);
            m_cells.push_back({m_first.x + static_cast<int>(m_count % m_columns),
                               m_first.y + static_cast<int>(m_count / m_columns), gid});
        }
        ++m_count;
    }

    void readCsv(std::string_view text)
    {
        for (text = trimmed(text); !text.empty();) {
            const std::size_t end = std::min(text.find(','), text.size());
            add(parseGid(text.substr(0, end), m_node, "data"));
            text.remove_prefix(std::min(end + 1, text.size()));
        }
    }

    [[nodiscard]] std::string unpacked(std::string_view text, const Node& format) const
    {
        std::optional<std::string> bytes = fromBase64(text);
        if (!bytes) {
            m_node.refuse(damagedData, {"base64"});
        }
        const std::string compression = lowerAscii(format.text("compression"));
        const std::size_t oneTooMany = 4 * (m_size + 1);
        if (compression == "zlib" || compression == "gzip") {
            bytes = inflated(*bytes, oneTooMany);
        } else if (compression == "zstd") {
            bytes = fromZstd(*bytes, oneTooMany);
        } else if (!compression.empty()) {
            format.refuseValue(compression, "compression");
        }
        if (!bytes) {
            m_node.refuse(damagedData, {compression});
        }
        return std::move(*bytes);
    }

    void readWords(const std::string& bytes)
    {
        if (bytes.size() > 4 * m_size) {
            m_node.refuse(tooMuchData, {std::to_string(m_size)});
        }
        const auto byte = [&](std::size_t at) -> std::uint32_t { return static_cast<unsigned char>(bytes[at]); };
        for (std::size_t at = 0; at + 4 <= bytes.size(); at += 4) {
            add(byte(at) | byte(at + 1) << 8 | byte(at + 2) << 16 | byte(at + 3) << 24);
        }
    }

    const Node& m_node;
    Cell m_first;
    std::size_t m_columns;
    std::size_t m_size;
    std::size_t m_count = 0;
    std::vector<Cell>& m_cells;
    Progress& m_progress;
};

} // namespace

std::uint32_t parseGid(std::string_view text, const Node& node, std::string_view key)
{
    text = trimmed(text);
    std::uint32_t gid = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), gid);
    if (error == std::errc() && end == text.data() + text.size()) {
        return gid;
    }
    const double value = parseNumber(text).value_or(0.5);
    if (value != std::floor(value) || value < -0x1p31 || value >= 0x1p32) {
        node.refuseValue(text, key);
    }
    return static_cast<std::uint32_t>(static_cast<long long>(value));
}

std::vector<Cell> readCells(const Node& layer, const Map& map, Progress& progress)
{
    std::vector<Cell> cells;
    const Node data = layer.xml() ? layer.child("data") : layer;
    const std::vector<Node> chunks = data.children("chunk", "chunks");
    for (const Node& chunk : chunks) {
        const Cell first{chunk.whole("x", 0, -limits::coordinate, limits::coordinate),
                         chunk.whole("y", 0, -limits::coordinate, limits::coordinate)};
        CellBlock(chunk, first, chunk.whole("width", 0), chunk.whole("height", 0), cells, progress).read(data);
    }
    const bool hasData = data.json()["data"] || !data.xml().first_child().empty();
    if (chunks.empty() && hasData) {
        CellBlock(data, {}, layer.whole("width", map.columns), layer.whole("height", map.rows), cells, progress)
            .read(data);
    }
    return cells;
}

} // namespace graze::tiled
