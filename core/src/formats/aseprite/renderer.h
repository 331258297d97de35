#pragma once

#include "formats/aseprite/cel_painter.h"

#include <graze/experimental/cause.h>

#include <string>
#include <vector>

namespace graze::aseprite {

inline constexpr Cause tooMuchToDraw{
    "aseprite-too-large",
    GRAZE_TEXT("Problem", "The layers of all frames together hold more than the limit of %1 pixels.")};

/// Makes the frames of a document, as Aseprite exports them.
class Renderer {
public:
    /// Layers with these names are left out, and so is what they hold.
    Renderer(const Document& document, const std::vector<std::string>& omitted);

    /// Refuses at once where drawing that many frames, hidden layers too, would be over the limit.
    [[nodiscard]] Result<void> checkWork(int frames) const;

    [[nodiscard]] Result<Image> frame(int frame);
    /// One layer alone, at full opacity, even if it is hidden. It must have a cel on that frame.
    [[nodiscard]] Result<Image> layer(int frame, int layer);

private:
    [[nodiscard]] Image blankCanvas() const;
    [[nodiscard]] std::vector<int> drawingOrder(int frame, const std::vector<int>& layers) const;
    [[nodiscard]] Result<void> drawGroup(Image& canvas, int frame, int group);
    [[nodiscard]] Result<void> drawApart(Image& canvas, int frame, int group);

    const Document& m_document;
    CelPainter m_painter;
    std::vector<bool> m_isShown;
    std::map<int, std::vector<int>> m_members; ///< Of each group that is drawn apart, and under -1 of the whole.
};

} // namespace graze::aseprite
