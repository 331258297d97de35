#include "editor_test.h"

#include <graze/experimental/basics.h>

#include <random>

namespace graze::app {

TEST_F(EditorTest, TwoThousandRandomGesturesUndoToTheFirstBytes)
{
    loadHeroes();
    const std::string first = bytes();
    std::mt19937 dice(7);
    const auto below = [&](std::size_t count) { return dice() % count; };
    // In view, because a press beside the canvas would land on some button.
    const auto anywhere = [&] {
        const Box view = grown(camera().visible(), -4 / camera().zoom);
        return Vec2{std::clamp(double(below(600)), view.left, view.right),
                    std::clamp(double(below(400)), view.top, view.bottom)};
    };
    const auto target = [&] {
        QCoreApplication::processEvents();
        std::vector<Handle> handles = handlesOf(workspace(), camera(), {0, 0, 1, 1});
        std::erase_if(handles, [&](const Handle& handle) {
            return !camera().viewRect().adjusted(2, 2, -2, -2).contains(handle.at);
        });
        return !handles.empty() && below(3) == 0 ? camera().toWorld(handles[below(handles.size())].at) : anywhere();
    };
    const std::vector<Qt::KeyboardModifiers> modifiers{
        {}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier};
    const std::vector<QKeyCombination> keys{Qt::Key_R,
                                            Qt::Key_C,
                                            Qt::SHIFT | Qt::Key_C,
                                            Qt::Key_P,
                                            Qt::Key_S,
                                            Qt::Key_E,
                                            Qt::Key_X,
                                            Qt::Key_Y,
                                            Qt::Key_Z,
                                            Qt::Key_Left,
                                            Qt::Key_Down,
                                            Qt::Key_Return,
                                            Qt::Key_Escape,
                                            Qt::Key_Delete,
                                            Qt::Key_PageUp,
                                            Qt::Key_End,
                                            Qt::Key_Period,
                                            Qt::Key_K,
                                            Qt::Key_O,
                                            Qt::Key_T,
                                            Qt::Key_N,
                                            Qt::Key_U,
                                            Qt::CTRL | Qt::Key_A,
                                            Qt::Key_BracketRight,
                                            Qt::Key_2,
                                            Qt::Key_3,
                                            Qt::Key_4,
                                            Qt::Key_F6,
                                            Qt::SHIFT | Qt::Key_F5,
                                            Qt::CTRL | Qt::Key_D,
                                            Qt::CTRL | Qt::Key_C,
                                            Qt::CTRL | Qt::Key_X,
                                            Qt::CTRL | Qt::Key_V,
                                            Qt::CTRL | Qt::Key_Z,
                                            Qt::CTRL | Qt::Key_Y,
                                            Qt::CTRL | Qt::Key_G};
    const auto anyKey = [&] {
        const QKeyCombination chosen = keys[below(keys.size())];
        key(chosen.key(), chosen.keyboardModifiers());
    };
    trigger("selectAll");
    trigger("copy");

    for (int gesture = 0; gesture < 2000; ++gesture) {
        // Painting is most of the cost, so only some gestures are painted.
        window().setUpdatesEnabled(gesture % 25 == 0);
        if (below(2) == 0) {
            anyKey();
        } else {
            const Qt::KeyboardModifiers held = modifiers[below(modifiers.size())];
            const Vec2 from = target();
            const Vec2 to = below(4) == 0 ? from : from + Vec2{double(below(81)) - 40, double(below(81)) - 40};
            press(from, held);
            move(to, held);
            if (below(8) == 0) {
                anyKey();
            }
            release(to, held);
        }
        if (gesture % 50 == 0) {
            ASSERT_TRUE(validate(document().scene())) << gesture;
            const World fresh(document().scene());
            ASSERT_TRUE(std::ranges::equal(document().world().hits(), fresh.hits())) << gesture;
            window().canvas().navigator().fit({0, 0, 600, 400}, 1);
        }
    }

    document().interrupt();
    const std::string last = bytes();
    const int count = steps();
    EXPECT_GT(count, 200);
    while (steps() > 0) {
        key(Qt::Key_Z, Qt::ControlModifier);
    }
    EXPECT_EQ(bytes(), first);
    while (steps() < count) {
        key(Qt::Key_Y, Qt::ControlModifier);
    }
    EXPECT_EQ(bytes(), last);
}

} // namespace graze::app
