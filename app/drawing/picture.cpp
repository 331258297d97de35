#include "drawing/picture.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

#include <new>

namespace graze::app {
namespace {

void paintScaled(QPaintDevice& device, const Picture& picture)
{
    QPainter painter(&device);
    painter.scale(picture.scale, picture.scale);
    picture.paint(painter);
}

} // namespace

QImage imageOf(const Picture& picture, const QString& comment)
{
    QImage image(picture.pixels(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.fill(Qt::transparent);
    paintScaled(image, picture);
    if (!comment.isEmpty()) {
        image.setText(QStringLiteral("Comment"), comment);
    }
    return image;
}

QByteArray svgOf(const Picture& picture, const QString& comment)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setTitle(QStringLiteral("Graze"));
    if (!comment.isEmpty()) {
        generator.setDescription(comment);
    }
    generator.setResolution(96);
    generator.setSize(picture.pixels());
    generator.setViewBox(QRect(QPoint(), picture.pixels()));
    paintScaled(generator, picture);
    return buffer.data();
}

} // namespace graze::app
