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

private:
    std::vector<EngineLayer> m_layers;
};

} // namespace graze
