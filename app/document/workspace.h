#pragma once

#include "document/player.h"
#include "document/workbench.h"
#include "io/write_guard.h"

#include <graze/explain.h>

namespace graze::app {

enum class Tool { Select, Rect, Circle, Capsule, Polygon, Polyline, Point };

struct ViewOptions {
    bool grid = false; ///< Shown, and snapped to.
    int gridStep = 16;
    bool evidence = true;
    bool onionSkin = false;
    bool index = false;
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

    [[nodiscard]] Workbench& bench() { return m_bench; }
    [[nodiscard]] const Workbench& bench() const { return m_bench; }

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

    /// For the two selected sprites, or the one and its nearest neighbor. Null without such a pair, and
    /// while colliders are edited or a level is shown.
    [[nodiscard]] const Explanation* explanation() const;
    /// Which of its axes is shown, or -1 for the deciding one.
    [[nodiscard]] int axis() const { return m_axis; }
    void setAxis(int axis);

    [[nodiscard]] Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    [[nodiscard]] const ViewOptions& options() const { return m_options; }
    void setOptions(const ViewOptions& options);

    /// The workbench is open, and no run has taken its place for a while.
    [[nodiscard]] bool editsColliders() const { return m_bench.isOpen() && !m_player.isActive(); }
    /// Those of the one selected sprite.
    void setEditsColliders(bool on);
    /// Shows one of the scene's assets alone, for editing.
    void editAsset(const std::string& name);

    /// The scene is looked at as a level, and no asset is shown alone in its place for a while.
    [[nodiscard]] bool showsLevel() const { return m_showsLevel && !m_bench.isAlone(); }
    void setShowsLevel(bool on);

    /// The picked vertices or colliders while colliders are edited, otherwise the selected sprites.
    void deleteFocused();
    /// Shows a line in the status bar, unless it is empty.
    void say(const Text& text);
    /// Says why, if the name cannot be had.
    void rename(SpriteId id, const QString& name);

    /// Says how many sprites share the edited asset, or the selected one's; empty if it is the only one.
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
    Workbench m_bench{m_document};
    WriteGuard m_sources;
    std::set<std::string> m_laterSources;
    Tool m_tool = Tool::Select;
    ViewOptions m_options;
    bool m_showsLevel = false;
    int m_axis = -1;
    mutable std::optional<std::optional<Explanation>> m_explanation; ///< Worked out when first asked for.
};

} // namespace graze::app
