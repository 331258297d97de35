#pragma once

#include "document/workspace.h"

#include <set>

namespace graze::app {

/// What the window is being used for. `Colliders` edits a sprite where it stands, `Asset` and `Character`
/// edit an asset alone, and `Level` stays on while a tile is edited where it stands.
enum class Layout { Explore, Colliders, Asset, Character, Level, Lab };

using Layouts = std::set<Layout>;

[[nodiscard]] Layout layoutOf(const Workspace& workspace);
[[nodiscard]] Layouts allLayouts();
/// Those that show the scene, and not one asset.
[[nodiscard]] Layouts sceneLayouts();

/// The first of them that the window can change to as things stand: editing takes a selected sprite.
[[nodiscard]] std::optional<Layout> reachableLayout(const Workspace& workspace, const Layouts& layouts);
/// It must be reachable.
void enterLayout(Workspace& workspace, Layout layout);

} // namespace graze::app
