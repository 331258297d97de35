#pragma once

#include <QByteArray>
#include <QImage>

#include <functional>

class QPainter;

namespace graze::app {

/// Something to paint, for a file or the clipboard.
struct Picture {
    QSizeF size;      ///< In the units that it is painted in, which are a view's pixels.
    double scale = 1; ///< Pixels for each unit. Art, lines and words all grow by it.
    std::function<void(QPainter&)> paint;

    [[nodiscard]] QSize pixels() const { return (size * scale).toSize().expandedTo({1, 1}); }
};

/// Both need a `QGuiApplication`, for text. `comment` goes into the file.
[[nodiscard]] QImage imageOf(const Picture& picture, const QString& comment = {});
[[nodiscard]] QByteArray svgOf(const Picture& picture, const QString& comment = {});

} // namespace graze::app
