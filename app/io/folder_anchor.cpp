#include "io/folder_anchor.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <array>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace graze::app {

FolderAnchor::FolderAnchor([[maybe_unused]] const QString& folder)
{
#ifdef Q_OS_UNIX
    m_handle = ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
#endif
}

FolderAnchor::~FolderAnchor()
{
#ifdef Q_OS_UNIX
    if (m_handle >= 0) {
        ::close(m_handle);
    }
#endif
}

QString FolderAnchor::placeNow() const
{
#ifdef F_GETPATH
    std::array<char, PATH_MAX> path{};
    const QString place = ::fcntl(m_handle, F_GETPATH, path.data()) == 0 ? QFile::decodeName(path.data()) : QString();
#else
    const QString place = QFile::symLinkTarget(QStringLiteral("/proc/self/fd/%1").arg(m_handle));
#endif
    static const QRegularExpression trash(QStringLiteral(R"(/(Trash/files|\.Trash[^/]*)/)"));
    return QFileInfo(place).isDir() && !place.contains(trash) ? place : QString();
}

} // namespace graze::app
