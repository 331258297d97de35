#pragma once

#include <QObject>
#include <QStringList>
#include <QTimer>

namespace graze::app {

class MainWindow;

/// Gives the window the files that the system asks the running application to open, as macOS does for a double click or
/// a drop on the Dock. They are taken like a drop on the window, once no dialog or gesture is in the way.
class OpenRequests final : public QObject {
public:
    explicit OpenRequests(MainWindow& window);

    /// Begins the window from the event loop, with `path` or else with a file that has been asked for by then.
    void begin(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void deliver();

    MainWindow& m_window;
    QStringList m_paths;
    bool m_isToBegin = false;
    QTimer m_soon;
};

} // namespace graze::app
