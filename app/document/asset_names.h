#pragma once

#include "document/transaction.h"

namespace graze::app {

/// Renames one of the scene's assets, as one undo step. False if the name is taken.
bool renameAsset(Document& document, const std::string& oldName, const std::string& newName);

/// Calls `rename`, which renames sprites or assets through `edit`, and keeps each saved export of one asset on that
/// asset. A sprite's own asset goes by the sprite's name there.
void renameWithExports(Transaction& edit, const Document& document, const std::function<void()>& rename);

} // namespace graze::app
