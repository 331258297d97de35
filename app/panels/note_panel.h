#pragma once

#include "panels/panel.h"

class QLabel;

namespace graze::app {

/// The scene's title and note in the current language.
class NotePanel final : public Panel {
public:
    explicit NotePanel(Workspace& workspace);

private:
    void refresh() override;

    QLabel* m_title;
    QLabel* m_text;
};

/// Asks for the title and the note in each language.
void editSceneNote(QWidget* parent, Document& document);

} // namespace graze::app
