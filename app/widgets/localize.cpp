#include "widgets/localize.h"

#include "widgets/icons.h"
#include "words/language.h"

#include <graze/experimental/match.h>
#include <graze/experimental/polylines.h>

#include <QApplication>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QToolButton>

#include <array>

namespace graze::app {
namespace {

using LanguageListeners = std::vector<std::pair<QPointer<QObject>, std::function<void()>>>;

LanguageListeners& languageListeners()
{
    static LanguageListeners listeners;
    return listeners;
}

} // namespace

void switchLanguage(const QString& language)
{
    setLanguage(language);
    QApplication::setFont(QGuiApplication::font());
    std::erase_if(languageListeners(), [](const auto& listener) { return listener.first.isNull(); });
    // A copy, because a listener may make widgets that listen too.
    for (const auto& [owner, apply] : LanguageListeners(languageListeners())) {
        if (owner) {
            apply();
        }
    }
}

void onLanguage(QObject* owner, std::function<void()> apply)
{
    apply();
    languageListeners().emplace_back(owner, std::move(apply));
}

void nameWidget(QWidget* widget, const Text& name)
{
    onLanguage(widget, [=] { widget->setAccessibleName(name); });
}

void setTip(QWidget* widget, const Text& tip)
{
    onLanguage(widget, [=] { widget->setToolTip(tip); });
}

QLabel* makeLabel(const Text& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    if (!text.now().isEmpty()) {
        onLanguage(label, [=] { label->setText(text); });
    }
    return label;
}

QLabel* makeParagraph()
{
    QLabel* label = makeLabel();
    label->setWordWrap(true);
    label->setMinimumWidth(40);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    return label;
}

QPushButton* makeButton(const Text& text, const std::function<void()>& clicked)
{
    auto* button = new QPushButton;
    // A click leaves the keys with the canvas.
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    onLanguage(button, [=] { button->setText(text); });
    QObject::connect(button, &QPushButton::clicked, button, clicked);
    return button;
}

QAbstractButton* makeIconButton(const char* icon, const Text& name, const std::function<void()>& clicked)
{
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    nameWidget(button, name);
    setTip(button, name);
    QObject::connect(button, &QToolButton::clicked, button, clicked);
    return button;
}

Text shapeName(const Collider& collider)
{
    if (isPolyline(collider)) {
        return Text::tr("Polyline");
    }
    return byKind(collider.geometry, Text::tr("Rectangle"), Text::tr("Circle"), Text::tr("Capsule"),
                  Text::tr("Polygon"));
}

} // namespace graze::app
