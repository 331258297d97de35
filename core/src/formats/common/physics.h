#pragma once

#include "formats/common/asset_list.h"
#include "formats/common/export_request.h"

#include <graze/experimental/physics.h>

namespace graze {

/// The layers of an export. One asset, or a level's outlines, gets the numbers that the whole scene would.
class ExportLayers {
public:
    [[nodiscard]] static Result<ExportLayers> of(const ExportRequest& request, const ProjectLayers& project = {});

    /// By number. `used` tells of what is exported.
    [[nodiscard]] const std::vector<EngineLayer>& all() const { return m_layers; }
    /// Of a collider that is exported.
    [[nodiscard]] const EngineLayer& operator[](const std::string& name) const;

    /// For engines in which a layer is solid unless it is an area. Where the scene does not say, the layers of a map
    /// that are no wall become areas, and `bodyOf` knows what moves.
    void chooseBodies(const ExportRequest& request);
    [[nodiscard]] std::optional<LayerSettings::Body> bodyOf(const Asset& asset, const std::string& layer) const;

    /// As "hit = 2", the exported layers whose number another scene may choose otherwise.
    [[nodiscard]] std::vector<std::string> looseNumbers() const;

private:
    std::vector<EngineLayer> m_layers;
    std::map<std::pair<const Asset*, std::string>, LayerSettings::Body> m_moving;
};

} // namespace graze
