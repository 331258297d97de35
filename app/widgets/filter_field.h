#pragma once

#include "words/text.h"

#include <QLineEdit>

#include <functional>

namespace graze::app {

/// Narrows a list to the names that hold every word typed, in any letter case. It shows only above a long list, or
/// while it is in use. Esc clears it.
class FilterField final : public QLineEdit {
    Q_OBJECT

public:
    FilterField(const Text& name, const std::function<void()>& changed);

    /// Before filtering.
    void setListLength(std::size_t length);
    /// Shows it and gives it the keys.
    void start();

    [[nodiscard]] const QStringList& words() const { return m_words; }
    [[nodiscard]] bool matches(const std::string& name) const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void showIfNeeded();

    QStringList m_words;
    bool m_long = false;
};

/// The filter of the panel that has the keys, or else the first in view. Null if no such panel is open.
[[nodiscard]] FilterField* nearestFilter(const QWidget& window);

} // namespace graze::app
