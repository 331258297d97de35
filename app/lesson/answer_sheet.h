#pragma once

#include "document/latest_task.h"

#include <graze/experimental/goals.h>

#include <functional>
#include <map>
#include <memory>

namespace graze::app {

struct GoalState {
    enum class Result { Open, Met, Wrong };
    Result result = Result::Open;
    std::optional<double> reply;
    GoalCheck check;                      ///< Of the proof, or else of the scene as it was last offered.
    std::optional<Problem> problem;       ///< Why the goal cannot be judged.
    std::optional<std::string> uncounted; ///< See `uncountedChange`.
};

/// A student's proofs for one task. They are judged on another thread, just as `graze mark` judges them.
class AnswerSheet final : public QObject {
    Q_OBJECT

public:
    /// Adds what the scene does not hold, such as the ticks that were played.
    using Witness = std::function<void(const Goal&, Proof&)>;

    void reset(Scene task, LessonAnswer answer);

    [[nodiscard]] const Scene& task() const { return *m_task; }
    [[nodiscard]] const Lesson& lesson() const { return *m_task->settings.lesson; }
    [[nodiscard]] const LessonAnswer& answer() const { return m_answer; }
    void setStep(int step) { m_answer.step = step; }
    void setStudent(std::string name) { m_answer.student = std::move(name); }

    [[nodiscard]] GoalState stateOf(std::size_t step, std::size_t goal) const;
    [[nodiscard]] int metCount() const;
    /// Some proofs have not been judged yet.
    [[nodiscard]] bool isBehind() const;

    /// Holds the student's scene against the open goals of the present step. Only one that `counts` can meet them.
    void offer(const Scene& work, const Witness& witness, bool counts);
    /// To a question of the present step. Where the first reply stands, later ones do nothing.
    void reply(std::size_t goal, double value);

signals:
    void judged();
    /// The answer gained a proof, or one was replaced.
    void proved();

private:
    struct Case {
        std::size_t step = 0;
        Goal goal;
        Proof proof;
        bool isKept = false; ///< The proof is one of the answer's. Otherwise its scene is still to be observed.
        GoalState state;
    };
    struct Offer {
        Scene work;
        std::vector<Case> cases;
        bool counts = false;
    };

    [[nodiscard]] const Proof* proofOf(const std::string& id) const;
    void judgeNext();
    [[nodiscard]] static Result<Offer> judgeAll(const Scene& task, Offer offer, const Job& job);
    void take(Offer offer);

    std::shared_ptr<const Scene> m_task = std::make_shared<const Scene>();
    LessonAnswer m_answer;
    std::map<std::string, GoalState> m_ofProofs; ///< By the goal's id, like the next.
    std::map<std::string, GoalState> m_ofScene;
    std::optional<Offer> m_waiting;
    LatestTask m_judging;
};

[[nodiscard]] int goalCount(const Lesson& lesson);

} // namespace graze::app
