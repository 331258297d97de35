#pragma once

class QWidget;

namespace graze::app {

class Document;

/// Asks for the scene's title, note, steps and goals, and for its sprites' names, in each language. It opens at `step`.
void editLesson(QWidget* parent, Document& document, int step);

} // namespace graze::app
