#include "formats/ldtk/values.h"

#include "scene/checks.h"

#include <cmath>

namespace graze::ldtk {

std::vector<double> numbersOf(const tiled::Node& node, std::string_view key, std::size_t count, double least,
                              double most)
{
    const Json list = node.json()[key];
    if (list && (!list.isArray() || list.size() != count)) {
        node.refuseValue(list.json(), key);
    }
    std::vector<double> numbers;
    for (const Json item : list) {
        const std::optional<double> number = item.number();
        if (!number || *number < least || *number > most) {
            node.refuseValue(list.json(), key);
        }
        numbers.push_back(*number);
    }
    return numbers;
}

Vec2 pointOf(const tiled::Node& node, std::string_view key)
{
    const std::vector<double> numbers = numbersOf(node, key, 2);
    if (numbers.empty()) {
        node.refuse(missingKey, {std::string(key)});
    }
    return {numbers[0], numbers[1]};
}

int countOf(Json item, const tiled::Node& node, std::string_view key)
{
    const double number = item.number().value_or(-1);
    if (number < 0 || number > 1e9 || number != std::floor(number)) {
        node.refuseValue(item.json(), key);
    }
    return static_cast<int>(number);
}

std::optional<FrameSource> partOf(const tiled::Node& node, std::string_view key)
{
    const std::vector<double> numbers = numbersOf(node, key, 4, 0, limits::imageSide);
    if (numbers.empty()) {
        return std::nullopt;
    }
    const auto whole = [](double value) { return static_cast<int>(std::round(value)); };
    const int x = whole(numbers[0]);
    const int y = whole(numbers[1]);
    const FrameSource part{x, y, whole(numbers[0] + numbers[2]) - x, whole(numbers[1] + numbers[3]) - y};
    return part.width > 0 && part.height > 0 ? std::optional(part) : std::nullopt;
}

} // namespace graze::ldtk
