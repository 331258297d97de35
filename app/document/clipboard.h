#pragma once

#include "document/document.h"

#include <optional>

class QMimeData;

/// Sprites travel as scene text, so they can be pasted into another window or a text editor.
namespace graze::app {

void copySelection(const Document& document);

/// Pastes the sprites that the data holds, centered on a point or else where they were. False if it holds none.
bool pasteSprites(Document& document, const QMimeData& data, std::optional<Vec2> center);

} // namespace graze::app
