#pragma once

#include "document/transaction.h"

/// Whole undo steps on sprites. Those without ids act on the selection.
namespace graze::app {

/// `one` with the sprite's name where one is selected, otherwise `many`, which was given the count.
[[nodiscard]] Text stepName(const Document& document, const Text& one, const Text& many);
[[nodiscard]] Text moveName(const Document& document);

/// The selected sprites that are not locked.
[[nodiscard]] Selection unlockedSelection(const Document& document);

/// Gives the sprites free names, and lists their named assets in the scene; an equal asset that is listed already
/// is used in its place. A plain shape gets an asset of its own, so that editing it never changes another.
bool addSprites(Transaction& edit, const Document& document, std::vector<Sprite> sprites);

/// A plain sprite that is just this shape of the world.
[[nodiscard]] Sprite plainSprite(const Shape& shape, std::size_t colorIndex);
/// A sprite of the asset with its frame centered on a point.
[[nodiscard]] Sprite spriteOf(const Shared<Asset>& asset, Vec2 center);

/// Moves them together, by whole pixels, so that their middle is at the point.
void centerOn(std::vector<Sprite>& sprites, Vec2 point);
/// Where they would land squarely on another sprite, as each addition from a menu would on the last, moves them to
/// the first free place on the right.
void stepAside(std::vector<Sprite>& sprites, const World& world);
/// Moves the sprite so that a point of its frame lands on a point of the world.
void pin(Sprite& sprite, Vec2 framePoint, Vec2 worldPoint);
/// Whether its width and height can change apart: it is a plain shape with nothing round or turned in it.
[[nodiscard]] bool stretchesFreely(const Sprite& sprite);
/// A plain shape's frame and colliders grow; an image's scale does, by `factor.x`.
void enlarge(Sprite& sprite, Vec2 factor);

void editSelection(Document& document, const Text& name, const std::function<void(Sprite&)>& edit, Run run = Run::None);
void nudgeSelection(Document& document, Vec2 by);
void flipSelection(Document& document, Qt::Orientation orientation);
void turnSelection(Document& document, double degrees);
void duplicateSelection(Document& document);
void deleteSelection(Document& document);

enum class Stacking { Raise, Lower, ToFront, ToBack };
void restackSelection(Document& document, Stacking how);

/// False if the name is empty or taken.
bool renameSprite(Document& document, SpriteId id, const std::string& name);

void editSettings(Document& document, const Text& name, const std::function<void(SceneSettings&)>& edit,
                  Run run = Run::None);

/// From -180 up to and including 180.
[[nodiscard]] double normalAngle(double degrees);

/// Wherever the settings name a sprite. The new name is empty for one that is deleted.
void renameInSettings(SceneSettings& settings, const std::string& oldName, const std::string& newName);

} // namespace graze::app
