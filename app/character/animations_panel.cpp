#include "character/animations_panel.h"

#include "character/loop_preview.h"
#include "document/clip_edits.h"
#include "drawing/theme.h"
#include "widgets/filter_field.h"
#include "widgets/icons.h"
#include "widgets/localize.h"
#include "widgets/sizing.h"

#include <graze/experimental/hitboxes.h>

#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace graze::app {
namespace {

QSize clipRowSize()
{
    return {0, scaled(22)};
}

std::vector<bool> framesWithHitboxes(const Workbench& bench)
{
    std::vector<bool> strikes(bench.asset()->frames);
    for (const Track& track : bench.tracks()) {
        const std::vector<Pose> poses =
            isHitboxLayer(track.layer) ? posesOf(*bench.asset(), track) : std::vector<Pose>();
        for (std::size_t frame = 0; frame < poses.size(); ++frame) {
            strikes[frame] = strikes[frame] || !poses[frame].empty();
        }
    }
    return strikes;
}

} // namespace

AnimationsPanel::AnimationsPanel(Workspace& workspace)
    : Panel(workspace), m_filter(new FilterField(Text::tr("Filter the animations"),
                                                 [this] {
                                                     m_shown = {};
                                                     refreshSoon();
                                                 })),
      m_list(new QListWidget), m_remove(makeButton(Text::tr("Delete"), [&workspace] {
          if (workspace.bench().isCharacter() && workspace.bench().clipIndex() >= 0) {
              removeClip(workspace.bench());
          }
      }))
{
    Workbench& bench = workspace.bench();
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    onTextSize(m_list, [this] {
        m_list->setIconSize(scaled(QSize(10, 10)));
        for (int row = 0; row < m_list->count(); ++row) {
            m_list->item(row)->setSizeHint(clipRowSize());
        }
    });
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked);
    nameWidget(m_list, Text::tr("Animations"));
    onLanguage(this, [this] { m_shown = {}; });
    connect(m_list, &QListWidget::currentRowChanged, this, [this, &bench](int row) {
        if (row >= 0 && bench.isCharacter()) {
            document().interrupt();
            bench.showClip(row - 1);
        }
    });
    connect(m_list, &QListWidget::itemChanged, this, [this, &bench](const QListWidgetItem* item) {
        if (bench.isCharacter() && m_list->row(item) - 1 == bench.clipIndex()) {
            this->workspace().say(renameClip(bench, item->text().trimmed().toStdString()));
        }
        m_shown = {};
        refreshSoon();
    });
    connect(m_filter, &QLineEdit::returnPressed, this, [this] { chooseFirstMatch(); });
    QPushButton* add = makeButton(Text::tr("New", "an animation"), [this, &bench] {
        m_filter->clear();
        addClip(bench);
        refresh();
        m_list->editItem(m_list->currentItem());
    });
    setTip(add, Text::tr("Name the selected frames as an animation."));
    setTip(m_remove, Text::tr("Delete the animation, and keep its frames."));

    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(6, 4, 6, 4);
    buttons->setSpacing(4);
    for (QPushButton* button : {add, m_remove}) {
        button->setMinimumWidth(40);
        buttons->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_filter);
    column->addWidget(m_list, 1);
    column->addLayout(buttons);
    column->addWidget(new LoopPreview(workspace));
}

void AnimationsPanel::chooseFirstMatch()
{
    refresh();
    for (int row = 1; row < m_list->count() && !m_filter->words().isEmpty(); ++row) {
        if (!m_list->item(row)->isHidden()) {
            m_list->setCurrentRow(row);
            return;
        }
    }
}

void AnimationsPanel::showClips()
{
    const std::vector<Clip>& clips = m_shown->art->animations;
    const std::vector<bool> strikes = framesWithHitboxes(workspace().bench());
    const QIcon blow = swatchIcon(m_hitColor);
    QPixmap blank(m_list->iconSize());
    blank.fill(Qt::transparent);
    m_filter->setListLength(clips.size());
    while (m_list->count() > std::ssize(clips) + 1) {
        delete m_list->takeItem(m_list->count() - 1);
    }
    for (int row = 0; row <= std::ssize(clips); ++row) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setSizeHint(clipRowSize());
        if (row == 0) {
            item->setText(Text::tr("All frames"));
            item->setIcon(blank);
            continue;
        }
        const Clip& clip = clips[row - 1];
        const auto end = strikes.begin() + clip.last + 1;
        item->setHidden(!m_filter->matches(clip.name));
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(QString::fromStdString(clip.name));
        item->setIcon(std::find(strikes.begin() + clip.first, end, true) != end ? blow : QIcon(blank));
    }
}

void AnimationsPanel::refresh()
{
    const Workbench& bench = workspace().bench();
    if (!bench.isCharacter()) {
        m_shown = {};
        return;
    }
    const QSignalBlocker quiet(m_list);
    if (const QColor color = layerColor(document().scene().settings, "hit");
        m_shown.get() != bench.asset().get() || m_hitColor != color) {
        m_shown = bench.asset();
        m_hitColor = color;
        showClips();
    }
    if (m_list->currentRow() != bench.clipIndex() + 1) {
        m_list->setCurrentRow(bench.clipIndex() + 1);
    }
    m_remove->setEnabled(bench.clipIndex() >= 0);
}

} // namespace graze::app
