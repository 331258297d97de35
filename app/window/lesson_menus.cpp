#include "window/lesson_menus.h"

#include "dialogs/import_dialogs.h"
#include "document/sprite_edits.h"
#include "lesson/gallery_dialog.h"
#include "lesson/lesson_dialog.h"
#include "lesson/lesson_panel.h"
#include "lesson/marks_dialog.h"
#include "widgets/localize.h"
#include "widgets/prompts.h"
#include "window/lab_menus.h"
#include "words/wording.h"

#include <QAction>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace graze::app {
namespace {

void askNameAndSaveAnswer(MainWindow& window)
{
    LessonSession& session = window.docks().lesson().session();
    auto* name = new QLineEdit(QString::fromStdString(session.sheet().answer().student));
    name->setAccessibleName(Text::tr("Your name"));
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->addWidget(makeLabel(Text::tr("Your name, as the teacher should see it:")));
    column->addWidget(name);
    QDialog dialog(&window);
    QPushButton* ok = frameDialog(dialog, Text::tr("Save Answer"), body)->button(QDialogButtonBox::Ok);
    const auto requireName = [ok, name] { ok->setEnabled(!name->text().simplified().isEmpty()); };
    QObject::connect(name, &QLineEdit::textChanged, ok, requireName);
    requireName();
    name->setFocus();
    if (dialog.exec() == QDialog::Accepted) {
        session.setStudent(name->text().simplified());
        window.files().saveAs();
    }
}

/// The marks that an answer was opened from.
struct LastMarking {
    QString task;
    QString folder;
    QString answer;
};

/// Against the open lesson, or else one that is asked for. An answer's copy of the goals is never the task. From an
/// answer that was opened out of the marks, it goes straight back to them.
void markInEditor(MainWindow& window, LastMarking& last)
{
    const LessonSession& session = window.docks().lesson().session();
    const bool goesBack = !last.answer.isEmpty() && QFileInfo(last.answer) == QFileInfo(window.files().origin().path);
    const auto markAgainst = [&](const Scene& task, const QString& path, const WriteGuard& guard) {
        const QString folder = goesBack ? last.folder : askFolder(&window, Text::tr("Folder of Answers"));
        if (!folder.isEmpty()) {
            last = {path, folder, markFolder(&window, task, path, folder, guard)};
            window.files().leaveFor(last.answer);
        }
    };
    if (!goesBack && goalCount(session.lesson()) > 0 && !session.isAnswerFile()) {
        markAgainst(session.task(), session.taskPath(), window.workspace().writeGuard());
        return;
    }
    const FileKind scenes{Text::literal(formatName(formats().front())), QStringLiteral("graze")};
    const QString path = goesBack && !last.task.isEmpty()
                             ? last.task
                             : askOpenPaths(&window, Text::tr("Lesson to Mark Against"), {scenes}, false).value(0);
    if (path.isEmpty()) {
        return;
    }
    if (const Result<LoadedScene> task = readFiles(&window, {path})) {
        markAgainst(task->scene, path, WriteGuard(path.toStdString(), *task));
    } else {
        last = {};
        showProblem(&window, Text::tr("“%1” could not be opened.").arg(QFileInfo(path).fileName()), task.error());
    }
}

/// The pack is made from the files, so a lesson that is being written is saved first.
void packInEditor(MainWindow& window)
{
    const LessonSession& session = window.docks().lesson().session();
    if (session.mode() == LessonSession::Mode::Trying) {
        window.docks().lesson().session().edit();
    }
    if (!session.isUnderWay() && !session.lesson().steps.empty() && window.workspace().document().isModified()) {
        const std::size_t answer = ask(&window, Text::tr("Save the changes to “%1”?").arg(window.files().displayName()),
                                       Text::tr("Only what is saved is packed."),
                                       {Text::tr("&Save"), Text::tr("&Don't Save"), Text::tr("Cancel")});
        if (answer == 2 || (answer == 0 && !window.files().save())) {
            return;
        }
    }
    askAndPack(&window);
}

/// The way through the open lesson.
void fillStepMenu(QMenu* stepMenu, MainWindow& window)
{
    Actions& actions = window.commands();
    LessonPanel& panel = window.docks().lesson();
    LessonSession& session = panel.session();
    const auto isUnderWay = [&session] { return session.isUnderWay(); };
    const Text need = Text::tr("Open a lesson first.");
    const auto addWay = [&](const char* id, const Text& name, int way, Qt::Key key) {
        const auto go = [&window, &session, way] {
            session.goTo(session.step() + way);
            window.docks().open(Dock::Note);
            window.canvas().setFocus();
        };
        actions.add(stepMenu, id, name, go).keys({Qt::CTRL | key}).when([&session, way] {
            return session.canGoTo(session.step() + way);
        });
    };
    const auto goOn = [&window, &session] {
        const QString next = lessonAfter(session.taskPath());
        next.isEmpty() ? openGallery(window) : window.files().leaveFor(next);
    };
    const auto startOver = [&window, &session] {
        if (ask(&window, Text::tr("Start this lesson over?"),
                Text::tr("Its goals are open again, and the scene is put back."),
                {Text::tr("&Start Over"), Text::tr("Cancel")}) == 0) {
            session.startOver();
        }
    };

    addWay("nextLessonStep", Text::tr("Next Step", "of a lesson"), 1, Qt::Key_PageDown);
    addWay("previousLessonStep", Text::tr("Previous Step", "of a lesson"), -1, Qt::Key_PageUp);
    actions.add(stepMenu, "resetLessonStep", Text::tr("Reset Step"), [&] { session.resetStep(); })
        .when(isUnderWay, need);
    actions
        .add(stepMenu, "lessonHint", Text::tr("Hint"),
             [&] {
                 window.docks().open(Dock::Note);
                 panel.toggleHint();
             })
        .when([&] { return panel.hasHint(); });
    stepMenu->addSeparator();
    actions.add(stepMenu, "nextLesson", Text::tr("Next Lesson"), goOn).when(isUnderWay, need);
    actions.add(stepMenu, "startOver", Text::tr("Start Over…"), startOver).when(isUnderWay, need);
    actions
        .add(stepMenu, "dropLesson", Text::tr("Keep Only the Scene"),
             [&] {
                 session.dropLesson();
                 window.docks().close(Dock::Note);
             })
        .when([&] { return session.canDropLesson(); });

    panel.setCommands([&actions](const char* id) { actions[id]->trigger(); });
    QObject::connect(&session, &LessonSession::changed, &actions, &Actions::update);
}

} // namespace

void openGallery(MainWindow& window, const QString& course)
{
    window.docks().lesson().session().remember();
    window.files().leaveFor(chooseLesson(&window, course));
}

void addLessonActions(QMenu* helpMenu, MainWindow& window)
{
    Actions& actions = window.commands();
    actions.add(helpMenu, "lessons", Text::tr("Lessons…"), [&] { openGallery(window); })
        .keys({Qt::Key_F1})
        .icon("lessons");
    actions.add(helpMenu, "openCourse", Text::tr("Open Course…"), [&] {
        if (const QString folder = askFolder(&window, Text::tr("Open Course")); !folder.isEmpty()) {
            openGallery(window, folder);
        }
    });
    const auto hasSteps = [&session = window.docks().lesson().session()] { return !session.lesson().steps.empty(); };
    fillStepMenu(actions.addMenu(helpMenu, Text::tr("This Lesson")).shownWhen(hasSteps).menu(), window);
}

void addSaveAnswerAction(QMenu* fileMenu, MainWindow& window)
{
    window.commands()
        .add(fileMenu, "saveAnswer", Text::tr("Save Answer…"), [&] { askNameAndSaveAnswer(window); })
        .shownWhen([&] { return window.docks().lesson().session().mode() == LessonSession::Mode::Taking; },
                   Text::tr("Open a lesson first."));
}

void fillTeachMenu(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    LessonSession& session = window.docks().lesson().session();
    const auto isTrying = [&session] { return session.mode() == LessonSession::Mode::Trying; };
    const auto edit = [&window, &session] {
        const std::optional<SceneSettings> edited = askForLesson(&window, session.sceneToEdit(), session.step());
        if (!edited) {
            return;
        }
        session.edit();
        editSettings(window.workspace().document(), Text::tr("Change Lesson"), [&](SceneSettings& settings) {
            settings.title = edited->title;
            settings.note = edited->note;
            settings.lab = edited->lab;
            settings.spriteNames = edited->spriteNames;
            settings.lesson = edited->lesson;
        });
        session.showPinned();
        if (!session.lesson().steps.empty()) {
            window.docks().open(Dock::Note);
        }
    };

    actions.add(menu, "editLesson", Text::tr("Edit Lesson…"), edit).when([&] {
        return !session.isAnswerFile() || session.taskPath().isEmpty();
    });
    actions
        .add(menu, "tryLesson", Text::tr("Try Lesson"),
             [&, isTrying] { isTrying() ? session.edit() : session.tryOut(); })
        .when([&] { return !session.lesson().steps.empty() && session.mode() != LessonSession::Mode::Taking; })
        .checkedWhen(isTrying);
    actions.add(menu, "startStep", Text::tr("Start This Step Like This"), [&] { session.startStepLikeThis(); })
        .when(isTrying);
    addKeepViewAction(menu, window);
    menu->addSeparator();
    actions.add(menu, "packCourse", Text::tr("Pack Course…"), [&] { packInEditor(window); });
    actions.add(menu, "markAnswers", Text::tr("Mark Answers…"),
                [&window, last = LastMarking()]() mutable { markInEditor(window, last); });
}

} // namespace graze::app
