#include "io/locations.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace graze::app {

QString examplesFolder()
{
    const QDir program(QCoreApplication::applicationDirPath());
    // An installation or a build folder, a macOS bundle, and a portable folder.
    for (const char* place : {"../share/graze/examples", "../Resources/examples", "examples"}) {
        if (program.exists(place)) {
            return QDir::cleanPath(program.filePath(place));
        }
    }
    return QStandardPaths::locate(QStandardPaths::GenericDataLocation, "graze/examples",
                                  QStandardPaths::LocateDirectory);
}

bool isWithin(const QString& path, const QString& folder)
{
    return !folder.isEmpty() && path.startsWith(QDir::cleanPath(folder) + u'/');
}

} // namespace graze::app
