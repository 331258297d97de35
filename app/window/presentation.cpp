#include "window/presentation.h"

#include "widgets/localize.h"
#include "window/appearance.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>

namespace graze::app {

Presentation::Presentation(QMainWindow& window, Workspace& workspace, CanvasView& canvas, Docks& docks)
    : m_window(window), m_canvas(canvas), m_docks(docks), m_notice(makeParagraph())
{
    m_notice->setParent(&canvas);
    m_notice->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_notice->setAutoFillBackground(true);
    m_notice->setAlignment(Qt::AlignCenter);
    m_notice->setMargin(6);
    m_notice->hide();
    m_noticeTimer.setSingleShot(true);
    m_noticeTimer.setInterval(4000);
    connect(&m_noticeTimer, &QTimer::timeout, m_notice, &QWidget::hide);
    connect(&workspace, &Workspace::message, this, &Presentation::announce);
    connect(&workspace.document(), &Document::wasReset, this, [this] { m_view.reset(); });
    connect(&workspace, &Workspace::changed, this, [this, &bench = workspace.bench(), wasAlone = false]() mutable {
        if (std::exchange(wasAlone, bench.isAlone()) != bench.isAlone()) {
            m_view.reset();
        }
    });
    window.installEventFilter(this);
    canvas.installEventFilter(this);
}

void Presentation::setOn(bool on)
{
    if (std::exchange(m_isOn, on) == on) {
        return;
    }
    on ? begin() : end();
    m_canvas.setFocus();
}

void Presentation::begin()
{
    constexpr double largestZoom = 64;
    m_geometry = m_window.saveGeometry();
    m_size = m_window.size();
    Navigator& navigator = m_canvas.navigator();
    m_view = navigator.bookmark();
    if (!navigator.isFitted()) {
        navigator.fit(m_canvas.camera().visible(), largestZoom);
    }
    m_docks.beginPresenting();
    showBars(false);
    m_window.setWindowState(m_window.windowState() | Qt::WindowFullScreen);
    useTextSizeFor(m_window.screen());
    announce(Text::tr("Press F11 or Esc to stop presenting."));
}

void Presentation::end()
{
    m_notice->hide();
    useTextSizeFor(nullptr);
    showBars(true);
    m_window.layout()->activate();
    m_docks.endPresenting();
    m_window.setWindowState(m_window.windowState() & ~Qt::WindowFullScreen);
    m_view ? m_canvas.navigator().returnTo(*m_view) : m_canvas.fitAll();
}

QByteArray Presentation::endAtOnce()
{
    if (!m_isOn) {
        return m_window.saveGeometry();
    }
    m_window.resize(m_size);
    setOn(false);
    return m_geometry;
}

void Presentation::showBars(bool shown)
{
    // The shortcuts of a hidden menu bar would do nothing.
    m_window.menuBar()->setMaximumHeight(shown ? QWIDGETSIZE_MAX : 0);
    m_window.statusBar()->setVisible(shown);
    for (QToolBar* bar : m_window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
        bar->setVisible(shown);
    }
}

void Presentation::announce(const QString& text)
{
    if (m_isOn) {
        m_notice->setText(text);
        placeNotice();
        m_notice->setVisible(!text.isEmpty());
        m_noticeTimer.start();
    }
}

void Presentation::placeNotice()
{
    m_notice->setGeometry(0, 0, m_canvas.width(), m_notice->heightForWidth(m_canvas.width()));
}

bool Presentation::eventFilter(QObject* watched, QEvent* event)
{
    if (!m_isOn) {
        return false;
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        !m_canvas.hasWorkToCancel()) {
        setOn(false);
        return true;
    }
    if (watched == &m_canvas && event->type() == QEvent::Resize) {
        placeNotice();
    } else if (event->type() == QEvent::WindowStateChange && !m_window.isFullScreen() && !m_window.isMinimized() &&
               static_cast<QWindowStateChangeEvent*>(event)->oldState().testFlag(Qt::WindowFullScreen)) {
        setOn(false); // The window system has its own ways out.
    }
    return false;
}

} // namespace graze::app
