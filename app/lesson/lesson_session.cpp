#include "lesson/lesson_session.h"

#include "document/stepper.h"
#include "lesson/lesson_edits.h"
#include "lesson/progress_store.h"
#include "lesson/task_search.h"

#include <algorithm>

namespace graze::app {

LessonSession::LessonSession(Workspace& workspace) : m_workspace(workspace)
{
    m_offerTimer.setSingleShot(true);
    m_offerTimer.setInterval(40);
    m_rememberTimer.setSingleShot(true);
    m_rememberTimer.setInterval(500);
    connect(&m_offerTimer, &QTimer::timeout, this, &LessonSession::offerWork);
    connect(&m_rememberTimer, &QTimer::timeout, this, &LessonSession::remember);
    connect(&workspace, &Workspace::changed, this, [this] {
        if (isUnderWay() && !m_offerTimer.isActive()) {
            m_offerTimer.start();
        }
    });
    connect(&workspace.document(), &Document::historyChanged, this, &LessonSession::followDocument);
    connect(&workspace.document(), &Document::wasReset, this, [this] {
        if (!std::exchange(m_hasBegun, false)) {
            m_mode = Mode::Editing;
        }
        announce();
    });
    connect(&workspace.player(), &Player::stateChanged, this, [this] {
        if (m_workspace.player().isActive() && awaitsPrediction()) {
            QTimer::singleShot(0, &m_workspace.player(), &Player::stop);
            m_workspace.say(Text::tr("Make your prediction first."));
        }
    });
    connect(&m_sheet, &AnswerSheet::judged, this, &LessonSession::changed);
    connect(&m_sheet, &AnswerSheet::proved, this, [this] {
        if (m_isAnswerFile) {
            m_workspace.document().setModified(true);
        }
        m_rememberTimer.start();
        announce();
    });
}

Scene LessonSession::begin(Scene scene, const QString& path, bool isRestored)
{
    if (m_rememberTimer.isActive()) {
        remember();
    }
    m_offerTimer.stop();
    m_hasBegun = true;
    const QString lastTask = std::exchange(m_taskPath, path);
    m_mode = Mode::Editing;
    m_isAnswerFile = false;
    beginSheet({}, {});
    if (scene.settings.lesson->steps.empty() || path.isEmpty()) {
        return scene;
    }
    std::optional<Scene> saved = isRestored ? taskAt(path) : std::nullopt;
    if (saved && saved->settings.answer) {
        scene.settings.answer = saved->settings.answer;
    }
    if (scene.settings.answer) {
        return beginAnswer(std::move(scene), lastTask);
    }
    if (isOwnLesson(path)) {
        return scene;
    }
    if (!isRestored) {
        return beginTask(std::move(scene));
    }
    if (saved && saved->settings.lesson == scene.settings.lesson) {
        std::ignore = beginTask(std::move(*saved));
    }
    return scene;
}

Scene LessonSession::beginAnswer(Scene scene, const QString& lastTask)
{
    // Without its lesson, the answer's own copy of the goals has to do.
    FoundTask found = findTask(scene, m_taskPath, lastTask).value_or(FoundTask{{}, scene});
    borrowArt(scene, found.scene);
    m_mode = Mode::Taking;
    m_isAnswerFile = true;
    m_taskPath = found.path;
    adoptMovedProgress(m_taskPath);
    m_edition = editionOf(m_taskPath);
    beginSheet(std::move(found.scene), *scene.settings.answer);
    return scene;
}

Scene LessonSession::beginTask(Scene scene)
{
    adoptMovedProgress(m_taskPath);
    const std::optional<RememberedWork> work = rememberedWork(m_taskPath);
    m_mode = Mode::Taking;
    m_edition = editionOf(m_taskPath);
    beginSheet(std::move(scene), work ? *work->scene.settings.answer : LessonAnswer());
    m_sheet.setStudent(studentName().toStdString());
    noteLastLesson(m_taskPath);
    return work && work->edition == m_edition && !awaitsPrediction() ? arrangedLike(task(), work->scene)
                                                                     : sceneAt(step());
}

void LessonSession::beginSheet(Scene task, LessonAnswer answer)
{
    m_setAside.clear();
    m_sheet.reset(std::move(task), std::move(answer));
}

const Scene& LessonSession::task() const
{
    return isUnderWay() ? m_sheet.task() : m_workspace.document().scene();
}

int LessonSession::step() const
{
    return std::max(std::min(m_sheet.answer().step, static_cast<int>(lesson().steps.size()) - 1), 0);
}

Scene LessonSession::sceneAt(int step) const
{
    return startOf(task(), step).value_or(task());
}

SceneSettings LessonSession::startSettings() const
{
    const Scene bare{task().settings};
    return startOf(bare, step()).value_or(bare).settings;
}

bool LessonSession::awaitsPrediction() const
{
    for (std::size_t i = 0; isUnderWay() && i < lesson().steps[step()].goals.size(); ++i) {
        if (lesson().steps[step()].goals[i].kind == Goal::Kind::Predict && !m_sheet.stateOf(step(), i).reply) {
            return true;
        }
    }
    return false;
}

bool LessonSession::canGoTo(int step) const
{
    return step >= 0 && step < std::ssize(lesson().steps) && (step < this->step() || !awaitsPrediction());
}

void LessonSession::show(Scene scene, const Text& name)
{
    Document& document = m_workspace.document();
    scene.settings.answer = isUnderWay() ? document.scene().settings.answer : Opaque<LessonAnswer>();
    m_workspace.setEditsColliders(false);
    m_workspace.player().stop();
    replaceScene(document, scene, name);
    m_workspace.lookAt(scene.settings.lab);
}

void LessonSession::showPinned()
{
    m_workspace.lookAt(startSettings().lab);
}

Scene LessonSession::sceneWithLab() const
{
    Scene scene = m_workspace.document().scene();
    if (m_workspace.showsLab()) {
        m_workspace.stepper().store(scene.settings.lab);
    }
    return scene;
}

void LessonSession::goTo(int step)
{
    if (!canGoTo(step)) {
        return;
    }
    m_workspace.document().interrupt();
    offerWork();
    const bool wasHidden = awaitsPrediction();
    const LabSettings labBefore = startSettings().lab;
    const int stepBefore = this->step();
    m_sheet.setStep(step);
    if (isUnderWay()) {
        const Scene left = sceneWithLab();
        Scene work = left;
        if (const LabSettings lab = startSettings().lab; lab != labBefore) {
            work.settings.lab = lab;
        }
        // The pose of an open prediction must not come along to where verdicts show.
        Scene scene = wasHidden ? sceneAt(step) : enteringStep(task(), step, work).value_or(work);
        if (auto earlier = m_setAside.extract(step)) {
            scene = std::move(earlier.mapped());
        }
        if (!wasHidden && scene.sprites != left.sprites) {
            m_setAside.insert_or_assign(stepBefore, left);
        }
        m_workspace.setHidesVerdict(wasHidden || awaitsPrediction());
        show(scene, Text::tr("Go to Step %1", "of a lesson").arg(step + 1));
        m_rememberTimer.start();
    } else {
        showPinned();
    }
    announce();
}

void LessonSession::resetStep()
{
    if (isUnderWay()) {
        show(sceneAt(step()), Text::tr("Reset Step"));
    }
}

void LessonSession::reply(std::size_t goal, double value)
{
    const bool wasHidden = awaitsPrediction();
    m_sheet.reply(goal, value);
    // The verdict that now shows must be the one that was asked about.
    if (wasHidden && !awaitsPrediction() && m_workspace.document().scene().sprites != sceneAt(step()).sprites) {
        resetStep();
    }
}

void LessonSession::startOver()
{
    if (isRemembered()) {
        forgetWork(m_taskPath);
    }
    beginSheet(m_sheet.task(), {.student = m_sheet.answer().student});
    announce();
    resetStep();
}

void LessonSession::followDocument()
{
    if (m_hasBegun) {
        return;
    }
    if (m_mode == Mode::Trying) {
        followTeacher();
    }
    if (isUnderWay()) {
        offerWork();
        m_rememberTimer.start();
    }
}

void LessonSession::offerWork()
{
    if (!isUnderWay()) {
        return;
    }
    const Player& player = m_workspace.player();
    const Stepper& stepper = m_workspace.stepper();
    const auto witness = [&](const Goal& goal, Proof& proof) {
        if (goal.kind == Goal::Kind::Trace && algorithmFromId(goal.algorithm) == stepper.algorithm() &&
            stepper.isAtEnd()) {
            proof.steps = static_cast<int>(stepper.trace()->stepCount);
        } else if (goal.kind == Goal::Kind::Play && player.isActive() && !player.walker()) {
            const Timeline& run = *player.timeline();
            proof.steps = static_cast<int>(std::min<std::int64_t>(run.simulation().tick(), mostGoalTicks));
            proof.keys.assign(run.inputs().begin(), run.inputs().end());
        }
    };
    Scene work = sceneWithLab();
    work.settings.method = m_workspace.scene().settings.method;
    // To be dragged through the right place is not to find it.
    m_sheet.offer(work, witness, !m_workspace.document().isBusy());
}

void LessonSession::announce()
{
    m_workspace.setHidesVerdict(awaitsPrediction());
    if (isUnderWay()) {
        m_offerTimer.start();
    }
    emit changed();
}

Scene LessonSession::sceneToSave() const
{
    Scene scene = m_workspace.document().scene();
    if (isUnderWay()) {
        LessonAnswer answer = m_sheet.answer();
        answer.task = m_taskPath.isEmpty() ? answer.task : m_taskPath.toStdString();
        scene.settings.answer = std::move(answer);
        scene.settings.lab = sceneWithLab().settings.lab;
    }
    return scene;
}

void LessonSession::noteSaved(const QString& path)
{
    if (isUnderWay()) {
        remember();
        m_isAnswerFile = true;
    } else if (!lesson().steps.empty()) {
        m_taskPath = path;
        noteOwnLesson(path);
    }
    emit changed();
}

void LessonSession::setStudent(const QString& name)
{
    noteStudentName(name);
    m_sheet.setStudent(name.toStdString());
}

bool LessonSession::isRemembered() const
{
    const bool isAnothers = m_sheet.answer().student != studentName().toStdString();
    return m_mode == Mode::Taking && !m_taskPath.isEmpty() && !isAnothers && !isOwnLesson(m_taskPath);
}

bool LessonSession::remember()
{
    m_rememberTimer.stop();
    if (!isRemembered() || m_workspace.document().isBusy()) {
        return false;
    }
    const int met = m_sheet.isBehind() ? std::max(goalsMetIn(m_taskPath), m_sheet.metCount()) : m_sheet.metCount();
    // An older answer does not set the progress back.
    if (m_isAnswerFile && (m_sheet.isBehind() || met < goalsMetIn(m_taskPath))) {
        return false;
    }
    const bool holdsAll = rememberWork(m_taskPath, {sceneToSave(), m_edition}, met) && !m_isAnswerFile &&
                          isArrangementOf(m_workspace.document().scene(), task());
    if (holdsAll) {
        m_workspace.document().setModified(false);
        m_rememberTimer.stop();
    }
    return holdsAll;
}

} // namespace graze::app
