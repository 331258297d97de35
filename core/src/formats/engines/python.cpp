#include "formats/common/spelling.h"
#include "formats/engines/fixed_code.h"
#include "formats/engines/module_rows.h"

#include <graze/limits.h>

#include <limits>

namespace graze {
namespace {

/// A list or a dictionary with a line for each row, `depth` levels in. Empty without rows.
std::string pythonBlock(const std::vector<std::string>& rows, std::string_view brackets, std::size_t depth)
{
    if (rows.empty()) {
        return {};
    }
    const std::string outer = "\n" + std::string(4 * depth, ' ');
    const std::string inner = outer + "    ";
    return brackets.front() + inner + joined(rows, "," + inner) + "," + outer + brackets.back();
}

std::string pythonAsset(const AssetRows& asset, const Literals& python)
{
    std::vector<std::string> animations;
    animations.reserve(asset.animations.size());
    for (const auto& [name, row] : asset.animations) {
        animations.push_back(joined({name, row}, ": "));
    }
    std::vector<std::string> lines = python.assignments({{"animations", pythonBlock(animations, "{}", 1)},
                                                         {"colliders", pythonBlock(asset.colliders, "[]", 1)},
                                                         {"points", pythonBlock(asset.points, "[]", 1)},
                                                         {"frames", pythonBlock(asset.frames, "[]", 1)}});
    lines.insert(lines.begin(), joined(python.assignments(asset.fields)));
    return "Asset" + pythonBlock(lines, "()", 0);
}

Export pythonModuleOf(const ExportRequest& request, const ExportLayers& layers)
{
    const Scene& scene = request.scene;
    const Literals python(Literals::Language::Python);
    ModuleRows rows(request, layers, python,
                    {.vertices = limits::polygonPoints, .tables = std::numeric_limits<std::size_t>::max()});
    std::string text = std::string(pythonModuleCode) + "\n";
    const auto addLine = [&](const std::vector<std::string>& parts) { text.append(joined(parts, "")).append("\n"); };

    if (const std::string properties = rows.properties(scene.settings.kept); !properties.empty()) {
        addLine({"PROPERTIES = ", properties});
    }
    for (const EngineLayer& layer : layers.all()) {
        addLine(
            {"LAYERS[", python.text(layer.name), "] = ", rows.layer(layer, layer.bit(), openMaskOf(layer, layers))});
    }
    for (const auto& [first, second] : scene.settings.ignore) {
        addLine({"IGNORE.add((", python.text(first), ", ", python.text(second), "))"});
    }
    const AssetList list = listAssets(scene);
    for (const NamedAsset& named : list.assets) {
        addLine({"\nASSETS[", python.text(named.name), "] = ", pythonAsset(rows.asset(named), python)});
    }
    std::vector<std::string> sprites(scene.sprites.size());
    for (std::size_t id = 0; id < sprites.size(); ++id) {
        sprites[id] = rows.sprite(scene.sprites[id], list.assets[list.ofSprite[id]].name);
    }
    if (!sprites.empty()) {
        addLine({"\nSPRITES += ", pythonBlock(sprites, "[]", 0)});
    }
    return rows.finish(std::move(text));
}

} // namespace

Result<Export> exportPythonModule(const ExportRequest& request)
{
    return physicsLayersOf(request).map([&](const ExportLayers& layers) { return pythonModuleOf(request, layers); });
}

} // namespace graze
