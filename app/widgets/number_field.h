#pragma once

#include <QLineEdit>

#include "drawing/text_size.h"
#include <optional>

namespace graze::app {

/// Takes a decimal point or comma and full-width digits, in every locale.
[[nodiscard]] std::optional<double> parseNumber(const QString& text);

/// Shows a number with all its digits. Unlike a spin box it never rounds, and reports only what the user changed.
class NumberField final : public QLineEdit {
    Q_OBJECT

public:
    /// Up and Down move by `step`.
    explicit NumberField(double step = 1);

    [[nodiscard]] double value() const { return m_value; }
    /// Leaves alone what the user is in the middle of typing.
    void setValue(double value);

    /// A faint letter before the number, such as the x of a position.
    void setLetter(QChar letter);

    [[nodiscard]] QSize sizeHint() const override { return {scaled(64), QLineEdit::sizeHint().height()}; }

signals:
    void entered(double value);
    void rejected(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void enter(std::optional<double> value);

    double m_step;
    double m_value = 0;
    QChar m_letter;
};

} // namespace graze::app
