#include "detect/classic.h"
#include "detect/methods/common.h"
#include "detect/one_shape_rules.h"

#include <graze/limits.h>

namespace graze {
namespace {

constexpr const char* spanCode = R"(struct Sprite {
    double x, width, scale;
};

bool spansHit(const Sprite& a, const Sprite& b)
{
    const Sprite& left = a.x < b.x ? a : b;
    const Sprite& right = a.x < b.x ? b : a;
    return a.x == b.x || left.x + left.width * left.scale > right.x;
}
)";

class SpanRules final : public OneShapeRules {
public:
    SpanRules() : OneShapeRules(Method::Span) {}

    Footprint footprint(const Sprite& sprite, const BodyStore& /*bodies*/) const override
    {
        // Any band will do that is much taller than a rounding error.
        const Box frame = uprightFrame(sprite);
        return {boundsAround({frame.left, 0, frame.right, 1000}), Footprint::Form::Rect};
    }

    std::vector<TestedShape> shapes(const Sprite& sprite, const BodyStore& /*bodies*/) const override
    {
        return {{toRect(uprightFrame(sprite))}};
    }

    Shape shapeAt(const Sprite& sprite, Vec2 position) const override
    {
        // Taller than any sprite is wide, so the shortest way out is always along x.
        return Rect{position.x, -limits::coordinate, sprite.asset->frameSize().x * sprite.scale,
                    2 * limits::coordinate};
    }

    bool hitsAt(const Sprite& a, Vec2 atA, const Sprite& b, Vec2 atB) const override
    {
        return spansHit(uprightFrame(a, atA), uprightFrame(b, atB));
    }

    Vec2 centerOffsetAt(const Sprite& a, Vec2 atA, const Sprite& b, Vec2 atB) const override
    {
        return uprightFrame(b, atB).center() - uprightFrame(a, atA).center();
    }

    std::optional<SpriteContact> measure(const Question& question) const override
    {
        const Box a = uprightFrame(question.a);
        const Box b = uprightFrame(question.b);
        const Contact contact = contactAlong({1, 0}, {a.left, a.right}, {b.left, b.right});
        return spriteContact(contact, spansHit(a, b), a.center(), b.center());
    }

    std::optional<double> area(const Question& /*question*/, const SpriteContact& /*contact*/) const override
    {
        return std::nullopt;
    }

    Region region(const Question& question, const SpriteContact& /*contact*/) const override
    {
        const Box a = uprightFrame(question.a);
        const Box b = uprightFrame(question.b);
        const Box both = sharedBox(a, b);
        const Box either = united(a, b);
        return regionOf({both.left, either.top, both.right, either.bottom});
    }

    void explain(const Question& question, Explanation& explanation) const override
    {
        const bool aIsLeft = question.a.position.x < question.b.position.x;
        const Sprite& left = aIsLeft ? question.a : question.b;
        const double rightX = (aIsLeft ? question.b : question.a).position.x;
        if (left.position.x == rightX) {
            explanation.steps = {{.kind = Step::Kind::SpanSameX, .left = {rightX}, .right = {rightX}, .holds = true}};
            return;
        }
        const double width = left.asset->frameSize().x * left.scale;
        explanation.steps = {lessThan(Step::Kind::SpanReach, {rightX}, {left.position.x, width})};
    }

    Verdict::Reason blame(const Question& question, Verdict::Judgment judgment) const override
    {
        const Box frames = sharedBox(uprightFrame(question.a), uprightFrame(question.b));
        if (turnIsToBlame(question, judgment)) {
            return Verdict::Reason::TurnIgnored;
        }
        if (judgment == Verdict::Judgment::Miss) {
            return blameFramesForMiss(question);
        }
        if (frames.height() <= 0) {
            return Verdict::Reason::HeightIgnored;
        }
        const bool thin =
            thinnessIsToBlame(question, toRect(uprightFrame(question.a)), toRect(uprightFrame(question.b)));
        return thin ? Verdict::Reason::ThinnerThanPixel : Verdict::Reason::EmptyCorners;
    }

    std::optional<std::string> snippet(const Question& question, const Explanation& explanation) const override
    {
        const auto valuesOf = [](const Sprite& sprite) {
            return initializer({sprite.position.x, sprite.asset->frameSize().x, sprite.scale});
        };
        return spanCode + exampleCall("spansHit", valuesOf(question.a), valuesOf(question.b), explanation);
    }
};

} // namespace

const MethodRules& spanRules()
{
    static const SpanRules rules;
    return rules;
}

} // namespace graze
