#include "window/layouts.h"

namespace graze::app {

Layout layoutOf(const Workspace& workspace)
{
    if (const Workbench& bench = workspace.bench(); bench.isAlone()) {
        return bench.isCharacter() ? Layout::Character : Layout::Asset;
    }
    if (workspace.showsLevel()) {
        return Layout::Level;
    }
    if (workspace.showsLab()) {
        return Layout::Lab;
    }
    return workspace.editsColliders() ? Layout::Colliders : Layout::Explore;
}

Layouts allLayouts()
{
    using enum Layout;
    return {Explore, Colliders, Asset, Character, Level, Lab};
}

Layouts sceneLayouts()
{
    using enum Layout;
    return {Explore, Colliders, Level, Lab};
}

std::optional<Layout> reachableLayout(const Workspace& workspace, const Layouts& layouts)
{
    Layouts reachable{Layout::Explore, Layout::Level, Layout::Lab};
    if (const Sprite* sprite = workspace.single()) {
        reachable.insert(sprite->asset->frames > 1 ? Layout::Character : Layout::Colliders);
    }
    const auto found = std::ranges::find_first_of(layouts, reachable);
    return found != layouts.end() ? std::optional(*found) : std::nullopt;
}

void enterLayout(Workspace& workspace, Layout layout)
{
    workspace.setEditsColliders(layout == Layout::Colliders || layout == Layout::Character);
    if (layout == Layout::Lab) {
        workspace.stepThroughPair();
    } else if (layout != Layout::Character) {
        workspace.setShowsLab(false);
        workspace.setShowsLevel(layout == Layout::Level);
    }
}

} // namespace graze::app
