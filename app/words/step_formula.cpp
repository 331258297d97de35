#include "words/explanation_text.h"
#include "words/wording.h"

#include <QStringList>

#include <algorithm>
#include <cstdint>
#include <numeric>

namespace graze::app {
namespace {

constexpr int maxFormulaDecimals = 17;

/// Both sides of a comparison, as they are shown.
struct Formula {
    QStringList left;
    QStringList right;

    /// The sign of left minus right for a reader who adds up the digits, without any rounding.
    [[nodiscard]] int sign() const
    {
        constexpr std::int64_t unit = 100'000'000'000'000'000;
        std::int64_t whole = 0;
        std::int64_t fraction = 0;
        const auto add = [&](const QStringList& terms, int side) {
            for (const QString& term : terms) {
                const QString digits = term.section('.', 1).leftJustified(maxFormulaDecimals, '0');
                whole += side * term.section('.', 0, 0).toLongLong();
                fraction += (term.startsWith('-') ? -side : side) * digits.toLongLong();
            }
        };
        add(left, 1);
        add(right, -1);
        whole += fraction / unit;
        const std::int64_t leading = whole != 0 ? whole : fraction % unit;
        return static_cast<int>(std::clamp<std::int64_t>(leading, -1, 1));
    }
};

double sumOf(const std::vector<double>& terms)
{
    return std::accumulate(terms.begin(), terms.end(), 0.0);
}

QStringList shownTerms(const std::vector<double>& terms, int decimals)
{
    QStringList shown;
    for (const double term : terms) {
        shown << fixed(term, term == touchDepth ? std::max(decimals, 6) : decimals);
    }
    return shown.isEmpty() ? QStringList{"0"} : shown;
}

QString sideText(const QStringList& terms)
{
    return terms.join(" + ").replace("+ -", "- ");
}

/// With the fewest decimals that bear out the verdict. Sides that truly differ are not shown as equal.
std::optional<Formula> agreeingFormula(const Step& step)
{
    using Kind = Step::Kind;
    const bool counts = step.kind == Kind::BoxEmpty || step.kind == Kind::BoxX || step.kind == Kind::BoxY ||
                        step.kind == Kind::SharedPixels;
    const int leastFailing = sumOf(step.left) - sumOf(step.right) > touchDepth ? 1 : 0;
    for (int decimals = counts ? 0 : 1; decimals <= maxFormulaDecimals; ++decimals) {
        Formula formula{shownTerms(step.left, decimals), shownTerms(step.right, decimals)};
        if (step.holds ? formula.sign() < 0 : formula.sign() >= leastFailing) {
            return formula;
        }
    }
    return std::nullopt;
}

/// Where the method's own rounding of a sum decided, no number of digits helps. The sums are then shown as the
/// method had them: in doubles or, for the classic tests, in floats.
Formula formulaOfSums(const Step& step)
{
    Step sums = step;
    sums.left = {sumOf(step.left)};
    for (const double right : {sumOf(step.right), static_cast<double>(static_cast<float>(sumOf(step.right)))}) {
        sums.right = {right};
        if (const auto formula = agreeingFormula(sums)) {
            return *formula;
        }
    }
    return {{QString::number(sumOf(step.left), 'g', 17)}, {QString::number(sumOf(step.right), 'g', 17)}};
}

} // namespace

QString stepFormula(const Step& step)
{
    if (step.kind == Step::Kind::SpanSameX) {
        return fixed(sumOf(step.left)) + " = " + fixed(sumOf(step.right));
    }
    // The depth of a touch is worth its digits only beside a depth that comes near it.
    if (step.kind == Step::Kind::Depth && sumOf(step.right) >= 0.1) {
        return fixed(0) + " < " + fixed(sumOf(step.right));
    }
    const std::optional<Formula> agreeing = agreeingFormula(step);
    const Formula formula = agreeing ? *agreeing : formulaOfSums(step);
    return sideText(formula.left) + (step.holds ? " < " : " ≥ ") + sideText(formula.right);
}

} // namespace graze::app
