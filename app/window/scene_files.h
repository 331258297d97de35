#pragma once

#include "document/recovery.h"
#include "document/workspace.h"

#include <QStringList>

class QWidget;

namespace graze::app {

class LessonSession;

/// Opens and saves the document, and sees to it that no work is lost on the way.
class SceneFiles final : public QObject {
    Q_OBJECT

public:
    SceneFiles(QWidget* window, Workspace& workspace, LessonSession& lesson);

    [[nodiscard]] const Origin& origin() const { return m_origin; }
    [[nodiscard]] QString displayName() const;
    /// A name or a path, without a suffix, for a file made from this scene.
    [[nodiscard]] QString suggestedPath() const;
    [[nodiscard]] static QStringList recentFiles();

    /// Asks about unsaved work. False if the user wants to stay.
    [[nodiscard]] bool mayLeave();
    /// Replaces the scene without asking.
    void start(Scene scene, Origin origin = {}, bool modified = false);
    /// A file that fails to open leaves the scene alone.
    bool open(const QString& path);
    /// Opens it once unsaved work is seen to. An empty path does nothing.
    void leaveFor(const QString& path);
    void askAndOpen();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);

    /// Offers the work that a crashed editor left. True if some was restored.
    bool offerLostWork();
    /// The opened file is now in `folder`. `moves` has the new paths of the other files by the old.
    void followMove(const QString& folder, const std::map<std::string, std::string>& moves);
    /// Reloads a file that another program changed; with unsaved edits it asks first.
    void checkDisk();

signals:
    void originChanged();
    /// A scene was opened or started, as against reloaded.
    void opened();

private:
    /// An import whose edits have all gone back into its tilesets has nothing left to lose.
    void noticeSavedImport();
    void setOrigin(Origin origin);
    /// Trying the methods on it is not work that could be lost.
    [[nodiscard]] bool isOnlyToLookAt() const;
    /// A teacher who is trying a lesson saves the lesson, and not the try.
    void stopTrying();
    [[nodiscard]] WriteGuard sceneGuard() const;
    [[nodiscard]] bool mayOverwrite(const QString& path);

    QWidget* m_window;
    Workspace& m_workspace;
    LessonSession& m_lesson;
    Origin m_origin;
    QString m_seenStamp; ///< Of the last outside change that the user was told about.
    Recovery m_recovery;
};

} // namespace graze::app
