#pragma once

#include "panels/panel.h"
#include "widgets/form.h"

namespace graze::app {

/// The fields of the selected sprites, of the collider being edited, or of the scene when nothing is selected.
class PropertiesPanel final : public Panel {
public:
    explicit PropertiesPanel(Workspace& workspace);

private:
    void refresh() override { m_form->refresh(); }

    Form* m_form;
};

} // namespace graze::app
