#include "driven_editor.h"

#include "document/worker.h"
#include "io/locations.h"
#include "window/editor.h"

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <algorithm>
#include <ctime>
#include <optional>
#include <thread>

namespace graze::bench {
namespace {

constexpr double mostLessonKeys = 10;
/// Longer than the panels wait before they catch up.
constexpr double restMs = 40;

double nowMs()
{
    static const bool countsProcessor = qgetenv("GRAZE_BENCH_CLOCK") == "cpu";
    timespec time{};
    clock_gettime(countsProcessor ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

} // namespace

double Waits::percentile(double percent) const
{
    std::vector<double> sorted = times;
    std::ranges::sort(sorted);
    const auto rank = static_cast<std::size_t>(std::ceil(percent / 100 * static_cast<double>(sorted.size())));
    return sorted.at(std::max<std::size_t>(rank, 1) - 1);
}

DrivenEditor::DrivenEditor()
{
    m_window.setWindowState(Qt::WindowNoState);
    m_window.resize(1366, 740);
    m_window.show();
    require(QTest::qWaitForWindowActive(&m_window), "the window opens");
}

DrivenEditor::~DrivenEditor()
{
    m_workspace.document().interrupt();
}

void DrivenEditor::open(Scene scene)
{
    busyAfter([&] { m_window.files().start(std::move(scene)); });
}

void DrivenEditor::open(const QString& path)
{
    busyAfter([&] { require(m_window.files().open(path), "the file opens"); });
}

void DrivenEditor::key(Qt::Key code, Qt::KeyboardModifiers modifiers)
{
    if (QGuiApplication::focusWindow() != m_window.windowHandle()) {
        m_window.activateWindow();
        require(QTest::qWaitForWindowActive(&m_window), "the window has the focus");
    }
    canvas().setFocus();
    QTest::keyClick(m_window.windowHandle(), code, modifiers);
}

void DrivenEditor::mouse(QTest::MouseAction action, QPointF at, const QWidget* widget)
{
    const QPoint inWindow = (widget != nullptr ? widget : canvas().viewport())->mapTo(&m_window, at.toPoint());
    QTest::mouseEvent(action, m_window.windowHandle(), action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, {},
                      inWindow);
}

void DrivenEditor::trigger(const char* command)
{
    m_window.commands()[command]->trigger();
}

double DrivenEditor::run(const Action& action, const std::function<bool(double)>& isOver)
{
    QElapsedTimer clock;
    clock.start();
    double start = nowMs();
    action();
    double busy = nowMs() - start;
    do {
        start = nowMs();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        busy += nowMs() - start;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    } while (!isOver(static_cast<double>(clock.nsecsElapsed()) / 1e6));
    return busy;
}

double DrivenEditor::busyAfter(const Action& action)
{
    std::optional<double> idleSince;
    return run(action, [&](double now) {
        idleSince = app::Worker::allAreIdle() ? std::optional(idleSince.value_or(now)) : std::nullopt;
        return idleSince && now - *idleSince >= restMs;
    });
}

Waits DrivenEditor::busyAfterEach(int count, const std::function<void(int)>& action)
{
    Waits waits;
    for (int index = 0; index < count; ++index) {
        waits.times.push_back(busyAfter([&] { action(index); }));
    }
    return waits;
}

Waits DrivenEditor::busyAtFrameRate(int count, const std::function<void(int)>& action)
{
    Waits waits;
    for (int index = 0; index < count; ++index) {
        waits.times.push_back(run([&] { action(index); }, [](double now) { return now >= frameMs; }));
    }
    return waits;
}

double lessonKeyMs()
{
    static const double median = [] {
        DrivenEditor editor;
        editor.open(app::examplesFolder() + QStringLiteral("/first-steps.graze"));
        const Sprite* moved = editor.workspace().single();
        require(moved != nullptr && editor.workspace().scene().settings.lesson, "the first lesson opens");
        const Vec2 start = moved->position;
        const Waits waits =
            editor.busyAfterEach(21, [&](int i) { editor.key(i % 2 == 0 ? Qt::Key_Right : Qt::Key_Left); });
        require(editor.workspace().single()->position == start + Vec2{1, 0}, "the keys move a sprite");
        return waits.percentile(50);
    }();
    return median;
}

void reportWaits(const std::string& work, const std::string& scene, const Waits& waits)
{
    const double key = lessonKeyMs();
    printRow({work + " (95th percentile, worst)", scene, "a key on the first lesson"},
             figure(waits.percentile(95)) + ", " + figure(waits.worst()), figure(key),
             figure(waits.percentile(95) / key) + ", " + figure(waits.worst() / key) + " keys",
             "<= " + figure(mostLessonKeys) + " keys", waits.worst() <= mostLessonKeys * key);
}

int runEditorBenchmarks(int argc, char** argv, const std::vector<std::pair<std::string, Action>>& parts)
{
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
        qputenv(folder, home.path().toUtf8());
    }
    const QApplication application(argc, argv);
    app::setUpApplication(QStringLiteral("en"));
    keep(lessonKeyMs());
    for (const auto& part : parts) {
        if (argc == 1 ||
            std::any_of(argv + 1, argv + argc, [&](const char* name) { return part.first.starts_with(name); })) {
            part.second();
        }
    }
    return 0;
}

} // namespace graze::bench
