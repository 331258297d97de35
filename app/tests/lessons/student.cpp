#include "student.h"

namespace graze::app {

Student::Student(const std::string& file) : m_task(Example(file).scene)
{
    work = startOf(m_task, 0).value();
    comeToGoal();
}

// NOLINTNEXTLINE(bugprone-exception-escape): an exception fails the test, as it should.
Student::~Student()
{
    EXPECT_EQ(m_step, m_task.settings.lesson->steps.size()) << "goals are left";
    work.settings.answer = m_answer;
    const Scene handedIn = parseScene(sceneText(work, ""), "").value().scene;
    const std::vector<GoalMark> marks = markAnswer(m_task, handedIn).value();
    for (const GoalMark& mark : marks) {
        EXPECT_TRUE(mark.check.met && mark.basis == GoalMark::Basis::Proof) << "the mark of " << mark.id;
    }
}

const Goal& Student::goal() const
{
    return m_task.settings.lesson->steps.at(m_step).goals.at(m_goal);
}

std::string Student::id() const
{
    return goalId(*m_task.settings.lesson, m_step, m_goal);
}

GoalCheck Student::check(Proof& proof) const
{
    const Scene start = startOf(m_task, m_step).value();
    proof.goal = id();
    proof.scene = observe(work, start, goal());
    const Result<GoalCheck> checked = checkGoal(start, goal(), proof);
    EXPECT_TRUE(checked) << id() << ": " << describe(checked.error());
    return checked.value_or(GoalCheck());
}

void Student::comeToGoal()
{
    const std::vector<LessonStep>& all = m_task.settings.lesson->steps;
    while (m_step < all.size() && m_goal == all[m_step].goals.size()) {
        m_goal = 0;
        if (++m_step < all.size()) {
            work = enteringStep(m_task, m_step, work).value();
        }
    }
    if (m_step < all.size()) {
        fails();
    }
}

void Student::prove(Proof proof)
{
    const GoalCheck checked = check(proof);
    EXPECT_TRUE(checked.met) << id() << " is not met, at " << checked.value.value_or(0);
    EXPECT_EQ(uncountedChange(work, startOf(m_task, m_step).value(), goal()), std::nullopt) << id();
    m_answer.proofs.push_back(std::move(proof));
    ++m_goal;
    comeToGoal();
}

void Student::meets()
{
    prove({});
}

void Student::fails()
{
    failsToPlay(0);
}

void Student::failsToPlay(int ticks)
{
    Proof proof{.steps = ticks, .keys = {{.method = work.settings.method}}};
    EXPECT_FALSE(check(proof).met) << id() << " is met too soon";
}

void Student::replies(double value)
{
    Proof wrong{.reply = takesOneReply(goal()) ? (value == 0 ? 1 : 0) : 2 * value + 3};
    EXPECT_FALSE(check(wrong).met) << id() << " takes a wrong reply";
    prove({.reply = value});
}

void Student::plays(int ticks, const std::vector<std::pair<int, Keys>>& keys)
{
    Proof proof{.steps = ticks, .keys = {{.method = work.settings.method}}};
    for (const auto& [first, held] : keys) {
        proof.keys.resize(first == 1 ? 0 : proof.keys.size());
        proof.keys.push_back({first, held, work.settings.method});
    }
    prove(std::move(proof));
}

void Student::steps()
{
    Proof proof;
    const int count = static_cast<int>(check(proof).value.value_or(0));
    failsToPlay(count - 1);
    prove({.steps = count});
}

} // namespace graze::app
