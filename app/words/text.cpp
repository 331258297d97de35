#include "words/text.h"

#include "words/placeholders.h"

#include <QCoreApplication>

namespace graze::app {

Text Text::tr(const char* source, const char* sense, qsizetype count)
{
    Text text;
    text.m_source = source;
    text.m_sense = sense;
    text.m_count = static_cast<int>(count);
    return text;
}

Text Text::literal(const QString& text)
{
    Text result;
    result.m_literal = text;
    return result;
}

Text Text::arg(const Text& value) const
{
    Text text = *this;
    text.m_arguments.push_back(value);
    return text;
}

QString Text::now() const
{
    if (m_source == nullptr) {
        return m_literal;
    }
    QStringList arguments;
    for (const Text& argument : m_arguments) {
        arguments << argument.now();
    }
    return withArguments(QCoreApplication::translate("graze::Text", m_source, m_sense, m_count), arguments);
}

} // namespace graze::app
