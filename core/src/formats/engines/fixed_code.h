#pragma once

#include <string_view>

namespace graze {

// The build makes these from the files beside this one.
extern const std::string_view luaModuleCode;    ///< `module.lua`
extern const std::string_view pythonModuleCode; ///< `module.py`

} // namespace graze
