#pragma once

#include <graze/files.h>

#include <string>
#include <vector>

namespace graze {

/// The same art with its pixels read again, or without any and with a `fault`. It may be of any kind: a plain image,
/// an Aseprite file, an animated image or a folder of frames.
[[nodiscard]] Art reloadArt(Art art, const Files& files, const Job& job = {});

/// Opens several files and folders as one scene, as for a drop. Pictures that are numbered in a row become the frames
/// of an animation, as in a folder; anything else gives what `openScene` would. A file that cannot be opened is a
/// warning, unless none can.
[[nodiscard]] Result<LoadedScene> openPictures(const std::vector<std::string>& paths, const Files& files,
                                               const Job& job = {}, const ImportOptions& options = {});

} // namespace graze
