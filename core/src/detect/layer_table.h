#pragma once

#include <graze/scene.h>

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace graze {

/// The scene's ignored pairs of layers, by small numbers, so that a crowd which ignores itself costs little.
class LayerTable {
public:
    /// A layer that is in no ignored pair.
    static constexpr std::uint8_t unnamed = 0;
    /// Several layers, or one that the table has no room for. Only the colliders can tell.
    static constexpr std::uint8_t mixed = 63;

    /// Ignores nothing.
    LayerTable() = default;
    explicit LayerTable(const SceneSettings& settings);

    /// The number of the layer that all of the asset's colliders are on.
    [[nodiscard]] std::uint8_t layerOf(const Asset& asset) const { return m_names.empty() ? unnamed : lookUp(asset); }
    /// Never true of `mixed`.
    [[nodiscard]] bool ignores(std::uint8_t a, std::uint8_t b) const { return (m_ignored[a] >> b & 1) != 0; }

private:
    [[nodiscard]] std::uint8_t lookUp(const Asset& asset) const;
    [[nodiscard]] std::uint8_t numberOf(const std::string& name) const;

    std::vector<std::string> m_names; ///< Sorted.
    std::array<std::uint64_t, mixed + 1> m_ignored{};
};

} // namespace graze
