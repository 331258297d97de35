#pragma once

#include "formats/common/input.h"

#include <graze/experimental/cause.h>
#include <graze/image.h>

#include <string>
#include <vector>

namespace graze {

inline constexpr Cause noFramesInFolder{
    "no-frames-in-folder",
    GRAZE_TEXT("Problem", "This folder holds no pictures to take as frames, such as run_1.png and run_2.png.")};
inline constexpr Cause folderTooLarge{
    "folder-too-large", GRAZE_TEXT("Problem", "The folder's pictures together hold more than the limit of %1 pixels.")};

/// The pictures of an animation that has a file for each frame.
struct FramePictures {
    std::vector<Image> pictures; ///< A missing or broken one is empty.
    int width = 0;               ///< Of the widest, and of the tallest.
    int height = 0;

    [[nodiscard]] static FramePictures of(std::vector<Image> pictures);
    void add(Image picture);
    /// All of them on a grid. At least one must not be empty.
    [[nodiscard]] Result<Image> grid() const;
};

/// Reads files of frames from one folder, within one limit for them all.
class FrameFileReader {
public:
    FrameFileReader(std::string folder, Input& input) : m_folder(std::move(folder)), m_input(input) {}

    /// `files` are paths from the folder. It stops as soon as they are over a limit.
    [[nodiscard]] Result<FramePictures> read(const std::vector<std::string>& files);

    /// One for each file so far that is missing or broken.
    [[nodiscard]] const std::vector<Problem>& faults() const { return m_faults; }
    /// The files so far that are animations themselves, of which only the first frame was taken.
    [[nodiscard]] const std::vector<std::string>& animated() const { return m_animated; }

private:
    std::string m_folder;
    Input& m_input;
    std::uint64_t m_pixels = 0;
    std::vector<Problem> m_faults;
    std::vector<std::string> m_animated;
};

} // namespace graze
