#include "io/numbered_files.h"

#include <graze/experimental/cause.h>

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace graze::app {
namespace {

constexpr Cause notAFrame{
    "not-a-frame", GRAZE_TEXT("Problem", "Not saved: “%1” has the name of a frame, but Graze did not export it. Choose "
                                         "another name.")};
constexpr Cause noFolderForFrames{
    "no-folder-for-frames",
    GRAZE_TEXT("Problem", "Not saved: the folder “%1” does not exist, or cannot be written to.")};
constexpr Cause framesIncomplete{
    "frames-incomplete",
    GRAZE_TEXT("Problem", "“%1” could not be replaced, so the frames in this folder are not all there.")};

bool isExportedFrame(const QFileInfo& info)
{
    constexpr qint64 head = 1024;
    QFile file(info.filePath());
    return info.isFile() && !info.isSymLink() && file.open(QIODevice::ReadOnly) && file.read(head).contains(frameMark);
}

tl::unexpected<Problem> framesRefusal(Cause cause, const QString& about, const QString& path)
{
    return refusal(cause, {about.toStdString()}, {.file = path.toStdString()});
}

QString frameFileName(const QFileInfo& whole, qsizetype number)
{
    return whole.completeBaseName() + QStringLiteral("-%1.").arg(number, 4, 10, QChar(u'0')) + whole.suffix();
}

} // namespace

Result<QStringList> earlierFrames(const WriteGuard& guard, const QString& path)
{
    const QFileInfo whole(path);
    const QRegularExpression pattern(
        QRegularExpression::anchoredPattern(QRegularExpression::escape(whole.completeBaseName()) + R"(-[0-9]{4}\.)" +
                                            QRegularExpression::escape(whole.suffix())));
    QStringList frames;
    for (const QString& name :
         whole.dir().entryList(QDir::AllEntries | QDir::Hidden | QDir::System, QDir::Name).filter(pattern)) {
        const QFileInfo file(whole.dir(), name);
        if (const Result<void> allowed = guard.allow(file.filePath()); !allowed) {
            return tl::unexpected(allowed.error());
        }
        if (!isExportedFrame(file)) {
            return framesRefusal(notAFrame, name, path);
        }
        frames << file.filePath();
    }
    return frames;
}

Result<QStringList> replaceFrames(const Saver& saver, const QString& path,
                                  const std::function<Result<void>(const std::function<QString()>&)>& produce)
{
    const QFileInfo whole(path);
    const QTemporaryDir staging(whole.dir().filePath(QStringLiteral(".graze-frames-XXXXXX")));
    if (!staging.isValid()) {
        return framesRefusal(noFolderForFrames, whole.absolutePath(), path);
    }
    QStringList files;
    const auto staged = [&](const QString& file) { return staging.filePath(QFileInfo(file).fileName()); };
    const auto nextPath = [&] {
        files << path.chopped(whole.fileName().size()) + frameFileName(whole, files.size() + 1);
        return staged(files.back());
    };
    // The folder is looked at before the long work, and again after it.
    const auto earlier = [&] { return earlierFrames(saver.guard(), path); };
    return earlier()
        .and_then([&](const QStringList& /*old*/) {
            return produce(nextPath).map_error([&](Problem problem) {
                problem.place.file =
                    problem.place.file.empty() ? std::string() : path.toStdString(); // Not the staged one.
                return problem;
            });
        })
        .and_then(earlier)
        .and_then([&](const QStringList& old) -> Result<QStringList> {
            for (const QString& file : files) {
                if (const Result<void> allowed = saver.guard().allow(file); !allowed) {
                    return tl::unexpected(allowed.error());
                }
            }
            for (const QString& file : old) {
                if (!QFile::remove(file)) {
                    return framesRefusal(framesIncomplete, QFileInfo(file).fileName(), path);
                }
            }
            for (const QString& file : files) {
                if (!QFile::rename(staged(file), file)) {
                    return framesRefusal(framesIncomplete, QFileInfo(file).fileName(), path);
                }
            }
            return files;
        });
}

} // namespace graze::app
