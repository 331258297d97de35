#pragma once

#include "document/workspace.h"
#include "widgets/form.h"

namespace graze::app {

/// The user's own data of the selected sprite and its asset, or of the scene when nothing is selected.
void addDataFields(Form& form, Workspace& workspace);

} // namespace graze::app
