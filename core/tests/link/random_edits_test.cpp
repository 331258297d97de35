#include "link_test.h"
#include "records/recording.h"
#include "records/thumbnail.h"

namespace graze::test {
namespace {

/// Edits cels at random, and knows which old frame each is: that is in its `name`.
class Artist {
public:
    explicit Artist(unsigned seed) : m_random(seed), m_nextPose(1000 * seed)
    {
        for (int tag = 0, tags = 1 + below(5); tag < tags; ++tag) {
            for (int frames = 2 + below(6); frames > 0; --frames) {
                cels.push_back({pose(m_nextPose++), "tag " + std::to_string(tag), std::to_string(cels.size())});
            }
        }
    }

    /// An insertion where a frame was removed is a repaint to any eye, so a round has only one of the two.
    void edit(bool adds)
    {
        const int at = below(static_cast<int>(cels.size()));
        const std::string tag = cels[at].tag;
        const auto isInTag = [&tag](const Cel& cel) { return cel.tag == tag; };
        const auto first = std::ranges::find_if(cels, isInTag);
        const auto end = std::find_if_not(first, cels.end(), isInTag);
        switch (below(6)) {
        case 0:
        case 1:
            if (adds) {
                cels.insert(cels.begin() + at, {pose(m_nextPose++), tag});
            } else if (cels.size() > 2) {
                cels.erase(cels.begin() + at);
            }
            break;
        case 2: std::shuffle(first, end, m_random); break;
        case 3: std::rotate(cels.begin(), first, end); break;
        case 4: std::for_each(first, end, [](Cel& cel) { cel.tag += '!'; }); break;
        default: cels[at].picture = retouched(cels[at].picture);
        }
    }

    Vec2 resizeCanvas()
    {
        const int x = below(9);
        const int y = below(9);
        for (Cel& cel : cels) {
            cel.picture = moved(cel.picture, x, y, 40, 42);
        }
        return {1.0 * x, 1.0 * y};
    }

    int below(int count) { return static_cast<int>(m_random() % count); }

    std::vector<Cel> cels;

private:
    std::mt19937 m_random;
    unsigned m_nextPose = 0;
};

class RandomEdits : public LinkTest {
protected:
    void expectFollowed(const std::vector<Cel>& before, const Artist& artist, Vec2 shift)
    {
        const AssetChange change = sync();
        Frames frames(before.size());
        std::vector<int> review;
        for (int frame = 0; frame < std::ssize(artist.cels); ++frame) {
            const Cel& cel = artist.cels[frame];
            if (cel.name.empty()) {
                review.push_back(frame);
                continue;
            }
            const int old = std::stoi(cel.name);
            frames[old] = frame;
            EXPECT_EQ(on(frame), cel.name + ' ' + numberText(1 + shift.x));
            if (moved(cel.picture, -static_cast<int>(shift.x), -static_cast<int>(shift.y), 32, 32).pixels !=
                before[old].picture.pixels) {
                review.push_back(frame);
            }
        }
        if (!synced.changes.empty()) {
            EXPECT_EQ(change.frames, frames);
        }
        EXPECT_EQ(change.shift, shift);
        EXPECT_EQ(change.review, review);
        EXPECT_EQ(std::ssize(asset().link->removed), std::ranges::count(frames, std::optional<int>()));
    }
};

TEST_F(RandomEdits, CollidersStayWithTheirPicturesInASheet)
{
    for (unsigned seed = 1; seed <= 120 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Artist artist(seed);
        const std::vector<Cel> before = artist.cels;
        studio.exportSheet(before, artist.below(3));
        import();
        numberFrames();
        for (int edits = 1 + artist.below(8); edits > 0; --edits) {
            artist.edit(seed % 2 == 0);
        }
        const Vec2 shift = seed % 3 == 0 ? artist.resizeCanvas() : Vec2{};
        studio.exportSheet(artist.cels, artist.below(3));
        expectFollowed(before, artist, shift);
    }
}

TEST_F(RandomEdits, CollidersStayWithTheirPicturesInAGrid)
{
    for (unsigned seed = 1; seed <= 80 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Artist artist(seed);
        const std::vector<Cel> before = artist.cels;
        studio.exportGrid(before, 2 + artist.below(5));
        linkGrid(static_cast<int>(before.size()));
        numberFrames();
        for (int edits = 1 + artist.below(8); edits > 0; --edits) {
            artist.edit(seed % 2 == 0);
        }
        studio.exportGrid(artist.cels, 2 + artist.below(5));
        expectFollowed(before, artist, {});
    }
}

TEST(Records, AreOfTheFrameAsItIsDrawnHoweverItIsStored)
{
    std::mt19937 random(1);
    const auto from = [&random](int least, int most) {
        return least + static_cast<int>(random() % (most - least + 1));
    };
    const auto sheet = std::make_shared<const Image>(pose(5));
    for (int round = 0; round < 500; ++round) {
        const FrameSource source{from(0, 34), from(0, 34),     from(0, 30), from(0, 30),    from(-5, 9),
                                 from(-5, 9), from(0, 1) == 0, {},          from(0, 1) == 0};
        const Asset stored{.width = 24, .height = 20, .art = Art{.image = sheet, .atlas = {source}}};
        const Asset drawn{.art = Art{.image = std::make_shared<const Image>(frameImage(stored, 0))}};
        ASSERT_EQ(recordOf(stored, 0, {}), recordOf(drawn, 0, {})) << round;
    }
}

TEST(Records, KeepASmallPictureOfAnyArt)
{
    std::mt19937 random(1);
    Image noise = blankImage(700, 300);
    std::ranges::generate(noise.pixels, [&random] { return static_cast<std::uint32_t>(random()) | 0xff000000; });
    const Asset asset = linkedToImage({.art = Art{.file = "/a.png", .image = std::make_shared<const Image>(noise)}});
    FrameRecord record = detachedRecord(*asset.link, 0);
    EXPECT_LE(record.thumbnail.size(), 1024U);
    EXPECT_EQ(pictureOf(record).pixels.size(), noise.pixels.size());

    record.thumbnail.resize(record.thumbnail.size() / 2);
    EXPECT_THAT(pictureOf(record).pixels, IsEmpty());
}

} // namespace
} // namespace graze::test
