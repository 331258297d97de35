#include "words/text.h"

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
    const QString pattern = QCoreApplication::translate("graze::Text", m_source, m_sense, m_count);
    QString result;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int number = pattern[i] == u'%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (number >= 1 && number <= std::ssize(m_arguments)) {
            result += m_arguments[number - 1].now();
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

} // namespace graze::app
