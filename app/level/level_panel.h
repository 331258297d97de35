#pragma once

#include "level/level_overlay.h"
#include "panels/panel.h"

#include <memory>

class QAction;
class QHBoxLayout;
class QLabel;
class QPushButton;

namespace graze::app {

class CanvasView;
class Form;

/// The Level dock: what the check is asked, what it finds, and what can be done about that.
class LevelPanel final : public Panel {
public:
    LevelPanel(Workspace& workspace, CanvasView& canvas);

    [[nodiscard]] LevelOverlay& overlay() const { return *m_overlay; }
    [[nodiscard]] LevelStudy& study() const { return m_overlay->study(); }
    /// At the foot of the panel.
    void addButtonFor(QAction* action, const Text& name);
    /// One that offers a choice.
    void addButtonFor(const QList<QAction*>& actions, const Text& name);

private:
    void refresh() override;
    void addSolidFields();
    void addBodyFields(CanvasView& canvas);
    [[nodiscard]] const LevelSettings& asked() const { return document().scene().settings.level; }
    [[nodiscard]] bool isNothingSolid() const;
    /// While nothing is solid, another layer that may hold the walls.
    [[nodiscard]] std::optional<std::string> betterLayer() const;
    [[nodiscard]] QStringList solidLayerNames() const;
    [[nodiscard]] QStringList layerNames() const;
    [[nodiscard]] QStringList bodyNames() const;
    [[nodiscard]] Text bodyNote() const;
    [[nodiscard]] Text summary() const;
    [[nodiscard]] Text advice() const;

    std::shared_ptr<LevelOverlay> m_overlay;
    std::optional<SpriteId> m_body;
    Form* m_form;
    QLabel* m_summary;
    QWidget* m_list;
    QLabel* m_advice;
    QPushButton* m_snap;
    QPushButton* m_snapAll;
    QPushButton* m_useLayer;
    QHBoxLayout* m_buttons;
};

} // namespace graze::app
