#pragma once

#include "panels/panel.h"
#include "widgets/form.h"

namespace graze::app {

/// The fields of the selected sprites, of what is being edited on the workbench, or of the scene when nothing is
/// selected.
class PropertiesPanel final : public Panel {
public:
    explicit PropertiesPanel(Workspace& workspace);

    /// Lets the user type a name for the box or point that is chosen on the workbench.
    void editRowName();

private:
    void refresh() override;

    Form* m_sceneForm;
    Form* m_benchForm;
};

} // namespace graze::app
