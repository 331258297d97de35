#include "../support/program.h"
#include "io/gif_writer.h"

#include <QBuffer>
#include <QImageReader>
#include <QRandomGenerator>

#include <numeric>

namespace graze::app {
namespace {

using testing::HasSubstr;
using testing::Not;

struct ReadGif {
    std::vector<QImage> frames;
    std::vector<int> milliseconds;
    int loops = 0;

    explicit ReadGif(const std::string& bytes)
    {
        QByteArray content = QByteArray::fromStdString(bytes);
        QBuffer buffer(&content);
        QImageReader reader(&buffer, "gif");
        loops = reader.loopCount();
        for (QImage frame; reader.read(&frame);) {
            frames.push_back(frame.copy());
            milliseconds.push_back(reader.nextImageDelay());
        }
    }
};

/// In any channel of any pixel.
int largestDifference(const QImage& a, const QImage& b)
{
    int largest = a.size() == b.size() ? 0 : 255;
    for (int y = 0; largest < 255 && y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb one = a.pixel(x, y);
            const QRgb other = b.pixel(x, y);
            largest = std::max({largest, std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                                std::abs(qBlue(one) - qBlue(other))});
        }
    }
    return largest;
}

class Pictures : public ProgramTest {
protected:
    void SetUp() override { writeRace("race.graze", ""); }

    /// The car leaves the world at the right, having passed through the wall.
    void writeRace(const QString& name, const QByteArray& more) const
    {
        writeScene(name, more + R"("world": {"width": 400, "height": 240}, "sprites": [
            {"name": "car", "asset": {"width": 40, "height": 40}, "x": 100, "y": 100, "motion": {"velocity": [10, 0]}},
            {"name": "wall", "asset": {"width": 20, "height": 40}, "x": 173, "y": 100},
            {"name": "far, away", "asset": {"width": 20, "height": 40}, "x": 331, "y": 100}])");
    }

    [[nodiscard]] std::string svg(const QString& line) const
    {
        succeeds("render " + line + " out.svg");
        return read("out.svg");
    }

    [[nodiscard]] QStringList filesIn(const QString& folder) const
    {
        return QDir(path(folder)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
};

TEST_F(Pictures, ExplainThePairThatIsNamedOrPinnedOrOpenedWith)
{
    writeRace("pinned.graze", R"("lab": {"pair": ["wall", "far, away"]}, )");
    EXPECT_THAT(svg("race.graze"), HasSubstr("gap 33.0"));
    EXPECT_THAT(svg("pinned.graze"), HasSubstr("gap 138.0"));
    EXPECT_THAT(svg(R"(pinned.graze --pair "far, away,car")"), HasSubstr("gap 191.0"));
    EXPECT_THAT(svg("pinned.graze --hits-only"), Not(HasSubstr("gap")));
    expectRefusal("render race.graze out.png --pair car,wal", {"wal", "wall"});
    expectRefusal("render race.graze out.png --pair car,car", {"two sprites"});
}

TEST_F(Pictures, ScaleTheirLabelsAndLines)
{
    succeeds("render race.graze one.png");
    succeeds("render race.graze three.png --zoom 3");
    const auto paperIn = [this](const QString& name) {
        const QImage picture(path(name));
        double count = 0;
        for (int i = 0; i < picture.width() * picture.height(); ++i) {
            count += qRed(picture.pixel(i % picture.width(), i / picture.width())) >= 254 ? 1 : 0;
        }
        return count;
    };
    EXPECT_GT(paperIn("one.png"), 1000) << "the labels are all that is white";
    EXPECT_NEAR(paperIn("three.png") / paperIn("one.png"), 10, 2);
}

TEST_F(Pictures, ShowAStepWithItsCodeAndSentence)
{
    writeRace("lab.graze", R"("lab": {"algorithm": "gjk"}, )");
    const std::string second = svg("race.graze --algorithm sat --step 2");
    EXPECT_THAT(second, testing::AllOf(HasSubstr("shadowA"), HasSubstr("Step 2 of"), Not(HasSubstr("gap 33.0"))));
    EXPECT_THAT(svg("lab.graze"), HasSubstr("simplex"));
    EXPECT_THAT(svg("lab.graze --algorithm none"), HasSubstr("gap 33.0"));
    expectRefusal("render lab.graze out.png --step 999", {"999", "steps"});
    expectRefusal("render race.graze out.png --step 1", {"--algorithm"});

    succeeds("render race.graze steps.gif --algorithm sat --steps 2-4 --speed 2");
    succeeds("render race.graze third.png --algorithm sat --step 3");
    const ReadGif gif(read("steps.gif"));
    ASSERT_THAT(gif.milliseconds, testing::ElementsAre(500, 500, 2000));
    EXPECT_LE(largestDifference(gif.frames[1], QImage(path("third.png"))), 48);
}

TEST_F(Pictures, AGifOfARunLoopsInRealTimeUnderASteadyCamera)
{
    succeeds("render race.graze run.gif --ticks 0-58");
    succeeds("render race.graze still.png --tick 6");
    const ReadGif gif(read("run.gif"));
    ASSERT_EQ(gif.frames.size(), 30U);
    EXPECT_EQ(gif.loops, -1);
    EXPECT_EQ(std::accumulate(gif.milliseconds.begin(), gif.milliseconds.end(), 0), 1000);
    EXPECT_LE(largestDifference(gif.frames[3], QImage(path("still.png"))), 48);
    EXPECT_EQ(gif.frames.back().pixel(110, 105), gif.frames.back().pixel(5, 5)) << "the car leaves no trail";

    expectRefusal("render race.graze run.gif --ticks 9000", {"4501 frames", "3600"});
    expectRefusal("render race.graze run.gif --zoom 11", {"4400", "4096"});
    expectRefusal("render race.graze run.gif --ticks 9-3", {"range"});
    EXPECT_EQ(ReadGif(read("run.gif")).frames.size(), 30U);
}

TEST_F(Pictures, NumberedFramesReplaceOnlyAnEarlierExportAndAllOfIt)
{
    write("out/run-notes.png", "mine");
    for (const QString suffix : {"png", "svg"}) {
        succeeds("render race.graze out/run." + suffix + " --ticks 3");
        EXPECT_EQ(succeeds("render race.graze out/run." + suffix + " --ticks 5-6 --json").json("files"),
                  QJsonArray({"out/run-0001." + suffix, "out/run-0002." + suffix}));
    }
    const QStringList files{"run-0001.png", "run-0001.svg", "run-0002.png", "run-0002.svg", "run-notes.png"};
    EXPECT_EQ(filesIn("out"), files);
    const std::string first = read("out/run-0001.png");

    writeScene("art.graze", R"("sprites": [{"name": "a", "asset": {"image": "out/run-0002.png"}}])");
    expectRefusal("render art.graze out/run.png --ticks 0", {"run-0002.png", "read from"});
    write("out/run-0007.png", "mine");
    expectRefusal("render race.graze out/run.png --ticks 1", {"run-0007.png", "did not export"});
    expectRefusal("render race.graze nowhere/run.png --ticks 1", {"nowhere"});
    EXPECT_EQ(read("out/run-0001.png"), first);
    EXPECT_EQ(filesIn("out").size(), files.size() + 1);
}

TEST(GifWriter, KeepsFewColorsExactlyAndManyNearlyAndNoFrameTooShort)
{
    QRandomGenerator random(17);
    std::vector<QImage> frames;
    std::string bytes;
    GifWriter writer({64, 48}, [&](std::string_view part) { bytes += part; });
    const std::vector<int> counts{0, 1, 2, 0, 127, 128, 254, 255, 1500};
    for (const int colors : counts) {
        QImage frame = frames.empty() ? QImage(64, 48, QImage::Format_RGB32) : frames.back().copy();
        if (frames.empty()) {
            frame.fill(0xfff6f7f9);
        }
        for (int i = 0; i < colors; ++i) {
            frame.setPixel(random.bounded(63), random.bounded(48), random.generate() | 0xff000000);
        }
        writer.add(frames.emplace_back(frame), 0.001);
    }
    writer.finish();
    const ReadGif gif(bytes);
    ASSERT_EQ(gif.frames.size(), frames.size());
    EXPECT_THAT(gif.milliseconds, testing::Each(20));
    for (std::size_t i = 0; i < frames.size(); ++i) {
        EXPECT_LE(largestDifference(gif.frames[i], frames[i]), counts[i] <= 255 ? 0 : 64) << i;
    }
}

} // namespace
} // namespace graze::app
