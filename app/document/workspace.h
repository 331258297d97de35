#pragma once

#include "document/player.h"
#include "io/write_guard.h"

#include <graze/explain.h>

namespace graze::app {

enum class Tool { Select, Rect, Circle, Capsule, Polygon };

struct ViewOptions {
    bool grid = false; ///< Shown, and snapped to.
    int gridStep = 16;
    bool evidence = true;
    bool onionSkin = false;
    bool index = false;
};

/// What is being worked on while colliders are edited.
struct ColliderFocus {
    int collider = -1;
    int vertex = -1;
    std::string layer = "default"; ///< For new colliders.
    bool thisFrameOnly = false;
};

/// The state that the canvas and the panels share: the document, the run, and what the user is looking at.
class Workspace final : public QObject {
    Q_OBJECT

public:
    Workspace();

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] const Document& document() const { return m_document; }
    [[nodiscard]] Player& player() { return m_player; }
    [[nodiscard]] const Player& player() const { return m_player; }

    /// The guard that knows where the scene was read from.
    void setSources(WriteGuard guard) { m_sources = std::move(guard); }
    /// Files that were read for the scene after it was opened.
    void addSources(const std::vector<std::string>& files) { m_laterSources.insert(files.begin(), files.end()); }
    [[nodiscard]] const std::set<std::string>& laterSources() const { return m_laterSources; }
    /// For all those files, and for the art that the scene has gained since.
    [[nodiscard]] WriteGuard writeGuard() const;

    /// What is shown: the run while there is one, otherwise the document. Ids are the same in both.
    [[nodiscard]] const World& world() const;
    [[nodiscard]] const Scene& scene() const { return world().scene(); }
    [[nodiscard]] const Selection& selection() const { return m_document.selection(); }
    /// The selected sprite as shown, if exactly one is.
    [[nodiscard]] const Sprite* single() const;
    /// In a run it changes only the run.
    void setMethod(Method method);

    /// For the two selected sprites, or the one and its nearest neighbor. Null without such a pair.
    [[nodiscard]] const Explanation* explanation() const;
    /// Which of its axes is shown, or -1 for the deciding one.
    [[nodiscard]] int axis() const { return m_axis; }
    void setAxis(int axis);

    [[nodiscard]] Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    [[nodiscard]] const ViewOptions& options() const { return m_options; }
    void setOptions(const ViewOptions& options);

    /// While true, exactly one sprite is selected and nothing plays.
    [[nodiscard]] bool editsColliders() const { return m_editsColliders; }
    void setEditsColliders(bool on);
    /// Its indices are valid for the edited sprite, or -1.
    [[nodiscard]] const ColliderFocus& focus() const { return m_focus; }
    void setFocus(ColliderFocus focus);
    void focusOn(int collider, int vertex = -1);
    /// The focused collider in frame coordinates.
    [[nodiscard]] std::optional<Shape> focusedShape() const;

    /// The focused vertex or collider while colliders are edited, otherwise the selected sprites.
    void deleteFocused();
    /// Says why, if the name cannot be had.
    void rename(SpriteId id, const QString& name);

    /// Says how many sprites share the selected one's asset; empty if it is the only one.
    [[nodiscard]] QString sharingNote() const;

    /// Selects both and brings them into view.
    void showPair(Pair pair);

signals:
    /// Anything that is shown may be different. Comes on every mouse move of a drag, and on every tick.
    void changed();
    /// A line for the status bar.
    void message(const QString& text);
    /// Tile shapes were written into their tilesets.
    void sourcesSaved();
    /// Frames have been marked for review.
    void reviewRequested();
    void revealRequested(const graze::Box& area);

private:
    void update();

    Document m_document;
    Player m_player{m_document};
    WriteGuard m_sources;
    std::set<std::string> m_laterSources;
    Tool m_tool = Tool::Select;
    ViewOptions m_options;
    bool m_editsColliders = false;
    ColliderFocus m_focus;
    int m_axis = -1;
    mutable std::optional<std::optional<Explanation>> m_explanation; ///< Worked out when first asked for.
};

} // namespace graze::app
