#pragma once

#include "formats/ldtk/model.h"

#include <set>
#include <string>
#include <vector>

namespace graze::ldtk {

/// What an IntGrid value stands for. One without a name has the layer's name and the number. That name is also the one
/// of its collision layer.
[[nodiscard]] GridValue valueOf(const Layer& layer, int number);
/// As in Tiled, the name `one_way` says so.
[[nodiscard]] bool isOneWay(const GridValue& value);

/// The collision layers that a project's cells are on.
class CollisionLayers {
public:
    explicit CollisionLayers(const Project& project);

    /// Those that are likely to be the walls, largest first. LDtk does not say, so it goes by the names of the value,
    /// its group and its layer, and failing those by area. Empty without any cells.
    [[nodiscard]] const std::vector<std::string>& solid() const { return m_solid; }
    /// The layer's own name, changed if any cells are on a collision layer of that name.
    [[nodiscard]] std::string ofEntities(const Layer& layer) const;

private:
    std::set<std::string> m_names;
    std::vector<std::string> m_solid;
};

} // namespace graze::ldtk
