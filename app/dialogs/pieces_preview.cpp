#include "dialogs/pieces_preview.h"

#include "drawing/paths.h"
#include "drawing/theme.h"
#include "io/image_files.h"
#include "widgets/localize.h"
#include "words/wording.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/physics.h>

#include <QLabel>
#include <QPainter>
#include <QSlider>
#include <QVBoxLayout>

#include <algorithm>

namespace graze::app {

class PiecesPreview::Picture final : public QWidget {
public:
    void setCut(const CutCollider* cut, int frame, double pixelsPerMeter)
    {
        m_cut = cut;
        m_art = cut != nullptr ? toQImage(frameImage(*cut->of, frame)) : QImage();
        m_pixelsPerMeter = pixelsPerMeter;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const Theme theme = Theme::of(palette());
        painter.fillRect(rect(), theme.world);
        if (m_cut == nullptr || m_cut->pieces.empty()) {
            return;
        }
        Box area = bounds(m_cut->pieces.front());
        for (const Shape& piece : m_cut->pieces) {
            area = united(area, bounds(piece));
        }
        Camera camera{.size = size()};
        camera.zoom = camera.zoomToFit(area, 20);
        camera.centerOn(area.center());
        const Vec2 frame = m_cut->of->frameSize();
        painter.drawImage(camera.toView(Box{0, 0, frame.x, frame.y}), m_art);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const Shape& piece : m_cut->pieces) {
            const QPainterPath path = pathOf(piece, camera);
            painter.fillPath(path, withAlpha(theme.first, 60));
            strokeWithHalo(painter, path, QPen(theme.first, 1.5), theme.paper);
        }
        for (const Shape& piece : m_cut->pieces) {
            if (isSliver(piece, m_pixelsPerMeter)) {
                QPainterPath path = pathOf(piece, camera);
                path.addEllipse(path.boundingRect().center(), 14, 14);
                strokeWithHalo(painter, path, QPen(theme.fault, 2), theme.paper);
            }
        }
    }

private:
    const CutCollider* m_cut = nullptr;
    QImage m_art;
    double m_pixelsPerMeter = 0;
};

PiecesPreview::PiecesPreview()
    : m_picture(new Picture), m_slider(new QSlider(Qt::Horizontal)), m_caption(makeParagraph()),
      m_summary(makeParagraph())
{
    m_picture->setMinimumSize(280, 200);
    nameWidget(m_picture, Text::tr("Convex pieces"));
    nameWidget(m_slider, Text::tr("Polygon shown"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_summary);
    column->addWidget(m_picture, 1);
    column->addWidget(m_slider);
    column->addWidget(m_caption);
    connect(m_slider, &QSlider::valueChanged, this, [this] { showCollider(); });
}

void PiecesPreview::cut(const Scene& scene, const ExportOptions& options)
{
    m_summary->setText(Text::tr("Cutting…"));
    m_task.start(
        [scene, options](const Job& job) {
            return exportedPart(scene, options, job).and_then([&](Scene part) {
                const auto kept = std::make_shared<const Scene>(std::move(part));
                return cutColliders(*kept, options, job).map([&](std::vector<CutCollider> colliders) {
                    return Cuts{kept, std::move(colliders), options.pixelsPerMeter};
                });
            });
        },
        [this](const Result<Cuts>& cuts) {
            showCuts(cuts.value_or(Cuts()));
            if (!cuts) {
                m_summary->setText(problemText(cuts.error()));
            }
        });
}

void PiecesPreview::showCuts(Cuts cuts)
{
    m_cuts = std::move(cuts);
    std::ranges::stable_partition(m_cuts.colliders, [](const CutCollider& each) { return each.slivers > 0; });
    qsizetype pieces = 0;
    qsizetype slivers = 0;
    for (const CutCollider& each : m_cuts.colliders) {
        pieces += std::ssize(each.pieces);
        slivers += each.slivers;
    }
    QString summary =
        pieces == 0 ? Text::tr("There is no polygon to cut.") : Text::tr("%n convex pieces.", nullptr, pieces);
    if (pieces > 0 && m_cuts.pixelsPerMeter > 0) {
        summary = (slivers == 0 ? Text::tr("%1 None is too thin.")
                                : Text::tr("%1 %n are too thin, and are ringed.", nullptr, slivers))
                      .arg(summary);
    }
    m_summary->setText(summary);
    m_slider->setMaximum(std::max(static_cast<int>(m_cuts.colliders.size()) - 1, 0));
    m_slider->setVisible(m_cuts.colliders.size() > 1);
    if (slivers > 0) {
        m_slider->setValue(0);
    }
    showCollider();
}

void PiecesPreview::showCollider()
{
    if (m_slider->value() >= std::ssize(m_cuts.colliders)) {
        m_picture->setCut(nullptr, 0, 0);
        m_caption->clear();
        return;
    }
    const CutCollider& shown = m_cuts.colliders[m_slider->value()];
    const Collider& collider = (*shown.of->colliders)[shown.collider];
    const int frame = collider.frames && !collider.frames->empty() ? collider.frames->front() : 0;
    m_picture->setCut(&shown, frame, m_cuts.pixelsPerMeter);
    m_caption->setText(Text::tr("Polygon %1 of %2: “%3”, frame %4, in %n pieces", nullptr, std::ssize(shown.pieces))
                           .arg(m_slider->value() + 1)
                           .arg(std::ssize(m_cuts.colliders))
                           .arg(shown.asset)
                           .arg(frame));
}

} // namespace graze::app
