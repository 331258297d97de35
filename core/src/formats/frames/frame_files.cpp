#include "formats/frames/frame_files.h"

#include "formats/common/frame_grid.h"

#include <graze/limits.h>

#include <algorithm>

namespace graze {

FramePictures FramePictures::of(std::vector<Image> pictures)
{
    FramePictures all;
    for (Image& picture : pictures) {
        all.add(std::move(picture));
    }
    return all;
}

void FramePictures::add(Image picture)
{
    width = std::max(width, picture.width);
    height = std::max(height, picture.height);
    pictures.push_back(std::move(picture));
}

Result<Image> FramePictures::grid() const
{
    return checkFrameGrid(width, height, pictures.size()).map([this] {
        FrameGrid all(width, height, static_cast<int>(pictures.size()));
        for (int frame = 0; frame < std::ssize(pictures); ++frame) {
            all.place(frame, pictures[frame]);
        }
        return all.take();
    });
}

Result<FramePictures> FrameFileReader::read(const std::vector<std::string>& files)
{
    FramePictures all;
    for (const std::string& file : files) {
        const int width = std::max(all.width, 1);
        const int height = std::max(all.height, 1);
        if (const Result<void> fits = checkFrameGrid(width, height, files.size()); !fits) {
            return tl::unexpected(fits.error());
        }
        Result<ImageFrames> read = m_input.frames(m_input.resolve(file, m_folder));
        if (!read) {
            m_faults.push_back(read.error());
        } else if (read->pictures.size() > 1) {
            m_animated.push_back(file);
        }
        all.add(read ? std::move(read->pictures.front()) : Image());
        m_pixels += all.pictures.back().pixels.size();
        if (m_pixels > limits::imagePixels) {
            return refusal(folderTooLarge, {std::to_string(limits::imagePixels)});
        }
        m_input.job().report(all.pictures.size(), files.size());
    }
    return all;
}

} // namespace graze
