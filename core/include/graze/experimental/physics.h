#pragma once

#include <graze/scene.h>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

/// What game engines need to know of a scene's layers and colliders.
namespace graze {

/// Engines have a bit for each layer.
inline constexpr int engineLayerCount = 32;

struct EngineLayer {
    enum class Origin { Scene, Project, Lowest };
    std::string name;
    int number = 1;
    Origin origin = Origin::Lowest; ///< Where the number comes from. With `Lowest`, two scenes may disagree on it.
    std::optional<LayerSettings::Body> body; ///< As the scene says.
    bool used = false;                       ///< A collider of the scene is on it.
    std::uint32_t mask = 0;                  ///< The bits of the layers that it hits.

    [[nodiscard]] std::uint32_t bit() const { return 1U << (number - 1); }
};

/// The names that a game's project gives its layers, by number.
using ProjectLayers = std::map<int, std::string>;

/// The project's own spelling counts first, then one in another letter case.
[[nodiscard]] std::optional<int> numberInProject(const ProjectLayers& project, const std::string& name);

/// Every layer that the scene or the project knows, by number. A layer's number is the scene's own, else the
/// project's, else the lowest that neither uses: first for `default`, then in the order of first use.
[[nodiscard]] Result<std::vector<EngineLayer>> engineLayers(const Scene& scene, const ProjectLayers& project = {});

/// The collider's own values, and for those left out the numbers of the same names among its data.
[[nodiscard]] Material materialOf(const Collider& collider);

/// Box2D takes polygons of at most so many vertices.
inline constexpr int box2dVertices = 8;

/// A collider's shape as an export with these options writes it. Only closed polygons are cut.
[[nodiscard]] std::vector<Shape> exportedPieces(const Shape& shape, const ExportOptions& options);

/// Whether Box2D 3 would reject this convex piece as too small or too thin. Never at a scale of 0.
[[nodiscard]] bool isSliver(const Shape& piece, double pixelsPerMeter);

} // namespace graze
