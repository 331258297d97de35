#include "formats/tiled/shape_draft.h"

#include "formats/common/outlines.h"
#include "formats/tiled/links.h"
#include "formats/tiled/one_way.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/reshape.h"
#include "formats/tiled/shape_merge.h"
#include "formats/tiled/shapes.h"

namespace graze::tiled {
namespace {

constexpr Cause tileGone{
    "tiled-tile-gone",
    GRAZE_TEXT(
        "Problem",
        "The shapes of %1 tiles are not saved, because the tileset no longer has those tiles where it had them. The first is “%2”. Sync the scene first."),
    "The shapes of %1 tile, “%2”, are not saved, because the tileset no longer has that tile where it had it. Sync the scene first."};
constexpr Cause tileMalformed{
    "tiled-tile-malformed",
    GRAZE_TEXT(
        "Problem",
        "Shapes cannot be saved to tile %1, because it is not written as Tiled writes a tile. Open and save the file in Tiled first.")};
constexpr Cause changedTwice{
    "tiled-conflict",
    GRAZE_TEXT(
        "Problem",
        "%1 tiles have a shape that was also changed in Tiled, or in another asset of the same tile. Both changes are kept, so delete the shape that you do not want. The first is “%2”."),
    "%1 tile, “%2”, has a shape that was also changed in Tiled, or in another asset of the same tile. Both changes are kept, so delete the shape that you do not want."};
constexpr Cause framesJoined{
    "tiled-shared-frames",
    GRAZE_TEXT(
        "Problem",
        "%1 animated tiles now have some colliders on more frames, because Tiled keeps shapes by tile and not by frame. The first is “%2”."),
    "%1 animated tile, “%2”, now has some colliders on more frames, because Tiled keeps shapes by tile and not by frame."};
constexpr Cause slantedCircles{
    "tiled-isometric-curves",
    GRAZE_TEXT(
        "Problem",
        "%1 round shapes became polygons, within 0.25 px, because Tiled slants all shapes of a tileset with an isometric grid."),
    "%1 round shape became a polygon, within 0.25 px, because Tiled slants all shapes of a tileset with an isometric grid."};

std::vector<Collider> collidersOn(const std::vector<Collider>& colliders, const std::vector<int>& frames)
{
    std::vector<Collider> found;
    for (const Collider& collider : colliders) {
        if (std::ranges::any_of(frames, [&](int frame) { return collider.existsOn(frame); })) {
            found.emplace_back(collider).frames.reset();
        }
    }
    return found;
}

bool isOnEveryFrame(const Collider& collider, int frames)
{
    for (int frame = 0; frame < frames; ++frame) {
        if (!collider.existsOn(frame)) {
            return false;
        }
    }
    return true;
}

TileEdit uneditedTile(const Tile& tile)
{
    TileEdit edit{.before = tile.shapes};
    for (std::size_t index = 0; index < tile.shapes.size(); ++index) {
        edit.after.push_back({tile.shapes[index], index});
    }
    return edit;
}

int nextIdOf(const TileEdit& edit)
{
    int last = 0;
    for (const Object& object : edit.before) {
        last = std::max(last, object.id);
    }
    for (const EditedObject& edited : edit.after) {
        last = std::max(last, edited.object.id);
    }
    return last + 1;
}

/// A collider with the name and properties of a shape that is there, such as a piece or a duplicate of it, starts from
/// that shape's text, which knows the types of those properties.
EditedObject startOf(const Collider& collider, const TileEdit& edit)
{
    for (std::size_t index = 0; index < edit.before.size() && !collider.kept.extras->empty(); ++index) {
        const Object& object = edit.before[index];
        if (!whyNoShape(object) && keptOf(object) == collider.kept) {
            return {object, index, true};
        }
    }
    Object object{.name = collider.name, .properties = fromKept(collider.kept)};
    if (object.name.empty()) {
        object.name = takeText(object.properties, "name");
    }
    return {std::move(object)};
}

template <class Text>
void applyWithin(Text& parent, std::size_t index, const TilesetEdit& edit)
{
    Text tileset = parent.child(index);
    applyEdit(tileset, edit);
    parent.replace(index, tileset);
}

} // namespace

/// A sheet that has gained a column gives its IDs to other pictures.
bool ShapeDraft::isInPlace(const Asset& asset, const Tileset& tileset)
{
    const std::vector<int> shown = tilesShown(asset);
    if (tileset.isSheet() && !m_file.assets().canSee(tileset.picture)) {
        return true; // Without the image, nothing tells.
    }
    for (std::size_t frame = 0; frame < shown.size(); ++frame) {
        const std::optional<FrameSource> place = m_file.assets().placeOf(tileset, shown[frame]);
        const FrameSource was = asset.source(static_cast<int>(frame));
        if (!place || (tileset.isSheet() && (place->x != was.x || place->y != was.y))) {
            return false;
        }
    }
    return true;
}

bool ShapeDraft::add(const Asset& asset)
{
    const Entry* entry = m_file.find(asset);
    const int id = TilePart::of(*asset.link).value_or(TilePart()).id;
    if (entry == nullptr || !isInPlace(asset, *entry->tileset) ||
        !(entry->tileset->isSheet() || entry->tileset->tiles.contains(id))) {
        m_summary.count(tileGone, 1, asset.name);
        return false;
    }
    const std::vector<Collider>& base = *asset.link->colliders;
    const std::vector<Collider>& mine = asset.collidersOrDefault();
    const bool readByFrames =
        base.empty() ? entry->tileset->framesBringShapes(id, tilesShown(asset)) : base.front().frames.has_value();
    if (readByFrames ||
        !std::ranges::all_of(mine, [&](const auto& each) { return isOnEveryFrame(each, asset.frames); })) {
        addByFrames(asset, *entry, id);
    } else {
        merge(asset, *entry, id, collidersOn(base, {0}), collidersOn(mine, {0}));
    }
    return true;
}

/// Each frame's colliders go to the tile that it shows.
void ShapeDraft::addByFrames(const Asset& asset, const Entry& entry, int id)
{
    const std::map<int, std::vector<int>> framesOfTile = framesByTile(tilesShown(asset));
    const std::vector<Collider>& base = *asset.link->colliders;
    const bool baseIsOwn = !base.empty() && !base.front().frames;
    bool spreads = false;
    std::vector<int> withShapes;
    for (const auto& [tile, frames] : framesOfTile) {
        const std::vector<Collider> mine = collidersOn(asset.collidersOrDefault(), frames);
        for (const int frame : frames) {
            spreads = spreads || collidersOn(asset.collidersOrDefault(), {frame}).size() < mine.size();
        }
        if (!mine.empty()) {
            withShapes.push_back(tile);
        }
        merge(asset, entry, tile, baseIsOwn && tile != id ? std::vector<Collider>() : collidersOn(base, frames), mine);
    }
    if (spreads || (framesOfTile.size() > 1 && withShapes == std::vector{id})) {
        m_summary.count(framesJoined, 1, asset.name);
    }
}

Object ShapeDraft::objectFor(const Asset& asset, const Collider& collider, Object from, bool isReshaped,
                             const std::optional<Projection>& projection)
{
    if (layerOf(from.type) != collider.layer) {
        from.type = classOfLayer(collider.layer);
    }
    setOneWay(from.properties, collider.oneWay);
    if (!isReshaped) {
        return from;
    }
    const Shape shape = collider.shape(asset.frameSize());
    const Vec2 stretch = asset.art->stretch;
    Object object =
        reshaped(projected(from, projection, stretch), shape, stretch, !projection && m_file.holdsCapsules());
    if (projection) {
        object = unprojected(std::move(object), from, *projection, stretch);
        if (skeletonOf(shape).radius > 0 && object.kind == Object::Kind::Polygon) {
            m_summary.count(slantedCircles);
        }
    } else if (std::holds_alternative<Capsule>(shape) && object.kind == Object::Kind::Polygon) {
        m_summary.count(capsulesApproximated);
    }
    return keptOpen(std::move(object));
}

void ShapeDraft::merge(const Asset& asset, const Entry& entry, int id, const std::vector<Collider>& base,
                       const std::vector<Collider>& mine)
{
    const Vec2 size = asset.frameSize();
    if (haveSameShapes(base, mine, size)) {
        return;
    }
    std::map<int, TileEdit>& tiles = m_edits[&entry].tiles;
    TileEdit& edit = tiles.try_emplace(id, uneditedTile(entry.tileset->tile(id))).first->second;
    const std::optional<Projection> projection = projectionOf(*entry.tileset, asset.unstretchedSize().y);
    std::vector<Collider> theirs;
    std::vector<std::size_t> places;
    std::vector<bool> stays(edit.after.size(), true);
    for (std::size_t place = 0; place < edit.after.size(); ++place) {
        if (const Object object = projected(edit.after[place].object, projection, asset.art->stretch);
            !whyNoShape(object)) {
            theirs.push_back(colliderOf(shapeOf(object, asset.art->stretch), object, size));
            theirs.back().kept = keptOf(object);
            places.push_back(place);
            stays[place] = false;
        }
    }
    const MergedColliders merged = mergeColliders(base, mine, theirs, size);
    if (merged.conflict) {
        m_summary.count(changedTwice, 1, asset.name);
    }
    int nextId = nextIdOf(edit);
    for (std::size_t i = 0; i < merged.colliders.size(); ++i) {
        const Collider& collider = merged.colliders[i];
        if (const std::optional<std::size_t> origin = merged.origins[i]) {
            Object& object = edit.after[places[*origin]].object;
            object = objectFor(asset, collider, object, !isSameShape(collider.shape(size), theirs[*origin].shape(size)),
                               projection);
            stays[places[*origin]] = true;
        } else {
            EditedObject& added = edit.after.emplace_back(startOf(collider, edit));
            added.object = objectFor(asset, collider, added.object, true, projection);
            added.object.id = nextId++;
        }
    }
    for (std::size_t place = stays.size(); place-- > 0;) {
        if (!stays[place]) {
            edit.after.erase(edit.after.begin() + static_cast<std::ptrdiff_t>(place));
        }
    }
    const auto isUntouched = [](const EditedObject& now, const Object& was) { return now.object == was; };
    if (std::equal(edit.after.begin(), edit.after.end(), edit.before.begin(), edit.before.end(), isUntouched)) {
        tiles.erase(id);
    }
}

bool ShapeDraft::changes(const Asset& asset) const
{
    const auto edit = m_edits.find(m_file.find(asset));
    if (edit == m_edits.end()) {
        return false;
    }
    std::vector<int> tiles = tilesShown(asset);
    tiles.push_back(TilePart::of(*asset.link).value_or(TilePart()).id);
    return std::ranges::any_of(tiles, [&](int id) { return edit->second.tiles.contains(id); });
}

std::vector<int> ShapeDraft::changedTiles() const
{
    std::vector<int> ids;
    for (const auto& [entry, edit] : m_edits) {
        for (const auto& tile : edit.tiles) {
            ids.push_back(tile.first);
        }
    }
    return ids;
}

void ShapeDraft::requireIn(const TilesetFile& saved) const
{
    for (const auto& [entry, edit] : m_edits) {
        const Tileset& tileset = *saved.entries().at(entry - m_file.entries().data()).tileset;
        for (const auto& [id, tile] : edit.tiles) {
            if (!std::ranges::equal(tileset.tile(id).shapes, tile.after, {}, &Object::kind,
                                    [](const EditedObject& edited) { return edited.object.kind; })) {
                entry->node.refuse(tileMalformed, {std::to_string(id)});
            }
        }
    }
}

std::string ShapeDraft::applyTo(const std::string& text) const
{
    std::vector<std::pair<std::optional<std::size_t>, TilesetEdit>> edits;
    for (const auto& [entry, edit] : m_edits) {
        if (!edit.tiles.empty()) {
            edits.emplace_back(entry->index, TilesetEdit{entry->tileset->listed, edit.tiles, m_file.classKey(),
                                                         m_file.isOldJson(*entry)});
        }
    }
    if (edits.empty()) {
        return text;
    }
    if (m_file.root().xml()) {
        XmlText document = XmlText::document(text);
        XmlText root = document.child(0);
        for (const auto& [index, edit] : edits) {
            index ? applyWithin(root, root.find("tileset").at(*index), edit) : applyEdit(root, edit);
        }
        document.replace(0, root);
        return document.text();
    }
    JsonText root = JsonText::document(text);
    for (const auto& [index, edit] : edits) {
        if (index) {
            JsonText list = root.member("tilesets", "[]");
            applyWithin(list, *index, edit);
            root.replace("tilesets", list);
        } else {
            applyEdit(root, edit);
        }
    }
    return root.text();
}

} // namespace graze::tiled
