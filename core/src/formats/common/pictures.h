#pragma once

#include "formats/common/export_request.h"

#include <map>
#include <set>

namespace graze {

/// The pictures that an export has to write, because the other program cannot use the scene's own. For `level.tmx`
/// they go into the folder `level_tmx` beside it, under names that none of the scene's images has.
class SidePictures {
public:
    explicit SidePictures(const ExportRequest& request);

    /// These give the picture's absolute path, and write each picture once. The asset must have pixels.
    [[nodiscard]] std::string sheet(const Asset& asset);
    [[nodiscard]] std::string frame(const Asset& asset, int frame);
    /// The asset's own file, unless another program would not find its image there: then it is `sheet`.
    [[nodiscard]] std::string fileOrSheet(const Asset& asset);
    /// A plain shape's colliders in white, on a picture of `size` that stands for the whole frame.
    [[nodiscard]] std::string silhouette(const Asset& asset, int frame, const std::string& name, Vec2 size);

    /// Any other file. `extension` has its dot.
    [[nodiscard]] std::string add(const std::string& name, std::string_view extension,
                                  std::variant<std::string, Image> content);
    [[nodiscard]] const std::string& folder() const { return m_folder; }

    [[nodiscard]] std::vector<ExportFile> take() { return std::move(m_files); }
    /// The pictures, and after them the export's own file with this text.
    [[nodiscard]] Export takeWith(std::string text);

private:
    /// The same for every spelling of one file.
    [[nodiscard]] std::string identityOf(const std::string& path) const;

    const ExportRequest& m_request;
    std::string m_folder;
    std::set<std::string> m_taken; ///< By `identityOf`.
    std::map<std::string, int> m_lastNumber;
    std::map<std::string, std::string> m_written; ///< From a description of the content to its path.
    std::vector<ExportFile> m_files;
};

/// Whether the art's image is a file as it is stored, and a PNG both by name and by content. Other programs go by
/// either.
[[nodiscard]] bool isPngFile(const Art& art, const Files& files);

} // namespace graze
