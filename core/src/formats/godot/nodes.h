#pragma once

#include "formats/common/frame_runs.h"
#include "formats/godot/file.h"

#include <functional>

namespace graze {

/// A property whose value depends on the frame.
struct GodotTrack {
    std::string property;
    std::function<std::string(int frame)> valueOn;
};

/// A node that every sprite of an asset has below its own.
struct GodotNode {
    std::string name;
    std::string type;
    std::string parent; ///< The name of an earlier node directly below the sprite's, or empty.
    GodotProperties properties;
    std::vector<GodotTrack> tracks;
};

/// The number that Godot knows a collision layer by, and the layers that it hits.
struct GodotLayer {
    std::uint32_t bit = 0;
    std::uint32_t mask = 0;
};

using GodotLayers = std::map<std::string, GodotLayer>;

/// `text` without the characters that Godot forbids in the name of a node.
[[nodiscard]] std::string godotName(const std::string& text);

/// The asset's picture, which is `texture` unless that is empty, and an `Area2D` for each of its layers.
/// The tracks refer to `file` and `asset`.
[[nodiscard]] std::vector<GodotNode> godotNodes(GodotFile& file, const Asset& asset, const std::string& texture,
                                                const GodotLayers& layers, int convexVertices);

/// The properties of the `AnimationPlayer` beside `nodes`.
[[nodiscard]] GodotProperties godotAnimations(GodotFile& file, const Sprite& sprite,
                                              const std::vector<GodotNode>& nodes);

} // namespace graze
