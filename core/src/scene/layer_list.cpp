#include <graze/experimental/layer_list.h>

#include <algorithm>

namespace graze {

bool listsLayer(std::string_view list, std::string_view layer)
{
    for (std::size_t start = 0; start + layer.size() <= list.size();) {
        const std::size_t end = start + layer.size();
        if (list.substr(start, layer.size()) == layer && (end == list.size() || list[end] == '+')) {
            return true;
        }
        start = std::min(list.find('+', start), list.size()) + 1;
    }
    return false;
}

std::string withLayer(const std::string& list, const std::string& layer)
{
    return list.empty() ? layer : list + '+' + layer;
}

std::string firstLayerOf(const std::string& list)
{
    return list.substr(0, list.find('+', 1));
}

} // namespace graze
