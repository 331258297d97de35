#pragma once

#include <graze/scene.h>

#include <initializer_list>
#include <string>
#include <string_view>

/// A level's solid may be on several collision layers. Where one layer is asked for, as in `LevelSettings::layer`, they
/// are given as "dirt+stone".
namespace graze {

/// Whether `layer` is the whole list or one of its parts.
[[nodiscard]] bool listsLayer(std::string_view list, std::string_view layer);
/// With one more at its end.
[[nodiscard]] std::string withLayer(const std::string& list, const std::string& layer);
/// The one that colliders go on when they are made for the solid.
[[nodiscard]] std::string firstLayerOf(const std::string& list);

/// Whether its layer of the map keeps it out of the solid.
[[nodiscard]] bool isOnPassableLayer(const Scene& scene, const Sprite& sprite);
/// Whether this collider of the sprite is a wall of the scene's level, standing or moving.
[[nodiscard]] bool isLevelWall(const Scene& scene, const Sprite& sprite, const Collider& collider);

enum class Solidity { Passable, Unknown, Solid };

/// What the first of a layer's names that tells anything sounds like.
[[nodiscard]] Solidity solidityOf(std::initializer_list<std::string> names);

} // namespace graze
