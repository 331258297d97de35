#include "window/editor.h"

#include "widgets/localize.h"
#include "widgets/prompts.h"
#include "window/appearance.h"
#include "window/menus.h"
#include "window/open_requests.h"
#include "words/language.h"

#include <graze/experimental/guarded.h>

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>
#include <QThread>

#include <clocale>
#include <cstdio>

namespace graze::app {
namespace {

/// Qt would abort with a page of plugin names.
bool lacksDisplay([[maybe_unused]] int argc, [[maybe_unused]] char** argv)
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    const bool platformGiven = std::any_of(
        argv, argv + argc, [](const char* argument) { return std::string_view(argument).ends_with("-platform"); });
    return !platformGiven && std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                                 qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

/// The file, and the language if one is asked for.
std::pair<QString, QString> editorArguments()
{
    QCommandLineParser parser;
    parser.addOption({QStringLiteral("lang"), {}, QStringLiteral("language")});
    parser.parse(QCoreApplication::arguments());
    return {parser.positionalArguments().value(0), parser.value(QStringLiteral("lang"))};
}

/// Turns a lack of memory on the window's own thread into a message, as long jobs do with theirs.
class Application final : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override
    {
        try {
            return QApplication::notify(receiver, event);
        } catch (const std::bad_alloc&) {
            if (QThread::currentThread() == thread() && !std::exchange(m_isTelling, true)) {
                QTimer::singleShot(0, this, [this] {
                    showProblem(activeWindow(), Text::tr("Graze could not finish that. Save your work."),
                                {outOfMemory});
                    m_isTelling = false;
                });
            }
            return true;
        }
    }

private:
    bool m_isTelling = false;
};

} // namespace

void setUpApplication(const QString& language)
{
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName(QStringLiteral("graze"));
    QApplication::setApplicationName(QStringLiteral("graze"));
    QApplication::setDesktopFileName(QStringLiteral("graze"));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/graze.svg")));
    setUpStyle();
    switchLanguage(language.isEmpty() ? QSettings().value(languageKey, systemLanguage()).toString() : language);
}

int runEditor(int& argc, char** argv)
{
    if (lacksDisplay(argc, argv)) {
        const QCoreApplication application(argc, argv);
        const QString language = editorArguments().second;
        setLanguage(language.isEmpty() ? systemLanguage() : language);
        std::fprintf(
            stderr, "graze: %s\n",
            qUtf8Printable(
                Text::tr("The editor needs a display. For the commands that need none, see graze --help.").now()));
        return 2;
    }
    const Application application(argc, argv);
    const auto [file, language] = editorArguments();
    setUpApplication(language);
    Workspace workspace;
    MainWindow window(workspace);
    window.show();
    OpenRequests requests(window);
    requests.begin(file);
    return QApplication::exec();
}

} // namespace graze::app
