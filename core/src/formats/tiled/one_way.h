#pragma once

#include "formats/tiled/model.h"

/// Tiled has no one-way shapes. By custom they have the property `one_way` or `oneway`, in any letter case.
namespace graze::tiled {

[[nodiscard]] bool isOneWay(const Properties& properties);

/// The names of the properties that say whether a shape is one-way.
[[nodiscard]] std::vector<std::string> oneWayNames(const Properties& properties);

/// A property that is there keeps its spelling. None is added to say no.
void setOneWay(Properties& properties, bool oneWay);

} // namespace graze::tiled
