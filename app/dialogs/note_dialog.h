#pragma once

class QWidget;

namespace graze::app {

class Document;

/// Asks for the title and the note in each language.
void editSceneNote(QWidget* parent, Document& document);

} // namespace graze::app
