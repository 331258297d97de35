#include "detect/brute_force.h"
#include "support/rounds.h"

#include <graze/experimental/basics.h>
#include <graze/limits.h>
#include <graze/pair_finder.h>

namespace graze::test {
namespace {

/// Boxes that move as a game's do: they drift, turn, jump, grow, appear and go.
class DriftingBoxes {
public:
    /// On a grid, many only touch. Far from the origin, floats cannot tell which.
    DriftingBoxes(RandomShapes& random, int count, double field, double pace, Vec2 origin)
        : m_random(random), m_field(field), m_pace(pace), m_origin(origin)
    {
        resize(count);
    }

    void step(int surprises)
    {
        for (std::size_t id = 0; id < boxes.size(); ++id) {
            const Vec2 by = m_velocities[id];
            boxes[id] = {boxes[id].left + by.x, boxes[id].top + by.y, boxes[id].right + by.x, boxes[id].bottom + by.y};
        }
        for (; surprises > 0 && !boxes.empty(); --surprises) {
            const int id = m_random.whole(0, int(boxes.size()) - 1);
            switch (m_random.whole(0, 3)) {
            case 0: m_velocities[id] = -m_velocities[id]; break;
            case 1: boxes[id] = anyBox(); break;
            case 2: boxes[id].right += m_random.whole(0, 200); break;
            default: resize(std::max(int(boxes.size()) + m_random.whole(-3, 3), 0));
            }
        }
    }

    std::vector<Box> boxes;

private:
    Box anyBox()
    {
        const Vec2 corner = m_origin + m_random.gridPoint(0, int(m_field));
        const Vec2 end = corner + m_random.gridPoint(0, 30);
        return {corner.x, corner.y, end.x, end.y};
    }

    void resize(std::size_t count)
    {
        while (boxes.size() < count) {
            boxes.push_back(anyBox());
            m_velocities.push_back(m_random.gridPoint(-4, 4) * (m_pace / 4));
        }
        boxes.resize(count);
        m_velocities.resize(count);
    }

    RandomShapes& m_random;
    double m_field;
    double m_pace;
    Vec2 m_origin;
    std::vector<Vec2> m_velocities;
};

std::vector<Pair> meetingPairs(const std::vector<Box>& list)
{
    const Box* boxes = list.data();
    const auto count = SpriteId(list.size());
    std::vector<Pair> pairs;
    for (SpriteId a = 0; a < count; ++a) {
        for (SpriteId b = a + 1; b < count; ++b) {
            if (meets(boxes[a], boxes[b])) {
                pairs.push_back({a, b});
            }
        }
    }
    return pairs;
}

TEST(PairFinder, FindsExactlyThePairsThatMeetOnEveryStep)
{
    for (int round = 0; round < roundsOf(48); ++round) {
        const Machine machine(1, round % 2 == 0);
        RandomShapes random(round);
        const double field = std::array{12, 150, 400}[round % 3];
        const double pace = std::array{0.0, 0.25, 1.0, 40.0}[round % 4];
        const Vec2 origin = random.coin() ? Vec2{} : Vec2{-9e6, 9e6};
        DriftingBoxes crowd(random, round < 4 ? round : random.whole(4, 200), field, pace, origin);
        PairFinder finder;
        for (int step = 0; step < 60; ++step) {
            ASSERT_TRUE(std::ranges::equal(finder.find(crowd.boxes).value(), meetingPairs(crowd.boxes)))
                << round << " " << step;
            crowd.step(random.whole(0, round % 5));
        }
    }
}

TEST(PairFinder, AnswersAsANewOneDoesInACrowdOnSeveralThreads)
{
    const Machine machine(3, true);
    RandomShapes random(1);
    DriftingBoxes crowd(random, 40'000, 6000, 1, {});
    PairFinder finder;
    for (int step = 0; step < 16; ++step) {
        ASSERT_TRUE(std::ranges::equal(finder.find(crowd.boxes).value(), PairFinder().find(crowd.boxes).value()))
            << step;
        crowd.step(200);
    }
}

TEST(PairFinder, NamesABoxThatIsNoneAndThenGoesOn)
{
    RandomShapes random(2);
    DriftingBoxes crowd(random, 50, 200, 0.25, {});
    PairFinder finder;
    constexpr double endless = std::numeric_limits<double>::infinity();
    for (const Box& bad : {Box{0, 0, endless, 1}, Box{1, 0, 0, 1}, Box{0, std::nan(""), 1, 1}, Box{0, 1, 1, 0}}) {
        std::vector<Box> spoiled = crowd.boxes;
        spoiled[7] = bad;
        const auto found = finder.find(spoiled);
        ASSERT_FALSE(found);
        EXPECT_EQ(describe(found.error()), "Box 7 is inside out, or has an edge that is not a finite number.");
        crowd.step(0);
        EXPECT_TRUE(std::ranges::equal(finder.find(crowd.boxes).value(), meetingPairs(crowd.boxes)));
    }
}

TEST(PairFinder, RefusesMorePairsThanTheLimit)
{
    PairFinder finder;
    const auto found = finder.find(std::vector<Box>(4500, Box{0, 0, 1, 1}));
    ASSERT_FALSE(found);
    EXPECT_EQ(found.error().arguments, std::vector{std::to_string(limits::contacts)});
    EXPECT_EQ(finder.find(std::vector<Box>(3, Box{0, 0, 1, 1})).value().size(), 3U);
}

} // namespace
} // namespace graze::test
