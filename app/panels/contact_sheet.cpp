#include "panels/contact_sheet.h"

#include "drawing/outlines.h"
#include "drawing/paths.h"
#include "drawing/sprite_painter.h"
#include "drawing/theme.h"
#include "panels/sheet_model.h"
#include "widgets/filter_field.h"
#include "widgets/localize.h"

#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

#include "widgets/sizing.h"
#include <array>
#include <utility>

namespace graze::app {
namespace {

class SheetDelegate final : public QStyledItemDelegate {
public:
    SheetDelegate(SheetModel& model, const Document& document)
        : QStyledItemDelegate(&model), m_model(model), m_document(document)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {std::max(scaled(128), option.fontMetrics.horizontalAdvance(u'0') * 17),
                scaled(92) + 2 * option.fontMetrics.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const SheetEntry& entry = m_model.entry(index.row());
        const Theme theme = Theme::of(option.palette);
        const int line = option.fontMetrics.height();
        const QRect cell = option.rect.adjusted(2, 2, -2, -2);
        const QRect picture = cell.adjusted(0, 0, 0, -2 * line - 2);
        painter->save();
        painter->setClipRect(option.rect);
        painter->fillRect(picture, theme.backdrop);
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter->setPen(QPen(theme.selection, option.state.testFlag(QStyle::State_Selected) ? 2 : 1));
            painter->drawRect(cell.adjusted(-1, -1, 1, 1));
        }
        const auto write = [&](const QString& text, int row, QPalette::ColorRole role) {
            painter->setPen(option.palette.color(role));
            painter->drawText(QRect(cell.left(), picture.bottom() + 2 + row * line, cell.width(), line),
                              Qt::AlignCenter, option.fontMetrics.elidedText(text, Qt::ElideMiddle, cell.width()));
        };
        write(QString::fromStdString(entry.name), 0, QPalette::Text);
        write(sheetFigures(entry), 1, QPalette::PlaceholderText);
        painter->setClipRect(picture);
        paintAsset(*painter, picture.adjusted(6, 6, -6, -6), entry, theme);
        painter->restore();
    }

private:
    void paintAsset(QPainter& painter, const QRect& area, const SheetEntry& entry, const Theme& theme) const
    {
        const int frame = entry.survey ? entry.survey->frame : 0;
        const Camera camera = paintFrameIn(painter, area, entry.asset, frame, m_cache);
        const std::vector<Collider>& colliders = entry.asset->collidersOrDefault();
        const auto isShown = [frame](const Collider& collider) { return collider.existsOn(frame); };
        const bool areMany = std::cmp_greater(std::ranges::count_if(colliders, isShown), mostDrawnSingly);
        Outlines outlines(camera);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const Collider& collider : colliders) {
            if (!isShown(collider)) {
                continue;
            }
            const Shape shape = collider.shape(entry.asset->frameSize());
            const QColor color = layerColor(m_document.scene().settings, collider.layer);
            if (areMany) {
                outlines.add(shape, color);
            } else {
                strokeWithHalo(painter, pathOf(shape, camera), QPen(color, 1.5), theme.paper);
            }
        }
        outlines.paint(painter, theme.paper);
    }

    const SheetModel& m_model;
    const Document& m_document;
    mutable ArtCache m_cache;
};

QComboBox* makeOrderChoice(SheetModel& model)
{
    auto* choice = new QComboBox;
    const std::array names{Text::tr("By name"), Text::tr("Largest error first"), Text::tr("Most vertices first")};
    choice->addItems(QStringList(names.size()));
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    choice->setCurrentIndex(static_cast<int>(SheetModel::Order::Error));
    nameWidget(choice, Text::tr("Order"));
    onLanguage(choice, [=] {
        for (int index = 0; index < choice->count(); ++index) {
            choice->setItemText(index, names[index]);
        }
    });
    QObject::connect(choice, &QComboBox::currentIndexChanged, &model,
                     [&model](int index) { model.setOrder(static_cast<SheetModel::Order>(index)); });
    return choice;
}

} // namespace

ContactSheet::ContactSheet(Workspace& workspace)
    : Panel(workspace), m_filter(new FilterField(Text::tr("Filter the contact sheet"), [this] { m_model->arrange(); })),
      m_model(new SheetModel([this](const std::string& name) { return m_filter->matches(name); },
                             [this] { showRows(); }, this)),
      m_grid(new QListView), m_count(makeLabel())
{
    m_grid->setModel(m_model);
    m_grid->setItemDelegate(new SheetDelegate(*m_model, document()));
    m_grid->setFlow(QListView::LeftToRight);
    m_grid->setWrapping(true);
    m_grid->setResizeMode(QListView::Adjust);
    m_grid->setUniformItemSizes(true);
    m_grid->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_grid->setFrameShape(QFrame::NoFrame);
    m_grid->viewport()->setAttribute(Qt::WA_Hover);
    m_grid->viewport()->setCursor(Qt::PointingHandCursor);
    nameWidget(m_grid, Text::tr("Contact Sheet"));
    m_count->setForegroundRole(QPalette::PlaceholderText);
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    keepScaled(m_filter, &QWidget::setMaximumWidth, 220);

    QComboBox* order = makeOrderChoice(*m_model);
    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(8, 2, 8, 0);
    controls->setSpacing(8);
    controls->addWidget(order);
    controls->addWidget(m_filter, 1);
    controls->addWidget(m_count, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(controls);
    layout->addWidget(m_grid, 1);

    connect(order, &QComboBox::currentIndexChanged, m_grid, &QListView::scrollToTop);
    for (const auto chosen : {&QListView::clicked, &QListView::activated}) {
        connect(m_grid, chosen, this, [this](const QModelIndex& index) { edit(index.row()); });
    }
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (index.isValid()) {
            m_marked = m_model->entry(index.row()).name;
        }
    });
    connect(&document(), &Document::aboutToEdit, this, [this] {
        m_beforeEdit = document().scene().assets;
        m_stepsBeforeEdit = document().history().index();
        m_stepToRedo = document().history().command(m_stepsBeforeEdit);
    });
    connect(&document(), &Document::historyChanged, this, &ContactSheet::noticeManyChanged);
}

void ContactSheet::noticeManyChanged()
{
    constexpr int many = 4;
    const std::vector<Shared<Asset>>& assets = document().scene().assets;
    const std::vector<Shared<Asset>> before = std::exchange(m_beforeEdit, {});
    if (before.size() != assets.size() || document().history().index() <= m_stepsBeforeEdit ||
        document().history().command(m_stepsBeforeEdit) == m_stepToRedo) {
        return;
    }
    int changed = 0;
    for (std::size_t index = 0; index < assets.size(); ++index) {
        const Asset& now = *assets[index];
        // New art or a new link is the work of a sync, which has a review of its own.
        const bool sameSource =
            now.art.get() == before[index]->art.get() && now.link.get() == before[index]->link.get();
        changed += sameSource && now.colliders.get() != before[index]->colliders.get() ? 1 : 0;
    }
    if (changed >= many) {
        emit worthALook();
    }
}

void ContactSheet::refresh()
{
    if (!document().isBusy()) {
        m_model->setScene(document().scene());
        showRows();
    }
}

void ContactSheet::hideEvent(QHideEvent* /*event*/)
{
    m_model->stopMeasuring();
}

void ContactSheet::showRows()
{
    const auto total = static_cast<qsizetype>(m_model->total());
    const auto waiting = static_cast<qsizetype>(m_model->unmeasured());
    Text count = Text::tr("%n asset(s). Click one to edit it.", nullptr, total);
    if (total == 0) {
        count = Text::tr("Add images, and each is shown here with its colliders.");
    } else if (waiting > 0) {
        count = Text::tr("Measuring: %1 of %2").arg(total - waiting).arg(total);
    } else if (m_model->rowCount() < total) {
        count = Text::tr("%1 of %2 match the filter.").arg(m_model->rowCount()).arg(total);
    }
    m_count->setText(count);
    m_filter->setListLength(m_model->total());

    int marked = m_marked.empty() ? m_model->rowCount() : 0;
    while (marked < m_model->rowCount() && m_model->entry(marked).name != m_marked) {
        ++marked;
    }
    m_grid->setAutoScroll(false);
    m_grid->selectionModel()->setCurrentIndex(m_model->index(marked), QItemSelectionModel::ClearAndSelect);
    m_grid->setAutoScroll(true);
    m_grid->viewport()->update();
}

void ContactSheet::edit(int row)
{
    const SheetEntry entry = m_model->entry(row);
    if (!entry.asset->name.empty()) {
        workspace().editAsset(entry.asset->name);
    } else if (const std::optional<SpriteId> owner = document().scene().find(entry.name)) {
        document().select({*owner});
        workspace().setEditsColliders(true);
    }
    if (workspace().editsColliders() && entry.survey) {
        workspace().bench().showFrame(entry.survey->frame);
    }
}

} // namespace graze::app
