#include "lesson/answer_sheet.h"

#include <algorithm>

namespace graze::app {

int goalCount(const Lesson& lesson)
{
    std::size_t count = 0;
    for (const LessonStep& step : lesson.steps) {
        count += step.goals.size();
    }
    return static_cast<int>(count);
}

void AnswerSheet::reset(Scene task, LessonAnswer answer)
{
    m_judging.cancel();
    m_waiting.reset();
    m_ofProofs.clear();
    m_ofScene.clear();
    m_task = std::make_shared<const Scene>(std::move(task));
    m_answer = std::move(answer);
    m_answer.step = std::max(std::min(m_answer.step, static_cast<int>(lesson().steps.size()) - 1), 0);
    judgeNext();
}

const Proof* AnswerSheet::proofOf(const std::string& id) const
{
    const auto proof = std::ranges::find(m_answer.proofs, id, &Proof::goal);
    return proof == m_answer.proofs.end() ? nullptr : &*proof;
}

GoalState AnswerSheet::stateOf(std::size_t step, std::size_t goal) const
{
    const std::string id = goalId(lesson(), step, goal);
    const Proof* proof = proofOf(id);
    const std::map<std::string, GoalState>& states = proof != nullptr ? m_ofProofs : m_ofScene;
    GoalState state = states.contains(id) ? states.at(id) : GoalState();
    state.reply = proof != nullptr ? proof->reply : std::nullopt;
    return state;
}

int AnswerSheet::metCount() const
{
    const auto isMet = [](const auto& entry) { return entry.second.result == GoalState::Result::Met; };
    return static_cast<int>(std::ranges::count_if(m_ofProofs, isMet));
}

bool AnswerSheet::isBehind() const
{
    return m_judging.isRunning() && std::ranges::any_of(m_answer.proofs, [this](const Proof& proof) {
               return !m_ofProofs.contains(proof.goal);
           });
}

void AnswerSheet::offer(const Scene& work, const Witness& witness, bool counts)
{
    const auto step = static_cast<std::size_t>(m_answer.step);
    if (step >= lesson().steps.size() || (m_waiting && m_waiting->counts && !counts)) {
        return;
    }
    std::vector<Case> cases;
    for (std::size_t i = 0; i < lesson().steps[step].goals.size(); ++i) {
        if (std::string id = goalId(lesson(), step, i); proofOf(id) == nullptr) {
            Case& open = cases.emplace_back(Case{step, lesson().steps[step].goals[i], {.goal = std::move(id)}});
            witness(open.goal, open.proof);
        }
    }
    if (!cases.empty()) {
        m_waiting = Offer{work, std::move(cases), counts};
        judgeNext();
    }
}

void AnswerSheet::reply(std::size_t goal, double value)
{
    const std::string id = goalId(lesson(), m_answer.step, goal);
    if (proofOf(id) != nullptr && takesOneReply(lesson().steps[m_answer.step].goals[goal])) {
        return;
    }
    std::erase_if(m_answer.proofs, [&](const Proof& proof) { return proof.goal == id; });
    m_answer.proofs.push_back({.goal = id, .reply = value});
    m_ofProofs.erase(id);
    judgeNext();
    emit proved();
}

void AnswerSheet::judgeNext()
{
    if (m_judging.isRunning()) {
        return;
    }
    Offer offer = std::exchange(m_waiting, {}).value_or(Offer());
    for (std::size_t step = 0; step < lesson().steps.size(); ++step) {
        for (std::size_t i = 0; i < lesson().steps[step].goals.size(); ++i) {
            const Proof* proof = proofOf(goalId(lesson(), step, i));
            if (proof != nullptr && !m_ofProofs.contains(proof->goal)) {
                offer.cases.push_back({step, lesson().steps[step].goals[i], *proof, true});
            }
        }
    }
    if (offer.cases.empty()) {
        return;
    }
    m_judging.start([task = m_task, offer = std::move(offer)](const Job& job) { return judgeAll(*task, offer, job); },
                    [this](Result<Offer> done) {
                        if (done) {
                            take(std::move(*done));
                        }
                    });
}

Result<AnswerSheet::Offer> AnswerSheet::judgeAll(const Scene& task, Offer offer, const Job& job)
{
    for (Case& one : offer.cases) {
        const Result<GoalCheck> check = startOf(task, one.step).and_then([&](const Scene& start) {
            if (!one.isKept) {
                one.proof.scene = observe(offer.work, start, one.goal);
                one.state.uncounted = uncountedChange(offer.work, start, one.goal);
            }
            return checkGoal(start, one.goal, one.proof, job);
        });
        stopIfCancelled(job);
        one.state.check = check.value_or(GoalCheck());
        one.state.problem = check ? std::nullopt : std::optional(check.error());
    }
    return offer;
}

void AnswerSheet::take(Offer offer)
{
    bool gained = false;
    for (Case& one : offer.cases) {
        const std::string id = one.proof.goal;
        const bool met = one.state.check.met;
        if (one.isKept) {
            if (!met && !isQuestion(one.goal)) {
                // The lesson has changed since, so the goal is open again.
                std::erase_if(m_answer.proofs, [&](const Proof& proof) { return proof.goal == id; });
            } else if (const Proof* now = proofOf(id); now != nullptr && *now == one.proof) {
                one.state.result = met ? GoalState::Result::Met : GoalState::Result::Wrong;
                m_ofProofs[id] = std::move(one.state);
            }
        } else if (met && offer.counts && proofOf(id) == nullptr) {
            if (one.goal.kind == Goal::Kind::Play) {
                one.proof.steps = one.state.check.ticks;
                std::erase_if(one.proof.keys, [&](const PlayInput& input) { return input.first > one.proof.steps; });
            }
            m_answer.proofs.push_back(std::move(one.proof));
            m_ofProofs[id] = {.result = GoalState::Result::Met, .check = one.state.check};
            gained = true;
        } else {
            m_ofScene[id] = std::move(one.state);
        }
    }
    judgeNext();
    if (gained) {
        emit proved();
    }
    emit judged();
}

} // namespace graze::app
