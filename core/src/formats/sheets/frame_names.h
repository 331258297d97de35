#pragma once

#include <graze/asset.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>

/// What the names of pictures tell.
namespace graze {

/// Without the extension of an image or of an Aseprite file.
[[nodiscard]] std::string withoutImageExtension(const std::string& name);
/// Without the spaces, dashes and the like that part it from a number.
[[nodiscard]] std::string withoutSeparators(const std::string& stem);

/// `walk_07.png` has the stem `walk_` and the number 7, in 2 digits.
struct NumberedName {
    std::string stem;
    std::optional<int> number;
    std::size_t digits = 0;
};

/// Digits beyond the last `mostDigits` stay in the stem.
[[nodiscard]] NumberedName splitNumber(const std::string& name, std::size_t mostDigits = 9);

/// The name of a frame in an Aseprite sheet. The usual pattern is `title (layer) #tag 3.aseprite`, where each part but
/// the title may be absent. Users may choose any other.
struct FrameName {
    std::string source; ///< `title (layer)`, in the usual pattern only.
    std::string stem;   ///< All that stands before the number.
    std::string tag;
    std::optional<int> number;
    bool isUsual = false;
};

class FrameNames {
public:
    /// The tags must outlive this.
    explicit FrameNames(std::span<const Clip> tags);

    [[nodiscard]] FrameName read(const std::string& name) const;

private:
    [[nodiscard]] std::optional<FrameName> endingInTag(std::string_view plain, bool needsHash) const;

    std::unordered_map<std::string_view, bool> m_tags; ///< Whether a tag of that name has one frame.
    std::size_t m_longestTag = 0;
};

} // namespace graze
