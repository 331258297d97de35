#pragma once

#include <QString>

#include <vector>

namespace graze::app {

/// A string of the editor that is translated when it is shown, not when it is made, so that labels and undo names
/// can follow a change of language.
class Text {
#ifdef ONLY_LUPDATE_READS_THIS
    Q_DECLARE_TR_FUNCTIONS(graze::Text)
#endif

public:
    Text() = default;

    /// Takes literals, like `QObject::tr`.
    [[nodiscard]] static Text tr(const char* source, const char* sense = nullptr, qsizetype count = -1);

    /// The same in every language.
    [[nodiscard]] static Text literal(const QString& text);

    /// Fills in the next of `%1` to `%9`. A `%` in the argument stays as it is.
    [[nodiscard]] Text arg(const QString& value) const
    {
        return arg(literal(value));
    }
    [[nodiscard]] Text arg(const std::string& value) const
    {
        return arg(QString::fromStdString(value));
    }
    /// Translated along with this one.
    [[nodiscard]] Text arg(const Text& value) const;
    [[nodiscard]] Text arg(qint64 value) const
    {
        return arg(QString::number(value));
    }

    [[nodiscard]] QString now() const;
    operator QString() const
    {
        return now();
    }

private:
    const char* m_source = nullptr;
    const char* m_sense = nullptr;
    int m_count = -1;
    QString m_literal; ///< Stands where there is no source.
    std::vector<Text> m_arguments;
};

} // namespace graze::app
