#pragma once

#include "formats/common/frame_runs.h"
#include "formats/godot/node.h"

#include <graze/experimental/names.h>

#include <array>
#include <map>

namespace graze {

/// The animations of an asset's scene: its named ones, and the other runs of frames that its sprites play.
class GodotAnimations {
public:
    explicit GodotAnimations(const Asset& asset);

    /// The name of what the sprite plays, which is added if it is new. Empty if it plays nothing.
    std::string nameFor(const Sprite& sprite);
    /// The properties of the `AnimationPlayer` beside `nodes`.
    [[nodiscard]] GodotProperties player(GodotFile& file, const std::vector<GodotNode>& nodes) const;

private:
    std::string add(const std::string& wanted, FrameRun run);

    const Asset& m_asset;
    UniqueNames m_names;
    std::vector<std::pair<std::string, FrameRun>> m_runs; ///< The named ones first.
    std::map<std::array<int, 5>, std::string> m_nameOfRange;
};

} // namespace graze
