#pragma once

#include "document/change.h"
#include "document/snapshot.h"
#include "words/text.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <map>
#include <tuple>

namespace graze {
struct FoundHits;
}

namespace graze::app {

class Transaction;
using Selection = std::vector<SpriteId>;

/// All that decides which pixels an `Art` has.
using PixelSource = std::tuple<std::string, bool, bool, std::vector<std::string>, std::vector<std::string>>;

[[nodiscard]] inline PixelSource pixelSourceOf(const Art& art)
{
    return {art.file, art.sequence, art.upright, art.omittedLayers, art.frameFiles};
}

/// The scene being edited, its live world, the selection and the undo history. It changes only through a
/// `Transaction`. Ids stay valid in the history because every step is undone in order.
class Document final : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    /// Starts afresh with no history. `modified` is for a scene that no file holds yet.
    void reset(Scene scene, bool modified = false);
    /// From the next `reset`, a search for hits that takes longer is left to another thread.
    void setPatience(double milliseconds) { m_patience = milliseconds; }

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    [[nodiscard]] const Sprite& sprite(SpriteId id) const { return m_scene.sprites[id]; }
    /// It puts off a search that would take more than a frame. See `HitCount`.
    [[nodiscard]] const World& world() const { return m_world; }
    void takeHits(FoundHits& found);
    /// For work on another thread.
    [[nodiscard]] Snapshot snapshot();

    /// Ascending.
    [[nodiscard]] const Selection& selection() const { return m_selection; }
    [[nodiscard]] bool isSelected(SpriteId id) const;
    void select(Selection ids);

    /// Cancels the gesture under way, if there is one.
    void interrupt();
    [[nodiscard]] bool isBusy() const { return m_open != nullptr; }

    /// In mid-gesture these only cancel the gesture.
    void undo();
    void redo();
    [[nodiscard]] const QUndoStack& history() const { return m_history; }
    /// Of the step that `undo` or `redo` would take; empty where there is none.
    [[nodiscard]] QString undoName() const;
    [[nodiscard]] QString redoName() const;

    /// Puts back what was being looked at beyond the selection. May be empty.
    using Recall = std::function<void()>;
    /// `remember` is asked before and after every step, and undo and redo call what it gave.
    void keepWithSteps(std::function<Recall()> remember) { m_remember = std::move(remember); }
    /// The next step is not undone together with the last.
    void endRun() { m_runEnded = true; }

    /// Leafing through frames does not count.
    [[nodiscard]] bool isModified() const;
    /// Since it was opened, nothing but the method and the frames on show have changed.
    [[nodiscard]] bool wasOnlyLookedAt() const;
    void setModified(bool modified);

    // These two are no edits, and reach the history too.

    /// Gives assets whose pixels are read as this art's are its pixels, or its fault. A linked asset takes them only
    /// while it has none, because its colliders must move with them.
    void refreshPixels(const Art& art);
    /// Points assets to where their files have gone: the new path by the old.
    void followMovedFiles(const std::map<std::string, std::string>& moves);

signals:
    void changed();
    /// Sprites were added, removed or reordered, so ids held elsewhere are stale. Comes before `changed`.
    void renumbered();
    /// Another scene took the place of the old one.
    void wasReset();
    void selectionChanged();
    void historyChanged();
    void aboutToEdit();
    /// Whoever holds the open transaction must drop it now.
    void interrupted();
    /// An edit was not made, because the scene would no longer be valid.
    void refused(const graze::Problem& problem);

private:
    friend class Transaction;
    class HistoryStep;
    struct Viewpoint {
        Selection selection;
        Recall recall;
    };

    /// Undoes or redoes changes by applying them last to first, then reverses the list.
    void replay(std::vector<Change>& changes, const Viewpoint& viewpoint);
    [[nodiscard]] Viewpoint viewpoint() const { return {m_selection, m_remember ? m_remember() : Recall()}; }
    void apply(Change& change);
    void announce(bool renumber);
    void record(const Text& name, std::vector<Change> changes, Viewpoint before, int run);
    void applyOutsideChanges();

    double m_patience = 12; ///< Enough for a crowd of 100,000.
    Scene m_scene;
    World m_world;
    Snapshot m_snapshot;
    Selection m_selection;
    QUndoStack m_history;
    std::function<Recall()> m_remember;
    bool m_runEnded = false;
    Transaction* m_open = nullptr;
    std::map<PixelSource, Art> m_freshPixels;
    std::map<std::string, std::string> m_movedFiles;
};

} // namespace graze::app
