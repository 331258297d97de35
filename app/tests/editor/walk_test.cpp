#include "editor_test.h"

#include <QMenu>
#include <QPushButton>

namespace graze::app {

class Walking : public EditorTest {
protected:
    static constexpr SpriteId hero = 0;

    /// A floor of two pieces with a pit beyond it, a wall on its left, and a coin on it that is not solid.
    void SetUp() override
    {
        EditorTest::SetUp();
        const QString path = write("level.graze", R"({"format": "graze-scene", "version": 1,
            "world": {"width": 1800, "height": 400}, "sprites": [
            {"name": "hero", "asset": {"width": 32, "height": 32, "colliders": [{"type": "rect", "layer": "body"}]},
             "x": 100, "y": 268, "motion": {"steer": [10, 10]}},
            {"name": "coin", "asset": {"width": 8, "height": 8, "colliders": [{"type": "rect", "layer": "coin"}]},
             "x": 160, "y": 280},
            {"name": "wall", "asset": {"width": 20, "height": 300}, "x": 0, "y": 0},
            {"name": "floor", "asset": {"width": 200, "height": 20}, "x": 0, "y": 300},
            {"name": "more floor", "asset": {"width": 1000, "height": 20}, "x": 200, "y": 300}]})");
        ASSERT_TRUE(window().files().open(path));
        window().canvas().navigator().returnTo({.center = {300, 200}});
        document().select({});
    }

    [[nodiscard]] Player& player() const { return workspace().player(); }
    [[nodiscard]] Vec2 walkerAt() const { return workspace().scene().sprites[player().walker().value()].position; }

    /// Plays so many ticks with the key held, and leaves the walk paused.
    void hold(Qt::Key code, int ticks)
    {
        QTest::keyPress(window().windowHandle(), code);
        for (int tick = 0; tick < ticks; ++tick) {
            player().step();
        }
        QTest::keyRelease(window().windowHandle(), code);
    }
};

TEST_F(Walking, TheSelectedSpriteWalksAndJumpsAndEscGivesAllBack)
{
    click({116, 284});
    const std::string before = bytes();
    const Vec2 center = camera().visible().center();
    key(Qt::Key_J, Qt::ControlModifier);
    ASSERT_EQ(player().walker(), hero);
    EXPECT_TRUE(player().isRunning());

    hold(Qt::Key_Left, 12);
    EXPECT_EQ(walkerAt(), (Vec2{20, 268}));
    EXPECT_GT(camera().visible().left, -32) << "the view stops near the world's edge";
    hold(Qt::Key_D, 100);
    EXPECT_EQ(walkerAt(), (Vec2{1020, 268})) << "past the coin and over the seam";
    EXPECT_LT(std::abs(camera().visible().center().x - 1036), camera().visible().width() / 4);
    hold(Qt::Key_Space, 22);
    EXPECT_NEAR(walkerAt().y, 268 - 3.25 * 24, 1);

    key(Qt::Key_Escape);
    EXPECT_FALSE(player().isActive());
    EXPECT_EQ(bytes(), before);
    EXPECT_EQ(steps(), 0);
    EXPECT_LT(length(camera().visible().center() - center), 2);
}

TEST_F(Walking, ABoxWalksFromAboveForThatRunOnly)
{
    workspace().setShowsLevel(true);
    settle();
    move({300, 200});
    widget<QPushButton>("Walk")->menu()->actions().front()->trigger();
    ASSERT_EQ(player().walker(), 5U);
    const Vec2 start = walkerAt();
    hold(Qt::Key_Down, 60);
    EXPECT_EQ(walkerAt(), (Vec2{start.x, 276}));
    EXPECT_EQ(workspace().scene().sprites[hero].position, sprite(hero).position) << "the keys move nothing else";

    click(walkerAt() + Vec2{12, 12});
    EXPECT_TRUE(document().selection().empty());
    settle();
    key(Qt::Key_Escape);
    settle();
    EXPECT_EQ(workspace().scene().sprites.size(), 5U);
}

TEST_F(Walking, InTheLevelLayoutTheBodyWalksWhateverAFindingSelected)
{
    key(Qt::Key_M, Qt::ControlModifier);
    click({116, 284});
    key(Qt::Key_B, Qt::ShiftModifier);
    document().select({document().scene().find("coin").value()});
    window().canvas().navigator().zoomTo(16);
    key(Qt::Key_J, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(player().walker(), hero);
    EXPECT_GE(camera().visible().height(), 8 * 32);
}

TEST_F(Walking, OneThatFallsOutOfTheWorldStartsAgain)
{
    click({116, 284});
    key(Qt::Key_J, Qt::ControlModifier);
    hold(Qt::Key_Right, 160);
    ASSERT_GT(walkerAt().y, 600);
    key(Qt::Key_F5);
    EXPECT_TRUE(QTest::qWaitFor([&] { return walkerAt() == Vec2{100, 268}; }));
    EXPECT_TRUE(player().isRunning());
}

TEST_F(Walking, PropertiesOfferTheFieldsOfEachResponse)
{
    using OnHit = Motion::OnHit;
    const auto enter = [&](const QString& name, const QString& text) {
        settle();
        typeInto(widget(name), text);
        key(Qt::Key_Return);
    };
    click({116, 284});
    enter("Added to the velocity in Y on each tick", "0.5");
    enter("Upward speed that W gives while the sprite stands on something", "6");
    for (const auto response : {OnHit::Reverse, OnHit::Bounce, OnHit::Slide, OnHit::Impulse}) {
        QTest::keyClick(widget("On a hit"), Qt::Key_Down);
        ASSERT_EQ(sprite(hero).motion->onHit, response);
    }
    enter("Mass", "3");
    enter("How much of the closing speed comes back, from 0 to 1", "0.25");
    const Motion wanted{.steer = {10, 10},
                        .onHit = OnHit::Impulse,
                        .kept = sprite(hero).motion->kept,
                        .gravity = {0, 0.5},
                        .jump = 6,
                        .mass = 3,
                        .restitution = 0.25};
    EXPECT_EQ(*sprite(hero).motion, wanted);
}

} // namespace graze::app
