#pragma once

#include "formats/engines/bodies.h"
#include "formats/engines/literals.h"
#include "formats/engines/picture.h"

#include <cstddef>

namespace graze {

/// An asset, with the records of its parts.
struct AssetRows {
    LiteralFields fields;
    std::vector<std::pair<std::string, std::string>> animations; ///< After their names, spelled too.
    std::vector<std::string> colliders;
    std::vector<std::string> points;
    std::vector<std::string> frames;
};

/// Spells the data that the modules for Lua and Python share. `module.py` declares its fields.
class ModuleRows {
public:
    struct Limits {
        int vertices = 0;       ///< Of a convex piece.
        std::size_t tables = 0; ///< The lists and objects in one `properties`. With more, it stays JSON text.
    };

    ModuleRows(const ExportRequest& request, const ExportLayers& layers, const Literals& literals, Limits limits);

    [[nodiscard]] std::string layer(const EngineLayer& layer, std::uint32_t category, std::uint32_t mask) const;
    [[nodiscard]] AssetRows asset(const NamedAsset& named);
    [[nodiscard]] std::string sprite(const Sprite& sprite, const std::string& assetName);
    /// Empty if there are none.
    [[nodiscard]] std::string properties(const Kept& kept);

    /// The module with this text, its pictures and its warnings.
    [[nodiscard]] Export finish(std::string text);

private:
    [[nodiscard]] std::string animation(const Clip& clip, const Art& art);
    [[nodiscard]] std::string collider(const BodyCollider& cut, std::size_t index, Vec2 pivot);
    [[nodiscard]] std::string frame(const Asset& asset, const EnginePicture& picture, int index,
                                    const std::vector<int>& colliders, const std::vector<int>& points) const;
    [[nodiscard]] std::string flagIfSet(bool value) const { return value ? m_literals.flag(true) : ""; }

    const ExportRequest& m_request;
    const ExportLayers& m_layers;
    Literals m_literals;
    Limits m_limits;
    SidePictures m_pictures;
    long long m_leftAsText = 0;
};

} // namespace graze
