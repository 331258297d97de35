#pragma once

#include <graze/asset.h>

#include <map>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

namespace graze {

class Input;

/// All that decides which pixels the art takes from its file.
[[nodiscard]] inline auto pixelChoicesOf(const Art& art)
{
    return std::tie(art.sequence, art.upright, art.omittedLayers, art.frameFiles);
}

/// Decodes each image once, however many assets use it.
class ImageCache {
public:
    /// `kind` with `file`, `written`, `image` and `fault` set, for a path as a file in `folder` spells it. Where the
    /// input's files have no image loader, no image is read and none is at fault.
    [[nodiscard]] Art art(const std::string& written, const std::string& folder, Art kind, Input& input);

    /// One for each missing or broken file so far.
    [[nodiscard]] const std::vector<Problem>& warnings() const { return m_warnings; }

private:
    /// The file, and then `pixelChoicesOf`.
    using Key = std::tuple<std::string, bool, bool, std::vector<std::string>, std::vector<std::string>>;

    struct Loaded {
        std::shared_ptr<const Image> image;
        Shared<Problem> fault;
    };

    [[nodiscard]] Loaded load(const Art& art, Input& input);

    std::unordered_map<std::string, std::string> m_resolved;
    std::map<Key, Loaded> m_loaded;
    std::vector<Problem> m_warnings;
};

} // namespace graze
