#include "formats/ldtk/collision_layers.h"

#include "base/text.h"

#include <graze/experimental/layer_list.h>

#include <algorithm>
#include <map>

namespace graze::ldtk {
namespace {

struct Candidate {
    Solidity solidity = Solidity::Passable;
    double area = 0;
};

void addCandidates(std::map<std::string, Candidate>& candidates, const Layer& layer)
{
    std::map<int, double> counts;
    for (const Cell cell : layer.cells) {
        ++counts[cell.value];
    }
    for (const auto& [number, count] : counts) {
        const GridValue value = valueOf(layer, number);
        Candidate& candidate = candidates[value.name];
        candidate.solidity = std::max(candidate.solidity, solidityOf({value.name, value.group, layer.name}));
        candidate.area += count * layer.cellSize * layer.cellSize;
    }
}

} // namespace

GridValue valueOf(const Layer& layer, int number)
{
    GridValue value;
    if (layer.type != nullptr && layer.type->values.contains(number)) {
        value = layer.type->values.at(number);
    }
    if (value.name.empty()) {
        value.name = layer.name + " " + std::to_string(number);
    }
    return value;
}

bool isOneWay(const GridValue& value)
{
    const std::string name = lowerAscii(value.name);
    return name.find("one_way") != std::string::npos || name.find("oneway") != std::string::npos;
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
    Solidity likeliest = Solidity::Passable;
    for (const auto& [name, candidate] : candidates) {
        m_names.insert(name);
        likeliest = std::max(likeliest, candidate.solidity);
    }
    for (const auto& [name, candidate] : candidates) {
        if (candidate.solidity == likeliest) {
            m_solid.push_back(name);
        }
    }
    std::ranges::stable_sort(m_solid, {}, [&](const std::string& name) { return -candidates.at(name).area; });
    if (likeliest != Solidity::Solid && !m_solid.empty()) {
        m_solid.resize(1);
    }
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
