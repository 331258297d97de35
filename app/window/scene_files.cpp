#include "window/scene_files.h"

#include "dialogs/import_dialogs.h"
#include "dialogs/saved_exports_dialog.h"
#include "dialogs/source_dialogs.h"
#include "document/art_files.h"
#include "document/level_settings.h"
#include "io/locations.h"
#include "io/saving.h"
#include "lesson/lesson_session.h"
#include "lesson/progress_store.h"
#include "widgets/long_job.h"
#include "widgets/prompts.h"
#include "window/actions.h"
#include "words/map_text.h"
#include "words/review_text.h"
#include "words/wording.h"

#include <graze/files.h>

#include <QDir>
#include <QRegularExpression>
#include <QSettings>

namespace graze::app {
namespace {

constexpr const char* recentKey = "recentFiles";

FileKind sceneKind()
{
    return {Text::literal(formatName(formats().front())), QStringLiteral("graze")};
}

void rememberRecent(const QString& path)
{
    QStringList recent = SceneFiles::recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue(recentKey, recent.mid(0, 10));
}

QString nameOf(const Origin& origin)
{
    const QString path = origin.path.isEmpty() ? origin.name : origin.path;
    return path.isEmpty() ? Text::tr("Untitled").now() : QFileInfo(path).fileName();
}

/// Also of a built-in lesson, which has only a name. Empty for an import and for a new scene.
QString sceneFileOf(const Origin& origin)
{
    const bool isBuiltIn = origin.path.isEmpty() && !origin.name.isEmpty() && QFileInfo(origin.name).isRelative();
    return isBuiltIn ? QDir(examplesFolder()).filePath(origin.name) : origin.path;
}

/// So that a class's answers can share a folder.
QString answerNameFor(const QString& lesson, const std::string& student)
{
    static const QRegularExpression unsafe(QStringLiteral(R"([\\/:*?"<>|.\s]+)"));
    const QString name = QString::fromStdString(student).replace(unsafe, QStringLiteral("-"));
    return name.isEmpty() ? Text::tr("%1-answer", "a file").arg(lesson).now() : lesson + u'-' + name;
}

} // namespace

SceneFiles::SceneFiles(QWidget* window, Workspace& workspace, LessonSession& lesson)
    : m_window(window), m_workspace(workspace), m_lesson(lesson), m_recovery(workspace.document(), m_origin, [&] {
          return lesson.mode() == LessonSession::Mode::Trying ? Snapshot(lesson.sceneToEdit())
                                                              : workspace.document().snapshot();
      })
{
    connect(&workspace, &Workspace::sourcesSaved, this, &SceneFiles::noticeSavedImport);
    connect(&m_recovery, &Recovery::failed, this, [this](const Problem& problem) {
        emit m_workspace.message(
            Text::tr("No recovery copy could be written, so save soon. %1").arg(problemText(problem)));
    });
}

QString SceneFiles::displayName() const
{
    return nameOf(m_origin);
}

QString SceneFiles::suggestedPath() const
{
    const QFileInfo file(m_origin.path.isEmpty() ? m_origin.name : m_origin.path);
    if (file.filePath().isEmpty()) {
        return displayName();
    }
    return file.isAbsolute() ? file.dir().filePath(file.completeBaseName()) : file.completeBaseName();
}

QStringList SceneFiles::recentFiles()
{
    return QSettings().value(recentKey).toStringList();
}

void SceneFiles::setOrigin(Origin origin)
{
    m_origin = std::move(origin);
    m_seenStamp = m_origin.stamp;
    WriteGuard guard;
    guard.setSceneFile(m_origin.path.toStdString());
    for (const std::string& source : m_origin.sources) {
        guard.protect(source);
    }
    m_workspace.setSources(std::move(guard));
    emit originChanged();
}

bool SceneFiles::isOnlyToLookAt() const
{
    const auto holdsIt = [this](const QString& course) { return isWithin(m_origin.path, course); };
    return m_origin.path.isEmpty() || m_lesson.isUnderWay() ||
           (m_lesson.lesson().steps.empty() && std::ranges::any_of(knownCourses(), holdsIt));
}

void SceneFiles::stopTrying()
{
    if (m_lesson.mode() == LessonSession::Mode::Trying) {
        m_lesson.edit();
    }
}

WriteGuard SceneFiles::sceneGuard() const
{
    WriteGuard guard = m_workspace.writeGuard();
    if (m_lesson.isUnderWay() && !m_lesson.taskPath().isEmpty()) {
        guard.protect(m_lesson.taskPath().toStdString());
    }
    return guard;
}

bool SceneFiles::mayLeave()
{
    finishTyping();
    m_workspace.document().interrupt();
    stopTrying();
    if (m_lesson.remember() || !m_workspace.document().isModified() ||
        (isOnlyToLookAt() && m_workspace.document().wasOnlyLookedAt())) {
        return true;
    }
    const std::size_t answer =
        ask(m_window, Text::tr("Save the changes to “%1”?").arg(displayName()), Text::tr("Otherwise they are lost."),
            {Text::tr("&Save"), Text::tr("&Don't Save"), Text::tr("Cancel")});
    return answer == 1 || (answer == 0 && save());
}

void SceneFiles::start(Scene scene, Origin origin, bool modified)
{
    m_workspace.document().reset(m_lesson.begin(std::move(scene), sceneFileOf(origin), modified), modified);
    setOrigin(std::move(origin));
    emit opened();
}

bool SceneFiles::open(const QString& path)
{
    const QFileInfo file(path);
    const QString absolute = QDir::cleanPath(file.absoluteFilePath());
    const QString stamp = stampOf(absolute);
    Result<LoadedScene> loaded = readFiles(m_window, {absolute});
    if (!loaded) {
        showProblem(m_window, Text::tr("“%1” could not be opened.").arg(file.fileName()), loaded.error());
        return false;
    }
    // An example or another tool's file is never saved over, so it gives the scene a name but no path.
    Origin origin{absolute, stamp, {}, loaded->hadComments};
    if (isWithin(absolute, examplesFolder())) {
        origin = {.name = file.fileName()};
    } else {
        origin = loaded->imported ? Origin{.name = absolute} : origin;
        rememberRecent(absolute);
        rememberFolderOf(absolute);
    }
    origin.sources = WriteGuard(absolute.toStdString(), *loaded).sources();
    if (loaded->imported) {
        guessSolidLayers(loaded->scene);
        std::erase_if(loaded->warnings, isAboutBareTiles); // The Tiles dock lists them.
    }
    start(std::move(loaded->scene), origin);
    if (m_lesson.isAnswerFile() && missingImageFiles(m_workspace.document().scene()).empty()) {
        // The lesson has lent its own.
        std::erase_if(loaded->warnings,
                      [](const Problem& warning) { return warning.cause.code == std::string_view("missing-image"); });
    }
    if (const auto synced = loaded->imported ? std::nullopt : followSources(m_window, m_workspace, Follow::Opened)) {
        loaded->warnings = warningsThatLast(std::move(loaded->warnings), *synced);
        loaded->warnings.insert(loaded->warnings.end(), synced->problems.begin(), synced->problems.end());
    }
    if (!loaded->warnings.empty()) {
        const Text headline = loaded->imported ? Text::tr("“%1” was imported, but not all of it exactly.")
                                               : Text::tr("“%1” was opened with warnings.");
        showProblems(m_window, headline.arg(file.fileName()), loaded->warnings);
    }
    return true;
}

void SceneFiles::leaveFor(const QString& path)
{
    if (const QString meant = askWhichToOpen(m_window, path); !meant.isEmpty() && mayLeave()) {
        open(meant);
    }
}

void SceneFiles::askAndOpen()
{
    leaveFor(askOpenPaths(m_window, Text::tr("Open"), readableKinds(), false).value(0));
}

bool SceneFiles::save()
{
    stopTrying();
    const bool needsAnswerFile = m_lesson.isUnderWay() && !m_lesson.isAnswerFile();
    return m_origin.path.isEmpty() || needsAnswerFile ? saveAs() : saveTo(m_origin.path);
}

bool SceneFiles::saveAs()
{
    stopTrying();
    const QString suggestion = m_lesson.isUnderWay() && !m_lesson.isAnswerFile()
                                   ? answerNameFor(suggestedPath(), m_lesson.sheet().answer().student)
                                   : suggestedPath();
    QString path =
        askSavePath(m_window, Text::tr("Save As"), suggestion, sceneKind(), sceneGuard(), WriteGuard::Content::Scene);
    if (path.isEmpty()) {
        return false;
    }
    if (!path.endsWith(QStringLiteral(".graze"), Qt::CaseInsensitive)) {
        path += QStringLiteral(".graze");
        if (QFile::exists(path) && ask(m_window, Text::tr("“%1” exists already.").arg(QFileInfo(path).fileName()), {},
                                       {Text::tr("&Overwrite"), Text::tr("Cancel")}) != 0) {
            return false;
        }
    }
    return saveTo(path);
}

bool SceneFiles::mayOverwrite(const QString& path)
{
    if (path != m_origin.path) {
        return true;
    }
    if (const QString stamp = stampOf(path); !stamp.isEmpty() && stamp != m_origin.stamp) {
        return ask(m_window, Text::tr("Another program has changed “%1”.").arg(displayName()),
                   Text::tr("Saving replaces its version with yours. Save As keeps both."),
                   {Text::tr("&Overwrite"), Text::tr("Cancel")}) == 0;
    }
    return !m_origin.hadComments || ask(m_window, Text::tr("Saving drops the comments in “%1”.").arg(displayName()),
                                        Text::tr("Save As, with another name, leaves that file as it is."),
                                        {Text::tr("&Save"), Text::tr("Cancel")}) == 0;
}

bool SceneFiles::saveTo(const QString& path)
{
    if (!mayOverwrite(path)) {
        return false;
    }
    const Snapshot whole = m_lesson.isUnderWay() ? Snapshot(m_lesson.sceneToSave()) : m_workspace.document().snapshot();
    const WriteGuard guard = sceneGuard();
    const Result<NewHomes> copied = runWithProgress(m_window, Text::tr("Saving…"), [&](const Job& job) {
        Scene scene = whole.scene();
        return bringArtBeside(scene, path).and_then([&](const NewHomes& homes) {
            return Saver(guard, job).scene(path, scene).map([&] { return homes; });
        });
    });
    if (!copied) {
        showProblem(m_window, Text::tr("The scene was not saved."), copied.error());
        return false;
    }
    // The copies are what the user will paint on. A lesson keeps its own art, which its goals are judged on.
    if (!copied->empty() && !m_lesson.isUnderWay()) {
        m_workspace.document().followMovedFiles(*copied);
    }
    if (!m_origin.path.isEmpty() && path != m_origin.path) {
        distrustExports(m_workspace.document().scene().settings);
    }
    setOrigin({.path = path, .stamp = stampOf(path), .sources = m_origin.sources});
    m_workspace.document().setModified(false);
    m_lesson.noteSaved(path);
    rememberRecent(path);
    emit m_workspace.message(Text::tr("Saved “%1”.").arg(displayName()));
    return true;
}

bool SceneFiles::offerLostWork()
{
    for (LostWork& work : findLostWork()) {
        const std::size_t answer = ask(m_window, Text::tr("Restore the unsaved work on “%1”?").arg(nameOf(work.origin)),
                                       Text::tr("Graze ended without saving it. The copy is from %1.")
                                           .arg(work.written.toString(QStringLiteral("yyyy-MM-dd hh:mm"))),
                                       {Text::tr("&Restore"), Text::tr("&Discard"), Text::tr("&Later")});
        if (answer == 1) {
            work.discard();
        }
        if (answer != 0) {
            continue;
        }
        Result<LoadedScene> loaded = readFiles(m_window, {work.sceneFile});
        if (!loaded) {
            showProblem(m_window, Text::tr("The work could not be restored."), loaded.error());
            continue;
        }
        start(std::move(loaded->scene), work.origin, true);
        m_recovery.adopt(std::move(work));
        followSources(m_window, m_workspace, Follow::Opened);
        return true;
    }
    return false;
}

void SceneFiles::noticeSavedImport()
{
    if (!m_origin.path.isEmpty() || QFileInfo(m_origin.name).isRelative()) {
        return;
    }
    if (Result<LoadedScene> again = readFiles(m_window, {m_origin.name})) {
        again->scene.settings.method = m_workspace.document().scene().settings.method;
        m_workspace.document().setModified(again->scene != m_workspace.document().scene());
    }
}

void SceneFiles::followMove(const QString& folder, const std::map<std::string, std::string>& moves)
{
    Origin origin = m_origin;
    QString& file = origin.path.isEmpty() ? origin.name : origin.path;
    file = QDir(folder).filePath(QFileInfo(file).fileName());
    rememberRecent(file);
    for (const auto& [from, to] : moves) {
        origin.sources.insert(to);
    }
    setOrigin(std::move(origin));
}

void SceneFiles::checkDisk()
{
    const QString stamp = m_origin.path.isEmpty() ? QString() : stampOf(m_origin.path);
    if (std::exchange(m_seenStamp, stamp) == stamp) {
        return;
    }
    Document& document = m_workspace.document();
    if (stamp.isEmpty()) {
        document.setModified(true);
        emit m_workspace.message(Text::tr("“%1” is gone from the disk. Save to write it again.").arg(displayName()));
        return;
    }
    finishTyping();
    if (document.isModified() && ask(m_window, Text::tr("Another program has changed “%1”.").arg(displayName()),
                                     Text::tr("Reloading it drops the changes that you have not saved."),
                                     {Text::tr("&Keep Mine"), Text::tr("&Reload"), Text::tr("Cancel")}) != 1) {
        return;
    }
    Result<LoadedScene> loaded = readFiles(m_window, {m_origin.path});
    if (!loaded) {
        emit m_workspace.message(
            Text::tr("The file changed on disk, but cannot be reloaded. %1").arg(problemText(loaded.error())));
        return;
    }
    Origin origin =
        loaded->imported ? Origin{.name = m_origin.path} : Origin{m_origin.path, stamp, {}, loaded->hadComments};
    origin.sources = WriteGuard(m_origin.path.toStdString(), *loaded).sources();
    document.reset(m_lesson.begin(std::move(loaded->scene), origin.path, false));
    setOrigin(std::move(origin));
    emit m_workspace.message(Text::tr("Reloaded “%1”, which changed on disk.").arg(displayName()));
    followSources(m_window, m_workspace, Follow::Opened);
}

} // namespace graze::app
