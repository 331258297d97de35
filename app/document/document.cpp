#include "document/document.h"

#include "document/transaction.h"

#include <graze/experimental/hit_search.h>

#include <algorithm>
#include <unordered_map>

namespace graze::app {

class Document::HistoryStep final : public QUndoCommand {
public:
    HistoryStep(Document& document, Text name, std::vector<Change> changes, Viewpoint before, int run)
        : m_document(document), m_name(std::move(name)), m_changes(std::move(changes)), m_before(std::move(before)),
          m_after(document.viewpoint()), m_run(run), m_beginsRun(std::exchange(document.m_runEnded, false))
    {
    }

    void undo() override { m_document.replay(m_changes, m_before); }
    void redo() override
    {
        // The stack redoes a step when it is pushed, but its transaction has already made the changes.
        if (!std::exchange(m_fresh, false)) {
            m_document.replay(m_changes, m_after);
        }
    }
    [[nodiscard]] int id() const override { return m_run; }

    /// A later step of the same run that swaps the same things needs nothing kept: undoing this one undoes both.
    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& next = static_cast<const HistoryStep&>(*other);
        if (next.m_beginsRun || m_after.selection != next.m_before.selection ||
            !std::ranges::equal(m_changes, next.m_changes, touchTheSame)) {
            return false;
        }
        setObsolete(areIdle(m_changes, m_document.scene()));
        return true;
    }

    [[nodiscard]] static QString nameOf(const QUndoCommand* step)
    {
        return step != nullptr ? static_cast<const HistoryStep*>(step)->m_name.now() : QString();
    }

private:
    Document& m_document;
    Text m_name;
    std::vector<Change> m_changes;
    Viewpoint m_before;
    Viewpoint m_after;
    int m_run;
    bool m_beginsRun;
    bool m_fresh = true;
};

Document::Document() : m_world(impatientWorld(m_scene, m_patience))
{
    connect(&m_history, &QUndoStack::indexChanged, this, &Document::historyChanged);
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::historyChanged);
}

Document::~Document()
{
    m_history.disconnect(this);
}

void Document::reset(Scene scene, bool modified)
{
    interrupt();
    emit aboutToEdit();
    std::swap(m_scene, scene);
    try {
        m_world = impatientWorld(m_scene, m_patience);
    } catch (const std::bad_alloc&) {
        std::swap(m_scene, scene); // The old world is still that of the old scene.
        throw;
    }
    m_snapshot = {};
    m_freshPixels.clear();
    m_movedFiles.clear();
    m_selection.clear();
    announce(true);
    m_history.clear();
    setModified(modified);
    emit selectionChanged();
    emit wasReset();
}

void Document::takeHits(FoundHits& found)
{
    graze::takeHits(m_world, found);
}

Snapshot Document::snapshot()
{
    m_snapshot.catchUp(m_scene);
    return m_snapshot;
}

bool Document::isSelected(SpriteId id) const
{
    return std::ranges::binary_search(m_selection, id);
}

void Document::select(Selection ids)
{
    if (!std::ranges::is_sorted(ids)) {
        std::ranges::sort(ids);
    }
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    // A walk may show a sprite that is not the document's.
    ids.erase(std::ranges::lower_bound(ids, scene().sprites.size()), ids.end());
    if (ids != m_selection) {
        m_selection = std::move(ids);
        emit selectionChanged();
    }
}

void Document::interrupt()
{
    emit interrupted();
    if (m_open != nullptr) {
        m_open->cancel();
    }
}

void Document::undo()
{
    const bool busy = isBusy();
    interrupt();
    if (!busy) {
        emit aboutToEdit();
        m_history.undo();
    }
}

void Document::redo()
{
    const bool busy = isBusy();
    interrupt();
    if (!busy) {
        emit aboutToEdit();
        m_history.redo();
    }
}

QString Document::undoName() const
{
    return HistoryStep::nameOf(m_history.command(m_history.index() - 1));
}

QString Document::redoName() const
{
    return HistoryStep::nameOf(m_history.command(m_history.index()));
}

bool Document::isModified() const
{
    const auto [first, last] = std::minmax({m_history.cleanIndex(), m_history.index()});
    for (int step = std::max(first, 0); step < last; ++step) {
        if (m_history.command(step)->id() != static_cast<int>(Run::Leaf)) {
            return true;
        }
    }
    return first < 0;
}

bool Document::wasOnlyLookedAt() const
{
    for (int step = 0; step < m_history.index(); ++step) {
        if (const auto run = static_cast<Run>(m_history.command(step)->id()); run != Run::Method && run != Run::Leaf) {
            return false;
        }
    }
    return m_history.cleanIndex() == 0;
}

void Document::setModified(bool modified)
{
    if (modified) {
        m_history.resetClean();
    } else {
        m_history.setClean();
    }
}

void Document::replay(std::vector<Change>& changes, const Viewpoint& viewpoint)
{
    std::ranges::reverse(changes);
    const bool renumber = std::ranges::any_of(changes, renumbers);
    for (Change& change : changes) {
        apply(change);
    }
    applyOutsideChanges();
    const bool reselect = renumber || viewpoint.selection != m_selection;
    m_selection = viewpoint.selection;
    announce(renumber);
    if (reselect) {
        emit selectionChanged();
    }
    if (viewpoint.recall) {
        viewpoint.recall();
    }
}

void Document::apply(Change& change)
{
    m_snapshot.forget(change);
    applyChange(change, m_scene, m_world);
}

void Document::announce(bool renumber)
{
    if (renumber) {
        emit renumbered();
    }
    emit changed();
}

void Document::record(const Text& name, std::vector<Change> changes, Viewpoint before, int run)
{
    m_history.push(new HistoryStep(*this, name, std::move(changes), std::move(before), run));
}

void Document::refreshPixels(const Art& art)
{
    interrupt();
    m_freshPixels[pixelSourceOf(art)] = art;
    applyOutsideChanges();
    announce(false);
}

void Document::followMovedFiles(const std::map<std::string, std::string>& moves)
{
    interrupt();
    for (auto& [first, now] : m_movedFiles) {
        now = moves.contains(now) ? moves.at(now) : now;
    }
    for (const auto& [from, to] : moves) {
        m_movedFiles[from] = to;
    }
    for (auto& [source, art] : std::exchange(m_freshPixels, {})) {
        art.file = moves.contains(art.file) ? moves.at(art.file) : art.file;
        m_freshPixels[pixelSourceOf(art)] = art;
    }
    applyOutsideChanges();
    announce(false);
}

void Document::applyOutsideChanges()
{
    if (m_freshPixels.empty() && m_movedFiles.empty()) {
        return;
    }
    const auto move = [this](std::string& file) {
        const auto moved = m_movedFiles.find(file);
        return moved != m_movedFiles.end() && std::exchange(file, moved->second) != moved->second;
    };
    if (std::string file = m_scene.settings.map->file; move(file)) {
        TileMap map = *m_scene.settings.map;
        map.file = std::move(file);
        m_scene.settings.map = std::move(map);
    }
    const std::vector<SpriteId> changedSprites = editAssets(m_scene, [&](Asset asset) -> std::optional<Asset> {
        if (!asset.hasImage()) {
            return std::nullopt;
        }
        Art art = *asset.art;
        bool changed = move(art.file);
        const auto fresh = m_freshPixels.find(pixelSourceOf(art));
        if (fresh != m_freshPixels.end() && fresh->second.image != art.image && !(asset.link && art.image)) {
            art.image = fresh->second.image;
            art.fault = fresh->second.fault;
            changed = true;
        }
        if (std::string file = asset.link->file; move(file)) {
            Source link = *asset.link;
            link.file = std::move(file);
            asset.link = std::move(link);
            changed = true;
        }
        asset.art = std::move(art);
        return changed ? std::optional(std::move(asset)) : std::nullopt;
    });
    m_snapshot.forget(SwapSprites{changedSprites});
    m_world.update(changedSprites);
}

} // namespace graze::app
