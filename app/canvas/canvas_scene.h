#pragma once

#include "canvas/handles.h"
#include "canvas/hits_layer.h"
#include "canvas/stage_layer.h"

#include <QGraphicsScene>

#include <tuple>

namespace graze::app {

/// A few layer items that each paint everything of their kind, and an item for each handle. Its coordinates are the
/// view's: the camera is applied in doubles before Qt sees a number.
class CanvasScene final : public QGraphicsScene {
public:
    CanvasScene(const Workspace& workspace, const Camera& camera, ArtCache& cache);

    void placeHandles(const Theme& theme);
    [[nodiscard]] const HandleItem* handleAt(QPointF point) const;

    void addStageLayer(StageLayer* layer) { m_stageLayers.push_back(layer); }
    /// None while the scene is shown.
    [[nodiscard]] std::span<StageLayer* const> stageLayers() const;
    void addOverlay(StageLayer* layer) { m_overlays.push_back(layer); }
    /// None but in the layouts Explore and Lab.
    [[nodiscard]] std::span<StageLayer* const> overlays() const;
    void setLevelLayer(StageLayer* layer) { m_levelLayer = layer; }
    /// Null unless a level is shown.
    [[nodiscard]] StageLayer* levelLayer() const { return m_workspace.showsLevel() ? m_levelLayer : nullptr; }

    /// Brackets the painting of one frame.
    void beginFrame(const Camera& camera, const Theme& theme, double pixelRatio, const Gesture* gesture);
    void endFrame() { m_sight.reset(); }
    /// The same layers in one go, without the selection, the handles and notices.
    void paintPicture(QPainter& painter, const Camera& camera, const Theme& theme, double scale);

private:
    void addLayer(int depth, void (CanvasScene::*paint)(QPainter&, const Sight&));
    void paintGround(QPainter& painter, const Sight& sight);
    void paintArt(QPainter& painter, const Sight& sight);
    void paintHits(QPainter& painter, const Sight& sight);
    void paintAnswers(QPainter& painter, const Sight& sight);
    void paintWords(QPainter& painter, const Sight& sight);

    /// All that the picture of a crowd depends on, besides the workspace.
    using CrowdView = std::tuple<Vec2, double, QSizeF, double, QColor>;

    const Workspace& m_workspace;
    const Camera& m_camera;
    ArtCache& m_cache;
    std::optional<Box> m_selectionBounds;
    QImage m_crowd; ///< Spares a frame in which only a band, a label or the level's check has changed.
    CrowdView m_crowdView;
    std::vector<Handle> m_handles;
    std::vector<HandleItem*> m_handleItems;
    std::vector<StageLayer*> m_stageLayers;
    std::vector<StageLayer*> m_overlays;
    StageLayer* m_levelLayer = nullptr;
    const Scene m_nothing;
    const World m_emptyWorld{m_nothing}; ///< In sight while an asset is shown alone.
    std::optional<Sight> m_sight;
    HitsLayer m_hits{[this] { update(); }};
    Labels m_labels;
    bool m_paintsPicture = false;
    const Gesture* m_gesture = nullptr;
};

} // namespace graze::app
