#include "formats/engines/fixed_code.h"
#include "formats/engines/module_rows.h"

#include <graze/experimental/cause.h>

#include <algorithm>

namespace graze {
namespace {

constexpr Cause loveCategories{
    "love-categories",
    GRAZE_TEXT("Problem", "%1 layers have a number above 16, and share the last of LÖVE's 16 categories."),
    "%1 layer has a number above 16, and shares the last of LÖVE's 16 categories."};

constexpr int loveCategoryCount = 16;
constexpr std::uint32_t lastLoveCategory = 1U << (loveCategoryCount - 1);

/// LuaJIT allows a function 65,536 constants, and a table costs two at most: itself and its key.
constexpr std::size_t tablesInAPart = 20'000;

/// Calls of `add`, in functions that stay within LuaJIT's limit.
class LuaParts {
public:
    void add(std::string_view kind, const std::string& row)
    {
        const auto tables = static_cast<std::size_t>(std::ranges::count(row, '{'));
        if (m_tables > 0 && m_tables + tables > tablesInAPart) {
            m_text.append("end)\n\n").append(opening);
            m_tables = 0;
        }
        m_tables += tables;
        m_text.append("    add.").append(kind).append(row).append("\n");
    }

    void addAll(std::string_view kind, const std::vector<std::string>& rows)
    {
        for (const std::string& row : rows) {
            add(kind, row);
        }
    }

    void skipLine() { m_text += '\n'; }
    [[nodiscard]] std::string text() const { return m_text + "end)"; }

private:
    static constexpr std::string_view opening = "define(function(add)\n";
    std::string m_text{opening};
    std::size_t m_tables = 0;
};

/// The last category is hit if any of the layers that share it is.
std::uint32_t loveMaskOf(const EngineLayer& layer, const ExportLayers& layers)
{
    std::uint32_t sharing = 0;
    for (const EngineLayer& other : layers.all()) {
        sharing |= other.number >= loveCategoryCount ? other.bit() : 0;
    }
    const bool hitsLast = sharing == 0 || (layer.mask & sharing) != 0;
    return (openMaskOf(layer, layers) & (lastLoveCategory - 1)) | (hitsLast ? lastLoveCategory : 0);
}

Export luaModuleOf(const ExportRequest& request, const ExportLayers& layers)
{
    const Scene& scene = request.scene;
    const Literals lua(Literals::Language::Lua);
    ModuleRows rows(request, layers, lua, {.vertices = box2dVertices, .tables = tablesInAPart});
    LuaParts parts;
    if (const std::string properties = rows.properties(scene.settings.kept); !properties.empty()) {
        parts.add("scene", lua.record({}, {{"properties", properties}}));
    }
    for (const EngineLayer& layer : layers.all()) {
        parts.add("layer", rows.layer(layer, std::min(layer.bit(), lastLoveCategory), loveMaskOf(layer, layers)));
    }
    for (const auto& [first, second] : scene.settings.ignore) {
        parts.add("ignore", lua.list({lua.text(first), lua.text(second)}));
    }
    const AssetList list = listAssets(scene);
    for (const NamedAsset& named : list.assets) {
        const AssetRows asset = rows.asset(named);
        parts.skipLine();
        parts.add("asset", lua.record({}, asset.fields));
        for (const auto& [name, row] : asset.animations) {
            parts.add("animation", row);
        }
        parts.addAll("collider", asset.colliders);
        parts.addAll("point", asset.points);
        parts.addAll("frame", asset.frames);
    }
    parts.skipLine();
    for (std::size_t id = 0; id < scene.sprites.size(); ++id) {
        parts.add("sprite", rows.sprite(scene.sprites[id], list.assets[list.ofSprite[id]].name));
    }

    constexpr std::string_view noData = "define(function() end)";
    std::string text(luaModuleCode);
    text.replace(text.rfind(noData), noData.size(), parts.text());
    Export result = rows.finish(std::move(text));
    warnOfCount(result.warnings, loveCategories, std::ranges::count_if(layers.all(), [](const EngineLayer& layer) {
                    return layer.used && layer.number > loveCategoryCount;
                }));
    return result;
}

} // namespace

Result<Export> exportLuaModule(const ExportRequest& request)
{
    return physicsLayersOf(request).map([&](const ExportLayers& layers) { return luaModuleOf(request, layers); });
}

} // namespace graze
