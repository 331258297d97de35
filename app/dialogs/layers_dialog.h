#pragma once

#include "document/document.h"

class QWidget;

namespace graze::app {

/// Asks which collision layers can hit which, and for the color, the number and the kind of body of each.
void editCollisionLayers(QWidget* parent, Document& document);

} // namespace graze::app
