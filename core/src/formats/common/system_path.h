#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace graze {

/// For asking the system about a file. `nativePath` is for taking apart and joining, and differs only for
/// `//server/share` under MinGW.
[[nodiscard]] inline std::filesystem::path systemPath(std::string_view path)
{
    return std::u8string(path.begin(), path.end());
}

} // namespace graze
