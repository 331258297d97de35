#pragma once

#include "formats/common/text_file.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace graze {

#ifdef _WIN32
inline constexpr bool isWindows = true;
#else
inline constexpr bool isWindows = false;
#endif

/// For asking the system about a file. `nativePath` is for taking apart and joining, and differs only for
/// `//server/share` under MinGW.
[[nodiscard]] inline std::filesystem::path systemPath(std::string_view path)
{
    // On Windows, what is not UTF-8 would throw.
    const std::string text = isWindows ? asValidUtf8(path) : std::string(path);
    return std::u8string(text.begin(), text.end());
}

} // namespace graze
