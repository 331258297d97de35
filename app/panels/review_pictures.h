#pragma once

#include "document/document.h"
#include "document/review.h"
#include "drawing/art_cache.h"

#include <QWidget>

namespace graze::app {

/// The picture that colliders were made for, beside the one that they are on now.
class ReviewPictures final : public QWidget {
public:
    explicit ReviewPictures(const Document& document);

    /// `frame` is the one shown as now. Null shows nothing.
    void setItem(const ReviewItem* item, int frame);

private:
    void paintEvent(QPaintEvent* event) override;
    void paintSide(QPainter& painter, QRectF area, const Text& caption, const Shared<Asset>& asset, int frame);

    const Document& m_document;
    Shared<Asset> m_before; ///< Of one frame. None where there was no such frame.
    Shared<Asset> m_now;
    int m_frame = 0;
    ArtCache m_cache;
};

} // namespace graze::app
