#pragma once

#include "document/change.h"
#include "words/text.h"

#include <QObject>
#include <QUndoStack>

#include <map>
#include <tuple>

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

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    [[nodiscard]] const Sprite& sprite(SpriteId id) const { return m_scene.sprites[id]; }
    [[nodiscard]] const World& world() const { return m_world; }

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

    [[nodiscard]] bool isModified() const { return !m_history.isClean(); }
    /// Since it was opened, nothing but the method has changed.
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

    /// Undoes or redoes changes by applying them last to first, then reverses the list.
    void replay(std::vector<Change>& changes, const Selection& selection);
    void announce(bool renumber);
    void record(const Text& name, std::vector<Change> changes, Selection before, int run);
    void applyOutsideChanges();

    Scene m_scene;
    World m_world{m_scene};
    Selection m_selection;
    QUndoStack m_history;
    Transaction* m_open = nullptr;
    std::map<PixelSource, Art> m_freshPixels;
    std::map<std::string, std::string> m_movedFiles;
};

} // namespace graze::app
