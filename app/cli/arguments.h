#pragma once

#include "cli/command.h"

#include <cstdint>
#include <string>

namespace graze::app {

/// The most that an option in pixels may be: more than lies between any two points of a scene.
inline constexpr double maxDistance = 1e9;

/// A command's part of the command line. Whatever is amiss throws a `UsageError` that names the option.
class Arguments {
public:
    /// `words` are those after the command's name. With `--help` among them, operands may be missing.
    Arguments(const Command& command, const QStringList& words);

    [[nodiscard]] QStringList operands() const { return m_parser.positionalArguments(); }
    /// Whether the command has such an option at all.
    [[nodiscard]] bool takes(const QString& option) const { return m_names.contains(option); }
    [[nodiscard]] bool has(const QString& option) const { return m_parser.isSet(option); }
    [[nodiscard]] QString text(const QString& option) const { return m_parser.value(option); }
    [[nodiscard]] QStringList texts(const QString& option) const { return m_parser.values(option); }

    /// Each is none where the option was not given.
    [[nodiscard]] std::optional<double> number(const QString& option, double least, double most) const;
    [[nodiscard]] std::optional<std::int64_t> integer(const QString& option, std::int64_t least,
                                                      std::int64_t most) const;
    /// As in `--from X,Y`.
    [[nodiscard]] std::optional<Vec2> point(const QString& option) const;
    /// The index in `choices`. Letter case does not matter.
    [[nodiscard]] std::optional<int> choice(const QString& option, const QStringList& choices) const;

private:
    QCommandLineParser m_parser;
    QStringList m_names;
};

/// The `id` of each row of a table, as the choices of an option.
template <class Rows>
[[nodiscard]] QStringList idsOf(const Rows& rows)
{
    QStringList ids;
    for (const auto& row : rows) {
        ids << QString::fromStdString(std::string(row.id));
    }
    return ids;
}

/// The options that every command takes.
[[nodiscard]] QList<QCommandLineOption> commonOptions();
/// Its own, those for opening a file, and the common ones.
[[nodiscard]] QList<QCommandLineOption> allOptionsOf(const Command& command);

/// The values of an option that may be repeated. None may be empty.
[[nodiscard]] std::vector<std::string> namesGiven(const Arguments& arguments, const QString& option);

/// Throws unless the path ends in one of `extensions`, such as ".png".
void requireExtension(const QString& path, const QStringList& extensions);

/// A sentence to add to an error, if one of `known` is a slip of the hand away from `word`. Otherwise empty.
[[nodiscard]] QString suggestionFor(const QString& word, const QStringList& known);

} // namespace graze::app
