#pragma once

#include "formats/common/physics.h"
#include "formats/common/pictures.h"
#include "formats/template/space.h"
#include "scene/frame_lists.h"

#include <map>

namespace graze {

/// The scene as templates see it. Users' templates rely on its names, which `docs/engines/templates.md` lists: add
/// only.
class TemplateModel {
public:
    /// All three must outlive this, and this must outlive its values.
    TemplateModel(const ExportRequest& request, const ExportLayers& layers, SidePictures& pictures);
    TemplateModel(const TemplateModel&) = delete;
    TemplateModel& operator=(const TemplateModel&) = delete;

    [[nodiscard]] TemplateValue scene() const;

private:
    struct AssetEntry {
        const Asset* asset = nullptr;
        std::vector<std::vector<Shape>> pieces; ///< Of each collider, in frame coordinates.
        std::vector<TemplateValue> animations;
        TemplateValue value;
        FrameLists collidersByFrame;
        FrameLists pointsByFrame;
    };

    void addLayers(const ExportLayers& layers);
    void addAsset(const NamedAsset& named, const std::string& id);

    [[nodiscard]] TemplateValue picture(const Asset& asset) const;
    [[nodiscard]] TemplateValue animation(const AssetEntry& entry, const Clip& clip, const std::string& id) const;
    [[nodiscard]] TemplateValue frame(const AssetEntry& entry, int index) const;
    [[nodiscard]] TemplateValue sprite(std::size_t id) const;
    /// Those on a frame, or else all. They are placed as a sprite is, or else measured from the pivot.
    [[nodiscard]] TemplateValue colliders(const AssetEntry& entry, std::optional<int> frame,
                                          const Sprite* sprite = nullptr) const;
    [[nodiscard]] TemplateValue points(const AssetEntry& entry, std::optional<int> frame,
                                       const Sprite* sprite = nullptr) const;

    const ExportRequest& m_request;
    SidePictures& m_pictures;
    TemplateSpace m_space;
    AssetList m_list;
    std::vector<TemplateValue> m_layers;
    std::map<std::string, TemplateValue> m_layerNamed;
    std::vector<AssetEntry> m_assets; ///< Never moves: values point into it.
};

} // namespace graze
