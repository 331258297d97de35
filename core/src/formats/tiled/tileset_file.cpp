#include "formats/tiled/tileset_file.h"

#include "formats/tiled/links.h"
#include "formats/tiled/reader.h"

#include <charconv>

namespace graze::tiled {
namespace {

constexpr Cause noTileset{"tiled-no-tileset", GRAZE_TEXT("Problem", "The file is no longer a Tiled tileset or map.")};

/// `1.10.2` gives 1 and 10.
std::pair<int, int> versionOf(const std::string& text)
{
    std::pair<int, int> version;
    const char* end = text.data() + text.size();
    const char* dot = std::from_chars(text.data(), end, version.first).ptr;
    std::from_chars(dot == end ? end : dot + 1, end, version.second);
    return version;
}

} // namespace

TilesetFile::TilesetFile(std::string_view text, const std::string& path, Input& input)
    : m_input(input), m_document(text, path), m_progress(input.job()), m_assets(input, m_progress)
{
    Reader reader(path, input, m_progress);
    const std::string kind = documentKind(root());
    if (kind == "tileset") {
        m_entries.push_back({reader.tileset(root()), root(), std::nullopt});
        return;
    }
    if (kind != "map") {
        root().refuse(noTileset);
    }
    const std::vector<Node> nodes = root().children("tileset", "tilesets");
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        if (nodes[index].text("source").empty()) {
            m_entries.push_back({reader.tileset(nodes[index]), nodes[index], index});
        }
    }
}

const TilesetFile::Entry* TilesetFile::find(const Asset& asset) const
{
    const std::optional<TilePart> part = TilePart::of(*asset.link);
    if (!part) {
        return nullptr;
    }
    const auto hasName = [&](const Entry& entry) { return entry.tileset->embeddedAs == part->embeddedAs; };
    const auto hasImage = [&](const Entry& entry) {
        const Tileset& tileset = *entry.tileset;
        const Picture& picture = tileset.isSheet() ? tileset.picture : tileset.tile(tilesShown(asset).front()).picture;
        return !picture.source.empty() && m_input.resolve(picture.source, picture.folder) == asset.art->file;
    };
    const auto named = std::ranges::find_if(m_entries, hasName);
    if (named != m_entries.end() && (m_entries.size() == 1 || hasImage(*named))) {
        return &*named;
    }
    if (std::ranges::count_if(m_entries, hasImage) == 1) {
        return &*std::ranges::find_if(m_entries, hasImage);
    }
    return named == m_entries.end() ? nullptr : &*named;
}

std::string TilesetFile::classKey() const
{
    return versionOf(root().text("version")) == std::pair(1, 9) ? "class" : "type";
}

bool TilesetFile::isOldJson(const Entry& entry) const
{
    const Json version = root().json()["version"];
    return entry.node.json()["tileproperties"] || (version && versionOf(version.text()) < std::pair(1, 2));
}

bool TilesetFile::holdsCapsules() const
{
    return versionOf(root().text("tiledversion")) >= std::pair(1, 12);
}

} // namespace graze::tiled
