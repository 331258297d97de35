#include "panels/review_panel.h"

#include "canvas/canvas_view.h"
#include "document/collider_edits.h"
#include "drawing/paths.h"
#include "panels/review_pictures.h"
#include "widgets/localize.h"
#include "words/review_text.h"

#include <graze/experimental/paths.h>
#include <graze/experimental/timing.h>

#include <QDockWidget>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>

namespace graze::app {
namespace {

Text changeName(const ReviewItem& item)
{
    if (item.isRemoved) {
        return Text::tr("Removed");
    }
    using enum ReviewMark::Reason;
    switch (item.mark().reason) {
    case New: return Text::tr("New", "a frame");
    case Copy: return Text::tr("Repeated");
    case Repainted: return Text::tr("Repainted");
    case Moved: return Text::tr("Moved");
    case Unsure: return Text::tr("Unsure match");
    case Conflict: return Text::tr("Changed on both sides");
    case Gone: break;
    }
    return Text::tr("Not in the source");
}

/// Its number, and the animation that it is in.
QString frameText(const ReviewItem& item)
{
    if (item.isRemoved) {
        return Text::tr("was %1", "a frame's old number").arg(item.removed().frame);
    }
    const int frame = item.mark().frame;
    const Clip* clip = clipHolding(*item.asset->art, frame);
    return clip == nullptr ? QString::number(frame)
                           : Text::tr("%1 (%2)", "a frame and its animation").arg(frame).arg(clip->name).now();
}

} // namespace

ReviewPanel::ReviewPanel(Workspace& workspace, CanvasView& canvas)
    : Panel(workspace), m_canvas(canvas),
      m_model({Text::tr("Asset"), Text::tr("Frame"), Text::tr("Change", "what happened to a frame")},
              [this](int row) { return rowText(row); }),
      m_table(new QTableView), m_pictures(new ReviewPictures(workspace.document())), m_advice(makeParagraph()),
      m_target(new QSpinBox), m_markButtons(new QWidget), m_removedButtons(new QWidget)
{
    setUpTable(*m_table, m_model, Text::tr("Review"));
    connect(m_table, &QTableView::activated, this, &ReviewPanel::editCurrent);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ReviewPanel::showCurrent);
    connect(m_table, &QTableView::clicked, this, &ReviewPanel::followOnBench);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        if (m_table->hasFocus()) {
            followOnBench();
        }
    });
    nameWidget(m_target, Text::tr("The frame to put them on"));
    connect(m_target, &QSpinBox::valueChanged, this, &ReviewPanel::showCurrent);

    const auto settleCurrent = [this] { settleBy([this](const ReviewItem& item) { settle(document(), item); }); };
    const auto acceptAll = [this] { settleBy([this](const ReviewItem&) { acceptAllMarks(document()); }); };
    const auto restore = [this] {
        settleBy([this](const ReviewItem& item) { restoreRemoved(document(), item, m_target->value()); });
    };
    const auto fill = [](QWidget* box, QWidget* first, QWidget* second, QWidget* below) {
        auto* grid = new QGridLayout(box);
        grid->setContentsMargins({});
        grid->addWidget(first, 0, 0);
        grid->addWidget(second, 0, 1);
        grid->addWidget(below, 1, 0, 1, 2);
    };
    fill(m_markButtons, makeButton(Text::tr("Accept"), settleCurrent), makeButton(Text::tr("Accept All"), acceptAll),
         makeButton(Text::tr("Edit This Frame"), [this] { editCurrent(); }));
    fill(m_removedButtons, makeButton(Text::tr("Put on Frame"), restore), m_target,
         makeButton(Text::tr("Discard Colliders"), settleCurrent));

    auto* side = new QVBoxLayout;
    side->addWidget(m_advice);
    side->addStretch();
    side->addWidget(m_markButtons);
    side->addWidget(m_removedButtons);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 4, 8, 6);
    layout->setSpacing(12);
    layout->addWidget(m_table, 4);
    layout->addWidget(m_pictures, 4);
    layout->addLayout(side, 3);
}

void ReviewPanel::refresh()
{
    const int row = m_table->currentIndex().row();
    m_items = reviewItems(document().scene());
    m_model.setRowCount(static_cast<int>(m_items.size()));
    // Settling an item moves on to the next.
    if (const int next = std::min<int>(std::max(row, 0), std::ssize(m_items) - 1);
        next != m_table->currentIndex().row()) {
        m_table->selectRow(next);
    }
    showCurrent();
}

const ReviewItem* ReviewPanel::current() const
{
    const int row = m_table->currentIndex().row();
    return row >= 0 && row < std::ssize(m_items) ? &m_items[row] : nullptr;
}

void ReviewPanel::withCurrent(const std::function<void(const ReviewItem&)>& act)
{
    refresh();
    if (const ReviewItem* item = current()) {
        act(ReviewItem(*item));
        refresh();
    }
}

void ReviewPanel::settleBy(const std::function<void(const ReviewItem&)>& act)
{
    withCurrent(act);
    if (!m_items.empty()) {
        followOnBench();
        return;
    }
    workspace().say(document().scene().settings.exports.empty()
                        ? Text::tr("Everything is reviewed.")
                        : Text::tr("Everything is reviewed. Ctrl+Shift+E exports again."));
    m_canvas.setFocus(); // Qt would pass the keys on to the next field.
    if (auto* dock = qobject_cast<QDockWidget*>(parentWidget())) {
        dock->close();
    }
}

int ReviewPanel::frameOf(const ReviewItem& item) const
{
    return item.isRemoved ? m_target->value() : item.mark().frame;
}

void ReviewPanel::followOnBench()
{
    Workbench& bench = workspace().bench();
    if (const ReviewItem* item = current(); item != nullptr && bench.asset().get() == item->asset.get()) {
        bench.showFrame(frameOf(*item));
    }
}

QStringList ReviewPanel::rowText(int row) const
{
    if (row >= std::ssize(m_items)) {
        return {};
    }
    const ReviewItem& item = m_items[row];
    const std::string name = item.asset->name.empty() ? fileNameOf(item.asset->art->file) : item.asset->name;
    return {QString::fromStdString(name), frameText(item), changeName(item)};
}

void ReviewPanel::showCurrent()
{
    const ReviewItem* item = current();
    m_markButtons->setVisible(item != nullptr && !item->isRemoved);
    m_removedButtons->setVisible(item != nullptr && item->isRemoved);
    if (item == nullptr) {
        m_pictures->setItem(nullptr, 0);
        m_advice->setText(
            Text::tr("Nothing to review. When linked art changes, the frames that need a look are listed here."));
        return;
    }
    const QSignalBlocker quiet(m_target);
    m_target->setMaximum(item->asset->frames - 1);
    if (item->isRemoved && std::exchange(m_targetFor, item->removed().record.pixels) != item->removed().record.pixels) {
        m_target->setValue(item->removed().frame);
    }
    m_pictures->setItem(item, frameOf(*item));
    m_advice->setText(
        item->isRemoved
            ? Text::tr("The source no longer has this frame. Put its colliders (%1) on another, or discard them.")
                  .arg(drawnOnText(item->removed()))
            : reviewReasonText(*item->asset, item->mark()));
}

void ReviewPanel::editCurrent()
{
    withCurrent([this](const ReviewItem& item) {
        const int frame = frameOf(item);
        if (item.asset->name.empty()) {
            const std::vector<Sprite>& sprites = document().scene().sprites;
            const auto owner =
                std::ranges::find(sprites, item.asset.get(), [](const Sprite& sprite) { return sprite.asset.get(); });
            document().select({static_cast<SpriteId>(owner - sprites.begin())});
            workspace().setEditsColliders(true);
        } else {
            workspace().editAsset(item.asset->name);
        }
        workspace().bench().showFrame(frame);
    });
}

} // namespace graze::app
