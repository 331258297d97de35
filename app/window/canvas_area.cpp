#include "window/canvas_area.h"

#include "canvas/tools/tile_gesture.h"
#include "character/edit_bar.h"
#include "character/timeline_view.h"
#include "drawing/paths.h"
#include "lab/step_bar.h"
#include "panels/timeline_bar.h"
#include "widgets/localize.h"

#include "drawing/text_size.h"
#include <QSettings>
#include <QSplitter>
#include <QVBoxLayout>

namespace graze::app {
namespace {

constexpr const char* timelineHeightKey = "window/timelineHeight";

} // namespace

CanvasArea::CanvasArea(Workspace& workspace, CanvasView& canvas)
    : m_workspace(workspace), m_canvas(canvas), m_splitter(new QSplitter(Qt::Vertical)), m_editing(new QWidget),
      m_timeline(new TimelineView(workspace)), m_run(new TimelineBar(workspace)), m_steps(new StepBar(workspace))
{
    auto* bar = new EditBar(workspace);
    const auto stack = [](QWidget* owner, QWidget* upper, QWidget* lower) {
        auto* column = new QVBoxLayout(owner);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(upper);
        column->addWidget(lower);
    };
    stack(m_editing, bar, m_timeline);
    stack(this, m_splitter, m_run);
    layout()->addWidget(m_steps);
    m_splitter->addWidget(&canvas);
    m_splitter->addWidget(m_editing);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(0, 1);
    m_splitter->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    for (QWidget* later : std::initializer_list<QWidget*>{m_editing, m_timeline, m_run, m_steps}) {
        later->hide();
    }
    nameWidget(&canvas, Text::tr("Canvas"));

    connect(bar, &EditBar::used, &canvas, qOverload<>(&QWidget::setFocus));
    connect(m_timeline, &TimelineView::pressed, &canvas, qOverload<>(&QWidget::setFocus));
    connect(m_splitter, &QSplitter::splitterMoved, this, [this] {
        if (m_timeline->isVisible()) {
            QSettings().setValue(timelineHeightKey, m_editing->height());
        }
    });
    connect(&workspace, &Workspace::changed, this, &CanvasArea::showControls);
}

void CanvasArea::showControls()
{
    const Workbench& bench = m_workspace.bench();
    // A mere click opens a tile, and must not move the map under the mouse.
    const bool edits = m_workspace.editsColliders() && !editsMapTile(m_workspace);
    if (m_editing->isHidden() == edits || m_timeline->isHidden() == bench.isCharacter()) {
        m_timeline->setVisible(bench.isCharacter());
        m_editing->setVisible(edits);
        const int wanted = bench.isCharacter() ? QSettings().value(timelineHeightKey, scaled(200)).toInt() : 1;
        m_editing->setSizePolicy(QSizePolicy::Preferred,
                                 bench.isCharacter() ? QSizePolicy::Preferred : QSizePolicy::Maximum);
        m_splitter->setSizes({m_splitter->height() - wanted, wanted});
        m_canvas.setFocus();
        if (edits && !bench.isAlone()) {
            m_canvas.navigator().reveal(frameBounds(bench.sprite()), 160);
        }
    }
    if (m_steps->isHidden() == m_workspace.showsLab()) {
        m_steps->setVisible(m_workspace.showsLab());
        m_canvas.setFocus();
    }
    if (m_run->isHidden() == m_workspace.player().isActive()) {
        m_canvas.keepWorldInView();
        m_run->setVisible(m_workspace.player().isActive());
    }
}

} // namespace graze::app
