#include "support/text.h"

#include <QCoreApplication>

namespace graze {

Text Text::tr(const char* source, const char* sense, qsizetype count)
{
    Text text;
    text.m_source = source;
    text.m_sense = sense;
    text.m_count = static_cast<int>(count);
    return text;
}

Text Text::arg(const QString& value) const
{
    Text text = *this;
    text.m_arguments.append(value);
    return text;
}

QString Text::now() const
{
    if (m_source == nullptr) {
        return {};
    }
    const QString pattern = QCoreApplication::translate("graze::Text", m_source, m_sense, m_count);
    QString result;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int number = pattern[i] == u'%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (number >= 1 && number <= m_arguments.size()) {
            result += m_arguments[number - 1];
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

} // namespace graze
