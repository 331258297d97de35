#include "widgets/number_field.h"

#include "document/tidy.h"

#include "widgets/sizing.h"
#include <QKeyEvent>
#include <QLineEdit>
#include <QLocale>
#include <QPainter>

namespace graze::app {

std::optional<double> parseNumber(const QString& text)
{
    QString plain = text.normalized(QString::NormalizationForm_KC).trimmed();
    plain.replace(u',', u'.').replace(u'。', u'.').replace(u'−', u'-');
    bool ok = false;
    const double value = plain.toDouble(&ok);
    return ok && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

NumberField::NumberField(double step) : m_step(step)
{
    setInputMethodHints(Qt::ImhFormattedNumbersOnly);
    setValue(0);
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (isModified()) {
            enter(parseNumber(text()));
        }
    });
}

void NumberField::setValue(double value)
{
    m_value = value;
    const QString shown = QString::number(value, 'f', QLocale::FloatingPointShortest);
    if (!isModified() && shown != text()) {
        setText(shown);
        setCursorPosition(0);
    }
}

void NumberField::setLetter(QChar letter)
{
    m_letter = letter;
    onTextSize(this, [this] { setTextMargins(scaled(14), 0, 0, 0); });
}

void NumberField::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (!m_letter.isNull()) {
        QPainter painter(this);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRect(3, 0, textMargins().left(), height()), Qt::AlignCenter, m_letter);
    }
}

void NumberField::enter(std::optional<double> value)
{
    const QString typed = text();
    setModified(false);
    setValue(value.value_or(m_value));
    if (value) {
        emit entered(*value);
    } else {
        emit rejected(typed);
    }
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        const double step = m_step * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
        enter(tidied(parseNumber(text()).value_or(m_value) + (event->key() == Qt::Key_Up ? step : -step)));
    } else if (event->key() == Qt::Key_Escape && isModified()) {
        setModified(false);
        setValue(m_value);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace graze::app
