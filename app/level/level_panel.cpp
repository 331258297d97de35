#include "level/level_panel.h"

#include "document/sprite_edits.h"
#include "widgets/form.h"

#include <QVBoxLayout>

namespace graze::app {

LevelPanel::LevelPanel(Workspace& workspace) : Panel(workspace), m_form(new Form)
{
    m_form->row(Text::tr("Tolerance"));
    m_form->number(
        Text::tr("Tolerance"), [this] { return document().scene().settings.level.tolerance; },
        [this](double value) {
            editSettings(document(), Text::tr("Change %1").arg(Text::tr("Tolerance")),
                         [&](SceneSettings& settings) { settings.level.tolerance = value; });
        });
    (new QVBoxLayout(this))->addWidget(m_form);
}

void LevelPanel::refresh()
{
    m_form->refresh();
}

} // namespace graze::app
