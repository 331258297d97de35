#pragma once

#include "formats/export.h"

#include <QByteArrayView>
#include <QImage>
#include <QString>

/// Every file that the program writes goes through here. On any failure the old file stays whole, and the problem
/// says so. Safe on any thread.
namespace graze {

[[nodiscard]] Result<void> saveBytes(const QString& path, QByteArrayView bytes);
[[nodiscard]] Result<void> savePng(const QString& path, const QImage& image);
[[nodiscard]] Result<void> saveScene(const QString& path, const Scene& scene);
[[nodiscard]] Result<void> saveExport(const Export& files);

} // namespace graze
