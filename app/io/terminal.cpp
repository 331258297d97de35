#include "io/terminal.h"

#include <QString>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace graze::app {

#ifdef Q_OS_WIN

namespace {

HANDLE handleOf(std::FILE* stream)
{
    return _fileno(stream) < 0 ? INVALID_HANDLE_VALUE : reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

} // namespace

void setUpStandardStreams()
{
    for (std::FILE* stream : {stdout, stderr}) {
        if (GetFileType(handleOf(stream)) != FILE_TYPE_UNKNOWN) {
            _setmode(_fileno(stream), _O_BINARY);
        } else if (AttachConsole(ATTACH_PARENT_PROCESS) || GetLastError() == ERROR_ACCESS_DENIED) {
            std::freopen("CONOUT$", "w+b", stream); // Access is denied to one that is attached already.
        } else {
            std::freopen("NUL", "wb", stream);
        }
    }
}

bool isTerminal(std::FILE* stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode);
}

#else

void setUpStandardStreams() {}

bool isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

#endif

bool writeText(std::FILE* stream, std::string_view text)
{
#ifdef Q_OS_WIN
    if (isTerminal(stream)) {
        const QString wide = QString::fromUtf8(text);
        DWORD written = 0;
        return WriteConsoleW(handleOf(stream), wide.utf16(), static_cast<DWORD>(wide.size()), &written, nullptr);
    }
#endif
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
}

} // namespace graze::app
