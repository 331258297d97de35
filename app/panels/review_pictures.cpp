#include "panels/review_pictures.h"

#include "drawing/paths.h"
#include "drawing/sprite_painter.h"
#include "drawing/theme.h"
#include "widgets/localize.h"

#include <graze/experimental/sync.h>

#include <QPainter>

namespace graze::app {
namespace {

/// The recorded picture in a frame like the asset's, with these colliders on it.
Asset assetOfRecord(const FrameRecord& record, const Asset& like, std::vector<Collider> colliders)
{
    Image picture = pictureOf(record);
    const FrameSource source{
        .width = picture.width, .height = picture.height, .offsetX = record.x, .offsetY = record.y};
    if (picture.pixels.empty()) {
        picture = {1, 1, {0}};
    }
    for (Collider& collider : colliders) {
        collider.frames.reset();
    }
    return {.width = like.unstretchedSize().x,
            .height = like.unstretchedSize().y,
            .art = Art{.file = like.art->file,
                       .image = std::make_shared<const Image>(std::move(picture)),
                       .atlas = {source},
                       .stretch = like.art->stretch},
            .colliders = std::move(colliders)};
}

} // namespace

ReviewPictures::ReviewPictures(const Document& document) : m_document(document)
{
    setMinimumSize(200, 100);
    nameWidget(this, Text::tr("The frame before and now"));
}

void ReviewPictures::setItem(const ReviewItem* item, int frame)
{
    m_before = {};
    m_now = item != nullptr ? item->asset : Shared<Asset>();
    m_frame = frame;
    if (item != nullptr && item->isRemoved) {
        m_before = assetOfRecord(item->removed().record, *m_now, item->removed().colliders);
    } else if (item != nullptr && item->mark().before) {
        m_before = assetOfRecord(*item->mark().before, *m_now, collidersBefore(*m_now, item->mark()));
    }
    update();
}

void ReviewPictures::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_now) {
        return;
    }
    QPainter painter(this);
    const double half = width() / 2.0 - 3;
    paintSide(painter, {0, 0, half, double(height())}, Text::tr("Before"), m_before, 0);
    paintSide(painter, {width() - half, 0, half, double(height())}, Text::tr("Now, frame %1").arg(m_frame), m_now,
              m_frame);
}

void ReviewPictures::paintSide(QPainter& painter, QRectF area, const Text& caption, const Shared<Asset>& asset,
                               int frame)
{
    const Theme theme = Theme::of(palette());
    const double line = fontMetrics().height() + 4;
    painter.save();
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(area, Qt::AlignHCenter | Qt::AlignTop, caption);
    area.setTop(area.top() + line);
    painter.setClipRect(area);
    painter.fillRect(area, theme.backdrop);
    if (asset) {
        const Camera camera = paintFrameIn(painter, area.adjusted(6, 6, -6, -6), asset, frame, m_cache);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const Collider& collider : *asset->colliders) {
            if (collider.existsOn(frame)) {
                strokeWithHalo(painter, pathOf(collider.shape(asset->frameSize()), camera),
                               QPen(layerColor(m_document.scene().settings, collider.layer), 1.5), theme.paper);
            }
        }
    } else {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, Text::tr("No earlier picture"));
    }
    painter.restore();
}

} // namespace graze::app
