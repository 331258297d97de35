#pragma once

#include <graze/experimental/json_writer.h>
#include <graze/problem.h>

#include <QString>

#include <string>
#include <string_view>

namespace graze::app {

/// Standard output, in UTF-8. A write that fails throws a `CommandError`. What is not flushed is never shown, so a
/// command that is refused early prints no part of an answer.
class Output {
public:
    void write(std::string_view text);
    void line(const QString& text = {});
    void flush();

private:
    std::string m_pending;
};

/// These write a line to standard error.
void printError(const QString& message);
void printWarning(const QString& message);
void printWarnings(const std::vector<Problem>& warnings);

/// With control characters spelled out, so that a name cannot break a line or steer the terminal.
[[nodiscard]] std::string printable(std::string_view text);
[[nodiscard]] QString printableName(const std::string& name);

/// Streams one JSON object, which is open. Its lists of records take `JsonWriter::Layout::Lines`.
[[nodiscard]] JsonWriter jsonAnswer(Output& output);

} // namespace graze::app
