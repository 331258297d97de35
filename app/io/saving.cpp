#include "io/saving.h"

#include "io/image_files.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/guarded.h>
#include <graze/experimental/paths.h>
#include <graze/files.h>

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>
#include <csignal>
#include <deque>

namespace graze::app {
namespace {

constexpr Cause diskFull{
    "disk-full", GRAZE_TEXT("Problem", "Not saved: there is no room on the disk. Any old file is still whole.")};
constexpr Cause readOnlyFile{"read-only-file",
                             GRAZE_TEXT("Problem", "Not saved: the file is read-only. The old file is still whole.")};
constexpr Cause readOnlyFolder{
    "read-only-folder", GRAZE_TEXT("Problem", "Not saved: the folder is read-only. Any old file is still whole.")};
constexpr Cause noFolder{"no-folder", GRAZE_TEXT("Problem", "Not saved: the folder “%1” does not exist.")};
constexpr Cause notAFile{"not-a-file", GRAZE_TEXT("Problem", "Not saved: this is a folder or a device, not a file.")};
constexpr Cause writeFailed{"write-failed", GRAZE_TEXT("Problem", "Not saved (%1). Any old file is still whole.")};
constexpr Cause pngFailed{
    "picture-not-encoded",
    GRAZE_TEXT("Problem", "Not saved: the picture is empty or too large. Any old file is still whole.")};
constexpr Cause sourceChanged{
    "source-changed",
    GRAZE_TEXT(
        "Problem",
        "Not saved: another program has just changed the file, and its version stays. Try again to merge with it.")};

/// New content for a file, kept beside it until `commit`.
class StagedFile {
public:
    explicit StagedFile(const QString& path) : m_file(path)
    {
#ifdef SIGXFSZ
        std::signal(SIGXFSZ, SIG_IGN); // Passing a limit on file size should fail the write, not end the program.
#endif
        const QFileInfo info(path);
        if (info.exists() && !info.isFile()) {
            fail(notAFile);
        } else if (!m_file.open(QIODevice::WriteOnly)) {
            failToOpen(info);
        }
    }

    /// After a failed write `QSaveFile::commit` may still replace the file, so every write is checked here.
    void write(std::string_view bytes)
    {
        const auto size = static_cast<qint64>(bytes.size());
        if (m_status && size > 0 && m_file.write(bytes.data(), size) != size) {
            failToWrite();
        }
    }

    Result<void> flush()
    {
        if (m_status && !m_file.flush()) {
            failToWrite();
        }
        return m_status;
    }

    Result<void> commit()
    {
        if (flush() && !m_file.commit()) {
            failToWrite();
        }
        return m_status;
    }

private:
    void fail(Cause cause, std::vector<std::string> arguments = {})
    {
        m_status = refusal(cause, std::move(arguments), {.file = m_file.fileName().toStdString()});
        m_file.cancelWriting();
    }

    void failToOpen(const QFileInfo& info)
    {
        const QFileInfo folder(info.absolutePath());
        if (!folder.isDir()) {
            fail(noFolder, {folder.filePath().toStdString()});
        } else if (!folder.isWritable()) {
            fail(readOnlyFolder);
        } else if (info.exists() && !info.isWritable()) {
            fail(readOnlyFile);
        } else {
            failToWrite();
        }
    }

    void failToWrite()
    {
        if (errno == ENOSPC || errno == EFBIG || m_file.error() == QFileDevice::ResourceError) {
            fail(diskFull);
        } else {
            fail(writeFailed, {m_file.errorString().toStdString()});
        }
    }

    QSaveFile m_file;
    Result<void> m_status;
};

Result<std::string> pngBytes(const QString& path, const QImage& image)
{
    QBuffer buffer;
    if (!image.save(&buffer, "png")) {
        return refusal(pngFailed, {}, {.file = path.toStdString()});
    }
    return buffer.data().toStdString();
}

Result<void> stage(StagedFile& staged, const ExportFile& file)
{
    if (const auto* text = std::get_if<std::string>(&file.content)) {
        staged.write(*text);
        return staged.flush();
    }
    return bytesOf(file).and_then([&staged](const std::string& bytes) {
        staged.write(bytes);
        return staged.flush();
    });
}

Result<void> commitAll(std::deque<StagedFile>& files)
{
    for (; !files.empty(); files.pop_front()) {
        if (auto done = files.front().commit(); !done) {
            return done;
        }
    }
    return {};
}

Result<void> writeWhole(const QString& path, const Job& job,
                        const std::function<Result<void>(const ByteSink&)>& produce)
{
    return guarded([&] {
        StagedFile file(path);
        const ByteSink sink = [&](std::string_view bytes) {
            stopIfCancelled(job);
            file.write(bytes);
        };
        return file.flush().and_then([&] { return produce(sink); }).and_then([&] { return file.commit(); });
    });
}

Result<void> requireUnchanged(const SourceEdit& edit)
{
    return disk::read(edit.path, edit.before.size() + 1).and_then([&](const std::string& bytes) -> Result<void> {
        if (bytes != edit.before) {
            return refusal(sourceChanged, {}, {.file = edit.path});
        }
        return {};
    });
}

} // namespace

Result<std::string> bytesOf(const ExportFile& file)
{
    if (const auto* text = std::get_if<std::string>(&file.content)) {
        return *text;
    }
    QImage picture = toQImage(std::get<Image>(file.content));
    picture.setText(QStringLiteral("Comment"), QStringLiteral("Exported by Graze"));
    return pngBytes(QString::fromStdString(file.path), picture);
}

Result<void> saveSources(const std::vector<SourceEdit>& edits)
{
    return guarded([&]() -> Result<void> {
        std::deque<StagedFile> staged;
        for (const SourceEdit& edit : edits) {
            StagedFile& file = staged.emplace_back(QString::fromStdString(edit.path));
            file.write(edit.after);
            if (auto ready = file.flush().and_then([&] { return requireUnchanged(edit); }); !ready) {
                return ready;
            }
        }
        for (std::size_t i = 0; i < edits.size(); ++i) {
            if (auto done = requireUnchanged(edits[i]).and_then([&] { return staged[i].commit(); }); !done) {
                return done;
            }
        }
        return {};
    });
}

Result<void> Saver::stream(const QString& path, const std::function<Result<void>(const ByteSink&)>& produce) const
{
    return m_guard.allow(path).and_then([&] { return writeWhole(path, m_job, produce); });
}

Result<void> Saver::bytes(const QString& path, QByteArrayView bytes) const
{
    return stream(path, [bytes](const ByteSink& sink) {
        sink({bytes.data(), static_cast<std::size_t>(bytes.size())});
        return Result<void>();
    });
}

Result<void> Saver::png(const QString& path, const QImage& image) const
{
    return stream(path, [&](const ByteSink& sink) { return pngBytes(path, image).map(sink); });
}

Result<void> Saver::scene(const QString& path, const Scene& scene) const
{
    const std::string folder = realFolderOf(path.toStdString(), {});
    return m_guard.allow(path, WriteGuard::Content::Scene).and_then([&] {
        return writeWhole(path, m_job,
                          [&](const ByteSink& sink) { return sceneText(scene, folder, {}, m_job).map(sink); });
    });
}

Result<void> Saver::files(const Export& exported, WriteGuard::Content content) const
{
    for (const ExportFile& file : exported.files) {
        if (auto allowed = m_guard.allow(QString::fromStdString(file.path), content); !allowed) {
            return allowed;
        }
    }
    // No file is replaced until the others are on disk too, as far as the system lets so many stay open.
    constexpr std::size_t maxOpenFiles = 128;
    std::deque<StagedFile> staged;
    for (const ExportFile& file : exported.files) {
        const QFileInfo info(QString::fromStdString(file.path));
        if (const QFileInfo main(QString::fromStdString(exported.files.back().path)); main.dir().exists()) {
            QDir().mkpath(info.absolutePath()); // Pictures may go in a folder of their own.
        }
        Result<void> done = stage(staged.emplace_back(info.filePath()), file);
        if (m_job.stopped()) {
            return cancellation();
        }
        if (done && staged.size() == maxOpenFiles) {
            done = commitAll(staged);
        }
        if (!done) {
            return done;
        }
    }
    return commitAll(staged);
}

} // namespace graze::app
