#include "panels/properties_panel.h"

#include "panels/property_fields.h"
#include "widgets/localize.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace graze::app {

PropertiesPanel::PropertiesPanel(Workspace& workspace) : Panel(workspace), m_form(new Form)
{
    m_form->row({}, [&workspace] { return workspace.player().isActive(); });
    m_form->note([] { return Text::tr("These are the values at the start. A change stops the run."); });
    for (const auto addFields : {addColliderFields, addSpriteFields, addAssetFields, addMotionFields,
                                 addAnimationFields, addLookFields, addSceneFields}) {
        addFields(*m_form, workspace);
    }
    connect(m_form, &Form::message, &workspace, &Workspace::message);

    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(m_form);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroller);
}

} // namespace graze::app
