#include "base/text.h"

#include <graze/experimental/cause.h>
#include <graze/methods.h>

#include <array>

namespace graze {

// A method has no header, since only its row names it.
using RulesGetter = const MethodRules&();
RulesGetter spanRules, boxRules, distanceRules, shapeRules, pixelRules;

namespace {

using Subject = MethodInfo::Subject;

constexpr std::array methodTable{
    MethodInfo{.method = Method::Span,
               .id = "span",
               .name = GRAZE_TEXT("Method", "Horizontal span"),
               .shortName = GRAZE_TEXT("Method", "Span"),
               .ignoresHeight = true,
               .rules = spanRules},
    MethodInfo{.method = Method::Box,
               .id = "box",
               .name = GRAZE_TEXT("Method", "Bounding box"),
               .shortName = GRAZE_TEXT("Method", "Box"),
               .rules = boxRules},
    MethodInfo{.method = Method::Distance,
               .id = "distance",
               .name = GRAZE_TEXT("Method", "Center distance"),
               .shortName = GRAZE_TEXT("Method", "Distance"),
               .rules = distanceRules},
    MethodInfo{.method = Method::Shape,
               .id = "shape",
               .name = GRAZE_TEXT("Method", "Exact shapes"),
               .shortName = GRAZE_TEXT("Method", "Shape"),
               .subject = Subject::Colliders,
               .rules = shapeRules},
    MethodInfo{.method = Method::Pixel,
               .id = "pixel",
               .name = GRAZE_TEXT("Method", "Pixels"),
               .shortName = GRAZE_TEXT("Method", "Pixels"),
               .subject = Subject::Pixels,
               .rules = pixelRules},
};

/// The switch has no default, so that the compiler leads from a new `Method` to this table.
constexpr bool isMethod(std::size_t index)
{
    switch (static_cast<Method>(index)) {
    case Method::Span:
    case Method::Box:
    case Method::Distance:
    case Method::Shape:
    case Method::Pixel: return true;
    }
    return false;
}

constexpr bool hasEachMethodInOrder()
{
    for (std::size_t index = 0; index < methodTable.size(); ++index) {
        if (methodTable[index].method != static_cast<Method>(index)) {
            return false;
        }
    }
    return !isMethod(methodTable.size());
}
static_assert(hasEachMethodInOrder());

} // namespace

std::span<const MethodInfo> methods()
{
    return methodTable;
}

const MethodInfo& infoOf(Method method)
{
    return methodTable.at(static_cast<std::size_t>(method));
}

std::string_view methodId(Method method)
{
    return infoOf(method).id;
}

std::optional<Method> methodFromId(std::string_view id)
{
    const auto found =
        std::ranges::find_if(methodTable, [id](const MethodInfo& each) { return equalsIgnoringCase(id, each.id); });
    return found == methodTable.end() ? std::nullopt : std::optional(found->method);
}

} // namespace graze
