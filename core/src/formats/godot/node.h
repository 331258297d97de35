#pragma once

#include "formats/godot/file.h"

#include <functional>
#include <optional>

namespace graze {

/// A property whose value depends on the frame.
struct GodotTrack {
    std::string property;
    std::function<std::string(int frame)> valueOn;
};

/// A node of an asset's scene.
struct GodotNode {
    std::string name;
    std::string type;
    std::string parent; ///< The name of an earlier node directly below the root, or empty.
    GodotProperties properties;
    std::vector<GodotTrack> tracks;
    /// Switches it off on the frames that lack it. There, the other tracks do not matter.
    std::optional<GodotTrack> presence;
    std::function<bool(int frame)> existsOn = [](int) { return true; };

    /// Its `shape`, if it has one.
    std::function<GodotResource(int frame)> shapeOn;
    /// The properties of that shape which change. Animating them, where another shape could be put in its place,
    /// keeps Godot from reporting one overlap anew on each frame.
    std::vector<GodotTrack> shapeTracks;
    bool swapsShape = false; ///< The shape is of another type on some frame.

    /// All that the node has on a frame.
    [[nodiscard]] GodotProperties propertiesOn(GodotFile& file, int frame) const;
    /// What differs from the first frame.
    [[nodiscard]] GodotProperties changesOn(GodotFile& file, int frame) const;
};

/// Makes it a plain property where all frames agree, and leaves it out where that is Godot's `usual` value.
void addPerFrame(GodotNode& node, int frames, GodotTrack track, const std::string& usual);

} // namespace graze
