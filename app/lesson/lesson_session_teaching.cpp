#include "document/sprite_edits.h"
#include "io/locations.h"
#include "lesson/lesson_edits.h"
#include "lesson/lesson_session.h"

namespace graze::app {

Scene LessonSession::sceneToEdit() const
{
    const Scene& work = m_workspace.document().scene();
    return !isUnderWay() || isArrangementOf(work, task()) ? task() : arrangedLike(work, task());
}

void LessonSession::edit()
{
    if (!isUnderWay()) {
        return;
    }
    Document& document = m_workspace.document();
    remember();
    const bool losesNothing = isArrangementOf(document.scene(), task());
    const bool isModified = !losesNothing || m_isAnswerFile || (m_mode == Mode::Trying && m_wasModified);
    const Scene edited = sceneToEdit();
    m_mode = Mode::Editing;
    m_isAnswerFile = false;
    show(edited, Text::tr("Edit Lesson"));
    document.setModified(isModified);
    announce();
}

void LessonSession::tryOut()
{
    if (isUnderWay() || lesson().steps.empty()) {
        return;
    }
    m_workspace.document().interrupt();
    m_wasModified = m_workspace.document().isModified();
    beginSheet(task(), {.step = step()});
    m_mode = Mode::Trying;
    announce();
    show(sceneAt(step()), Text::tr("Try Lesson"));
}

void LessonSession::followTeacher()
{
    const Scene& work = m_workspace.document().scene();
    Scene changed = namedLike(task(), work);
    changed.settings.lesson = work.settings.lesson;
    if (changed != task()) {
        beginSheet(std::move(changed), {.step = step()});
        m_wasModified = true;
        m_mode = work.settings.lesson->steps.empty() ? Mode::Editing : m_mode;
        announce();
    }
}

void LessonSession::startStepLikeThis()
{
    Scene now = sceneWithLab();
    LabSettings& lab = now.settings.lab;
    const std::optional<Pair> pinned = m_workspace.pinned();
    lab.pair =
        pinned ? std::vector{now.sprites[pinned->a].name, now.sprites[pinned->b].name} : std::vector<std::string>();
    lab.algorithm = m_workspace.showsLab() ? lab.algorithm : std::string();
    const Scene before = step() > 0 ? sceneAt(step() - 1) : task();
    Lesson changed = lesson();
    SceneSetup& start = changed.steps.at(step()).start;
    start = setupBetween(before, now);
    if (lab != before.settings.lab) {
        start.lab = lab;
    }
    editSettings(m_workspace.document(), Text::tr("Change Lesson"),
                 [&](SceneSettings& settings) { settings.lesson = changed; });
    m_workspace.say(Text::tr("Step %1 now starts like this.").arg(step() + 1));
}

bool LessonSession::canDropLesson() const
{
    return m_mode == Mode::Taking && (m_isAnswerFile || isWithin(m_taskPath, examplesFolder()));
}

void LessonSession::dropLesson()
{
    remember();
    m_mode = Mode::Editing;
    m_isAnswerFile = false;
    editSettings(m_workspace.document(), Text::tr("Keep Only the Scene"), [](SceneSettings& settings) {
        settings.title.clear();
        settings.note.clear();
        settings.lab = {};
        settings.lesson = {};
        settings.answer = {};
    });
    showPinned();
    announce();
}

} // namespace graze::app
