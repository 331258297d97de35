#include "cli/arguments.h"

#include <graze/experimental/paths.h>

#include <QLocale>

#include <algorithm>
#include <numeric>

namespace graze::app {
namespace {

qsizetype editDistance(const QString& a, const QString& b)
{
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            const qsizetype best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)});
            diagonal = std::exchange(row[j], best);
        }
    }
    return row.back();
}

QString dashed(const QString& option)
{
    return (option.size() == 1 ? "-" : "--") + option;
}

/// The parser's own messages exist only where Qt's translations are installed, so the fault is found again here.
QString parseFault(const QCommandLineParser& parser, const QList<QCommandLineOption>& options, const QStringList& words)
{
    QStringList known;
    for (const QCommandLineOption& option : options) {
        const QString name = dashed(option.names().constLast());
        known << name;
        const auto hasValue = [&name](const QString& word) { return word.startsWith(name + '='); };
        if (option.valueName().isEmpty() && std::ranges::any_of(words, hasValue)) {
            return Cli::tr("%1 takes no value.").arg(name);
        }
    }
    if (const QStringList unknown = parser.unknownOptionNames(); !unknown.isEmpty()) {
        const QString name = dashed(unknown.front());
        return Cli::tr("There is no option “%1”.").arg(name) + suggestionFor(name, known);
    }
    return Cli::tr("%1 needs a value.").arg(words.back());
}

} // namespace

Arguments::Arguments(const Command& command, const QStringList& words)
{
    const QList<QCommandLineOption> options = allOptionsOf(command);
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    m_parser.addOptions(options);
    for (const QCommandLineOption& option : options) {
        m_names += option.names();
    }
    if (!m_parser.parse(QStringList{"graze"} + words)) {
        throw UsageError(parseFault(m_parser, options, words));
    }
    if (has("help")) {
        return;
    }
    if (operands().size() < command.minOperands) {
        throw UsageError(Cli::tr("This command needs %1.").arg(command.operands));
    }
    if (operands().size() > command.maxOperands) {
        throw UsageError(Cli::tr("“%1” is one argument too many.").arg(operands().at(command.maxOperands)));
    }
}

std::optional<double> Arguments::number(const QString& option, double least, double most) const
{
    if (!has(option)) {
        return std::nullopt;
    }
    bool valid = false;
    const double value = text(option).normalized(QString::NormalizationForm_KC).replace(',', '.').toDouble(&valid);
    if (!valid || !(value >= least && value <= most)) {
        const auto shown = [](double bound) { return QString::number(bound, 'f', QLocale::FloatingPointShortest); };
        throw UsageError(Cli::tr("%1 takes a number from %2 to %3, not “%4”.")
                             .arg(dashed(option), shown(least), shown(most), text(option)));
    }
    return value;
}

std::optional<std::int64_t> Arguments::integer(const QString& option, std::int64_t least, std::int64_t most) const
{
    if (!has(option)) {
        return std::nullopt;
    }
    bool valid = false;
    const std::int64_t value = text(option).normalized(QString::NormalizationForm_KC).toLongLong(&valid);
    if (!valid || value < least || value > most) {
        throw UsageError(Cli::tr("%1 takes a whole number from %2 to %3, not “%4”.")
                             .arg(dashed(option), QString::number(least), QString::number(most), text(option)));
    }
    return value;
}

std::optional<Vec2> Arguments::point(const QString& option) const
{
    if (!has(option)) {
        return std::nullopt;
    }
    const QStringList parts = text(option).normalized(QString::NormalizationForm_KC).split(',');
    const auto part = [&](int index) {
        bool valid = false;
        const double value = parts.value(index).toDouble(&valid);
        if (parts.size() != 2 || !valid || !(std::abs(value) <= maxDistance)) {
            throw UsageError(Cli::tr("%1 takes two numbers within ±%2, as in 40,-12.5, not “%3”.")
                                 .arg("--" + option, QString::number(maxDistance, 'f', 0), text(option)));
        }
        return value;
    };
    return Vec2{part(0), part(1)};
}

std::optional<int> Arguments::choice(const QString& option, const QStringList& choices) const
{
    if (!has(option)) {
        return std::nullopt;
    }
    const qsizetype index = choices.indexOf(text(option).toLower());
    if (index < 0) {
        throw UsageError(
            Cli::tr("%1 takes one of %2, not “%3”.").arg(dashed(option), choices.join(", "), text(option)));
    }
    return static_cast<int>(index);
}

QList<QCommandLineOption> commonOptions()
{
    return {QCommandLineOption("json", Cli::tr("Print JSON, which is the same in every language.")),
            QCommandLineOption("lang", Cli::tr("The language: en, zh_CN or zh_TW."), "L"),
            QCommandLineOption(QStringList{"h", "help"}, Cli::tr("Show this help."))};
}

QList<QCommandLineOption> allOptionsOf(const Command& command)
{
    const QList<QCommandLineOption> forOpening{
        QCommandLineOption("keep-hit-layers", Cli::tr("Keep an Aseprite file's hit and hurt layers as art.")),
        QCommandLineOption("fail-if-stale",
                           Cli::tr("Write nothing, and exit with 1, if a scene needs a sync or an export."))};
    return command.options + forOpening + commonOptions();
}

std::vector<std::string> namesGiven(const Arguments& arguments, const QString& option)
{
    std::vector<std::string> names;
    for (const QString& text : arguments.texts(option)) {
        if (text.isEmpty()) {
            throw UsageError(Cli::tr("%1 needs a value.").arg("--" + option));
        }
        names.push_back(text.toStdString());
    }
    return names;
}

void requireExtension(const QString& path, const QStringList& extensions)
{
    if (!extensions.contains(QString::fromStdString(extensionOf(path.toStdString())))) {
        throw UsageError(Cli::tr("Cannot write “%1”: the name must end in %2.").arg(path, extensions.join(", ")));
    }
}

QString suggestionFor(const QString& word, const QStringList& known)
{
    const auto distance = [&word](const QString& other) { return editDistance(word.toLower(), other.toLower()); };
    const auto best = std::ranges::min_element(known, {}, distance);
    if (best == known.end() || distance(*best) > std::min<qsizetype>(2, best->size() - 1)) {
        return {};
    }
    return ' ' + Cli::tr("Did you mean “%1”?").arg(*best);
}

} // namespace graze::app
