#include "drawing/explained_pair.h"

#include "drawing/paths.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/effort.h>

#include <algorithm>
#include <limits>

namespace graze::app {
namespace {

/// For a sprite that nothing can hit just now, whose user still wants to hear why its neighbor cannot.
std::optional<SpriteId> spriteBeside(const World& world, SpriteId id)
{
    const auto frameOf = [&](SpriteId sprite) { return frameBounds(world.scene().sprites[sprite]); };
    const Box frame = frameOf(id);
    std::vector<SpriteId> around = world.spritesIn(grown(frame, 2 * std::max(frame.width(), frame.height())));
    std::erase(around, id);
    const auto closest = std::ranges::min_element(
        around, {}, [&](SpriteId other) { return length(frameOf(other).center() - frame.center()); });
    return closest != around.end() ? std::optional(*closest) : std::nullopt;
}

} // namespace

std::vector<SpriteId> partnersOf(const World& world, SpriteId sprite, double effort)
{
    std::vector<SpriteId> partners = nearestCandidates(world, sprite, effort);
    if (const std::optional<SpriteId> beside = partners.empty() ? spriteBeside(world, sprite) : std::nullopt) {
        partners.push_back(*beside);
    }
    return partners;
}

std::optional<Pair> pairToExplain(const World& world, std::span<const SpriteId> selection)
{
    std::vector<SpriteId> others;
    if (selection.size() == 1) {
        others = partnersOf(world, selection.front(), std::numeric_limits<double>::infinity());
    } else if (selection.size() == 2) {
        others = {selection.back()};
    }
    if (others.empty()) {
        return std::nullopt;
    }
    return Pair{std::min(selection.front(), others.front()), std::max(selection.front(), others.front())};
}

std::vector<SpriteId> firstSelection(const World& world)
{
    if (const std::size_t count = world.scene().sprites.size(); count == 0 || count > 40) {
        return {};
    }
    return {world.hits().empty() ? 0 : world.hits().front().a};
}

bool opensAsLevel(const SceneSettings& settings)
{
    return settings.map || settings.level != LevelSettings();
}

} // namespace graze::app
