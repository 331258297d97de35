#pragma once

#include "document/workspace.h"
#include "lesson/answer_sheet.h"

namespace graze::app {

/// The open scene as a lesson. While it is taken, the document is the student's work, and the task is kept here.
class LessonSession final : public QObject {
    Q_OBJECT

public:
    enum class Mode {
        Editing, ///< The document is the task itself, or no lesson at all.
        Taking,
        Trying, ///< Its teacher takes it, and nothing is remembered.
    };

    explicit LessonSession(Workspace& workspace);

    /// Gives what the document is to be reset to, for a scene that was read from `path`: a lesson comes as the student
    /// left it. Unsaved work that is being restored stays as it is.
    [[nodiscard]] Scene begin(Scene scene, const QString& path, bool isRestored);

    [[nodiscard]] Mode mode() const { return m_mode; }
    [[nodiscard]] bool isUnderWay() const { return m_mode != Mode::Editing; }
    /// The document's file is a student's answer, and not the lesson's own.
    [[nodiscard]] bool isAnswerFile() const { return m_isAnswerFile; }
    [[nodiscard]] const QString& taskPath() const { return m_taskPath; }
    [[nodiscard]] const Scene& task() const;
    [[nodiscard]] const Lesson& lesson() const { return *task().settings.lesson; }
    [[nodiscard]] const AnswerSheet& sheet() const { return m_sheet; }

    /// Within the lesson's steps, if it has any.
    [[nodiscard]] int step() const;
    /// Those of the task at the present step.
    [[nodiscard]] SceneSettings startSettings() const;
    /// A prediction of this step is still to be made, so no verdict shows and the student cannot go on.
    [[nodiscard]] bool awaitsPrediction() const;
    [[nodiscard]] bool canGoTo(int step) const;
    void goTo(int step);
    /// Puts the scene back to how the step starts. Goals stay met, and replies stand.
    void resetStep();
    void reply(std::size_t goal, double value);

    /// Pins the pair, and opens or leaves the Lab, as the present step asks.
    void showPinned();

    /// The task, with what was added to the document or removed from it.
    [[nodiscard]] Scene sceneToEdit() const;
    /// The document becomes that.
    void edit();
    /// From editing, at the step that is on show.
    void tryOut();
    /// While trying: students will come to this step with the scene as it is now.
    void startStepLikeThis();

    /// Not where saving would then replace a teacher's file.
    [[nodiscard]] bool canDropLesson() const;
    /// The work becomes an ordinary scene.
    void dropLesson();

    /// What saving the document writes.
    [[nodiscard]] Scene sceneToSave() const;
    void noteSaved(const QString& path);
    void setStudent(const QString& name);
    /// Brings the remembered progress up to date. True if that holds all there is to lose: the document then counts as
    /// saved.
    bool remember();
    /// Forgets the progress, and begins at the first step.
    void startOver();

signals:
    void changed();

private:
    [[nodiscard]] Scene beginAnswer(Scene scene, const QString& lastTask);
    [[nodiscard]] Scene beginTask(Scene scene);
    void beginSheet(Scene task, LessonAnswer answer);
    [[nodiscard]] Scene sceneAt(int step) const;
    /// The document's, with the ray and the algorithm that are on show.
    [[nodiscard]] Scene sceneWithLab() const;
    [[nodiscard]] bool isRemembered() const;
    void show(Scene scene, const Text& name);
    void followDocument();
    /// While a lesson is tried, changes to its steps and to its sprites' names are meant to last.
    void followTeacher();
    void offerWork();
    void announce();

    Workspace& m_workspace;
    AnswerSheet m_sheet;
    std::map<int, Scene> m_setAside; ///< By step: the work there, which another step's scene has replaced.
    Mode m_mode = Mode::Editing;
    QString m_taskPath; ///< Empty where an answer's lesson cannot be found.
    QString m_edition;
    bool m_isAnswerFile = false;
    bool m_hasBegun = false;    ///< The document's next reset is the one that `begin` prepared.
    bool m_wasModified = false; ///< Of the task, while it is tried.
    QTimer m_offerTimer;
    QTimer m_rememberTimer;
};

} // namespace graze::app
