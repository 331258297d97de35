#pragma once

#include "formats/common/input.h"
#include "formats/frames/frame_files.h"

#include <graze/files.h>

#include <vector>

/// Scenes of one asset, and the scene that holds several of them.
namespace graze {

/// An asset named `name` with these frames, and a sprite that plays each clip. `art` says where the frames are from.
[[nodiscard]] Result<LoadedScene> sceneOfFrames(const std::string& name, Art art, const FramePictures& frames,
                                                std::vector<Clip> clips, const std::vector<double>& durations,
                                                Input& input);

/// All their assets and sprites under names that differ, laid out in rows, and all their warnings and sources.
[[nodiscard]] LoadedScene joinScenes(std::vector<LoadedScene> parts);

} // namespace graze
