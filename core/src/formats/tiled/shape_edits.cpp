#include "formats/tiled/shape_edits.h"

#include "formats/tiled/one_way.h"
#include "formats/tiled/shapes.h"

namespace graze::tiled {

std::map<int, std::size_t> TilesetEdit::entries() const
{
    std::map<int, std::size_t> places;
    for (std::size_t index = 0; index < listed.size(); ++index) {
        places[listed[index]] = index;
    }
    return places;
}

std::size_t TilesetEdit::placeFor(int id) const
{
    return std::ranges::find_if(listed, [id](int other) { return other > id; }) - listed.begin();
}

std::vector<std::pair<std::string_view, double>> changedNumbers(const Object& before, const Object& after)
{
    std::vector<std::pair<std::string_view, double>> changed;
    const auto compare = [&](std::string_view key, double was, double now) {
        if (!isRoundingOf(was, now)) {
            changed.emplace_back(key, now);
        }
    };
    compare("id", before.id, after.id);
    compare("x", before.position.x, after.position.x);
    compare("y", before.position.y, after.position.y);
    compare("width", before.size.x, after.size.x);
    compare("height", before.size.y, after.size.y);
    compare("rotation", before.rotation, after.rotation);
    return changed;
}

Properties changedFlags(const Object& before, const Object& after)
{
    Properties changed;
    if (isOneWay(before.properties) != isOneWay(after.properties)) {
        for (const std::string& name : oneWayNames(after.properties)) {
            changed[name] = after.properties.at(name);
        }
    }
    return changed;
}

std::string_view markerOf(Object::Kind kind)
{
    switch (kind) {
    case Object::Kind::Ellipse: return "ellipse";
    case Object::Kind::Capsule: return "capsule";
    case Object::Kind::Polygon: return "polygon";
    case Object::Kind::Polyline: return "polyline";
    case Object::Kind::Point: return "point";
    case Object::Kind::Text: return "text";
    case Object::Kind::Rect:
    case Object::Kind::Tile: break;
    }
    return {};
}

} // namespace graze::tiled
