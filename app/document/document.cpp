#include "document/document.h"

#include "document/transaction.h"

#include <algorithm>
#include <unordered_map>

namespace graze::app {

class Document::HistoryStep final : public QUndoCommand {
public:
    HistoryStep(Document& document, Text name, std::vector<Change> changes, Selection before, int run)
        : m_document(document), m_name(std::move(name)), m_changes(std::move(changes)), m_before(std::move(before)),
          m_after(document.selection()), m_run(run)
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
        if (m_after != next.m_before || !std::ranges::equal(m_changes, next.m_changes, touchTheSame)) {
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
    Selection m_before;
    Selection m_after;
    int m_run;
    bool m_fresh = true;
};

Document::Document()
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
        m_world = World(m_scene);
    } catch (const std::bad_alloc&) {
        std::swap(m_scene, scene); // The old world is still that of the old scene.
        throw;
    }
    m_freshImages.clear();
    m_selection.clear();
    announce(true);
    m_history.clear();
    setModified(modified);
    emit selectionChanged();
    emit wasReset();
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

bool Document::wasOnlyLookedAt() const
{
    for (int step = 0; step < m_history.index(); ++step) {
        if (m_history.command(step)->id() != static_cast<int>(Run::Method)) {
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

void Document::replay(std::vector<Change>& changes, const Selection& selection)
{
    std::ranges::reverse(changes);
    const bool renumber = std::ranges::any_of(changes, renumbers);
    for (Change& change : changes) {
        applyChange(change, m_scene, m_world);
    }
    applyFreshImages();
    const bool reselect = renumber || selection != m_selection;
    m_selection = selection;
    announce(renumber);
    if (reselect) {
        emit selectionChanged();
    }
}

void Document::announce(bool renumber)
{
    if (renumber) {
        emit renumbered();
    }
    emit changed();
}

void Document::record(const Text& name, std::vector<Change> changes, Selection before, int run)
{
    m_history.push(new HistoryStep(*this, name, std::move(changes), std::move(before), run));
}

void Document::refreshImage(const std::string& file, Result<Image> image)
{
    interrupt();
    m_freshImages[file] =
        image ? FreshImage{std::make_shared<const Image>(std::move(*image))} : FreshImage{nullptr, image.error()};
    applyFreshImages();
    announce(false);
}

void Document::applyFreshImages()
{
    if (m_freshImages.empty()) {
        return;
    }
    m_world.update(editAssets(m_scene, [this](const Asset& asset) -> std::optional<Asset> {
        const auto fresh = m_freshImages.find(asset.art->file);
        if (fresh == m_freshImages.end() || fresh->second.image == asset.art->image) {
            return std::nullopt;
        }
        Art art = *asset.art;
        art.image = fresh->second.image;
        art.fault = fresh->second.fault;
        Asset next = asset;
        next.art = std::move(art);
        return next;
    }));
}

} // namespace graze::app
