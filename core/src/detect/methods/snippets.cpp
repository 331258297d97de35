#include "detect/methods/common.h"

#include <graze/experimental/cause.h>

#include <charconv>

namespace graze {
namespace {

constexpr const char* circleStruct = R"(struct Circle {
    double x, y, radius;
};

)";

constexpr const char* rectStruct = R"(struct Rect {
    double left, top, right, bottom;
};

)";

constexpr const char* circlesCode = R"(bool circlesHit(const Circle& a, const Circle& b)
{
    const double depth = a.radius + b.radius - std::hypot(b.x - a.x, b.y - a.y);
    return depth > 1e-6;
}
)";

constexpr const char* rectsCode = R"(bool rectsHit(const Rect& a, const Rect& b)
{
    const double depthX = std::min(a.right - b.left, b.right - a.left);
    const double depthY = std::min(a.bottom - b.top, b.bottom - a.top);
    return std::min(depthX, depthY) > 1e-6;
}
)";

constexpr const char* circleAndRectCode = R"(bool circleHitsRect(const Circle& circle, const Rect& rect)
{
    const double pastX = std::max(rect.left - circle.x, circle.x - rect.right);
    const double pastY = std::max(rect.top - circle.y, circle.y - rect.bottom);
    const double distance = pastX > 0 && pastY > 0 ? std::hypot(pastX, pastY) : std::max(pastX, pastY);
    return circle.radius - distance > 1e-6;
}
)";

std::string floatLiteral(double value)
{
    std::array<char, 64> buffer{};
    char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), float(value)).ptr;
    const std::string digits(buffer.data(), end);
    return digits + (digits.find_first_of(".e") == std::string::npos ? ".0f" : "f");
}

std::string bracedList(std::initializer_list<double> values, std::string (*spell)(double))
{
    std::string text;
    for (const double value : values) {
        text += text.empty() ? "{" : ", ";
        text += spell(value);
    }
    return text + "}";
}

std::optional<std::string> shapeInitializer(const Shape& shape)
{
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        return initializer({circle->center.x, circle->center.y, circle->radius});
    }
    if (const auto* rect = std::get_if<Rect>(&shape); rect != nullptr && std::fmod(rect->rotation, 90) == 0) {
        const Box box = bounds(shape);
        return initializer({box.left, box.top, box.right, box.bottom});
    }
    return std::nullopt;
}

} // namespace

std::string initializer(std::initializer_list<double> values)
{
    return bracedList(values, numberText);
}

std::string floatInitializer(const Sprite& sprite)
{
    const Vec2 size = sprite.asset->frameSize();
    return bracedList({sprite.position.x, sprite.position.y, size.x, size.y, sprite.scale}, floatLiteral);
}

std::string exampleCall(const std::string& function, const std::string& a, const std::string& b,
                        const Explanation& explanation)
{
    const bool hit = explanation.contact && explanation.contact->hit;
    return "\nconst bool hit = " + function + "(" + a + ", " + b + "); // " + (hit ? "true" : "false") + "\n";
}

std::optional<std::string> shapeSnippet(const Explanation& explanation)
{
    if (!explanation.shapeA || !explanation.shapeB) {
        return std::nullopt;
    }
    const std::optional<std::string> a = shapeInitializer(*explanation.shapeA);
    const std::optional<std::string> b = shapeInitializer(*explanation.shapeB);
    if (!a || !b) {
        return std::nullopt;
    }
    const bool roundA = std::holds_alternative<Circle>(*explanation.shapeA);
    const bool roundB = std::holds_alternative<Circle>(*explanation.shapeB);
    using std::string;
    if (roundA && roundB) {
        return string("#include <cmath>\n\n") + circleStruct + circlesCode +
               exampleCall("circlesHit", *a, *b, explanation);
    }
    if (!roundA && !roundB) {
        return string("#include <algorithm>\n\n") + rectStruct + rectsCode +
               exampleCall("rectsHit", *a, *b, explanation);
    }
    return string("#include <algorithm>\n#include <cmath>\n\n") + circleStruct + rectStruct + circleAndRectCode +
           exampleCall("circleHitsRect", roundA ? *a : *b, roundA ? *b : *a, explanation);
}

} // namespace graze
