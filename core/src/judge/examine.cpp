#include "judge/figures.h"
#include "judge/mistakes.h"
#include "judge/shrink.h"
#include "judge/wrong_functions.h"

#include <algorithm>

namespace graze::judge {
namespace {

bool isTouch(const Case& subject)
{
    return relationOf(subject) == Relation::Touching;
}

/// The learner's function, and all that it has answered.
class Examinee {
public:
    Examinee(const Answerer& answer, TouchRule rule) : m_answer(answer), m_rule(rule) {}

    /// Runs it once, and gives the cases that it got wrong.
    Result<std::vector<Case>> failuresAmong(std::vector<Case> cases)
    {
        return ask(m_answer, cases).map([&](const std::vector<bool>& answers) {
            std::vector<Case> failures;
            for (std::size_t i = 0; i < cases.size(); ++i) {
                if (rightAnswer(cases[i], m_rule) == !answers[i]) {
                    failures.push_back(cases[i]);
                }
                m_answered.emplace_back(std::move(cases[i]), answers[i]);
            }
            return failures;
        });
    }

    [[nodiscard]] bool answersLike(const WrongFunction& function) const
    {
        return std::ranges::none_of(m_answered,
                                    [&](const auto& each) { return function.answer(each.first) == !each.second; });
    }

    [[nodiscard]] bool failsOnlyTouches() const
    {
        return std::ranges::none_of(
            m_answered, [](const auto& each) { return rightAnswer(each.first, TouchRule::Either) == !each.second; });
    }

    [[nodiscard]] TouchRule touchRule() const
    {
        const auto everSaid = [this](bool hit) {
            return std::ranges::any_of(m_answered,
                                       [=](const auto& each) { return each.second == hit && isTouch(each.first); });
        };
        return !everSaid(false) ? TouchRule::Hit : !everSaid(true) ? TouchRule::Miss : TouchRule::Either;
    }

private:
    const Answerer& m_answer;
    TouchRule m_rule;
    std::vector<std::pair<Case, bool>> m_answered;
};

const Mistake& touchMistake(TouchRule followed)
{
    switch (followed) {
    case TouchRule::Hit: return mistakes::touchHits;
    case TouchRule::Miss: return mistakes::touchMisses;
    case TouchRule::Either: break;
    }
    return mistakes::touchUneven;
}

std::vector<Case> failuresOf(const WrongFunction& function, std::vector<Case> cases)
{
    std::erase_if(cases, [&](const Case& subject) { return !function.fails(subject); });
    return cases;
}

/// Null if none explains the failures.
const WrongFunction* lookAlike(const Examinee& examinee, const WrongFunctions& known, const std::vector<Case>& failures)
{
    const auto found = std::ranges::find_if(known.all(), [&](const WrongFunction& function) {
        return examinee.answersLike(function) && !failuresOf(function, failures).empty();
    });
    return found != known.all().end() ? &*found : nullptr;
}

Result<Counterexample> smallFailure(Examinee& examinee, std::vector<Case> failures, const WrongFunction* standIn,
                                    TouchRule rule)
{
    constexpr int freeRounds = 12;
    constexpr int runs = 5;
    const auto confirmed = [&](const Case& subject) {
        return examinee.failuresAmong({subject}).map([&](const std::vector<Case>& again) {
            return Counterexample{subject, *rightAnswer(subject, rule), !again.empty()};
        });
    };
    if (standIn != nullptr) {
        const auto sieve = [&](std::vector<Case> cases) { return failuresOf(*standIn, std::move(cases)); };
        Result<Counterexample> found = shrink(sieve(failures), freeRounds, sieve).and_then(confirmed);
        // The simplest cases with fractions hang on the choice of < or <=, which only the program itself can tell.
        if (!found || (found->repeats && !hasFractions(found->subject))) {
            return found;
        }
        if (found->repeats) {
            failures.push_back(found->subject);
        }
    }
    const auto sieve = [&](std::vector<Case> cases) { return examinee.failuresAmong(std::move(cases)); };
    return shrink(std::move(failures), runs, sieve).and_then(confirmed);
}

} // namespace

Result<Report> examine(const Options& options, const Answerer& answer)
{
    Examinee examinee(answer, options.touching);
    const std::vector<Case> cases = casesFor(options.exercise, options.seed);
    const Result<std::vector<Case>> failures = examinee.failuresAmong(cases);
    if (!failures) {
        return tl::unexpected(failures.error());
    }
    Report report{.passed = static_cast<int>(cases.size() - failures->size()), .touches = examinee.touchRule()};
    for (const Case& failure : *failures) {
        ++(*rightAnswer(failure, options.touching) ? report.misses : report.falseHits);
    }
    if (failures->empty()) {
        return report;
    }
    const WrongFunctions known(options.exercise);
    return smallFailure(examinee, *failures, lookAlike(examinee, known, *failures), options.touching)
        .map([&](const Counterexample& found) {
            report.counterexample = found;
            // By now there are more answers to go by.
            if (const WrongFunction* function = lookAlike(examinee, known, *failures); found.repeats && function) {
                report.mistake = function->mistake;
            } else if (found.repeats && examinee.failsOnlyTouches()) {
                report.mistake = &touchMistake(examinee.touchRule());
            }
            return report;
        });
}

} // namespace graze::judge
