#include "window/open_requests.h"

#include "window/main_window.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QMimeData>
#include <QUrl>

#include <algorithm>
#include <iterator>
#include <utility>

namespace graze::app {

OpenRequests::OpenRequests(MainWindow& window) : m_window(window)
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &OpenRequests::deliver);
    qApp->installEventFilter(this);
}

void OpenRequests::begin(const QString& path)
{
    if (!path.isEmpty()) {
        m_paths.prepend(path);
    }
    m_isToBegin = true;
    m_soon.start(0);
}

bool OpenRequests::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::FileOpen || watched != qApp) {
        return false;
    }
    // Files that were chosen together come as an event each.
    if (const QString path = static_cast<QFileOpenEvent*>(event)->file(); !path.isEmpty() && !m_paths.contains(path)) {
        m_paths << path;
        m_soon.start(0);
    }
    return true;
}

void OpenRequests::deliver()
{
    constexpr int retryMilliseconds = 200;
    if (QApplication::activeModalWidget() != nullptr || m_window.workspace().document().isBusy()) {
        m_soon.start(retryMilliseconds);
        return;
    }
    if (std::exchange(m_isToBegin, false)) {
        m_window.begin(m_paths.isEmpty() ? QString() : m_paths.takeFirst());
    }
    if (!m_paths.isEmpty()) {
        QList<QUrl> urls;
        std::ranges::transform(std::exchange(m_paths, {}), std::back_inserter(urls), &QUrl::fromLocalFile);
        QMimeData files;
        files.setUrls(urls);
        m_window.receive(files, std::nullopt);
    }
}

} // namespace graze::app
