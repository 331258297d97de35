#pragma once

#include "formats/common/summary.h"
#include "formats/godot/bodies.h"
#include "formats/godot/picture.h"
#include "formats/godot/shapes.h"

namespace graze {

/// All that an asset's nodes are made from.
struct GodotAsset {
    const NamedAsset& named;
    const ExportOptions& options;
    std::vector<GodotBody> bodies;
    GodotPose pose;
    GodotPicture picture;
};

struct GodotTree {
    GodotNode root; ///< Without a name.
    std::vector<GodotNode> nodes;
};

/// The root is the asset's first body that moves, so that all else moves with it. A level's outlines are nothing but
/// their body. Null where the root is a plain node.
[[nodiscard]] const GodotBody* rootBodyOf(const std::vector<GodotBody>& bodies, const ExportOptions& options);

/// The picture, a body or an area for each layer with its shapes, and the points. Materials go into `file`.
[[nodiscard]] GodotTree assetNodes(GodotFile& file, const GodotAsset& asset, Summary& summary);

} // namespace graze
