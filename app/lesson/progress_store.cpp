#include "lesson/progress_store.h"

#include "io/locations.h"
#include "io/saving.h"

#include <graze/files.h>

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace graze::app {
namespace {

constexpr const char* lastLessonKey = "lessons/last";
constexpr const char* coursesKey = "lessons/courses";
constexpr const char* studentKey = "lessons/student";

QString digestOf(const QByteArray& bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().left(20));
}

/// A built-in lesson keeps its progress wherever the program is installed.
QString progressName(const QString& lesson)
{
    const QString examples = examplesFolder();
    return digestOf((isWithin(lesson, examples) ? QDir(examples).relativeFilePath(lesson) : lesson).toUtf8());
}

QString progressKey(const QString& lesson, const char* name)
{
    return "lessons/" + progressName(lesson) + '/' + name;
}

QString progressFile(const QString& lesson)
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/progress/" +
           progressName(lesson) + ".graze";
}

/// Holds the path at which a lesson of these very bytes was last taken.
QString placeKey(const QString& edition)
{
    return "lessons/places/" + edition;
}

} // namespace

void adoptMovedProgress(const QString& lesson)
{
    QSettings settings;
    if (settings.contains(progressKey(lesson, "edition"))) {
        return;
    }
    const QString before = settings.value(placeKey(editionOf(lesson))).toString();
    if (before.isEmpty() || QFile::exists(before) || !QFile::rename(progressFile(before), progressFile(lesson))) {
        return;
    }
    for (const char* name : {"met", "edition"}) {
        settings.setValue(progressKey(lesson, name), settings.value(progressKey(before, name)));
    }
    settings.setValue(placeKey(editionOf(lesson)), lesson);
    forgetWork(before);
}

QString editionOf(const QString& lesson)
{
    QFile file(lesson);
    return digestOf(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
}

int goalsMetIn(const QString& lesson)
{
    return QSettings().value(progressKey(lesson, "met")).toInt();
}

std::optional<RememberedWork> rememberedWork(const QString& lesson)
{
    const QString edition = QSettings().value(progressKey(lesson, "edition")).toString();
    if (edition.isEmpty()) {
        return std::nullopt;
    }
    Result<LoadedScene> loaded = loadScene(progressFile(lesson).toStdString());
    return loaded ? std::optional(RememberedWork{std::move(loaded->scene), edition}) : std::nullopt;
}

Result<void> rememberWork(const QString& lesson, const RememberedWork& work, int goalsMet)
{
    const QString file = progressFile(lesson);
    QFileInfo(file).dir().mkpath(QStringLiteral("."));
    return Saver({}).scene(file, work.scene).map([&] {
        QSettings settings;
        settings.setValue(progressKey(lesson, "met"), goalsMet);
        settings.setValue(progressKey(lesson, "edition"), work.edition);
        settings.setValue(placeKey(work.edition), lesson);
    });
}

void forgetWork(const QString& lesson)
{
    QSettings settings;
    settings.remove(progressKey(lesson, "met"));
    settings.remove(progressKey(lesson, "edition"));
    QFile::remove(progressFile(lesson));
}

bool isOwnLesson(const QString& lesson)
{
    return QSettings().value(progressKey(lesson, "own")).toBool();
}

void noteOwnLesson(const QString& lesson)
{
    forgetWork(lesson);
    QSettings().setValue(progressKey(lesson, "own"), true);
}

QString lastLesson()
{
    return QSettings().value(lastLessonKey).toString();
}

void noteLastLesson(const QString& lesson)
{
    QSettings().setValue(lastLessonKey, lesson);
}

QStringList knownCourses()
{
    QStringList folders = QSettings().value(coursesKey).toStringList();
    folders.removeIf([](const QString& folder) { return !QFileInfo(folder).isDir(); });
    return folders;
}

void noteCourse(const QString& folder)
{
    QStringList folders = QSettings().value(coursesKey).toStringList();
    folders.removeAll(folder);
    QSettings().setValue(coursesKey, QStringList{folder} + folders.mid(0, 11));
}

QString studentName()
{
    return QSettings().value(studentKey).toString();
}

void noteStudentName(const QString& name)
{
    QSettings().setValue(studentKey, name);
}

} // namespace graze::app
