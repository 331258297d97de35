#include "exports/starters/starter.h"

#include "words/judge_text.h"

namespace graze::app {
namespace {

using Kind = judge::Figure::Kind;

QString textOf(std::string_view code)
{
    return QString::fromUtf8(code.data(), std::ssize(code));
}

const StarterFigure& spellingOf(const StarterLanguage& language, Kind kind)
{
    switch (kind) {
    case Kind::Point: return language.point;
    case Kind::Rect: return language.rect;
    case Kind::Circle: return language.circle;
    case Kind::Polygon: break;
    }
    return language.polygon;
}

Text meaningOf(Kind kind)
{
    switch (kind) {
    case Kind::Point: return Text::tr("A point has x and y.");
    case Kind::Rect: return Text::tr("A rectangle has x and y, its top-left corner, and width and height.");
    case Kind::Circle: return Text::tr("A circle has x and y, its center, and radius.");
    case Kind::Polygon: break;
    }
    return Text::tr("A polygon is a list of points, which run clockwise or counterclockwise.");
}

Text taskOf(judge::Exercise exercise)
{
    if (exercise == judge::Exercise::PointPolygon) {
        return Text::tr("Is the point a inside the polygon b? The polygon may be concave.");
    }
    return exercise == judge::Exercise::PolygonPolygon ? Text::tr("Do a and b overlap? Both are convex.")
                                                       : Text::tr("Do a and b overlap?");
}

/// Each once, and after those that it builds on.
std::vector<Kind> kindsIn(const judge::ExerciseInfo& info)
{
    if (info.b == Kind::Polygon) {
        return {Kind::Point, Kind::Polygon};
    }
    return info.a == info.b ? std::vector{info.a} : std::vector{info.a, info.b};
}

} // namespace

QString starterName(judge::Exercise exercise)
{
    return textOf(judge::infoOf(exercise).id).replace(u'-', u'_');
}

QByteArray starterCode(const StarterLanguage& language, judge::Exercise exercise)
{
    const judge::ExerciseInfo& info = judge::infoOf(exercise);
    QString types;
    QString readers;
    QStringList task{taskOf(exercise)};
    for (const Kind kind : kindsIn(info)) {
        const StarterFigure& spelling = spellingOf(language, kind);
        types += spelling.type.empty() ? QString() : textOf(spelling.type) + "\n\n";
        readers += textOf(spelling.reader) + "\n\n";
        task << meaningOf(kind);
    }
    task << Text::tr(
        "x grows to the right and y downward. Coordinates may be negative, and numbers may have fractions.");
    const QStringList about{
        Text::tr("%1, for Test My Code in Graze.").arg(exerciseName(exercise)),
        Text::tr("Each line of input is a case: %1").arg(textOf(info.line)),
        Text::tr("Only answers may go to standard output. Print your own notes to standard error.")};
    const QStringList rest{Text::tr("The rest reads the cases and prints the answers. It needs no change.")};
    const StarterFigure& a = spellingOf(language, info.a);
    const StarterFigure& b = spellingOf(language, info.b);

    QString code = textOf(language.frame);
    code.replace(QLatin1String("@types"), types).replace(QLatin1String("@readers"), readers);
    const auto comment = [&](const char* mark, const QStringList& lines) {
        const QString before = code.left(code.indexOf(QLatin1String(mark))).section(u'\n', -1);
        const QString start = QLatin1String(language.comment) + u' ';
        code.replace(QLatin1String(mark), start + lines.join(u'\n' + before + start));
    };
    comment("@about", about);
    comment("@task", task);
    comment("@fill", {Text::tr("Write your test here.")});
    comment("@rest", rest);
    code.replace(QLatin1String("@parameters"), textOf(a.parameter).arg("a") + ", " + textOf(b.parameter).arg("b"));
    return code.replace(QLatin1String("@readA"), textOf(a.read))
        .replace(QLatin1String("@readB"), textOf(b.read))
        .toUtf8();
}

} // namespace graze::app
