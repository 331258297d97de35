#pragma once

#include "formats/common/input.h"
#include "formats/graze/field_reader.h"

#include <graze/scene.h>

/// The parts of `SceneSettings`. Their paths stay as they are written, until `resolvePaths`.
namespace graze {

[[nodiscard]] std::vector<LayerSettings> readLayers(FieldReader& in);
[[nodiscard]] WorldSize readWorld(FieldReader& in);
[[nodiscard]] PlaySettings readPlay(FieldReader& in);
[[nodiscard]] Method readMethod(FieldReader& in);
[[nodiscard]] std::pair<std::string, std::string> readLayerPair(FieldReader& in);
[[nodiscard]] std::vector<SavedExport> readExports(FieldReader& in);
[[nodiscard]] TileMap readTileMap(FieldReader& in);
[[nodiscard]] LevelSettings readLevelSettings(FieldReader& in);
[[nodiscard]] LabSettings readLabSettings(FieldReader& in);
[[nodiscard]] Motion readMotion(FieldReader& in);
/// One string, or an object by language.
[[nodiscard]] Translations readTexts(FieldReader& in);

/// For a scene in `folder`. The map and the templates count among the input's sources.
void resolvePaths(SceneSettings& settings, const std::string& folder, Input& input);

} // namespace graze
