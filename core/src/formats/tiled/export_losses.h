#pragma once

#include "formats/common/asset_list.h"
#include "formats/common/summary.h"

#include <set>

namespace graze::tiled {

/// What an export to Tiled does not keep, where it makes tilesets anew.
class ExportLosses {
public:
    explicit ExportLosses(const AssetList& list);

    /// For a map, which holds them as objects.
    void addSprites(const Scene& scene);
    void addTiles(const NamedAsset& named, const std::vector<int>& idOfFrame);
    [[nodiscard]] std::vector<Problem> warnings() const { return m_summary.problems(); }

private:
    Summary m_summary;
    std::set<std::pair<std::string, std::string>> m_renumbered; ///< By file and part.
};

/// No export to Tiled has an asset's named points.
void countPoints(const NamedAsset& named, Summary& summary);

} // namespace graze::tiled
