#pragma once

#include "harness.h"
#include "window/main_window.h"

#include <QTest>

#include <functional>
#include <string>
#include <vector>

namespace graze::bench {

using Action = std::function<void()>;

/// The time that the window's thread spent on each of several actions, in ms.
struct Waits {
    std::vector<double> times;

    [[nodiscard]] double percentile(double percent) const;
    [[nodiscard]] double worst() const { return percentile(100); }
};

/// The real main window at 1366 × 740 with its default docks, worked with the events that a window system sends, in the
/// real event loop. With GRAZE_BENCH_CLOCK=cpu it counts the thread's processor time, for tuning on a busy machine.
class DrivenEditor {
public:
    DrivenEditor();
    ~DrivenEditor();

    /// These two return once the window has come to rest.
    void open(Scene scene);
    void open(const QString& path);

    [[nodiscard]] app::Workspace& workspace() { return m_workspace; }
    [[nodiscard]] app::MainWindow& window() { return m_window; }
    [[nodiscard]] app::CanvasView& canvas() { return m_window.canvas(); }

    /// To the canvas.
    void key(Qt::Key code, Qt::KeyboardModifiers modifiers = {});
    /// With the left button, at a point of the canvas's viewport or of `widget`.
    void mouse(QTest::MouseAction action, QPointF at, const QWidget* widget = nullptr);
    void trigger(const char* command);

    /// All that the window's thread does from the action until the window rests: the event, every paint, the panels'
    /// refresh and the answers that come from other threads.
    double busyAfter(const Action& action);
    /// The same for each of `count` actions in turn, the first included.
    [[nodiscard]] Waits busyAfterEach(int count, const std::function<void(int)>& action);
    /// For a drag or a held key: an action every 16.7 ms, or as soon as the window listens again, and the thread's
    /// time from each to the next.
    [[nodiscard]] Waits busyAtFrameRate(int count, const std::function<void(int)>& action);

private:
    /// Runs the action and then the event loop until `isOver(ms since the action)`. Gives the time not spent asleep.
    double run(const Action& action, const std::function<bool(double)>& isOver);

    app::Workspace m_workspace;
    app::MainWindow m_window{m_workspace};
};

/// The median for the arrow keys on the first lesson, which is what the window's rows are held against.
[[nodiscard]] double lessonKeyMs();

/// Prints the 95th percentile and the worst. The target is that neither takes more than ten keys on the first lesson.
void reportWaits(const std::string& work, const std::string& scene, const Waits& waits);

/// For `main`: runs each part, or those whose names start with an argument, with settings of their own.
int runEditorBenchmarks(int argc, char** argv, const std::vector<std::pair<std::string, Action>>& parts);

} // namespace graze::bench
