#pragma once

#include "document/player.h"
#include "document/workbench.h"
#include "io/write_guard.h"

#include <graze/explain.h>

namespace graze::app {

class PairStudy;
class Stepper;

enum class Tool { Select, Rect, Circle, Capsule, Polygon, Polyline, Point, Ray };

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
    ~Workspace() override;

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] const Document& document() const { return m_document; }
    [[nodiscard]] Player& player() { return m_player; }
    [[nodiscard]] const Player& player() const { return m_player; }

    [[nodiscard]] Workbench& bench() { return m_bench; }
    [[nodiscard]] const Workbench& bench() const { return m_bench; }

    [[nodiscard]] Stepper& stepper() { return *m_stepper; }
    [[nodiscard]] const Stepper& stepper() const { return *m_stepper; }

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

    /// The two selected sprites, or the one and its nearest neighbor. The earlier comes first.
    [[nodiscard]] std::optional<Pair> selectedPair() const;
    /// The pair that is looked at whatever is selected, in the order in which it was pinned.
    [[nodiscard]] std::optional<Pair> pinned() const { return m_pinned; }
    void pin(std::optional<Pair> pair);
    /// The pinned one, or else the Lab's or the selection's. None while colliders are edited or a level is shown.
    [[nodiscard]] std::optional<Pair> pair() const;
    /// Of that pair. Null without one, and while the verdict is hidden. A dear one comes from another thread: until
    /// `explained` says so, this is the last one, or null.
    [[nodiscard]] const Explanation* explanation() const;
    [[nodiscard]] const PairStudy& pairStudy() const { return *m_pairStudy; }
    /// Waits until the explanation and the Lab's step are those of the scene as it stands.
    void finishAnswers() const;
    /// While a lesson asks for a prediction, nothing shows what hits.
    [[nodiscard]] bool hidesVerdict() const { return m_hidesVerdict; }
    void setHidesVerdict(bool on);

    /// The stepper is open, and neither the workbench nor a level has taken its place for a while.
    [[nodiscard]] bool showsLab() const { return m_showsLab && !editsColliders() && !showsLevel(); }
    void setShowsLab(bool on);
    /// Opens the Lab on the test that gives the pair's verdict.
    void stepThroughPair();
    /// Pins the pair, and opens or leaves the Lab, as these settings ask. Opening a scene does so with its own.
    void lookAt(const LabSettings& lab);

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
    /// An explanation has come from another thread, or is late.
    void explained();
    /// A line for the status bar.
    void message(const QString& text);
    /// Tile shapes were written into their tilesets.
    void sourcesSaved();
    /// Frames have been marked for review.
    void reviewRequested();
    void revealRequested(const graze::Box& area);

private:
    void update();
    void findPinned();

    Document m_document;
    Player m_player{m_document};
    Workbench m_bench{m_document};
    WriteGuard m_sources;
    std::set<std::string> m_laterSources;
    Tool m_tool = Tool::Select;
    ViewOptions m_options;
    bool m_showsLevel = false;
    bool m_showsLab = false;
    bool m_hidesVerdict = false;
    std::optional<Pair> m_pinned;
    std::vector<std::string> m_pinnedNames; ///< By which the pair is found again when ids change.
    std::unique_ptr<Stepper> m_stepper;
    std::unique_ptr<PairStudy> m_pairStudy;
};

} // namespace graze::app
