#pragma once

#include "document/document.h"

class QWidget;

namespace graze::app {

/// Asks, as a matrix, which collision layers can hit which.
void editIgnoredLayers(QWidget* parent, Document& document);

} // namespace graze::app
