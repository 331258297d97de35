#include "detect/classic.h"
#include "detect/methods/common.h"
#include "detect/one_shape_rules.h"

namespace graze {
namespace {

constexpr const char* boxCode = R"(#include <algorithm>

struct Sprite {
    float x, y, width, height, scale;
};

struct Rect {
    long left, top, right, bottom;
};

Rect boundingBox(const Sprite& sprite)
{
    const long left = static_cast<long>(sprite.x);
    const long top = static_cast<long>(sprite.y);
    const float width = sprite.width * sprite.scale;
    const float height = sprite.height * sprite.scale;
    return {left, top, static_cast<long>(left + width), static_cast<long>(top + height)};
}

bool boxesHit(const Sprite& first, const Sprite& second)
{
    const Rect a = boundingBox(first);
    const Rect b = boundingBox(second);
    return std::max(a.left, b.left) < std::min(a.right, b.right) &&
           std::max(a.top, b.top) < std::min(a.bottom, b.bottom);
}
)";

Contact contactOfBoxes(const Box& a, const Box& b)
{
    const Contact inX = contactAlong({1, 0}, {a.left, a.right}, {b.left, b.right});
    const Contact inY = contactAlong({0, 1}, {a.top, a.bottom}, {b.top, b.bottom});
    if (inX.separation > 0 && inY.separation > 0) {
        const Vec2 between = inX.normal * inX.separation + inY.normal * inY.separation;
        return {length(between), between / length(between)};
    }
    return inX.separation >= inY.separation ? inX : inY;
}

class BoxRules final : public OneShapeRules {
public:
    BoxRules() : OneShapeRules(Method::Box) {}

    Footprint footprint(const Sprite& sprite, const BodyStore& /*bodies*/) const override
    {
        const PixelBox box = classicBox(sprite);
        return {boundsAround(toBox(box)), box.empty() ? Footprint::Form::Other : Footprint::Form::Rect};
    }

    std::vector<TestedShape> shapes(const Sprite& sprite, const BodyStore& /*bodies*/) const override
    {
        return {{toRect(toBox(classicBox(sprite)))}};
    }

    Shape shapeAt(const Sprite& sprite, Vec2 position) const override
    {
        return toRect(toBox(classicBox(sprite, position)));
    }

    bool canHitAt(const Sprite& sprite, Vec2 position) const override { return !classicBox(sprite, position).empty(); }

    bool hitsAt(const Sprite& a, Vec2 atA, const Sprite& b, Vec2 atB) const override
    {
        return boxesHit(classicBox(a, atA), classicBox(b, atB));
    }

    double grain() const override { return 1; }

    PixelBox reach(const Sprite& a, const Sprite& b) const override
    {
        return {-classicBox(b).right, -classicBox(b).bottom, classicBox(a).right, classicBox(a).bottom};
    }

    void markHits(Mask& positions, const Sprite& a, const Sprite& b, const Job& job) const override
    {
        const PixelBox held = classicBox(a);
        const Vec2 size = b.asset->frameSize();
        markWhere(positions, job, [&](Vec2 at) { return boxesHit(held, classicBox(at, size, b.scale)); });
    }

    std::optional<SpriteContact> measure(const Question& question) const override
    {
        const PixelBox a = classicBox(question.a);
        const PixelBox b = classicBox(question.b);
        SpriteContact contact =
            spriteContact(contactOfBoxes(toBox(a), toBox(b)), boxesHit(a, b), toBox(a).center(), toBox(b).center());
        if (a.empty() || b.empty()) {
            contact.relation = Relation::Apart;
        }
        return contact;
    }

    std::optional<double> area(const Question& question, const SpriteContact& /*contact*/) const override
    {
        return double(common(classicBox(question.a), classicBox(question.b)).area());
    }

    Region region(const Question& question, const SpriteContact& /*contact*/) const override
    {
        return regionOf(toBox(common(classicBox(question.a), classicBox(question.b))));
    }

    void explain(const Question& question, Explanation& explanation) const override
    {
        const PixelBox a = classicBox(question.a);
        const PixelBox b = classicBox(question.b);
        if (a.empty() || b.empty()) {
            explanation.steps.push_back(lessThan(Step::Kind::BoxEmpty, {0}, {0}));
        }
        const Box both = toBox(common(a, b));
        explanation.steps.push_back(lessThan(Step::Kind::BoxX, {both.left}, {both.right}));
        explanation.steps.push_back(lessThan(Step::Kind::BoxY, {both.top}, {both.bottom}));
    }

    Verdict::Reason blame(const Question& question, Verdict::Judgment judgment) const override
    {
        if (turnIsToBlame(question, judgment)) {
            return Verdict::Reason::TurnIgnored;
        }
        if (judgment == Verdict::Judgment::Miss) {
            return blameFramesForMiss(question);
        }
        const Box frames = sharedBox(uprightFrame(question.a), uprightFrame(question.b));
        const bool framesSharePixel = frames.width() > 0 && frames.height() > 0 && !pixelsIn(frames).empty();
        return framesSharePixel ? Verdict::Reason::EmptyCorners : Verdict::Reason::Truncated;
    }

    std::optional<std::string> snippet(const Question& question, const Explanation& explanation) const override
    {
        return boxCode +
               exampleCall("boxesHit", floatInitializer(question.a), floatInitializer(question.b), explanation);
    }
};

} // namespace

const MethodRules& boxRules()
{
    static const BoxRules rules;
    return rules;
}

} // namespace graze
