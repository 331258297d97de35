#pragma once

#include "panels/panel.h"

namespace graze::app {

class Form;

/// What the level check is asked.
class LevelPanel final : public Panel {
public:
    explicit LevelPanel(Workspace& workspace);

private:
    void refresh() override;

    Form* m_form;
};

} // namespace graze::app
