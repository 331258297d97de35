#include "formats/tiled/one_way.h"

#include "base/text.h"

#include <algorithm>

namespace graze::tiled {

std::vector<std::string> oneWayNames(const Properties& properties)
{
    std::vector<std::string> names;
    for (const auto& [name, json] : properties) {
        if (const std::string lower = lowerAscii(name); lower == "one_way" || lower == "oneway") {
            names.push_back(name);
        }
    }
    return names;
}

bool isOneWay(const Properties& properties)
{
    // Before Tiled 0.16, all properties were strings.
    return std::ranges::any_of(oneWayNames(properties), [&](const std::string& name) {
        return properties.at(name) == "true" || properties.at(name) == "\"true\"";
    });
}

void setOneWay(Properties& properties, bool oneWay)
{
    if (isOneWay(properties) == oneWay) {
        return;
    }
    const std::vector<std::string> names = oneWayNames(properties);
    for (const std::string& name : names.empty() ? std::vector<std::string>{"one_way"} : names) {
        properties[name] = oneWay ? "true" : "false";
    }
}

} // namespace graze::tiled
