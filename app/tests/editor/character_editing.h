#pragma once

#include "character/timeline_view.h"
#include "document/track_edits.h"
#include "editor_test.h"

#include <QAbstractItemView>

namespace graze::app {

/// Opens a character with eight frames: "idle" has the first two, and "slash" the rest. Points are in its frame.
class CharacterEditing : public EditorTest {
protected:
    void SetUp() override
    {
        EditorTest::SetUp();
        loadCharacter(R"(, "durations": [100, 100, 50, 50, 100, 100, 50, 200], "animations": [
            {"name": "idle", "first": 0, "last": 1}, {"name": "slash", "first": 2, "last": 7, "repeat": 1}])");
    }

    void loadCharacter(const QString& more)
    {
        load(QString(R"("assets": {"hero": {"image": "%1", "width": 32, "height": 32, "frames": 8%2},
            "spare": {"width": 40, "height": 40}}, "sprites": [{"name": "hero", "asset": "hero", "rotation": 30}])")
                 .arg(writeDiscs("hero.png", 8), more));
        document().select({0});
        key(Qt::Key_E);
        settle();
        ASSERT_TRUE(bench().isCharacter());
    }

    [[nodiscard]] Workbench& bench() const { return workspace().bench(); }
    [[nodiscard]] const Asset& hero() const { return *sprite(0).asset; }

    /// The left edge of the named box on each frame, or a dot where it is off.
    [[nodiscard]] std::string row(const std::string& name) const
    {
        std::string text;
        for (const Track& track : tracksOf(hero())) {
            for (const Pose& pose : track.name == name ? posesOf(hero(), track) : std::vector<Pose>()) {
                text += text.empty() ? "" : " ";
                text +=
                    pose.empty() ? "." : std::to_string(std::lround(bounds(shapeOf(hero(), track.part(pose[0]))).left));
            }
        }
        return text;
    }

    void add(const QString& what, Vec2 from, Vec2 to)
    {
        clickOn(widget(what));
        drag(from, to);
        settle();
    }
    void chooseAnimation(int line)
    {
        clickCell(widget<QAbstractItemView>("Animations"), line, 0);
        settle();
    }
    [[nodiscard]] QRect cell(int line, int place) const { return window().timeline().cellRect(line, place); }
    void clickFrame(int place, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mouseClick(window().timeline().viewport(), Qt::LeftButton, modifiers, cell(-1, place).center());
    }
    void dragInTimeline(QPoint from, QPoint to) const
    {
        QWidget* view = window().timeline().viewport();
        QTest::mousePress(view, Qt::LeftButton, {}, from);
        QTest::mouseMove(view, to);
        QTest::mouseRelease(view, Qt::LeftButton, {}, to);
    }
    [[nodiscard]] QPoint keyAt(int line, int place) const { return cell(line, place).topLeft() + QPoint(10, 11); }
    [[nodiscard]] QPoint endAt(int line, int place) const { return cell(line, place).topRight() + QPoint(-5, 11); }
    void enter(const QString& field, const QString& text)
    {
        settle();
        typeInto(widget(field), text);
        key(Qt::Key_Return);
    }

    /// A hurtbox throughout, and a hitbox on frames 4 and 5.
    void drawBoxes()
    {
        add("Hurtbox", {8, 4}, {14, 28});
        chooseAnimation(2);
        clickFrame(2);
        clickFrame(3, Qt::ShiftModifier);
        add("Hitbox", {20, 4}, {30, 12});
        clickFrame(2);
    }
};

} // namespace graze::app
