#pragma once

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

enum class Solidity { Passable, Unknown, Solid };

/// What the first of a layer's names that tells anything sounds like.
[[nodiscard]] Solidity solidityOf(std::initializer_list<std::string> names);

} // namespace graze
