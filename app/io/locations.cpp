#include "io/locations.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace graze::app {
namespace {

/// The first that exists, of paths from the program's folder.
QString findNearProgram(const QStringList& places)
{
    const QDir program(QCoreApplication::applicationDirPath());
    for (const QString& place : places) {
        if (program.exists(place)) {
            return QDir::cleanPath(program.filePath(place));
        }
    }
    return {};
}

} // namespace

QString examplesFolder()
{
    // An installation or a build folder, a macOS bundle, and a portable folder.
    const QString folder = findNearProgram({"../share/graze/examples", "../Resources/examples", "examples"});
    return !folder.isEmpty() ? folder
                             : QStandardPaths::locate(QStandardPaths::GenericDataLocation, "graze/examples",
                                                      QStandardPaths::LocateDirectory);
}

QString manualPage(bool inChinese)
{
    const QString index = inChinese ? "zh_CN/README" : "README";
    // The folder for Windows, the one for Linux, and an installation or a build folder.
    return findNearProgram(
        {"docs/" + index + ".html", "../docs/" + index + ".html", "../share/doc/graze/" + index + ".md"});
}

bool isWithin(const QString& path, const QString& folder)
{
    return !folder.isEmpty() && path.startsWith(QDir::cleanPath(folder) + u'/');
}

} // namespace graze::app
