#include "lesson.h"

#include <graze/analysis.h>
#include <graze/experimental/basics.h>
#include <graze/explain.h>

#include <algorithm>

namespace graze::app {
namespace {

TEST(Lessons, FirstSteps)
{
    Example lesson("first-steps.graze");
    EXPECT_EQ(lesson.hitCount(), 1U);
    EXPECT_GT(lesson.under(Method::Shape).area, 500);
    EXPECT_TRUE(lesson.hits(Method::Pixel));

    lesson["rock"].position = lesson["ship"].position + Vec2{85, -35};
    EXPECT_TRUE(lesson.hits(Method::Span) && lesson.hits(Method::Box) && lesson.hits(Method::Distance));
    EXPECT_FALSE(lesson.hits(Method::Shape) || lesson.hits(Method::Pixel));
}

TEST(Lessons, XAlone)
{
    Example lesson("x-alone.graze");
    EXPECT_EQ(lesson.hitCount(), 1U);
    EXPECT_FALSE(lesson.hits(Method::Box));
    EXPECT_GT(lesson.under(Method::Shape).gap, 150);
    for (const double y : {-500, 340, 900}) {
        lesson["rock"].position.y = y;
        EXPECT_TRUE(lesson.hits(Method::Span));
    }
    EXPECT_TRUE(lesson.says("x = 464"));
    lesson["rock"].position.x = 463;
    EXPECT_TRUE(lesson.hits(Method::Span));
    lesson["rock"].position.x = 464;
    EXPECT_FALSE(lesson.hits(Method::Span));
}

TEST(Lessons, EmptyCorners)
{
    Example lesson("empty-corners.graze");
    EXPECT_EQ(lesson.hitCount(), 1U);
    EXPECT_TRUE(lesson.says("40 × 45"));
    EXPECT_EQ(lesson.under(Method::Box).area, 40 * 45);
    EXPECT_FALSE(lesson.hits(Method::Pixel));

    const Vec2 worst = audit(lesson.scene, {0, 1}, Method::Box).value().worstFalseHit.value();
    EXPECT_GT(std::min(std::abs(worst.x), std::abs(worst.y)), 130) << "at a corner";
    lesson["star"].rotation = 45;
    EXPECT_EQ(lesson.under(Method::Box).area, 40 * 45);
}

TEST(Lessons, CenterDistance)
{
    Example lesson("center-distance.graze");
    EXPECT_EQ(lesson.hitCount(), 1U);
    EXPECT_TRUE(lesson.says("170 < 120 + 70"));
    const SpriteContact contact = lesson.under(Method::Distance);
    EXPECT_EQ(contact.centerB - contact.centerA, (Vec2{150, -80}));
    EXPECT_EQ(contact.centerDistance, 170);
    for (const Vec2 offset : {Vec2{190, 0}, Vec2{0, -190}, Vec2{-114, 152}}) {
        lesson["moon"].position = contact.centerA + offset - Vec2{70, 70};
        EXPECT_EQ(lesson.under(Method::Distance).relation, Relation::Touching);
        EXPECT_FALSE(lesson.hits(Method::Distance));
    }
    const Vec2 plankCenter = World(lesson.scene).measure({0, 2}, Method::Distance).value().centerB;
    EXPECT_EQ(plankCenter, (lesson["plank"].position + Vec2{75, 75}));
    EXPECT_EQ(lesson["plank"].asset->frameSize(), (Vec2{150, 36}));
}

TEST(Lessons, LargeRadius)
{
    const Example lesson("large-radius.graze");
    EXPECT_EQ(lesson.hitCount(), 1U);
    EXPECT_TRUE(lesson.says("110") && lesson.says("71") && lesson.says("79"));
    const SpriteContact circles = lesson.under(Method::Distance);
    EXPECT_NEAR(circles.centerDistance + circles.depth, 2 * 110, 1e-9);
    EXPECT_NEAR(lesson.under(Method::Shape).gap, circles.centerDistance - 2 * 71, 1e-9);
    EXPECT_FALSE(lesson.hits(Method::Pixel));
    EXPECT_NEAR(audit(lesson.scene, {0, 1}, Method::Distance).value().early.value(), 79, 1);
    EXPECT_FALSE(audit(lesson.scene, {0, 1}, Method::Shape).value().exceeds(2));
}

TEST(Lessons, Misses)
{
    Example lesson("misses.graze");
    EXPECT_TRUE(lesson.hits(Method::Pixel) && !lesson.hits(Method::Distance));
    EXPECT_TRUE(lesson.says("160") && lesson.says("113.1"));
    EXPECT_NEAR(length(lesson["upper crate"].asset->frameSize()) / 2, 113.1, 0.05);
}

TEST(Lessons, SeparatingAxes)
{
    Example lesson("separating-axes.graze");
    EXPECT_TRUE(lesson.says("18") && lesson.says("40"));
    EXPECT_TRUE(lesson.hits(Method::Box));
    const Explanation apart = explain(World(lesson.scene), {0, 1});
    const Axis& parting = apart.axes.at(apart.decidingAxis);
    EXPECT_NEAR(parting.overlap, -18, 0.5);
    EXPECT_NEAR(cross(parting.direction, directionOf(lesson["crate"].rotation)), 0, 1e-9);

    lesson["gem"].position.x -= 40;
    const std::vector<Axis> axes = explain(World(lesson.scene), {0, 1}).axes;
    const double least = std::ranges::min(axes, {}, &Axis::overlap).overlap;
    EXPECT_GT(least, 0);
    EXPECT_NEAR(lesson.under(Method::Shape).depth, least, 1e-9);
}

TEST(Lessons, Concave)
{
    Example lesson("concave.graze");
    EXPECT_EQ(lesson.hitCount(), 0U);
    EXPECT_TRUE(lesson.hits(Method::Box) && lesson.hits(Method::Distance));
    EXPECT_FALSE(lesson.hits(Method::Pixel));

    const auto inHollow = [&] {
        return explain(World(lesson.scene), {0, 1}).verdicts.at(std::size_t(Method::Distance)).inHollow;
    };
    EXPECT_TRUE(inHollow());
    const Vec2 inside = std::exchange(lesson["ball"].position, lesson["magnet"].position + Vec2{238, 72});
    EXPECT_TRUE(lesson.hits(Method::Distance) && !lesson.hits(Method::Pixel) && !inHollow()) << "before the poles";

    lesson["ball"].position = inside - Vec2{0, 35};
    EXPECT_NEAR(lesson.under(Method::Shape).depth, 20, 1e-9);
    EXPECT_TRUE(lesson.hits(Method::Pixel));
    EXPECT_EQ(lesson.under(Method::Pixel).depth, 0);

    const Vec2 magnet = lesson["magnet"].position;
    lesson["star"].position = magnet + Vec2{110, 40};
    const World world(lesson.scene);
    std::vector<double> heights;
    for (const std::vector<Edge>& piece : world.region(world.contacts({0, 2}).at(0)).pieces) {
        heights.push_back(piece.at(0).from.y - magnet.y);
    }
    EXPECT_LE(std::ranges::min(heights), 60.001) << "the upper pole";
    EXPECT_GE(std::ranges::max(heights), 179.999) << "the lower pole";
}

TEST(Lessons, FalseHitCure)
{
    Example lesson("false-hit-cure.graze");
    EXPECT_EQ(lesson.hitCount(), 1U);
    EXPECT_FALSE(lesson.hits(Method::Pixel));
    EXPECT_TRUE(lesson.says("48") && lesson.says("45"));
    const Audit before = audit(lesson.scene, {0, 1}, Method::Distance).value();
    EXPECT_NEAR(before.early.value(), 6, 1);
    EXPECT_EQ(before.misses, 0U);

    const Recommendation advice = recommend(lesson.scene, {0, 1}, 2).value();
    const Candidate& best = advice.candidates.at(advice.best);
    ASSERT_EQ(best.kind, Candidate::Kind::Circle);
    Example applied = lesson;
    applied["A"].asset = best.assetA;
    applied["B"].asset = best.assetB;
    EXPECT_FALSE(applied.hits(best.method));

    for (Sprite& sprite : std::span(lesson.scene.sprites).first(2)) {
        const std::vector<Fit> fits = fit(*sprite.asset, {0}, {}).value();
        EXPECT_NEAR(std::get<Circle>(fits.at(0).shapes.at(0)).radius, 45, 0.5);
        sprite.asset = withFits(*sprite.asset, fits);
    }
    EXPECT_NEAR(lesson.under(Method::Shape).gap, 5, 0.7);
    EXPECT_LT(audit(lesson.scene, {0, 1}, Method::Shape).value().falseHits, before.falseHits / 8);
}

} // namespace
} // namespace graze::app
