#pragma once

#include "formats/common/physics.h"
#include "formats/common/summary.h"
#include "formats/godot/file.h"

#include <map>
#include <string>
#include <vector>

namespace graze {

/// What one layer of an asset becomes.
struct GodotBody {
    const EngineLayer* layer = nullptr;
    LayerSettings::Body kind = LayerSettings::Body::Area;

    [[nodiscard]] bool isSolid() const { return kind != LayerSettings::Body::Area; }
    /// A character or a rigid body.
    [[nodiscard]] bool moves() const { return isSolid() && kind != LayerSettings::Body::Static; }
    [[nodiscard]] std::string type(const GodotSpelling& spell) const;
};

/// Chooses the kind of body where the scene's `layers` do not.
class BodyChooser {
public:
    BodyChooser(const ExportRequest& request, const ExportLayers& layers);

    /// The asset's layers, in the order of their first use.
    [[nodiscard]] std::vector<GodotBody> bodiesOf(const NamedAsset& named) const;

private:
    const ExportLayers& m_layers;
    std::string m_solidLayer;
    bool m_isLevel = false;
    std::map<std::string, LayerSettings::Body> m_movers; ///< By asset: what the motion of its sprites calls for.
};

/// Godot has one friction and one bounce for a body: the first that its colliders give. Counts a disagreement in
/// `summary`, with `owner` as its example. Empty if they give none.
[[nodiscard]] std::string materialReference(GodotFile& file, const std::vector<const Collider*>& colliders,
                                            const std::string& owner, Summary& summary);

/// Kilograms on the first frame, or none if no collider on the layer has a density.
[[nodiscard]] std::optional<double> massOf(const Asset& asset, const std::string& layer, const ExportOptions& options);

} // namespace graze
