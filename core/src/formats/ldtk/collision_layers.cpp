#include "formats/ldtk/collision_layers.h"

#include "base/text.h"

#include <algorithm>
#include <initializer_list>
#include <tuple>

namespace graze::ldtk {
namespace {

bool mentions(const std::string& name, std::initializer_list<std::string_view> words)
{
    const std::string lower = lowerAscii(name);
    return std::ranges::any_of(words, [&](std::string_view word) { return lower.find(word) != std::string::npos; });
}

/// 1 for a name that sounds solid, -1 for one that sounds like something to pass through, and otherwise 0.
int solidityOf(const std::string& name)
{
    if (mentions(name,
                 {"water", "lava", "ladder", "spike", "hazard", "trigger", "back", "decor", "empty", "walkable"})) {
        return -1;
    }
    return mentions(name, {"wall", "solid", "colli", "block", "obstacle"}) ? 1 : 0;
}

struct Candidate {
    int layerSolidity = -1;
    double area = 0;
};

void addCandidates(std::map<std::string, Candidate>& candidates, const Layer& layer)
{
    std::map<int, double> counts;
    for (const Cell cell : layer.cells) {
        ++counts[cell.value];
    }
    for (const auto& [value, count] : counts) {
        Candidate& candidate = candidates[layerOfValue(layer, value)];
        candidate.layerSolidity = std::max(candidate.layerSolidity, solidityOf(layer.name));
        candidate.area += count * layer.cellSize * layer.cellSize;
    }
}

} // namespace

std::string layerOfValue(const Layer& layer, int value)
{
    if (layer.type != nullptr) {
        if (const auto found = layer.type->values.find(value);
            found != layer.type->values.end() && !found->second.name.empty()) {
            return found->second.name;
        }
    }
    return layer.name + " " + std::to_string(value);
}

CollisionLayers::CollisionLayers(const Project& project)
{
    std::map<std::string, Candidate> candidates;
    for (const World& world : project.worlds) {
        for (const Level& level : world.levels) {
            for (const Layer& layer : level.layers) {
                addCandidates(candidates, layer);
            }
        }
    }
    for (const auto& candidate : candidates) {
        m_names.insert(candidate.first);
    }
    const auto likeliest = std::ranges::max_element(candidates, {}, [](const auto& candidate) {
        return std::tuple(solidityOf(candidate.first), candidate.second.layerSolidity, candidate.second.area);
    });
    m_solid = likeliest == candidates.end() ? "" : likeliest->first;
}

std::string CollisionLayers::ofEntities(const Layer& layer) const
{
    std::string name = layer.name.empty() ? "entities" : layer.name;
    while (m_names.contains(name) || name == Collider().layer) {
        name += " entities";
    }
    return name;
}

} // namespace graze::ldtk
