#include "panels/panel.h"

#include "widgets/localize.h"

#include "widgets/sizing.h"
#include "words/sprite_names.h"
#include <QEvent>
#include <QHeaderView>
#include <QScrollArea>
#include <QTableView>
#include <QVBoxLayout>

namespace graze::app {

Panel::Panel(Workspace& workspace) : m_workspace(workspace)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(25);
    connect(&m_timer, &QTimer::timeout, this, [this] { refresh(); });
    connect(&workspace, &Workspace::changed, this, &Panel::refreshSoon);
    onLanguage(this, [this] { refreshSoon(); });
}

void Panel::refreshSoon()
{
    if (isVisible() && !m_timer.isActive()) {
        m_timer.start();
    }
}

void Panel::fillWithScroller(QWidget* content)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScroller(content));
}

void Panel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void Panel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        refreshSoon();
    }
}

void setUpTable(QTableView& table, QAbstractItemModel& model, const Text& name)
{
    table.setModel(&model);
    table.setFrameShape(QFrame::NoFrame);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setTabKeyNavigation(false);
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setSelectionMode(QAbstractItemView::SingleSelection);
    table.verticalHeader()->hide();
    onTextSize(&table, [rows = table.verticalHeader()] {
        rows->setMinimumSectionSize(scaled(22));
        rows->setDefaultSectionSize(scaled(22));
    });
    table.horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table.horizontalHeader()->setHighlightSections(false);
    table.horizontalHeader()->setSectionsClickable(false);
    nameWidget(&table, name);
}

QString colliderName(const Scene& scene, SpriteId id, int collider)
{
    const Sprite& sprite = scene.sprites[id];
    const std::vector<Collider>& colliders = sprite.asset->collidersOrDefault();
    // The last answer may name a collider that has gone since.
    const std::string layer =
        collider >= 0 && collider < std::ssize(colliders) ? colliders[collider].layer : Collider().layer;
    return shownName(scene, id) + QString::fromStdString(layer == Collider().layer ? "" : " (" + layer + ")");
}

QString pairName(const Scene& scene, Pair pair)
{
    return shownName(scene, pair.a) + " × " + shownName(scene, pair.b);
}

} // namespace graze::app
