#include "drawing/text_size.h"

#include <QGuiApplication>

#include <atomic>

namespace graze::app {
namespace {

std::atomic<double> currentTextScale = 1;

} // namespace

double textScale()
{
    return currentTextScale;
}

void setTextScale(double scale)
{
    currentTextScale = scale;
}

int scaled(int pixels)
{
    return qRound(pixels * textScale());
}

QSize scaled(QSize size)
{
    return size * textScale();
}

QFont scaledFont(int pixels, bool bold)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(scaled(pixels));
    font.setBold(bold);
    return font;
}

double lineScale()
{
    return (1 + textScale()) / 2;
}

} // namespace graze::app
