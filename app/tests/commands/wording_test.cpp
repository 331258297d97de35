#include "words/audit_report.h"
#include "words/explanation_text.h"
#include "words/language.h"
#include "words/wording.h"

#include <gtest/gtest.h>

#include <random>

namespace graze::app {
namespace {

std::string formulaText(Step::Kind kind, std::vector<double> left, std::vector<double> right, bool holds)
{
    return stepFormula({kind, std::move(left), std::move(right), holds}).toStdString();
}

/// Adds up one side as a reader would, in units of its last digit.
long double readSide(QString side)
{
    long double sum = 0;
    for (QString term : side.replace(" - ", " + -").split(" + ")) {
        sum += std::stold(term.remove('.').toStdString());
    }
    return sum;
}

TEST(Formulas, HaveNoMoreDigitsThanTheyNeed)
{
    using Kind = Step::Kind;
    EXPECT_EQ(formulaText(Kind::Radii, {86}, {64, 30}, true), "86.0 < 64.0 + 30.0");
    EXPECT_EQ(formulaText(Kind::Radii, {93.9996}, {64, 30}, true), "93.9996 < 64.0000 + 30.0000");
    EXPECT_EQ(formulaText(Kind::Radii, {94.02}, {64, 30}, false), "94.02 ≥ 64.00 + 30.00");
    EXPECT_EQ(formulaText(Kind::Radii, {94}, {64, 30}, false), "94.0 ≥ 64.0 + 30.0");
    EXPECT_EQ(formulaText(Kind::SpanReach, {-0.25}, {-5.5, 8}, true), "-0.3 < -5.5 + 8.0");
    EXPECT_EQ(formulaText(Kind::SpanSameX, {3}, {3}, true), "3.0 = 3.0");
    EXPECT_EQ(formulaText(Kind::BoxX, {7}, {10}, true), "7 < 10");
    EXPECT_EQ(formulaText(Kind::Depth, {touchDepth}, {2.5}, true), "0.0 < 2.5");
    EXPECT_EQ(formulaText(Kind::Depth, {touchDepth}, {0.0025}, true).find("0.000001 < 0.00"), 0U);
}

TEST(Formulas, NeverContradictTheirVerdict)
{
    std::mt19937 random(1);
    const auto uniform = [&random](double low, double high) {
        return std::uniform_real_distribution(low, high)(random);
    };
    for (int i = 0; i < 3000; ++i) {
        const double a = uniform(-1, 1) * std::pow(10, uniform(0, 7));
        const double b = uniform(0.1, 100);
        const bool inFloats = i % 2 == 0;
        const double sum = inFloats ? static_cast<float>(a + b) : a + b;
        const double left = sum + (i % 5 == 0 ? 0 : uniform(-1, 1) * std::pow(10, uniform(-14, 0)));
        const QString formula = stepFormula({Step::Kind::SpanReach, {left}, {a, b}, left < sum});
        const QStringList sides = formula.split(left < sum ? " < " : " ≥ ");
        ASSERT_EQ(sides.size(), 2) << formula.toStdString();
        ASSERT_EQ(readSide(sides[0]) < readSide(sides[1]), left < sum) << formula.toStdString();
    }
}

TEST(Wording, NumbersAndRatesDoNotMislead)
{
    EXPECT_EQ(fixed(-0.04).toStdString(), "0.0");
    EXPECT_EQ(fixedNonZero(-0.0004).toStdString(), "-0.0004");
    const Audit nearlyRight{.trueHits = 99'999, .falseHits = 1};
    EXPECT_EQ(cellFigure(nearlyRight, Audit::Cell::FalseHit).toStdString(), "1 (0.001% of the method's hits)");
    EXPECT_EQ(auditSentence({.misses = 4}).toStdString(), "The pixels hit, but the method never does.");
}

TEST(Wording, ArgumentsAreFilledInOnce)
{
    const Problem problem{{"test", "%2 and %1, 5%"}, {"%2", "%1"}, {.file = "%1.graze", .line = 6, .sprite = "%2"}};
    EXPECT_EQ(problemText(problem).toStdString(), "%1.graze, line 6, sprite “%2”: %1 and %2, 5%");
}

TEST(Language, SwitchesAndPicksTheNearestText)
{
    EXPECT_EQ(languageFor("zh_SG.UTF-8").toStdString(), "zh_CN");
    EXPECT_EQ(languageFor("zh-Hans-HK").toStdString(), "zh_CN");
    EXPECT_EQ(languageFor("zh-Hant").toStdString(), "zh_TW");
    EXPECT_EQ(languageFor("de_DE").toStdString(), "");

    setLanguage("zh_TW");
    EXPECT_EQ(methodName(Method::Box).toStdString(), "包圍盒（AABB）");
    EXPECT_EQ(inCurrentLanguage({{"en", "one"}, {"zh_CN", "一"}, {"zh_TW", ""}}).toStdString(), "一");
    EXPECT_EQ(inCurrentLanguage({{"de", "eins"}, {"en", "one"}}).toStdString(), "one");
    setLanguage("en");
    EXPECT_EQ(methodName(Method::Box).toStdString(), "Bounding box");
    EXPECT_EQ(inCurrentLanguage({{"zh_CN", "一"}}).toStdString(), "一");
}

} // namespace
} // namespace graze::app
