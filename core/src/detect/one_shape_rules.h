#pragma once

#include "detect/method.h"
#include "pixels/mask.h"

#include <graze/experimental/parallel.h>
#include <graze/job.h>

namespace graze {

/// The rules of a method whose subject is `OneShape`. With these few answers, play and audit need know no more of it.
/// Where a position is given, it stands for the sprite's own.
class OneShapeRules : public MethodRules {
public:
    using MethodRules::MethodRules;

    /// The shape from which play takes depths and paths.
    [[nodiscard]] virtual Shape shapeAt(const Sprite& sprite, Vec2 position) const = 0;
    [[nodiscard]] virtual bool canHitAt(const Sprite& /*sprite*/, Vec2 /*position*/) const { return true; }
    [[nodiscard]] virtual bool hitsAt(const Sprite& a, Vec2 atA, const Sprite& b, Vec2 atB) const = 0;
    /// From a's center to b's.
    [[nodiscard]] virtual Vec2 centerOffsetAt(const Sprite& a, Vec2 atA, const Sprite& b, Vec2 atB) const;
    /// About the least move that can change a verdict.
    [[nodiscard]] virtual double grain() const { return 1e-9; }
    /// Of one test, where that of `box` is 1.
    [[nodiscard]] virtual double cost() const { return 1; }

    /// With a at (0, 0), holds every whole-pixel position of b at which they hit.
    [[nodiscard]] virtual PixelBox reach(const Sprite& a, const Sprite& b) const;
    /// Sets the bits of those positions. A method need override it only to be quicker.
    virtual void markHits(Mask& positions, const Sprite& a, const Sprite& b, const Job& job) const;

    Answer test(const Question& question) const final
    {
        return hitsAt(question.a, question.a.position, question.b, question.b.position) ? Answer::Hit : Answer::NoHit;
    }
};

[[nodiscard]] inline const OneShapeRules& oneShapeRulesOf(Method method)
{
    return dynamic_cast<const OneShapeRules&>(rulesOf(method));
}

/// Holds the whole-pixel moves after which `b` reaches into `a`.
inline PixelBox movesInto(const Box& a, const Box& b)
{
    return {int(std::floor(a.left - b.right)) + 1, int(std::floor(a.top - b.bottom)) + 1,
            int(std::ceil(a.right - b.left)), int(std::ceil(a.bottom - b.top))};
}

/// Sets the bit of each position for which `hits` is true.
template <class Hits>
void markWhere(Mask& moves, const Job& job, const Hits& hits)
{
    const PixelBox box = moves.bounds();
    parallelFor(box.height(), (1 << 18) / box.width() + 1, [&](std::size_t begin, std::size_t end) {
        for (int y = box.top + int(begin); y < box.top + int(end) && !job.stopped(); ++y) {
            for (int x = box.left; x < box.right; ++x) {
                const int left = x;
                while (x < box.right && hits(Vec2{double(x), double(y)})) {
                    ++x;
                }
                if (x > left) {
                    moves.fill(y, {left, x});
                }
            }
        }
    });
}

} // namespace graze
