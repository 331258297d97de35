#pragma once

#include "formats/common/physics.h"

#include <map>
#include <string>
#include <vector>

namespace graze {

/// What one layer of an asset becomes in an engine.
struct LayerBody {
    const EngineLayer* layer = nullptr;
    LayerSettings::Body kind = LayerSettings::Body::Area;
    std::vector<const Collider*> colliders;

    [[nodiscard]] bool isSolid() const { return kind != LayerSettings::Body::Area; }
    /// A character or a rigid body.
    [[nodiscard]] bool moves() const { return isSolid() && kind != LayerSettings::Body::Static; }
};

/// Chooses the kind of body where the scene's `layers` do not.
class BodyChooser {
public:
    BodyChooser(const ExportRequest& request, const ExportLayers& layers);

    /// The asset's layers, in the order of their first use.
    [[nodiscard]] std::vector<LayerBody> bodiesOf(const NamedAsset& named) const;

private:
    const ExportLayers& m_layers;
    std::string m_solidLayers;
    bool m_isOneAsset;
    bool m_isLevel = false;
    std::map<std::string, LayerSettings::Body> m_movers; ///< By asset: what the motion of its sprites calls for.
};

} // namespace graze
