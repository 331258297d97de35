#pragma once

#include <graze/experimental/trace.h>

#include <functional>
#include <string>
#include <string_view>

namespace graze {

/// The English sentence that the templates call by this name. Empty if there is none.
[[nodiscard]] const char* commentNamed(std::string_view name);

/// The sentence with its sprites' names, as one line that cannot end a comment early or carry it on.
[[nodiscard]] std::string commentText(const Sentence& sentence,
                                      const std::function<std::string(const char*)>& translate);

} // namespace graze
