#include "panels/contacts_panel.h"

#include "widgets/filter_field.h"
#include "widgets/localize.h"
#include "words/sprite_names.h"
#include "words/wording.h"

#include <graze/methods.h>

#include <QLabel>
#include <QScopedValueRollback>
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

} // namespace

ContactsPanel::ContactsPanel(Workspace& workspace, const Navigator& navigator)
    : Panel(workspace), m_navigator(navigator),
      m_model({Text::tr("Sprite"), Text::tr("Hits", "a column: the other sprite"), Text::tr("Center distance"),
               Text::tr("Overlap area"), Text::tr("Depth")},
              [this](int row) { return rowText(row); }),
      m_filter(new FilterField(Text::tr("Filter contacts"), [this] { refreshSoon(); })), m_table(new QTableView),
      m_notice(makeParagraph())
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
    connect(&document(), &Document::renumbered, this, [this] { m_pairs.clear(); });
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

QStringList ContactsPanel::rowText(int row) const
{
    const World& world = workspace().world();
    const std::vector<SpriteContact> contacts =
        row < std::ssize(m_pairs) ? world.contacts(m_pairs[row]) : std::vector<SpriteContact>();
    if (contacts.empty()) {
        return {};
    }
    const SpriteContact& deepest = *std::ranges::max_element(contacts, {}, &SpriteContact::depth);
    const auto nameOf = [&](SpriteId id, int collider) { return colliderName(world.scene(), id, collider); };
    const QString none = QStringLiteral("—");
    return {nameOf(deepest.pair.a, deepest.colliderA), nameOf(deepest.pair.b, deepest.colliderB),
            fixed(deepest.centerDistance), deepest.area ? fixedNonZero(*deepest.area) : none,
            infoOf(deepest.method).usesPixels() ? none : fixedNonZero(deepest.depth)};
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
    m_model.setRowCount(static_cast<int>(m_pairs.size()));
    m_notice->setVisible(!all || m_pairs.empty());
    m_notice->setText(
        all ? (anyHit ? Text::tr("Nothing matches the filter.") : noHitsText(world))
            : Text::tr("Not all hits can be listed. These are the first %n in view.", nullptr, std::ssize(m_pairs)));
    if (workspace().hidesVerdict()) {
        m_notice->setText(Text::tr("Answer the lesson's question first."));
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
