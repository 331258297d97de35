#include "panels/contacts_panel.h"

#include "widgets/filter_field.h"
#include "widgets/localize.h"
#include "words/sprite_names.h"
#include "words/wording.h"

#include <graze/experimental/effort.h>
#include <graze/methods.h>

#include <QLabel>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>
#include <QVBoxLayout>

namespace graze::app {

namespace {

Text noHitsText(const World& world)
{
    const Scene& scene = world.scene();
    const auto bare = world.hitCount() > 0 || !infoOf(scene.settings.method).usesColliders()
                          ? 0
                          : std::ranges::count_if(scene.sprites, [](const Sprite& sprite) {
                                return sprite.asset->collidersOrDefault().empty();
                            });
    return bare > 0 ? Text::tr("Nothing hits. Sprites without a collider: %1. Press 5 to test their pixels.").arg(bare)
                    : Text::tr("Nothing hits. Drag one sprite onto another.");
}

/// Keeps the pairs that have each word in one of their two names. Each name is searched once.
void keepMatching(std::vector<Pair>& pairs, const Scene& scene, const QStringList& words)
{
    for (const QString& word : words) {
        std::vector<std::optional<bool>> known(scene.sprites.size());
        const auto has = [&](SpriteId id) {
            if (!known[id]) {
                known[id] = shownName(scene, id).contains(word, Qt::CaseInsensitive);
            }
            return *known[id];
        };
        std::erase_if(pairs, [&](Pair pair) { return !has(pair.a) && !has(pair.b); });
    }
}

std::optional<SpriteContact> deepestContact(const World& world, Pair pair)
{
    const std::vector<SpriteContact> contacts = world.contacts(pair);
    return contacts.empty() ? std::nullopt
                            : std::optional(*std::ranges::max_element(contacts, {}, &SpriteContact::depth));
}

} // namespace

ContactsPanel::ContactsPanel(Workspace& workspace, const Navigator& navigator)
    : Panel(workspace), m_navigator(navigator),
      m_model({Text::tr("Sprite"), Text::tr("Hits", "a column: the other sprite"), Text::tr("Center distance"),
               Text::tr("Overlap area"), Text::tr("Depth")},
              [this](int row) { return rowText(row); }),
      m_filter(new FilterField(Text::tr("Filter contacts"), [this] { refreshSoon(); })), m_table(new QTableView),
      m_notice(makeParagraph()), m_dear(
                                     [worlds = ExcerptWorld()](const Question& question) mutable {
                                         const World& world = worlds.of(question.excerpt);
                                         Deepest deepest;
                                         for (const Pair pair : question.pairs) {
                                             deepest[pair] = deepestContact(world, question.excerpt.inner(pair));
                                         }
                                         return deepest;
                                     },
                                     [this] { refreshSoon(); })
{
    setUpTable(*m_table, m_model, Text::tr("Contacts"));
    m_notice->setContentsMargins(8, 4, 8, 4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_filter);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_notice);

    connect(&navigator, &Navigator::moved, this, &ContactsPanel::refreshSoon);
    connect(&document(), &Document::renumbered, this, [this] {
        m_pairs.clear();
        m_dear.forget();
    });
    connect(m_table->verticalScrollBar(), &QScrollBar::valueChanged, this, [this] {
        askAboutRowsInView();
        refreshSoon();
    });
    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!rows.isEmpty()) {
                    choose(rows.front().top());
                }
            });
}

void ContactsPanel::choose(int row)
{
    if (!m_refreshing && row < std::ssize(m_pairs)) {
        workspace().showPair(m_pairs[row]);
    }
}

void ContactsPanel::askAboutRowsInView()
{
    // As many as a tall screen shows, so that a larger panel needs no new answer.
    constexpr std::size_t mostRows = 100;
    const World& world = workspace().world();
    const std::span rest =
        std::span(m_pairs).subspan(std::min<std::size_t>(std::max(m_table->rowAt(0), 0), m_pairs.size()));
    const std::span pairs = rest.first(std::min(rest.size(), mostRows));
    std::vector<SpriteId> ids;
    double effort = 0;
    for (const Pair pair : pairs) {
        effort += contactEffort(world, pair);
        ids.insert(ids.end(), {pair.a, pair.b});
    }
    m_isDear = effort > effortInAFrame;
    if (m_isDear) {
        m_dear.ask({Excerpt(world.scene(), std::move(ids)), {pairs.begin(), pairs.end()}});
    } else {
        m_dear.forget();
    }
}

std::optional<SpriteContact> ContactsPanel::contactOf(Pair pair) const
{
    if (!m_isDear && contactEffort(workspace().world(), pair) <= effortInAFrame) {
        return deepestContact(workspace().world(), pair);
    }
    const auto* last = m_dear.last();
    return last != nullptr && last->answer && last->answer->contains(pair) ? last->answer->at(pair) : std::nullopt;
}

QStringList ContactsPanel::rowText(int row) const
{
    if (row >= std::ssize(m_pairs)) {
        return {};
    }
    const Scene& scene = workspace().scene();
    const Pair pair = m_pairs[row];
    const std::optional<SpriteContact> deepest = contactOf(pair);
    if (!deepest) {
        const QString pending = QStringLiteral("…");
        return {shownName(scene, pair.a), shownName(scene, pair.b), pending, pending, pending};
    }
    const QString none = QStringLiteral("—");
    return {colliderName(scene, pair.a, deepest->colliderA), colliderName(scene, pair.b, deepest->colliderB),
            fixed(deepest->centerDistance), deepest->area ? fixedNonZero(*deepest->area) : none,
            infoOf(deepest->method).usesPixels() ? none : fixedNonZero(deepest->depth)};
}

void ContactsPanel::refresh()
{
    constexpr std::size_t mostListed = 250'000;
    constexpr std::size_t mostInView = 2000;
    const QScopedValueRollback refreshing(m_refreshing, true);
    const World& world = workspace().world();
    const bool all = !world.problem() && world.hitCount() <= mostListed;
    if (workspace().hidesVerdict()) {
        m_pairs.clear();
    } else if (all) {
        m_pairs.assign(world.hits().begin(), world.hits().end());
    } else {
        m_pairs = world.hitsIn(m_navigator.camera().visible(), mostInView);
    }
    const bool anyHit = !m_pairs.empty();
    m_filter->setListLength(m_pairs.size());
    keepMatching(m_pairs, world.scene(), m_filter->words());
    askAboutRowsInView();
    m_model.setRowCount(static_cast<int>(m_pairs.size()));
    m_notice->setVisible(!all || m_pairs.empty() || m_dear.isLate());
    m_notice->setText(
        all ? (anyHit ? Text::tr("Nothing matches the filter.") : noHitsText(world))
            : Text::tr("Not all hits can be listed. These are the first %n in view.", nullptr, std::ssize(m_pairs)));
    if (workspace().hidesVerdict()) {
        m_notice->setText(Text::tr("Answer the lesson's question first."));
    } else if (m_dear.isLate()) {
        m_notice->setText(Text::tr("Last answer · updating…"));
    }

    const Selection& ids = workspace().selection();
    const auto selected = ids.size() == 2 ? std::ranges::find(m_pairs, Pair{ids[0], ids[1]}) : m_pairs.end();
    if (selected == m_pairs.end()) {
        m_table->clearSelection();
    } else {
        m_table->selectionModel()->select(m_model.index(static_cast<int>(selected - m_pairs.begin()), 0),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

} // namespace graze::app
