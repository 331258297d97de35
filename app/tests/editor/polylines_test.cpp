#include "editor_test.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QStatusBar>

namespace graze::app {

/// Its fourth sprite is a polyline like a cup, drawn with the tool.
class Polylines : public EditorTest {
protected:
    static constexpr SpriteId cup = 3;

    void SetUp() override
    {
        EditorTest::SetUp();
        draw({{250, 220}, {250, 400}, {450, 400}, {450, 220}});
    }

    void draw(const std::vector<Vec2>& points)
    {
        key(Qt::Key_P, Qt::ShiftModifier);
        for (const Vec2 point : points) {
            click(point);
        }
        key(Qt::Key_Return);
    }

    void editCup()
    {
        key(Qt::Key_E);
        settle();
        click(at(0, 40));
        settle();
    }

    [[nodiscard]] Vec2 at(double x, double y) const { return sprite(cup).placement().toWorld({x, y}); }
    [[nodiscard]] Polygon outline() const { return std::get<Polygon>(collider(cup, 0)); }
    [[nodiscard]] const Collider& physics() const { return sprite(cup).asset->colliders->front(); }

    void enter(const QString& field, const QString& text)
    {
        typeInto(widget(field), text);
        QTest::keyClick(widget(field), Qt::Key_Return);
        settle();
    }
};

TEST_F(Polylines, AreDrawnInOneStepAndMayCrossThemselves)
{
    EXPECT_EQ(outline(), (Polygon{{{0, 0}, {0, 180}, {200, 180}, {200, 0}}, true}));
    EXPECT_EQ(sprite(cup).name, "polyline");
    EXPECT_EQ(steps(), 1);
    draw({{500, 100}, {600, 200}, {600, 100}, {500, 200}});
    EXPECT_EQ(collider(4, 0), Shape(Polygon{{{0, 0}, {100, 100}, {100, 0}, {0, 100}}, true}));
}

TEST_F(Polylines, ALevelOneGetsAFrameAndSurvivesTheClipboard)
{
    draw({{500, 100}, {600, 100}});
    key(Qt::Key_C, Qt::ControlModifier);
    key(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(placed(collider(5, 0), sprite(5).placement()), Shape(Polygon{{{500, 100}, {600, 100}}, true}));
}

TEST_F(Polylines, OnlyTheLineIsPickedAndHits)
{
    click({350, 300});
    EXPECT_TRUE(document().selection().empty());
    drag({120, 320}, {350, 320});
    EXPECT_TRUE(workspace().world().hitsOf(ball).empty());
    drag({350, 320}, {350, 390});
    settle();
    EXPECT_EQ(workspace().world().hitsOf(ball), std::vector{cup});
    EXPECT_TRUE(wordsOf(&window()).contains("A polyline has no area"));
    click({251, 260});
    EXPECT_EQ(document().selection(), Selection{cup});
}

TEST_F(Polylines, CloseAndOpenAgainAtAnyVertex)
{
    editCup();
    clickOn(widget("Closed"));
    EXPECT_EQ(outline(), (Polygon{{{0, 0}, {0, 180}, {200, 180}, {200, 0}}}));
    click(at(0, 180));
    trigger("openOrClose");
    EXPECT_EQ(outline(), (Polygon{{{200, 180}, {200, 0}, {0, 0}, {0, 180}}, true}));

    drag(at(0, 180), at(230, 90));
    trigger("openOrClose");
    EXPECT_TRUE(outline().open);
    EXPECT_TRUE(window().statusBar()->currentMessage().contains("would cross itself"));
}

TEST_F(Polylines, KeepTwoVerticesAndHaveNoClosingEdge)
{
    editCup();
    click(at(100, 0));
    EXPECT_EQ(outline().points.size(), 4U);
    click(at(0, 40));
    click(at(200, 0));
    settle();
    clickOn(widget("Insert Vertex"));
    EXPECT_EQ(outline().points.back(), (Vec2{200, -90}));
    for (int i = 0; i < 4; ++i) {
        trigger("delete");
    }
    EXPECT_EQ(outline(), (Polygon{{{0, 0}, {0, 180}}, true}));
}

TEST_F(Polylines, OneWayAndMaterialAreSetInProperties)
{
    editCup();
    const std::string before = bytes();
    clickOn(widget("One-way"));
    EXPECT_TRUE(physics().oneWay);
    clickOn(widget("Material"));
    settle();
    enter("Friction", "0.25");
    enter("Restitution", "7");
    EXPECT_EQ(*physics().material, Material{.friction = 0.25});
    enter("Friction", " ");
    clickOn(widget("One-way"));
    EXPECT_EQ(bytes(), before);
}

} // namespace graze::app
