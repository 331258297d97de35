#pragma once

#include "formats/godot/node.h"

#include <map>

namespace graze {

struct GodotPicture {
    std::string texture; ///< Its reference in the file, or empty.
    bool sharp = false;  ///< It is drawn without smoothing.
};

/// Looks at each image once.
class PixelArtFinder {
public:
    /// The asset must have pixels.
    [[nodiscard]] bool isPixelArt(const Asset& asset);

private:
    std::map<const Image*, bool> m_verdicts;
};

/// The node, without a name, that shows the asset's frames, scaled about the pivot. Its tracks refer to `asset`.
[[nodiscard]] GodotNode pictureNode(const GodotSpelling& spell, const Asset& asset, const GodotPicture& picture,
                                    Vec2 scale);

} // namespace graze
