#pragma once

#include "words/text.h"

#include <QTimer>

#include <vector>

class QDockWidget;
class QMainWindow;

namespace graze::app {

/// Shows each dock's name and close button once: in its title bar, or on its tab while it shares its place.
class DockTitles final : public QObject {
public:
    explicit DockTitles(QMainWindow& window);

    void add(QDockWidget* dock, const Text& title);

private:
    void update();
    void closeTitled(const QString& title);

    QMainWindow& m_window;
    std::vector<QDockWidget*> m_docks;
    QTimer m_update;
};

} // namespace graze::app
