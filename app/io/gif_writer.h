#pragma once

#include "io/saving.h"

#include <QImage>

#include <string>

struct GifFileType;

namespace graze::app {

/// Streams a GIF that loops forever. It holds one frame at a time. Each frame stores only the pixels that changed, with
/// a palette of its own. Running out of memory throws `std::bad_alloc`.
class GifWriter {
public:
    /// No side may pass 65,535.
    GifWriter(QSize size, ByteSink sink);
    ~GifWriter();
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    /// The frame is opaque, and of the GIF's size. A GIF counts hundredths of a second, so what is rounded off is
    /// carried to the next frame. None lasts less than two, which viewers would show for ten.
    void add(const QImage& frame, double seconds);
    void finish();

private:
    void putPixels(const QImage& frame, int hundredths);
    void flush();

    GifFileType* m_file = nullptr;
    ByteSink m_sink;
    std::string m_pending; ///< The sink may throw, so giflib does not call it.
    QImage m_previous;
    double m_owed = 0; ///< In hundredths of a second.
};

} // namespace graze::app
