#pragma once

#include "formats/export.h"

#include <QByteArrayView>
#include <QImage>
#include <QString>

#include <functional>
#include <string_view>

/// Every file that the program writes goes through here. On any failure the old file stays whole, and the problem
/// says so. Safe on any thread.
namespace graze {

/// Takes the next part of a file.
using ByteSink = std::function<void(std::string_view)>;

/// For a file too long to hold in memory. A problem that `produce` returns also leaves the old file whole.
[[nodiscard]] Result<void> saveStream(const QString& path, const std::function<Result<void>(const ByteSink&)>& produce);
[[nodiscard]] Result<void> saveBytes(const QString& path, QByteArrayView bytes);
[[nodiscard]] Result<void> savePng(const QString& path, const QImage& image);
[[nodiscard]] Result<void> saveScene(const QString& path, const Scene& scene);
[[nodiscard]] Result<void> saveExport(const Export& files);

} // namespace graze
