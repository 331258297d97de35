#include "tests/support/program.h"

#include <QColor>
#include <QFileInfo>
#include <QImage>

namespace graze::app {
namespace {

using testing::HasSubstr;
using testing::Not;

/// `hero.graze` follows a strip of three frames, with a circle fitted to each.
class SyncCommand : public ProgramTest {
protected:
    SyncCommand()
    {
        drawStrip({2, 3, 4});
        succeeds("fit hero.png --frame 16x16 --shape circle -o hero.graze");
    }

    /// Each frame is a square of that side.
    void drawStrip(const std::vector<int>& sides) const
    {
        QImage image(16 * static_cast<int>(sides.size()), 16, QImage::Format_ARGB32);
        image.fill(0);
        for (int frame = 0; frame < std::ssize(sides); ++frame) {
            for (int i = 0; i < sides[frame] * sides[frame]; ++i) {
                image.setPixelColor(16 * frame + 2 + i % sides[frame], 2 + i / sides[frame], QColor(Qt::red));
            }
        }
        ASSERT_TRUE(image.save(path("hero.png")));
    }

    void writeSheet(int frames) const
    {
        QByteArray list;
        for (int frame = 0; frame < frames; ++frame) {
            list += R"({"filename": "hero )" + QByteArray::number(frame) +
                    R"(.aseprite", "duration": 50, "frame": {"x": )" + QByteArray::number(16 * frame) +
                    R"(, "y": 0, "w": 16, "h": 16}},)";
        }
        write("hero.json", R"({"frames": [)" + list + R"(], "meta": {"image": "hero.png"}})");
    }
};

TEST_F(SyncCommand, LeavesASceneInStepAlone)
{
    const std::string byHand = "// mine\n" + read("hero.graze");
    write("hero.graze", QByteArray::fromStdString(byHand));
    EXPECT_EQ(succeeds("sync hero.graze").out, "No source has changed.\n");
    EXPECT_EQ(succeeds("sync hero.graze --fail-if-stale --json").json("assets"), QJsonArray());
    EXPECT_EQ(succeeds("check hero.graze --fail-if-stale").err, "");
    EXPECT_EQ(read("hero.graze"), byHand);
}

TEST_F(SyncCommand, SavedExportsFollowArtThatTheSceneHasNotYet)
{
    succeeds("convert hero.graze hero.lua --remember");
    const std::string scene = read("hero.graze");
    const std::string before = read("hero.lua");
    drawStrip({2, 9, 3, 4});
    EXPECT_THAT(succeeds("export hero.graze").err, HasSubstr("follow the changed sources"));
    EXPECT_NE(read("hero.lua"), before);
    EXPECT_EQ(read("hero.graze"), scene);
    succeeds("sync hero.graze");
    succeeds("export hero.graze --fail-if-stale");
}

TEST_F(SyncCommand, OtherCommandsWarnOfAStaleSourceOrFail)
{
    const std::string before = read("hero.graze");
    drawStrip({2, 9, 3, 4});
    for (const QString line : {"check hero.graze", "run hero.graze --ticks 1", "audit hero.graze hero hero",
                               "fit hero.graze", "convert hero.graze out.json", "render hero.graze out.png"}) {
        EXPECT_EQ(graze(line + " --fail-if-stale").status, 1) << line.toStdString();
        EXPECT_FALSE(QFileInfo::exists(path("out.png")));
        EXPECT_THAT(succeeds(line).err, HasSubstr("hero.png” has changed"));
    }
    EXPECT_EQ(graze("sync hero.graze --fail-if-stale").status, 1);
    EXPECT_EQ(read("hero.graze"), before);
}

TEST_F(SyncCommand, ReportsWhatItDidAndKeepsWhatIsOpen)
{
    drawStrip({9, 2, 4});
    const Outcome outcome = succeeds("sync hero.graze --json");
    EXPECT_THAT(outcome.out, HasSubstr(R"({"name": "hero", "frames": [1, null, 2], "shift": [0, 0], "review": [0],)"));
    EXPECT_THAT(outcome.err, HasSubstr("hero: frame 1 was removed"));
    EXPECT_THAT(succeeds("sync hero.graze").out, HasSubstr("It is new"));

    expectRefusal("sync hero.graze --restore 1:0", {"--asset"});
    expectRefusal("sync hero.graze --restore 2:0 --asset hero", {"frame 2"});
    expectRefusal("sync hero.graze --restore 1:3 --asset hero", {"no frame 3"});
    expectRefusal("sync hero.graze --accept --asset her", {"“her”", "“hero”"});
    EXPECT_EQ(succeeds("sync hero.graze --accept --restore 1:0 --asset hero").out,
              "No source has changed.\nWrote hero.graze\n");
    EXPECT_THAT(read("hero.graze"), HasSubstr(R"("frames": [0]})"));
}

TEST_F(SyncCommand, LinksAnOlderSceneAndGuardsItsSource)
{
    succeeds("sync hero.graze --unlink");
    EXPECT_THAT(read("hero.graze"), HasSubstr(R"("version": 1)"));
    succeeds("sync hero.graze --link-images");
    EXPECT_THAT(read("hero.graze"), HasSubstr(R"("source": {"size")"));

    writeSheet(3);
    expectRefusal("sync hero.graze --link hero.json", {"No unlinked asset"});
    succeeds("sync hero.graze --link hero.json --asset hero");
    EXPECT_THAT(read("hero.graze"), HasSubstr(R"("durations": [50, 50, 50])"));
    expectRefusal("convert hero.graze hero.json", {"hero.json"});
    expectRefusal("sync hero.json", {"not a Graze scene"});
}

TEST_F(SyncCommand, AMissingSourceIsNamedAndLosesNothing)
{
    writeSheet(3);
    succeeds("convert hero.json sheet.graze");
    const std::string before = read("sheet.graze");
    ASSERT_TRUE(QFile::remove(path("hero.json")));
    expectRefusal("sync sheet.graze", {"hero.json", "does not exist"});
    EXPECT_THAT(succeeds("check sheet.graze").err, HasSubstr("hero.json"));
    EXPECT_EQ(read("sheet.graze"), before);
}

TEST_F(SyncCommand, WritesEditedShapesBackOnlyWhenAsked)
{
    const std::string tileset =
        R"(<tileset name="t" tilewidth="16" tileheight="16"><image source="hero.png"/></tileset>)";
    write("t.tsx", QByteArray::fromStdString(tileset));
    succeeds("fit t.tsx --shape rect -o t.graze");
    succeeds("sync t.graze");
    EXPECT_EQ(graze("sync t.graze --write-back --fail-if-stale").status, 1);
    EXPECT_EQ(read("t.tsx"), tileset);
    EXPECT_THAT(succeeds("sync t.graze --write-back").out, HasSubstr("Wrote t.tsx"));
    EXPECT_THAT(read("t.tsx"), HasSubstr("<objectgroup"));
    EXPECT_THAT(succeeds("sync t.graze --write-back --fail-if-stale").out, Not(HasSubstr("Wrote")));
}

} // namespace
} // namespace graze::app
