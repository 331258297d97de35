#include "panels/properties_panel.h"

#include "panels/data_fields.h"
#include "panels/property_fields.h"
#include "widgets/localize.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QVBoxLayout>

namespace graze::app {

PropertiesPanel::PropertiesPanel(Workspace& workspace) : Panel(workspace), m_sceneForm(new Form), m_benchForm(new Form)
{
    m_sceneForm->row({}, [&workspace] { return workspace.player().isActive(); });
    m_sceneForm->note([] { return Text::tr("These are the values at the start. A change stops the run."); });
    for (const auto addFields : {addSpriteFields, addAssetFields, addMotionFields, addAnimationFields, addLookFields,
                                 addSceneFields, addDataFields}) {
        addFields(*m_sceneForm, workspace);
    }
    for (const auto addFields : {addColliderFields, addClipFields, addEditedAssetFields}) {
        addFields(*m_benchForm, workspace);
    }
    auto* forms = new QWidget;
    auto* column = new QVBoxLayout(forms);
    column->setContentsMargins({});
    for (Form* form : {m_sceneForm, m_benchForm}) {
        connect(form, &Form::message, &workspace, &Workspace::message);
        column->addWidget(form);
    }

    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(forms);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroller);
}

void PropertiesPanel::refresh()
{
    const bool edits = workspace().editsColliders();
    (edits ? m_sceneForm : m_benchForm)->hide();
    Form* form = edits ? m_benchForm : m_sceneForm;
    form->refresh();
    form->show();
}

void PropertiesPanel::editRowName()
{
    refresh();
    for (QLineEdit* field : m_benchForm->findChildren<QLineEdit*>()) {
        if (field->accessibleName() == rowNameField().now()) {
            field->setFocus();
            field->selectAll();
        }
    }
}

} // namespace graze::app
