#pragma once

#include "formats/ldtk/model.h"

#include <set>
#include <string>

namespace graze::ldtk {

/// The collision layer of an IntGrid value: its name, or without one, the layer's name and the number.
[[nodiscard]] std::string layerOfValue(const Layer& layer, int value);

/// The collision layers that a project's cells are on.
class CollisionLayers {
public:
    explicit CollisionLayers(const Project& project);

    /// The one that is likeliest to be the walls, going by names and then by area. Empty without any cells.
    [[nodiscard]] const std::string& solid() const { return m_solid; }
    /// The layer's own name, changed if any cells are on a collision layer of that name.
    [[nodiscard]] std::string ofEntities(const Layer& layer) const;

private:
    std::set<std::string> m_names;
    std::string m_solid;
};

} // namespace graze::ldtk
