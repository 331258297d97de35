#include "words/trace_text.h"

#include "words/placeholders.h"
#include "words/sprite_names.h"
#include "words/wording.h"

#include <graze/experimental/match.h>

#include <QCoreApplication>

namespace graze::app {
namespace {

QString briefNumber(double value)
{
    // Less than this is what rounding leaves of 0.
    constexpr double noise = touchDepth / 10;
    const double size = std::abs(value);
    QString text =
        size > noise && size < 0.001 ? fixedNonZero(value) : fixed(value, size < 1 ? 3 : (size < 1000 ? 2 : 1));
    while (text.contains(u'.') && (text.endsWith(u'0') || text.endsWith(u'.'))) {
        text.chop(1);
    }
    return text;
}

QString numberList(std::initializer_list<double> values)
{
    QStringList texts;
    for (const double value : values) {
        texts << briefNumber(value);
    }
    return u'(' + texts.join(QStringLiteral(", ")) + u')';
}

} // namespace

QString traceWords(const char* english)
{
    return QCoreApplication::translate("Trace", english);
}

QString algorithmName(Algorithm algorithm)
{
    return traceWords(infoOf(algorithm).name);
}

Text familyName(AlgorithmInfo::Family family)
{
    switch (family) {
    case AlgorithmInfo::Family::Frames: return Text::tr("Classic Tests");
    case AlgorithmInfo::Family::Shapes: return Text::tr("Shapes", "a family of algorithms");
    case AlgorithmInfo::Family::Casts: return Text::tr("Rays and Sweeps");
    case AlgorithmInfo::Family::BroadPhase: return Text::tr("Broad Phase");
    case AlgorithmInfo::Family::Response: break;
    }
    return Text::tr("Response", "to a hit");
}

QString valueText(const TraceValue& value, const SceneSettings& settings)
{
    return match(
        value, [](double number) { return briefNumber(number); },
        [](std::int64_t count) { return QString::number(count); },
        [](bool truth) { return QString::fromLatin1(truth ? "true" : "false"); },
        [](Vec2 point) {
            return numberList({point.x, point.y});
        },
        [](Interval range) { return fixed(range.start) + QStringLiteral(" … ") + fixed(range.end); },
        [](const Box& box) {
            const auto tenths = [](double edge) { return std::round(edge * 10) / 10; };
            return numberList({tenths(box.left), tenths(box.top), tenths(box.right), tenths(box.bottom)});
        },
        [&](const std::string& name) { return shownName(settings, name); },
        [](const std::vector<Vec2>& points) {
            return Text::tr("%n point(s)", "of a shape", std::ssize(points)).now();
        });
}

QString sentenceText(const Sentence& sentence, const SceneSettings& settings)
{
    QStringList arguments;
    for (const TraceValue& argument : sentence.arguments) {
        arguments << valueText(argument, settings);
    }
    return withArguments(traceWords(sentence.text), arguments);
}

} // namespace graze::app
