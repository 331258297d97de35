#pragma once

#include <graze/disk.h>
#include <graze/job.h>
#include <graze/scene.h>

#include <string>
#include <vector>

namespace graze {

/// New content for a Tiled tileset, or for a map that embeds one.
struct SourceEdit {
    std::string path;
    std::string before; ///< The bytes that were merged with. If the file holds others by now, merge again.
    std::string after;
    std::vector<int> tiles; ///< The IDs of those that differ, tileset by tileset.
};

struct WriteBack {
    std::vector<SourceEdit> files; ///< Only those that change.
    Scene scene;                   ///< As it is once they are saved: its tiles no longer count as edited.
    std::vector<Problem> warnings; ///< Shapes that were changed on both sides, and what Tiled cannot hold.
};

/// Puts the colliders of edited tiles into the text of their tilesets, merged shape by shape with what Tiled has
/// changed since they were read. All other bytes stay. Writes nothing itself.
[[nodiscard]] Result<WriteBack> writeBackShapes(const Scene& scene, const Files& files, const Job& job = {});

/// Whether the asset is a tile of a Tiled tileset.
[[nodiscard]] bool isLinkedTile(const Asset& asset);
/// Whether it is one, and its colliders are not those that were read.
[[nodiscard]] bool hasEditedTileShapes(const Asset& asset);

} // namespace graze
