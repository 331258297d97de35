#include "words/judge_text.h"

#include <graze/experimental/cause.h>

#include <QCoreApplication>

namespace graze::app {
namespace {

QString pointText(Vec2 point)
{
    // Adding 0 turns -0 into 0.
    return QString::fromStdString('(' + numberText(point.x + 0) + ", " + numberText(point.y + 0) + ')');
}

QString figureText(const char* name, const judge::Figure& figure)
{
    QStringList points;
    for (const Vec2 point : figure.points) {
        points << pointText(point);
    }
    const auto filled = [&](const Text& sentence) {
        Text text = sentence.arg(QString::fromLatin1(name)).arg(points.join(u' '));
        for (const double size : figure.sizes) {
            text = text.arg(numberText(size));
        }
        return text.now();
    };
    switch (figure.kind) {
    case judge::Figure::Kind::Point: return filled(Text::tr("%1: point at %2"));
    case judge::Figure::Kind::Rect: return filled(Text::tr("%1: rectangle at %2, %3 × %4"));
    case judge::Figure::Kind::Circle: return filled(Text::tr("%1: circle at %2, radius %3"));
    case judge::Figure::Kind::Polygon: break;
    }
    return filled(Text::tr("%1: polygon %2"));
}

Text touchHabit(judge::TouchRule rule)
{
    switch (rule) {
    case judge::TouchRule::Hit: return Text::tr("Your function counts a mere touch as a hit.");
    case judge::TouchRule::Miss: return Text::tr("Your function counts a mere touch as no hit.");
    case judge::TouchRule::Either: break;
    }
    return Text::tr("Your function counts some touches as hits and others not, which is allowed here.");
}

} // namespace

Text exerciseName(judge::Exercise exercise)
{
    switch (exercise) {
    case judge::Exercise::RectRect: return Text::tr("Two rectangles");
    case judge::Exercise::CircleCircle: return Text::tr("Two circles");
    case judge::Exercise::CircleRect: return Text::tr("Circle and rectangle");
    case judge::Exercise::PolygonPolygon: return Text::tr("Two convex polygons");
    case judge::Exercise::PointPolygon: break;
    }
    return Text::tr("Point in polygon");
}

Text answerName(bool hit)
{
    return hit ? Text::tr("hit", "a function's answer") : Text::tr("no hit", "a function's answer");
}

QString scoreText(const judge::Report& report)
{
    if (report.failed() == 0) {
        return Text::tr("All %1 cases passed.").arg(report.passed);
    }
    return Text::tr("%1 of %2 cases failed.").arg(report.failed()).arg(report.passed + report.failed()).now() + u'\n' +
           Text::tr("False hits: %1. Misses: %2.").arg(report.falseHits).arg(report.misses).now();
}

QString adviceText(const judge::Report& report)
{
    if (!report.counterexample) {
        return touchHabit(report.touches);
    }
    if (!report.counterexample->repeats) {
        return Text::tr(
            "Given this case alone, your function got it right. Look for a variable that is not set anew for each case.");
    }
    if (report.mistake == nullptr) {
        return Text::tr("No known mistake gives the same answers. Follow your function through this case by hand.");
    }
    return Text::tr("Likely mistake: %1").arg(QCoreApplication::translate("Judge", report.mistake->advice));
}

QStringList figureLines(const judge::Case& subject)
{
    return {figureText(firstFigure, subject.a), figureText(secondFigure, subject.b)};
}

QString answerText(const judge::Case& subject, bool answer, judge::TouchRule rule)
{
    const std::optional<bool> truth = judge::rightAnswer(subject, rule);
    if (!truth) {
        return Text::tr("Yours says %1. They only touch, so either answer is right.").arg(answerName(answer));
    }
    const Text sentence = judge::relationOf(subject) == Relation::Touching
                              ? Text::tr("Yours says %1. They only touch, which counts as %2.")
                              : Text::tr("Yours says %1. The truth is %2.");
    return sentence.arg(answerName(answer)).arg(answerName(*truth));
}

} // namespace graze::app
