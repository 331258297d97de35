#pragma once

#include "formats/aseprite/document.h"

#include <graze/image.h>

#include <map>
#include <string>

namespace graze::aseprite {

/// Unpacks the cels of a document, and draws them.
class CelPainter {
public:
    explicit CelPainter(const Document& document) : m_document(document) {}

    /// How many pixels and cells drawing this cel unpacks and draws, its tileset aside.
    [[nodiscard]] double cost(int layer, const Cel& cel) const;

    /// Draws the layer's cel on a canvas of the document's size. It must have one on that frame.
    [[nodiscard]] Result<void> draw(Image& canvas, int frame, int layer, BlendMode mode, int opacity);

private:
    [[nodiscard]] Result<const std::string*> tilesOf(const Layer& layer, int frame);

    const Document& m_document;
    std::map<std::uint32_t, std::string> m_tiles; ///< The tilesets that have been unpacked.
};

} // namespace graze::aseprite
