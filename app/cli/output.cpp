#include "cli/output.h"

#include "cli/command.h"
#include "io/terminal.h"

#include <cstdio>

namespace graze::app {

void Output::write(std::string_view text)
{
    constexpr std::size_t blockBytes = std::size_t{1} << 18;
    m_pending += text;
    if (m_pending.size() >= blockBytes) {
        flush();
    }
}

void Output::line(const QString& text)
{
    write(text.toStdString() + '\n');
}

void Output::flush()
{
    if (!writeText(stdout, m_pending)) {
        throw CommandError(Cli::tr("Cannot write to standard output, so the answer is not whole."));
    }
    m_pending.clear();
}

void printError(const QString& message)
{
    writeText(stderr, "graze: " + printable(message.toStdString()) + '\n');
}

void printWarning(const QString& message)
{
    printError(Cli::tr("warning: %1").arg(message));
}

void printWarnings(const std::vector<Problem>& warnings)
{
    for (const Problem& warning : warnings) {
        printWarning(problemText(warning));
    }
}

std::string printable(std::string_view text)
{
    constexpr std::string_view hexDigits = "0123456789abcdef";
    std::string shown;
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < 0x20 || code == 0x7f) {
            shown += {'\\', 'x', hexDigits[code >> 4], hexDigits[code & 15]};
        } else {
            shown += letter;
        }
    }
    return shown;
}

QString printableName(const std::string& name)
{
    return QString::fromStdString(printable(name));
}

JsonWriter jsonAnswer(Output& output)
{
    JsonWriter json({.sink = [&output](std::string_view text) { output.write(text); },
                     .signedZero = false,
                     .endsWithNewline = true});
    json.object();
    return json;
}

} // namespace graze::app
