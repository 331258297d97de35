#pragma once

#include "canvas/canvas_scene.h"
#include "canvas/navigator.h"

#include <QGraphicsView>

class QMimeData;

namespace graze::app {

/// Shows the workspace, and turns the mouse and keys into gestures.
class CanvasView final : public QGraphicsView {
    Q_OBJECT

public:
    explicit CanvasView(Workspace& workspace, QWidget* parent = nullptr);
    ~CanvasView() override;

    [[nodiscard]] Navigator& navigator() { return m_navigator; }
    [[nodiscard]] const Camera& camera() const { return m_navigator.camera(); }
    /// The layer must last as long as the canvas is painted or used.
    void addStageLayer(StageLayer* layer) { m_scene.addStageLayer(layer); }
    /// Over the art of the scene, in the layouts Explore and Lab. It is asked first about a press.
    void addOverlay(StageLayer* layer) { m_scene.addOverlay(layer); }
    void setLevelLayer(StageLayer* layer) { m_scene.setLevelLayer(layer); }
    /// The scene, or the asset that is shown alone.
    void fitAll();
    /// In the Lab, where an algorithm runs on a pair and no lesson has laid the scene out for it.
    void fitLabPair();
    /// Before a panel takes room: if the whole world is in view, it stays so.
    void keepWorldInView();

    /// The world point under the mouse, while it is over the canvas.
    [[nodiscard]] std::optional<Vec2> cursorPoint() const;
    /// The same in the frame of the asset whose colliders are edited, if one is.
    [[nodiscard]] std::optional<Vec2> cursorCoordinates() const;
    /// Where new things go: under the mouse, or else in the middle.
    [[nodiscard]] Vec2 dropPoint() const { return cursorPoint().value_or(camera().visible().center()); }
    /// What the mouse would do now, for the status bar.
    [[nodiscard]] Text hint() const;
    /// Esc would end a gesture, a walk, a tool or the editing of colliders.
    [[nodiscard]] bool hasWorkToCancel() const;

    /// What it would show through that camera, without the selection. The painter is already scaled by `scale`.
    void paintPicture(QPainter& painter, const Camera& through, double scale);

signals:
    /// `cursorPoint` or `hint` may be different.
    void pointerChanged();
    void dropped(const QMimeData& data, graze::Vec2 point);
    void menuRequested(QPoint globalPosition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override { m_navigator.scroll(*event); }
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    [[nodiscard]] Pointer pointer() const;
    [[nodiscard]] std::vector<SpriteId> spritesUnderPointer();
    void track(const QMouseEvent& event);
    [[nodiscard]] std::unique_ptr<Gesture> gestureForPress();
    [[nodiscard]] std::unique_ptr<Gesture> gestureOnBench(const HandleItem* handle);
    /// Keeps the view of the scene while an asset is shown alone.
    void followBench();
    /// Shows what the Lab's algorithm runs on, and afterward the view from before.
    void followLab();
    /// Calls the gesture, and ends it if the call gives true.
    void drive(const std::function<bool(Gesture&)>& call);
    void follow();
    void showMenu();
    bool steer(const QKeyEvent& event, bool held);
    void stepBy(Vec2 direction, Qt::KeyboardModifiers modifiers);
    void escape();
    void refresh();

    Workspace& m_workspace;
    Navigator m_navigator;
    ArtCache m_cache;
    CanvasScene m_scene;
    std::shared_ptr<Gesture> m_gesture;
    std::optional<Navigator::Bookmark> m_sceneView;
    std::optional<Navigator::Bookmark> m_viewBeforeLab;
    std::optional<bool> m_labShowsCrowd; ///< None outside the Lab.
    int m_visit = 0;
    QPointF m_mouse;
    QPointF m_pressedAt;
    Qt::KeyboardModifiers m_modifiers;
    bool m_mouseInside = false;
    bool m_dragged = false;
    bool m_spaceHeld = false;
    Qt::MouseButton m_panButton = Qt::NoButton;
};

} // namespace graze::app
