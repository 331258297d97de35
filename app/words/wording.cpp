#include "words/wording.h"

#include "words/placeholders.h"

#include <QCoreApplication>
#include <QDir>
#include <QStringList>

namespace graze::app {
namespace {

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

QString placeText(const Place& place)
{
    QStringList parts;
    const auto add = [&parts](const QString& pattern, const std::string& value) {
        if (!value.empty()) {
            parts << pattern.arg(QString::fromStdString(value));
        }
    };
    if (!place.file.empty()) {
        parts << QDir::toNativeSeparators(QString::fromStdString(place.file));
    }
    add(Wording::tr("line %1"), place.line > 0 ? std::to_string(place.line) : "");
    add(Wording::tr("sprite “%1”"), place.sprite);
    add(Wording::tr("asset “%1”"), place.asset);
    add(Wording::tr("key “%1”"), place.key);
    return parts.join(Wording::tr(", ", "between the parts of a list"));
}

} // namespace

QString problemText(const Problem& problem)
{
    const QString translated = QCoreApplication::translate("Problem", problem.cause.text);
    const bool isEnglish = translated == QString::fromUtf8(problem.cause.text);
    QStringList arguments;
    for (const std::string& argument : problem.arguments) {
        arguments << QString::fromStdString(argument);
    }
    const QString cause =
        withArguments(isEnglish ? QString::fromUtf8(englishSentence(problem)) : translated, arguments);
    const QString place = placeText(problem.place);
    return place.isEmpty() ? cause : Wording::tr("%1: %2").arg(place, cause);
}

QString formatName(const Format& format)
{
    return QCoreApplication::translate("Format", format.name);
}

QString formatNote(const Format& format)
{
    return QCoreApplication::translate("Format", format.note);
}

QStringList extensionsOf(const Format& format)
{
    QStringList extensions;
    for (const std::string_view extension : format.extensions) {
        extensions << QString::fromUtf8(extension);
    }
    return extensions;
}

QString methodName(Method method)
{
    return QCoreApplication::translate("Method", infoOf(method).name);
}

QString shortMethodName(Method method)
{
    return QCoreApplication::translate("Method", infoOf(method).shortName);
}

QString relationName(Relation relation)
{
    switch (relation) {
    case Relation::Apart: return Wording::tr("Apart");
    case Relation::Touching: return Wording::tr("Touching");
    case Relation::Overlapping: return Wording::tr("Overlapping");
    }
    return {};
}

QString fixed(double value, int decimals)
{
    const QString text = QString::number(value, 'f', decimals);
    return text.startsWith('-') && text.toDouble() == 0 ? text.mid(1) : text;
}

QString fixedNonZero(double value)
{
    constexpr int maxDecimals = 15;
    for (int decimals = 1; decimals <= maxDecimals; ++decimals) {
        if (QString text = fixed(value, decimals); value == 0 || text.toDouble() != 0) {
            return text;
        }
    }
    return QString::number(value, 'e', 0);
}

} // namespace graze::app
