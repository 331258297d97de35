#pragma once

#include "io/write_guard.h"

#include <graze/experimental/write_back.h>
#include <graze/formats.h>

#include <QByteArrayView>
#include <QImage>
#include <QString>

#include <functional>
#include <string_view>

/// Every file that the program writes goes through here, and past a guard. On any failure the old file stays whole, and
/// the problem says so. Safe on any thread.
namespace graze::app {

/// Takes the next part of a file.
using ByteSink = std::function<void(std::string_view)>;

class Saver {
public:
    /// Once `job` is stopped, no more files are replaced.
    explicit Saver(WriteGuard guard, Job job = {}) : m_guard(std::move(guard)), m_job(std::move(job)) {}

    /// For a file too long to hold in memory. A problem that `produce` returns also leaves the old file whole.
    [[nodiscard]] Result<void> stream(const QString& path,
                                      const std::function<Result<void>(const ByteSink&)>& produce) const;
    [[nodiscard]] Result<void> bytes(const QString& path, QByteArrayView bytes) const;
    [[nodiscard]] Result<void> png(const QString& path, const QImage& image) const;
    [[nodiscard]] Result<void> scene(const QString& path, const Scene& scene) const;
    /// If the guard refuses one file, none is written.
    [[nodiscard]] Result<void> files(const Export& exported,
                                     WriteGuard::Content content = WriteGuard::Content::Other) const;

    [[nodiscard]] const WriteGuard& guard() const { return m_guard; }
    [[nodiscard]] const Job& job() const { return m_job; }

private:
    WriteGuard m_guard;
    Job m_job;
};

/// What the file holds once it is written.
[[nodiscard]] Result<std::string> bytesOf(const ExportFile& file);

/// The one way past the guard. No file is replaced until all are on disk, and each only if it still holds the bytes
/// that its edit was made from. After a failure, the same shapes can be merged and saved again.
[[nodiscard]] Result<void> saveSources(const std::vector<SourceEdit>& edits);

} // namespace graze::app
