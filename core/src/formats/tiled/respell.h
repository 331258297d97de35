#pragma once

#include "formats/common/summary.h"
#include "formats/tiled/node.h"

#include <graze/experimental/cause.h>

/// A whole tileset from one of Tiled's spellings to the other, as Tiled would save it. Throws `Refused`.
namespace graze::tiled {

inline constexpr Cause unknownPartDropped{
    "tiled-unknown-parts",
    GRAZE_TEXT(
        "Problem",
        "%1 elements or keys are left out, because Graze does not know how the other of XML and JSON spells them. The first is “%2”."),
    "%1 element or key, “%2”, is left out, because Graze does not know how the other of XML and JSON spells it."};

[[nodiscard]] std::string respelledAsJson(const Node& xmlTileset, Summary& summary);
[[nodiscard]] std::string respelledAsXml(const Node& jsonTileset, Summary& summary);

} // namespace graze::tiled
