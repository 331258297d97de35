#pragma once

#include "words/text.h"

#include <graze/scene.h>

#include <functional>

class QAbstractButton;
class QLabel;
class QObject;
class QPushButton;
class QWidget;

/// Keeps the words of widgets in the current language.
namespace graze::app {

void switchLanguage(const QString& language);

/// Calls `apply` now and after every switch, for as long as `owner` lives.
void onLanguage(QObject* owner, std::function<void()> apply);

/// What a screen reader calls the widget.
void nameWidget(QWidget* widget, const Text& name);
void setTip(QWidget* widget, const Text& tip);

/// It never takes its text for markup.
[[nodiscard]] QLabel* makeLabel(const Text& text = {});
/// A plain label that wraps.
[[nodiscard]] QLabel* makeParagraph();
[[nodiscard]] QPushButton* makeButton(const Text& text, const std::function<void()>& clicked);
[[nodiscard]] QAbstractButton* makeIconButton(const char* icon, const Text& name, const std::function<void()>& clicked);

[[nodiscard]] Text shapeName(const Collider& collider);

} // namespace graze::app
