#include "panels/frame_table.h"

#include "document/collider_edits.h"
#include "drawing/sprite_painter.h"
#include "widgets/localize.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace graze::app {

class FrameModel final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    Shared<Asset> asset;
    int frame = 0;
    int focused = -1;

    void show(const Sprite& sprite, int collider)
    {
        const bool reshaped = sprite.asset->frames != asset->frames ||
                              sprite.asset->collidersOrDefault().size() != asset->collidersOrDefault().size();
        if (reshaped) {
            beginResetModel();
        }
        asset = sprite.asset;
        frame = sprite.frame;
        focused = collider;
        if (reshaped) {
            endResetModel();
        }
    }

    [[nodiscard]] const Collider& collider(int row) const { return asset->collidersOrDefault()[row]; }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(asset->collidersOrDefault().size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : asset->frames;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::AccessibleTextRole) {
            return (collider(index.row()).existsOn(index.column()) ? Text::tr("Yes") : Text::tr("No")).now();
        }
        return role == Qt::ToolTipRole
                   ? Text::tr("Click or drag to choose the frames on which this collider exists.").now()
                   : QVariant();
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Vertical && role == Qt::DisplayRole) {
            return QString::fromStdString(collider(section).layer) + QStringLiteral(" · ") +
                   shapeName(collider(section)).now();
        }
        if (orientation == Qt::Vertical && role == Qt::FontRole) {
            QFont font;
            font.setBold(section == focused);
            return font;
        }
        return role == Qt::DisplayRole ? section : QVariant();
    }
};

namespace {

constexpr int frameColumnWidth = 48;
constexpr int colliderRowHeight = 20;

QColor columnColor(const FrameModel& model, int frame, const QPalette& palette)
{
    return withAlpha(Theme::of(palette).selection, frame == model.frame ? 50 : 0);
}

class ThumbnailHeader final : public QHeaderView {
public:
    explicit ThumbnailHeader(const FrameModel& model) : QHeaderView(Qt::Horizontal), m_model(model)
    {
        setSectionsClickable(true);
        setSectionResizeMode(Fixed);
        setDefaultSectionSize(frameColumnWidth);
    }

    [[nodiscard]] QSize sizeHint() const override { return {frameColumnWidth, frameColumnWidth + 12}; }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int frame) const override
    {
        painter->fillRect(rect, palette().base());
        painter->fillRect(rect, columnColor(m_model, frame, palette()));
        painter->setPen(palette().text().color());
        painter->drawText(rect, Qt::AlignHCenter | Qt::AlignBottom, QString::number(frame));
        paintFrameIn(*painter, QRectF(rect).adjusted(3, 3, -3, -15), m_model.asset, frame, m_cache);
    }

private:
    const FrameModel& m_model;
    mutable ArtCache m_cache;
};

class MarkDelegate final : public QStyledItemDelegate {
public:
    explicit MarkDelegate(FrameModel& model) : QStyledItemDelegate(&model), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Collider& collider = m_model.collider(index.row());
        const QColor color = layerColor(collider.layer);
        painter->fillRect(option.rect, columnColor(m_model, index.column(), option.palette));
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(option.palette.text(), 2)
                                                                      : QPen(withAlpha(color, 110), 1));
        painter->setBrush(collider.existsOn(index.column()) ? color : Qt::transparent);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(3.5, 4.5, -3.5, -4.5), 4, 4);
    }

private:
    const FrameModel& m_model;
};

} // namespace

FrameTable::FrameTable(Workspace& workspace) : m_workspace(workspace), m_model(new FrameModel(this))
{
    setHorizontalHeader(new ThumbnailHeader(*m_model));
    setModel(m_model);
    setItemDelegate(new MarkDelegate(*m_model));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(colliderRowHeight);
    verticalHeader()->setDefaultSectionSize(colliderRowHeight);
    verticalHeader()->setFixedWidth(140);
    nameWidget(this, Text::tr("Colliders by frame"));

    const auto goTo = [&workspace](int frame) {
        showFrame(workspace.document(), [&](const Sprite&) { return frame; });
    };
    connect(horizontalHeader(), &QHeaderView::sectionPressed, this, goTo);
    connect(horizontalHeader(), &QHeaderView::sectionEntered, this, goTo);
    connect(verticalHeader(), &QHeaderView::sectionPressed, this, [this, goTo](int row) {
        const Collider& collider = m_model->collider(row);
        if (!collider.existsOn(m_model->frame) && !collider.frames->empty()) {
            goTo(collider.frames->front());
        }
        m_workspace.focusOn(row);
    });
    connect(&workspace.document(), &Document::interrupted, this, [this] { m_stroke.reset(); });
}

void FrameTable::refresh()
{
    m_model->show(*m_workspace.single(), m_workspace.focus().collider);
    const bool scrolls = m_model->columnCount({}) * frameColumnWidth + verticalHeader()->width() > width();
    setFixedHeight(horizontalHeader()->sizeHint().height() +
                   std::clamp(m_model->rowCount({}), 1, 5) * colliderRowHeight +
                   (scrolls ? horizontalScrollBar()->sizeHint().height() : 0) + 2);
    if (std::exchange(m_shownFrame, m_model->frame) != m_model->frame) {
        const int left = m_model->frame * frameColumnWidth;
        horizontalScrollBar()->setValue(
            std::min(left, std::max(horizontalScrollBar()->value(), left + frameColumnWidth - viewport()->width())));
    }
    viewport()->update();
    horizontalHeader()->viewport()->update();
    verticalHeader()->viewport()->update();
}

void FrameTable::beginStroke(const QModelIndex& cell)
{
    // The table may lag a moment behind the document.
    if (cell.isValid() && m_workspace.editsColliders() && m_workspace.single()->asset.get() == m_model->asset.get()) {
        m_stroke.emplace(m_workspace, cell);
        m_workspace.focusOn(cell.row());
        strokeTo(cell.column());
    }
}

void FrameTable::strokeTo(int frame)
{
    const Stroke& stroke = *m_stroke;
    const Asset marked = withColliders(*stroke.asset, [&](Colliders& colliders) {
        Collider& collider = colliders[stroke.collider];
        setExists(collider, stroke.asset->frames, std::min(stroke.frame, frame), std::max(stroke.frame, frame),
                  !collider.existsOn(stroke.frame));
    });
    m_stroke->edit.setAsset(m_workspace.selection().front(), marked);
    refresh();
}

void FrameTable::endStroke()
{
    if (m_stroke) {
        m_stroke->edit.commit(Text::tr("Change %1").arg(Text::tr("Frames")));
        m_stroke.reset();
    }
}

void FrameTable::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        beginStroke(indexAt(event->position().toPoint()));
    }
}

void FrameTable::mouseMoveEvent(QMouseEvent* event)
{
    if (const int frame = columnAt(event->position().toPoint().x()); m_stroke && frame >= 0) {
        strokeTo(frame);
    }
}

void FrameTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space) {
        beginStroke(currentIndex());
        endStroke();
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace graze::app
