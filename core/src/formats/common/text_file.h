#pragma once

#include <graze/problem.h>

#include <string>
#include <string_view>

namespace graze {

/// Gives UTF-8 without a byte order mark. Takes UTF-8, UTF-16 and UTF-32, with or without one. Refuses an empty or
/// binary file, and legacy encodings, which cannot be told apart, unless XML declares a Western one.
[[nodiscard]] Result<std::string> decodeText(std::string bytes);

/// Whether `decodeText` would return the text as it is.
[[nodiscard]] bool isPlainUtf8(std::string_view text);

/// With U+FFFD for each byte that is not UTF-8.
[[nodiscard]] std::string asValidUtf8(std::string_view bytes);

/// The line breaks in the text: LF, CRLF or CR.
[[nodiscard]] int countLineBreaks(std::string_view text);

/// The line, from 1, that holds the byte at `offset`.
[[nodiscard]] inline int lineAt(std::string_view text, std::size_t offset)
{
    return 1 + countLineBreaks(text.substr(0, offset));
}

/// Names the file in a problem that names none yet.
[[nodiscard]] tl::unexpected<Problem> inFile(Problem problem, const std::string& path);

} // namespace graze
