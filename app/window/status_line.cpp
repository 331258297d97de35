#include "window/status_line.h"

#include "widgets/localize.h"
#include "widgets/sizing.h"
#include "words/wording.h"

#include <graze/experimental/hit_search.h>

#include <QGuiApplication>
#include <QLabel>
#include <QToolButton>

namespace graze::app {
namespace {

Text hitCountText(const World& world)
{
    if (hitsArePutOff(world)) {
        return Text::tr("Counting…");
    }
    return world.problem() ? Text::tr("Hits in view")
                           : Text::tr("%n hit(s)", nullptr, static_cast<qsizetype>(world.hitCount()));
}

} // namespace

StatusLine::StatusLine(Workspace& workspace, CanvasView& canvas, const std::function<void()>& showHits)
{
    QLabel* hint = makeLabel();
    QLabel* position = makeLabel();
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint->setIndent(6);
    keepScaled(position, &QWidget::setFixedWidth, 150);
    position->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    addWidget(hint, 1);
    addPermanentWidget(position);
    const auto addButton = [this](const Text& tip, int width, const std::function<void()>& clicked) {
        auto* button = new QToolButton;
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        keepScaled(button, &QWidget::setFixedWidth, width);
        setTip(button, tip);
        connect(button, &QToolButton::clicked, this, clicked);
        addPermanentWidget(button);
        return button;
    };
    QToolButton* hits = addButton(Text::tr("List the hits"), 120, showHits);
    QToolButton* zoom = addButton(Text::tr("Zoom to 100%"), 64, [&canvas] { canvas.navigator().zoomTo(1); });
    setSizeGripEnabled(false);

    const auto update = [=, this, &workspace, &canvas] {
        const std::optional<Vec2> point = canvas.cursorCoordinates();
        const double percent = canvas.camera().zoom * 100;
        // Qt hides the hint behind a message, but not behind one that came before the window was shown.
        hint->setText(currentMessage().isEmpty() ? canvas.hint() : QString());
        position->setText(
            point ? QStringLiteral("x %1   y %2").arg(fixed(std::floor(point->x), 0), fixed(std::floor(point->y), 0))
                  : QString());
        hits->setVisible(!workspace.bench().isAlone() && !workspace.showsLevel() && !workspace.hidesVerdict());
        hits->setText(hitCountText(workspace.world()));
        zoom->setText((percent < 10 ? fixedNonZero(percent) : fixed(percent, 0)) + u'%');
    };
    onLanguage(this, update);
    onLanguage(this, [this] { clearMessage(); });
    connect(&canvas, &CanvasView::pointerChanged, this, update);
    connect(this, &QStatusBar::messageChanged, this, update);
    // What is said while the user is in another program, as of art that was exported there, waits for their return.
    const auto say = [this](const QString& text) {
        showMessage(text, QGuiApplication::applicationState() == Qt::ApplicationActive ? 6000 : 0);
    };
    connect(&workspace, &Workspace::message, this, say);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this, say] { say(currentMessage()); });
}

} // namespace graze::app
