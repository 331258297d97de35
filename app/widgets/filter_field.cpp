#include "widgets/filter_field.h"

#include "widgets/localize.h"

#include <QGuiApplication>
#include <QKeyEvent>

#include <algorithm>

namespace graze::app {

FilterField::FilterField(const Text& name, const std::function<void()>& changed)
{
    hide();
    nameWidget(this, name);
    onLanguage(this, [this] { setPlaceholderText(Text::tr("Filter")); });
    connect(this, &QLineEdit::textChanged, this, [this, changed] {
        m_words = text().simplified().split(u' ', Qt::SkipEmptyParts);
        changed();
    });
}

void FilterField::setListLength(std::size_t length)
{
    constexpr std::size_t mostAtAGlance = 15;
    m_long = length > mostAtAGlance;
    showIfNeeded();
}

void FilterField::showIfNeeded()
{
    // Not during a click, whose row would slide from under the mouse.
    const bool needed = m_long || hasFocus() || !text().isEmpty();
    if (needed || QGuiApplication::mouseButtons() == Qt::NoButton) {
        setVisible(needed);
    }
}

void FilterField::start()
{
    show();
    setFocus();
    selectAll();
}

bool FilterField::matches(const std::string& name) const
{
    const QString whole = m_words.isEmpty() ? QString() : QString::fromStdString(name);
    return std::ranges::all_of(m_words, [&](const QString& word) { return whole.contains(word, Qt::CaseInsensitive); });
}

void FilterField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        clear();
    }
    QLineEdit::keyPressEvent(event);
}

void FilterField::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason) {
        showIfNeeded();
    }
}

FilterField* nearestFilter(const QWidget& window)
{
    FilterField* nearest = nullptr;
    for (FilterField* filter : window.findChildren<FilterField*>()) {
        // A panel behind another's tab is shown, but lies outside the window.
        const QWidget* panel = filter->parentWidget();
        if (panel->isVisible() && window.rect().contains(panel->mapTo(&window, panel->rect().center()))) {
            nearest = nearest == nullptr || panel->isAncestorOf(window.focusWidget()) ? filter : nearest;
        }
    }
    return nearest;
}

} // namespace graze::app
