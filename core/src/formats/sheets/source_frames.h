#pragma once

#include "formats/sheets/frame_names.h"
#include "formats/sheets/grouping.h"
#include "formats/sheets/sheet.h"

#include <vector>

namespace graze {

/// Tags and slices that count the frames of one asset.
struct Marks {
    std::vector<Clip> tags;
    std::vector<Slice> slices;
};

/// Aseprite's tags and slice keys count the frames of the source file, also where the sheet leaves some out (Ignore
/// Empty, one tag) or repeats some (Split Tags). Only the names of the pictures tell which frame each one is.
class SourceFrames {
public:
    /// The sheet must outlive this, and its pictures must stay as they are.
    SourceFrames(const Sheet& sheet, Summary& summary);

    /// Undoes the work of a JSON tool that sorted the frames by name, so that 10 came before 2.
    void restoreOrder(PictureGroup& group) const;

    /// Leaves out, with a word in the summary, what is on none of the group's frames or cannot be placed.
    [[nodiscard]] Marks marksOf(const PictureGroup& group, Summary& summary) const;

private:
    /// What a picture is in the source.
    struct Origin {
        int frame = 0;
        const Clip* tag = nullptr; ///< The one that its name holds.
    };

    [[nodiscard]] std::vector<Origin> originsByTag(bool fromTagStart, int firstNumber) const;
    [[nodiscard]] bool numbersAreFrames() const;
    [[nodiscard]] bool lacksUnknownFrames(int lastFrame, bool isUsual) const;
    [[nodiscard]] std::vector<Clip> tagsOn(const std::vector<Origin>& origins, Summary& summary) const;
    [[nodiscard]] std::vector<Clip> tagsInNames(const PictureGroup& group) const;
    [[nodiscard]] std::size_t indexOf(const SheetPicture* picture) const { return picture - m_sheet.pictures.data(); }

    const Sheet& m_sheet;
    std::vector<FrameName> m_names;
    std::vector<Origin> m_origins; ///< For each picture. Empty where the names tell nothing.
    bool m_namesTags = false;
    bool m_isUntold = false; ///< The sheet is a part of its source, and does not say which.
};

} // namespace graze
