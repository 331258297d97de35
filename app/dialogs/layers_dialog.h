#pragma once

#include "document/document.h"

class QWidget;

namespace graze::app {

/// Asks, as a matrix, which collision layers can hit which, and what color each has.
void editIgnoredLayers(QWidget* parent, Document& document);

} // namespace graze::app
