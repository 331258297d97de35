#include "formats/godot/target.h"

#include "formats/common/spelling.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/paths.h>

namespace graze {
namespace {

constexpr Cause layersNotPinned{
    "godot-loose-layers",
    GRAZE_TEXT(
        "Problem",
        "These layers have no set number, so the masks of other exports may lack them: %1. Give them these names in Godot under Project Settings > Layer Names > 2D Physics, or number them in every scene under Edit > Collision Layers.")};
constexpr Cause layerNumberedTwice{
    "godot-layer-conflict",
    GRAZE_TEXT("Problem",
               "The layer “%1” is number %2 in the scene and number %3 in project.godot. The export uses %2.")};

} // namespace

Result<GodotTarget> GodotTarget::of(const ExportRequest& request)
{
    const std::string folder = folderOf(request.path);
    const GodotProject project = godotProjectAround(folder, request.files).value_or(GodotProject{folder, {}});
    return ExportLayers::of(request, project.layers).map([&](ExportLayers layers) {
        return GodotTarget(request, project, std::move(layers));
    });
}

GodotTarget::GodotTarget(const ExportRequest& request, GodotProject project, ExportLayers layers)
    : m_request(request), m_project(std::move(project)), m_layers(std::move(layers)), m_sideFiles(request)
{
    for (const EngineLayer& layer : m_layers.all()) {
        const std::string number = std::to_string(layer.number);
        const std::optional<int> theirs = numberInProject(m_project.layers, layer.name);
        if (layer.used && theirs && *theirs != layer.number) {
            m_summary.add({layerNumberedTwice, {layer.name, number, std::to_string(*theirs)}, {}});
        }
    }
    if (const std::vector<std::string> loose = m_layers.looseNumbers(); !loose.empty()) {
        m_summary.add({layersNotPinned, {joined(loose)}, {}});
    }
}

std::string GodotTarget::sheetOf(const Asset& asset)
{
    // Godot loads nothing from outside its project, and passes over files and folders whose names start with a dot.
    const Art& art = *asset.art;
    const std::string inProject = relativePath(art.file, m_project.folder, m_request.files);
    const bool isUsable = !art.colorKey && !nativePath(inProject).has_root_path() &&
                          ("/" + inProject).find("/.") == std::string::npos && isPngFile(art, m_request.files);
    return isUsable ? art.file : m_sideFiles.sheet(asset);
}

Export GodotTarget::finish(std::string text)
{
    Export whole = m_sideFiles.takeWith(std::move(text));
    whole.warnings = m_summary.problems();
    return whole;
}

} // namespace graze
