#pragma once

#include <QByteArray>
#include <QList>
#include <QRect>

namespace graze::app {

/// An Aseprite file of one 24 × 16 frame, whose layers each hold one solid block.
inline QByteArray layeredArt(const QList<std::pair<QByteArray, QRect>>& layers)
{
    const auto words = [](std::initializer_list<qsizetype> values) {
        QByteArray bytes;
        for (const qsizetype value : values) {
            bytes.append(static_cast<char>(value & 255)).append(static_cast<char>(value >> 8));
        }
        return bytes;
    };
    const auto chunk = [&](int type, const QByteArray& body) -> QByteArray {
        return words({body.size() + 6, 0, type}) + body;
    };
    QByteArray chunks;
    for (const auto& [name, block] : layers) {
        chunks += chunk(0x2004, words({1, 0, 0, 0, 0, 0, 255, 0, name.size()}) + name);
    }
    for (qsizetype index = 0; index < layers.size(); ++index) {
        const QRect block = layers[index].second;
        chunks += chunk(0x2005, words({index, block.x(), block.y(), 255, 0, 0, 0, 0, block.width(), block.height()}) +
                                    QByteArray("\x20\x60\xa0\xff").repeated(block.width() * block.height()));
    }
    const QByteArray frame = words({chunks.size() + 16, 0, 0xf1fa, 2 * layers.size(), 100, 0, 0, 0}) + chunks;
    return words({frame.size() + 128, 0, 0xa5e0, 1, 24, 16, 32, 1}).leftJustified(128, '\0') + frame;
}

} // namespace graze::app
