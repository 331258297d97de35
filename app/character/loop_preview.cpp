#include "character/loop_preview.h"

#include "canvas/bench_painter.h"
#include "drawing/part_painter.h"
#include "drawing/sprite_painter.h"
#include "widgets/icons.h"
#include "widgets/localize.h"
#include "widgets/sizing.h"

#include <QPainter>
#include <QPainterPath>

namespace graze::app {

LoopPreview::LoopPreview(Workspace& workspace)
    : m_bench(workspace.bench()), m_loop(m_bench, [this](int frame) {
          m_frame = frame;
          update();
      })
{
    setCheckable(true);
    setChecked(true);
    setFocusPolicy(Qt::TabFocus);
    keepScaled(this, &QWidget::setFixedHeight, 120);
    nameWidget(this, Text::tr("Preview"));
    setTip(this, Text::tr("The animation loops here while you edit. Click to pause it."));
    connect(this, &QAbstractButton::toggled, this, &LoopPreview::keepLooping);
    connect(&workspace, &Workspace::changed, this, &LoopPreview::keepLooping);
}

void LoopPreview::keepLooping()
{
    if (!isChecked() || !isVisible() || !m_bench.isCharacter()) {
        m_loop.stop();
    } else if (!m_loop.isRunning()) {
        m_loop.startAt(m_bench.frame());
    }
    update();
}

void LoopPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Theme theme = Theme::of(palette());
    painter.fillRect(rect(), theme.world);
    if (!m_bench.isCharacter()) {
        return;
    }
    const Clip clip = m_bench.clip();
    Sprite sprite = m_bench.sprite();
    sprite.frame = isChecked() ? std::clamp(m_frame, clip.first, clip.last) : sprite.frame;
    const Camera camera =
        paintFrameIn(painter, QRectF(rect()).adjusted(6, 6, -6, -6), sprite.asset, sprite.frame, m_cache);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Part part : partsOn(*sprite.asset, sprite.frame)) {
        if (sprite.asset->colliders || part.kind == Part::Kind::Point) {
            painter.strokePath(
                pathOfPart(sprite, part, camera),
                QPen(colorOfPart(m_bench.document().scene().settings, *sprite.asset, part, theme.ink), 1));
        }
    }
    if (!isChecked()) {
        themedIcon("play").paint(&painter, 6, height() - 22, 16, 16);
    }
}

} // namespace graze::app
