#include "canvas/canvas_scene.h"

#include "canvas/bench_painter.h"
#include "canvas/overlays.h"
#include "document/pair_study.h"
#include "document/stepper.h"
#include "drawing/contact_painter.h"
#include "drawing/evidence_painter.h"
#include "drawing/paths.h"
#include "drawing/run_painter.h"
#include "drawing/sprite_painter.h"

#include <graze/experimental/hit_search.h>
#include <graze/methods.h>

#include <QPainter>
#include <QScopedValueRollback>

#include <utility>

namespace graze::app {
namespace {

constexpr int handleDepth = 3;
/// Lines are drawn in full, but a crowd has about the detail that it has on the screen.
constexpr std::size_t picturePatience = 2;

class LayerItem final : public QGraphicsItem {
public:
    explicit LayerItem(std::function<void(QPainter&)> paint) : m_paint(std::move(paint)) {}

    /// Larger than any screen.
    [[nodiscard]] QRectF boundingRect() const override { return {0, 0, 32768, 32768}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        m_paint(*painter);
    }

private:
    std::function<void(QPainter&)> m_paint;
};

} // namespace

CanvasScene::CanvasScene(const Workspace& workspace, const Camera& camera, ArtCache& cache)
    : m_workspace(workspace), m_camera(camera), m_cache(cache)
{
    setItemIndexMethod(NoIndex);
    connect(&workspace, &Workspace::changed, this, [this] {
        m_selectionBounds.reset();
        m_crowd = {};
    });
    connect(&workspace, &Workspace::explained, this, [this] { update(); });
    connect(&workspace.document(), &Document::renumbered, this, [this] { m_hits.forget(); });
    addLayer(0, &CanvasScene::paintGround);
    addLayer(1, &CanvasScene::paintArt);
    addLayer(2, &CanvasScene::paintHits);
    addLayer(handleDepth + 1, &CanvasScene::paintWords);
}

void CanvasScene::addLayer(int depth, void (CanvasScene::*paint)(QPainter&, const Sight&))
{
    auto* layer = new LayerItem([this, paint](QPainter& painter) {
        if (m_sight) {
            (this->*paint)(painter, *m_sight);
        }
    });
    layer->setZValue(depth);
    addItem(layer);
}

void CanvasScene::placeHandles(const Theme& theme)
{
    if (!m_selectionBounds) {
        const bool wanted = m_workspace.selection().size() > 1 && !m_workspace.player().isActive();
        m_selectionBounds = wanted ? frameBounds(m_workspace.scene(), m_workspace.selection()) : Box{};
    }
    const bool hidden = (levelLayer() != nullptr && levelLayer()->hidesHandles()) || m_workspace.tool() == Tool::Ray;
    m_handles = hidden ? std::vector<Handle>() : handlesOf(m_workspace, m_camera, *m_selectionBounds);
    if (m_workspace.showsLab()) {
        // The others would hide the algorithm's marks.
        const bool responds = infoOf(m_workspace.stepper().algorithm()).family == AlgorithmInfo::Family::Response;
        std::erase_if(m_handles, [&](const Handle& handle) {
            return handle.kind != Handle::Kind::Turn && !(responds && handle.kind == Handle::Kind::Velocity);
        });
    }
    while (m_handleItems.size() < m_handles.size()) {
        m_handleItems.push_back(new HandleItem);
        m_handleItems.back()->setZValue(handleDepth);
        addItem(m_handleItems.back());
    }
    for (std::size_t i = 0; i < m_handleItems.size(); ++i) {
        if (i < m_handles.size()) {
            m_handleItems[i]->show(m_handles[i], theme);
        } else {
            m_handleItems[i]->hide();
        }
    }
}

const HandleItem* CanvasScene::handleAt(QPointF point) const
{
    const HandleItem* nearest = nullptr;
    const auto distance = [&](const QGraphicsItem* item) { return (item->pos() - point).manhattanLength(); };
    for (const QGraphicsItem* item : items(point)) {
        if (item->zValue() == handleDepth && (nearest == nullptr || distance(item) < distance(nearest))) {
            nearest = static_cast<const HandleItem*>(item);
        }
    }
    return nearest;
}

std::span<StageLayer* const> CanvasScene::stageLayers() const
{
    return std::span(m_stageLayers).first(m_workspace.bench().isAlone() ? m_stageLayers.size() : 0);
}

std::span<StageLayer* const> CanvasScene::overlays() const
{
    return std::span(m_overlays)
        .first(m_workspace.editsColliders() || m_workspace.showsLevel() ? 0 : m_overlays.size());
}

void CanvasScene::beginFrame(const Camera& camera, const Theme& theme, double pixelRatio, const Gesture* gesture)
{
    const bool alone = m_workspace.bench().isAlone();
    m_sight.emplace(alone ? m_emptyWorld : m_workspace.world(), camera, theme, pixelRatio,
                    m_paintsPicture ? picturePatience : 1);
    if (!alone) {
        m_sight->selection = m_workspace.selection();
    }
    m_sight->showsHits = !m_workspace.showsLevel() && !m_workspace.showsLab() && !m_workspace.hidesVerdict();
    const CrowdView view{camera.origin, camera.zoom, camera.size, pixelRatio, theme.selection};
    if (std::exchange(m_crowdView, view) != view) {
        m_crowd = {};
    }
    m_gesture = gesture;
    m_labels = {};
}

void CanvasScene::paintPicture(QPainter& painter, const Camera& camera, const Theme& theme, double scale)
{
    const QScopedValueRollback forPicture(m_paintsPicture, true);
    beginFrame(camera, theme, scale, nullptr);
    for (const auto layer : {&CanvasScene::paintGround, &CanvasScene::paintArt, &CanvasScene::paintHits}) {
        painter.save();
        (this->*layer)(painter, *m_sight);
        painter.restore();
    }
    m_labels.paint(painter, camera.viewRect(), theme);
    endFrame();
}

void CanvasScene::paintGround(QPainter& painter, const Sight& sight)
{
    if (m_workspace.bench().isAlone()) {
        paintStage(painter, sight, m_workspace.bench());
        return;
    }
    paintBackdrop(painter, sight, m_workspace.options().grid ? m_workspace.options().gridStep : 0);
    paintGuides(painter, sight);
}

void CanvasScene::paintArt(QPainter& painter, const Sight& sight)
{
    const Workbench& bench = m_workspace.bench();
    for (StageLayer* layer : stageLayers()) {
        layer->paint(painter, sight, m_labels, m_cache);
    }
    if (bench.isCharacter() && m_workspace.options().onionSkin) {
        paintOnionSkin(painter, sight, bench, m_cache);
    }
    if (m_paintsPicture) {
        paintSprites(painter, sight, m_cache);
    } else {
        paintSprites(painter, sight, m_cache, m_crowd);
    }
    if (bench.isAlone()) {
        paintSprite(painter, bench.sprite(), sight.camera, m_cache);
    }
    if (StageLayer* layer = levelLayer()) {
        layer->paint(painter, sight, m_labels, m_cache);
    }
    for (StageLayer* layer : overlays()) {
        layer->paint(painter, sight, m_labels, m_cache);
    }
    if (const Timeline* run = m_workspace.player().timeline()) {
        paintSweeps(painter, sight, *run, m_cache, m_labels);
    }
}

void CanvasScene::paintHits(QPainter& painter, const Sight& sight)
{
    if (m_workspace.options().index && !m_workspace.bench().isAlone()) {
        paintIndex(painter, sight, m_labels);
    }
    if (m_workspace.editsColliders()) {
        paintParts(painter, sight, m_workspace.bench(), m_labels);
    }
    if (!m_paintsPicture) {
        paintSelection(painter, sight, m_workspace, m_selectionBounds.value_or(Box{}), m_handles);
    }
    paintAnswers(painter, sight);
    if (m_gesture != nullptr) {
        m_gesture->paint(painter, sight, m_labels);
    }
}

void CanvasScene::paintAnswers(QPainter& painter, const Sight& sight)
{
    // Colliders are given. The boxes and circles that a method makes are what the student is to work out.
    const bool showsColliders = m_workspace.hidesVerdict() && !m_workspace.showsLevel() &&
                                infoOf(m_workspace.scene().settings.method).usesColliders();
    const Explanation* explanation = sight.showsHits ? m_workspace.explanation() : nullptr;
    const std::optional<Pair> explained = explanation != nullptr ? std::optional(explanation->pair) : std::nullopt;
    const ContactPlan plan = sight.showsHits || showsColliders ? planContacts(sight) : ContactPlan();
    if (m_paintsPicture) {
        paintContacts(painter, sight, plan, m_labels, explained);
    } else {
        m_hits.paint(painter, sight, plan, m_labels, explained);
    }
    const bool isWhyLate = sight.showsHits && m_workspace.pairStudy().isLate();
    if (explanation != nullptr) {
        paintExplanation(painter, sight.camera, isWhyLate ? sight.theme.grayed() : sight.theme, *explanation,
                         m_workspace.options().evidence, m_labels);
    }
    // Closer up, the hits in view are found on the spot.
    const bool areTintsLate = sight.showsHits && sight.detail == Detail::Dots && hitsArePutOff(sight.world);
    if (!m_paintsPicture && (isWhyLate || areTintsLate || m_hits.isLate() || m_workspace.stepper().isLate())) {
        paintLateBadge(painter, sight, m_labels);
    }
}

void CanvasScene::paintWords(QPainter& painter, const Sight& sight)
{
    for (const Handle& handle : m_handles) {
        m_labels.keepClear(QRectF(handle.at - QPointF(6, 6), QSizeF(12, 12)));
    }
    if (!m_workspace.bench().isAlone()) {
        paintNotice(painter, sight, m_labels);
    }
    m_labels.paint(painter, sight.camera.viewRect(), sight.theme);
}

} // namespace graze::app
