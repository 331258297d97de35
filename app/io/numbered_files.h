#pragma once

#include "io/saving.h"

#include <QStringList>

#include <functional>

/// The frames of an animation, in a file each: those of `run.png` are `run-0001.png`, `run-0002.png` and so on.
namespace graze::app {

/// Stands near the start of each frame's file. No file without it is replaced or removed.
inline constexpr const char* frameMark = "A frame exported by Graze";

/// The frames that an earlier export left. It refuses if a file with such a name is anything else, or is protected.
[[nodiscard]] Result<QStringList> earlierFrames(const WriteGuard& guard, const QString& path);

/// `produce` calls its argument for the path to save each next frame to. These take the place of all earlier frames
/// once the last is on disk, so a failure or a cancellation before then changes nothing. Gives the files.
[[nodiscard]] Result<QStringList>
replaceFrames(const Saver& saver, const QString& path,
              const std::function<Result<void>(const std::function<QString()>& nextPath)>& produce);

} // namespace graze::app
