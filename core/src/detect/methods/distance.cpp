#include "detect/classic.h"
#include "detect/methods/common.h"
#include "detect/one_shape_rules.h"

namespace graze {
namespace {

constexpr const char* distanceCode = R"(#include <algorithm>
#include <cmath>

struct Sprite {
    float x, y, width, height, scale;
};

bool circlesHit(const Sprite& a, const Sprite& b)
{
    const double radiusA = std::max(a.width, a.height) * a.scale / 2.0;
    const double radiusB = std::max(b.width, b.height) * b.scale / 2.0;
    const double dx = static_cast<float>(b.x + radiusB) - static_cast<float>(a.x + radiusA);
    const double dy = static_cast<float>(b.y + radiusB) - static_cast<float>(a.y + radiusA);
    return std::sqrt(dx * dx + dy * dy) < radiusA + radiusB;
}
)";

Circle toCircle(const ClassicCircle& circle)
{
    return {{circle.x, circle.y}, circle.radius};
}

/// The circles as the test sees them, which is with the offset between their centers rounded.
std::array<Circle, 2> circlesOf(const Question& question)
{
    const ClassicCircle a = classicCircle(question.a);
    const ClassicCircle b = classicCircle(question.b);
    return {toCircle(a), Circle{toCircle(a).center + centerOffset(a, b), b.radius}};
}

/// Whether the verdict would change if each circle lay on the center of its frame.
bool offCenterIsToBlame(const Question& question, bool hit)
{
    const Box a = uprightFrame(question.a);
    const Box b = uprightFrame(question.b);
    const auto isSquare = [](const Sprite& sprite) {
        return sprite.asset->frameSize().x == sprite.asset->frameSize().y;
    };
    const double radii = classicCircle(question.a).radius + classicCircle(question.b).radius;
    return !(isSquare(question.a) && isSquare(question.b)) && (length(b.center() - a.center()) < radii) != hit;
}

class DistanceRules final : public OneShapeRules {
public:
    DistanceRules() : OneShapeRules(Method::Distance) {}

    Footprint footprint(const Sprite& sprite, const BodyStore& /*bodies*/) const override
    {
        // Rounding the offset to floats may bring two circles closer by 2^-24 of it.
        const ClassicCircle circle = classicCircle(sprite);
        const Box box = grown(Box{circle.x, circle.y, circle.x, circle.y}, circle.radius * (1 + 0x1p-23));
        return {boundsAround(box), Footprint::Form::Disc};
    }

    std::vector<TestedShape> shapes(const Sprite& sprite, const BodyStore& /*bodies*/) const override
    {
        return {{toCircle(classicCircle(sprite))}};
    }

    Shape shapeAt(const Sprite& sprite, Vec2 position) const override
    {
        const ClassicCircle circle = classicCircle(sprite, position);
        return Circle{{circle.x, circle.y}, circle.radius};
    }

    bool hitsAt(const Sprite& a, Vec2 atA, const Sprite& b, Vec2 atB) const override
    {
        return circlesHit(classicCircle(a, atA), classicCircle(b, atB));
    }

    Vec2 centerOffsetAt(const Sprite& a, Vec2 atA, const Sprite& b, Vec2 atB) const override
    {
        // Only the verdict subtracts them as floats.
        const ClassicCircle ofA = classicCircle(a, atA);
        const ClassicCircle ofB = classicCircle(b, atB);
        return Vec2{ofB.x, ofB.y} - Vec2{ofA.x, ofA.y};
    }

    double cost() const override { return 1.2; }

    void markHits(Mask& positions, const Sprite& a, const Sprite& b, const Job& job) const override
    {
        const ClassicCircle held = classicCircle(a);
        const Vec2 size = b.asset->frameSize();
        markWhere(positions, job, [&](Vec2 at) { return circlesHit(held, classicCircle(at, size, b.scale)); });
    }

    std::optional<SpriteContact> measure(const Question& question) const override
    {
        const ClassicCircle a = classicCircle(question.a);
        const ClassicCircle b = classicCircle(question.b);
        const Vec2 offset = centerOffset(a, b);
        // The test rounds the offset. The contact's distance is the true one between the two centers.
        return spriteContact({length(offset) - (a.radius + b.radius), unitOr(offset, {1, 0})}, circlesHit(a, b),
                             {a.x, a.y}, {b.x, b.y});
    }

    std::optional<double> area(const Question& question, const SpriteContact& contact) const override
    {
        const auto [a, b] = circlesOf(question);
        if (!contact.hit || a.radius == 0 || b.radius == 0) {
            return 0;
        }
        const Body first(a);
        const Body second(b);
        return overlapArea({first, {}}, {second, {}});
    }

    Region region(const Question& question, const SpriteContact& contact) const override
    {
        const auto [a, b] = circlesOf(question);
        return contact.hit && a.radius > 0 && b.radius > 0 ? overlap(Shape(a), Shape(b)) : Region();
    }

    void explain(const Question& question, Explanation& explanation) const override
    {
        const ClassicCircle a = classicCircle(question.a);
        const ClassicCircle b = classicCircle(question.b);
        explanation.steps = {lessThan(Step::Kind::Radii, {length(centerOffset(a, b))}, {a.radius, b.radius})};
    }

    Verdict::Reason blame(const Question& question, Verdict::Judgment judgment) const override
    {
        const bool hit = judgment == Verdict::Judgment::FalseHit;
        const auto [a, b] = circlesOf(question);
        if (turnIsToBlame(question, judgment)) {
            return Verdict::Reason::TurnIgnored;
        }
        if (offCenterIsToBlame(question, hit)) {
            return Verdict::Reason::CircleOffCenter;
        }
        if (hit) {
            return thinnessIsToBlame(question, a, b) ? Verdict::Reason::ThinnerThanPixel
                                                     : Verdict::Reason::RadiusTooLarge;
        }
        return pixelsWouldHit(spriteOf(a), spriteOf(b)) ? Verdict::Reason::TouchOnPixelCenters
                                                        : Verdict::Reason::ArtOutsideCircle;
    }

    std::optional<std::string> snippet(const Question& question, const Explanation& explanation) const override
    {
        return distanceCode +
               exampleCall("circlesHit", floatInitializer(question.a), floatInitializer(question.b), explanation);
    }
};

} // namespace

const MethodRules& distanceRules()
{
    static const DistanceRules rules;
    return rules;
}

} // namespace graze
