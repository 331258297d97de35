#pragma once

#include "formats/common/input.h"
#include "formats/tiled/model.h"
#include "formats/tiled/node.h"
#include "formats/tiled/progress.h"

#include <graze/experimental/names.h>

#include <functional>
#include <set>

namespace graze::tiled {

/// Reads a document, and the tilesets and templates that it refers to, each once. Throws `Refused`.
class Reader {
public:
    /// `path` is that of the document.
    Reader(const std::string& path, Input& input, Progress& progress);

    [[nodiscard]] Map map(const Node& node);
    [[nodiscard]] std::shared_ptr<const Tileset> tileset(const Node& node);
    [[nodiscard]] Object objectTemplate(const Node& node);

private:
    // reader_tilesets.cpp
    [[nodiscard]] Tilesets tilesets(const Node& owner);
    [[nodiscard]] Tile tile(const Node& node);
    [[nodiscard]] Picture picture(const Node& owner);

    // reader_objects.cpp
    [[nodiscard]] Object object(const Node& node, const Tilesets& tilesets);
    [[nodiscard]] Properties properties(const Node& owner);
    [[nodiscard]] std::string propertyValue(const Node& property);
    [[nodiscard]] std::string jsonValue(Json value, std::string_view type = {});

    // reader.cpp
    void addLayers(Map& map, const Node& parent, const LayerStyle& inherited, int group);
    [[nodiscard]] Layer layer(const Node& node, const Map& map, LayerStyle style);
    [[nodiscard]] LayerStyle style(const Node& node, const LayerStyle& inherited);
    /// Calls `read` with the root of the file that `key` names, which must be a document of that `kind`.
    void include(const Node& from, std::string_view key, std::string_view kind,
                 const std::function<void(const Node&)>& read);

    /// The absolute path of the file that `key` names.
    [[nodiscard]] std::string referenceOf(const Node& node, std::string_view key) const;

    Input& m_input;
    Progress& m_progress;
    std::vector<std::string> m_including; ///< The files being read, outermost first.
    /// By `referenceOf`.
    std::map<std::string, std::shared_ptr<const Tileset>> m_tilesets;
    std::map<std::string, Object> m_templates;
    std::set<int> m_linkedIds;
    UniqueNames m_embeddedNames;
};

/// `map`, `tileset` or `template`; JSON does not always say it.
[[nodiscard]] std::string documentKind(const Node& root);
/// Tiled 1.9 says `class`, and other versions `type`.
[[nodiscard]] std::string classOf(const Node& node, const std::string& fallback = {});
/// Of a polygon or a polyline: the element, or the array.
[[nodiscard]] std::vector<Vec2> pointsOf(const Node& chain);
/// As JSON text, the value of an XML property that is neither a class nor a list.
[[nodiscard]] std::string plainValue(const Node& property);
/// JSON wraps each entry of a list in an object that tells its type.
[[nodiscard]] bool isListEntry(Json entry);

} // namespace graze::tiled
