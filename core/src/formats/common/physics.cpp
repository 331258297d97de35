#include "formats/common/physics.h"

#include "base/text.h"
#include "formats/common/body_chooser.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/user_data.h>

#include <algorithm>
#include <bit>
#include <set>

namespace graze {
namespace {

constexpr Cause tooManyEngineLayers{
    "godot-layers", GRAZE_TEXT("Problem", "Game engines have %1 collision layers, and none is left for “%2”.")};

/// Those of placed assets come first, so that an asset which nothing uses takes no number from them.
std::vector<std::string> usedLayers(const Scene& scene)
{
    std::vector<std::string> names;
    const AssetList list = listAssets(scene);
    for (const bool placed : {true, false}) {
        for (const NamedAsset& named : list.assets) {
            for (const Collider& collider : named.asset->collidersOrDefault()) {
                if (named.used == placed && std::ranges::find(names, collider.layer) == names.end()) {
                    names.insert(placed && collider.layer == "default" ? names.begin() : names.end(), collider.layer);
                }
            }
        }
    }
    return names;
}

/// Those that a collider or an entry of the scene names, without numbers but for its own.
std::vector<EngineLayer> namedLayers(const Scene& scene)
{
    std::vector<EngineLayer> layers;
    const auto named = [&](const std::string& name) -> EngineLayer& {
        const auto found = std::ranges::find(layers, name, &EngineLayer::name);
        return found != layers.end() ? *found : layers.emplace_back(EngineLayer{.name = name});
    };
    for (const std::string& name : usedLayers(scene)) {
        named(name).used = true;
    }
    for (const LayerSettings& settings : scene.settings.layers) {
        EngineLayer& layer = named(settings.name);
        layer.body = settings.body;
        if (settings.number) {
            layer.number = *settings.number;
            layer.origin = EngineLayer::Origin::Scene;
        }
    }
    return layers;
}

void setMasks(std::vector<EngineLayer>& layers, const SceneSettings& settings)
{
    for (EngineLayer& layer : layers) {
        for (const EngineLayer& other : layers) {
            layer.mask |= settings.ignores(layer.name, other.name) ? 0 : other.bit();
        }
    }
}

/// The project's layer under the spelling of a rule, if one names it.
std::string spellingInRules(const SceneSettings& settings, const std::string& name)
{
    for (const auto& [first, second] : settings.ignore) {
        for (const std::string& spelling : {first, second}) {
            if (equalsIgnoringCase(spelling, name)) {
                return spelling;
            }
        }
    }
    return name;
}

} // namespace

std::optional<int> numberInProject(const ProjectLayers& project, const std::string& name)
{
    auto found = std::ranges::find(project, name, &ProjectLayers::value_type::second);
    if (found == project.end()) {
        found = std::ranges::find_if(project, [&](const auto& each) { return equalsIgnoringCase(each.second, name); });
    }
    return found == project.end() ? std::nullopt : std::optional(found->first);
}

Result<std::vector<EngineLayer>> engineLayers(const Scene& scene, const ProjectLayers& project)
{
    using enum EngineLayer::Origin;
    std::vector<EngineLayer> layers = namedLayers(scene);
    std::uint32_t taken = 0;
    for (EngineLayer& layer : layers) {
        if (const auto number = layer.origin == Lowest ? numberInProject(project, layer.name) : std::nullopt) {
            layer.number = *number;
            layer.origin = Project;
        }
        taken |= layer.origin == Lowest ? 0 : layer.bit();
    }
    for (const auto& [number, name] : project) {
        const EngineLayer layer{spellingInRules(scene.settings, name), number, Project};
        if ((taken & layer.bit()) == 0) {
            layers.push_back(layer);
            taken |= layer.bit();
        }
    }
    for (EngineLayer& layer : layers) {
        if (layer.origin == Lowest) {
            layer.number = std::countr_one(taken) + 1;
            if (layer.number > engineLayerCount) {
                return refusal(tooManyEngineLayers, {std::to_string(engineLayerCount), layer.name});
            }
            taken |= layer.bit();
        }
    }
    setMasks(layers, scene.settings);
    // Where the project has another number for a layer, the masks cover both, and the layer keeps its first.
    std::set<std::string> seen;
    std::erase_if(layers, [&](const EngineLayer& layer) { return !seen.insert(layer.name).second; });
    std::ranges::stable_sort(layers, {}, &EngineLayer::number);
    return layers;
}

Material materialOf(const Collider& collider)
{
    Material material = *collider.material;
    for (const Extra& entry : userData(collider.kept)) {
        const std::optional<double> number = parseNumber(entry.json);
        const auto take = [&](std::string_view key, std::optional<double>& value) {
            if (!value && number && *number >= 0 && equalsIgnoringCase(entry.key, key)) {
                value = number;
            }
        };
        take("density", material.density);
        take("friction", material.friction);
        take("restitution", material.restitution);
    }
    return material;
}

Result<ExportLayers> ExportLayers::of(const ExportRequest& request, const ProjectLayers& project)
{
    // The exported part may have a layer of its own, and says what body each of its layers is.
    Scene known{request.scene.settings, request.whole.assets, request.whole.sprites};
    const std::vector<std::string> used = usedLayers(request.scene);
    for (const std::string& name : used) {
        if (std::ranges::find(known.settings.layers, name, &LayerSettings::name) == known.settings.layers.end()) {
            known.settings.layers.push_back({.name = name});
        }
    }
    return engineLayers(known, project).map([&](std::vector<EngineLayer> layers) {
        for (EngineLayer& layer : layers) {
            layer.used = std::ranges::find(used, layer.name) != used.end();
        }
        ExportLayers result;
        result.m_layers = std::move(layers);
        return result;
    });
}

void ExportLayers::chooseBodies(const ExportRequest& request)
{
    const BodyChooser chooser(request, *this);
    std::set<std::string> solid;
    for (const NamedAsset& named : listAssets(request.scene).assets) {
        for (const LayerBody& body : chooser.bodiesOf(named)) {
            if (body.isSolid()) {
                solid.insert(body.layer->name);
            }
            if (body.moves()) {
                m_moving[{named.asset, body.layer->name}] = body.kind;
            }
        }
    }
    for (EngineLayer& layer : m_layers) {
        if (request.scene.settings.map && layer.used && !layer.body && !solid.contains(layer.name)) {
            layer.body = LayerSettings::Body::Area;
        }
    }
}

std::optional<LayerSettings::Body> ExportLayers::bodyOf(const Asset& asset, const std::string& layer) const
{
    const auto moving = m_moving.find({&asset, layer});
    return moving != m_moving.end() ? moving->second : (*this)[layer].body;
}

std::vector<std::string> ExportLayers::looseNumbers() const
{
    std::vector<std::string> loose;
    for (const EngineLayer& layer : m_layers) {
        // Every export gives `default` the first number, if that is free.
        if (layer.used && layer.origin == EngineLayer::Origin::Lowest &&
            (layer.name != "default" || layer.number != 1)) {
            loose.push_back(layer.name + " = " + std::to_string(layer.number));
        }
    }
    return loose;
}

const EngineLayer& ExportLayers::operator[](const std::string& name) const
{
    return *std::ranges::find(m_layers, name, &EngineLayer::name);
}

} // namespace graze
