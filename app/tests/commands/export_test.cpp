#include "tests/support/program.h"

#include <QDateTime>
#include <QFileInfo>

namespace graze::app {
namespace {

using testing::HasSubstr;
using testing::Not;

class ExportCommand : public ProgramTest {
protected:
    /// Two assets, the first of this width.
    void writeGame(int width, const QByteArray& exports) const
    {
        writeScene(
            "game.graze",
            R"("exports": [)" + exports + R"(], "assets": {"hero": {"width": )" + QByteArray::number(width) +
                R"(, "height": 8}, "bat": {"width": 4, "height": 4, "colliders": [{"type": "polygon", "name": "wing",
            "points": [[0, 0], [40, 0], [40, 0.4]]}]}}, "sprites": [{"name": "a", "asset": "hero", "x": 70}])");
    }

    const QByteArray three = R"({"format": "cpp", "path": "out/hero.h", "asset": "hero"},
        {"format": "json", "path": "out/bat.json", "asset": "bat"}, {"format": "tmx", "path": "out/all.tmx"})";
};

TEST_F(ExportCommand, RewritesOnlyWhatChangesAndGuardsCi)
{
    writeGame(10, three);
    const std::string scene = read("game.graze");
    EXPECT_EQ(graze("export game.graze --fail-if-stale").status, 1);
    EXPECT_FALSE(QFile::exists(path("out")));
    EXPECT_EQ(succeeds("export game.graze --json").json("files"),
              QJsonArray({"out/hero.h", "out/bat.json", "out/all_tmx/bat.png", "out/all.tmx"}));
    EXPECT_EQ(read("game.graze"), scene);
    EXPECT_EQ(succeeds("export game.graze --fail-if-stale").out, "4 files are up to date.\n");

    const QDateTime written = QFileInfo(path("out/bat.json")).lastModified();
    writeGame(12, three);
    const Outcome stale = graze("export game.graze --fail-if-stale");
    EXPECT_EQ(stale.status, 1);
    EXPECT_THAT(stale.out, HasSubstr("Out of date: out/hero.h"));
    EXPECT_EQ(succeeds("export game.graze --json").json("files"), QJsonArray({"out/hero.h", "out/all.tmx"}));
    EXPECT_EQ(QFileInfo(path("out/bat.json")).lastModified(), written);

    write("out/hero.h", QByteArray::fromStdString(read("out/hero.h")).replace("\n", "\r\n"));
    succeeds("export game.graze --fail-if-stale");
}

TEST_F(ExportCommand, FollowsItsTemplateAndNeverWritesOverIt)
{
    writeGame(10, "");
    write("sizes.mustache", "{{#assets}}{{width}} {{/assets}}");
    succeeds("convert game.graze out.any --template sizes.mustache --pixels-per-unit 2 --remember");
    EXPECT_EQ(read("out.any"), "5 2 ");
    write("sizes.mustache", "{{#sprites}}{{x}}{{/sprites}}");
    EXPECT_EQ(graze("export game.graze --fail-if-stale").status, 1);
    succeeds("export game.graze");
    EXPECT_EQ(read("out.any"), "37.5");

    expectRefusal("convert game.graze sizes.mustache --template sizes.mustache", {"sizes.mustache"});
    write("sizes.mustache", "\n{{sprits}}");
    expectRefusal("export game.graze", {"sizes.mustache", "2", "sprits", "sprites"});
    EXPECT_EQ(read("out.any"), "37.5");
}

TEST_F(ExportCommand, ReplacesAUsersFileOnlyByForceAndASourceNever)
{
    writeGame(10, three);
    write("out/all.tmx", "mine");
    expectRefusal("export game.graze", {"out/all.tmx", "--force"});
    EXPECT_EQ(read("out/all.tmx"), "mine");
    EXPECT_FALSE(QFile::exists(path("out/hero.h")));
    succeeds("export game.graze --force");

    // As Tiled saves it.
    write("out/all.tmx", QByteArray::fromStdString(read("out/all.tmx")).replace("<!-- Exported by Graze -->", ""));
    expectRefusal("export game.graze", {"out/all.tmx"});

    writeGame(10, R"({"format": "graze", "path": "out/bat.graze", "asset": "bat"})");
    succeeds("export game.graze");
    write("out/bat.graze", QByteArray::fromStdString(read("out/bat.graze") + "// edited"));
    expectRefusal("export game.graze", {"out/bat.graze"});

    writeGame(10, R"({"format": "graze", "path": "game.graze", "asset": "bat"})");
    expectRefusal("export game.graze --force", {"was read from"});
    expectRefusal("convert game.graze game.graze --asset bat", {"was read from"});
}

TEST_F(ExportCommand, NamesWhatIsWrongWithASavedExport)
{
    writeGame(10, R"({"format": "unreal", "path": "a.bin"})");
    expectRefusal("export game.graze", {"a.bin", "unreal", "godot"});
    writeGame(10, R"({"format": "json", "path": "a.json", "asset": "heroine"})");
    expectRefusal("export game.graze", {"a.json", "heroine", "hero, bat"});
    writeGame(10, R"({"format": "json", "path": "a.json"}, {"format": "cpp", "path": "./a.json"})");
    expectRefusal("export game.graze", {"Two saved exports"});
}

TEST_F(ExportCommand, ConvertRemembersAnExportOnceWithItsOptions)
{
    writeGame(10, "");
    succeeds("convert game.graze hero.json --asset bat --remember");
    succeeds("convert game.graze hero.json --asset a --convex 4 --remember");
    EXPECT_THAT(read("game.graze"), HasSubstr(R"({"format": "json", "path": "hero.json", "asset": "a", "convex": 4})"));
    EXPECT_EQ(succeeds("export game.graze").out, "1 file is up to date.\n");
    EXPECT_THAT(read("hero.json"), testing::AllOf(HasSubstr("hero"), Not(HasSubstr("bat"))));
}

TEST_F(ExportCommand, RememberingReplacesAUsersFileOnlyByForce)
{
    writeGame(10, "");
    write("main.lua", "mine");
    expectRefusal("convert game.graze main.lua --remember", {"main.lua", "--force"});
    EXPECT_EQ(read("main.lua"), "mine");
    EXPECT_THAT(read("game.graze"), Not(HasSubstr("main.lua")));
    succeeds("convert game.graze main.lua --remember --force");
    EXPECT_THAT(read("main.lua"), HasSubstr("hero"));
}

TEST_F(ExportCommand, OneAssetHasItsPivotAtTheOrigin)
{
    writeGame(10, three);
    succeeds("convert game.graze hero.graze --asset hero");
    EXPECT_THAT(read("hero.graze"), testing::AllOf(HasSubstr(R"({"name": "hero", "asset": "hero", "x": -5, "y": -4})"),
                                                   Not(HasSubstr("exports"))));
}

TEST_F(ExportCommand, WarnsOfSliversByName)
{
    writeGame(10, "");
    EXPECT_EQ(succeeds("convert game.graze all.json --pixels-per-meter 10").err, "");
    EXPECT_THAT(succeeds("convert game.graze all.json --pixels-per-meter 100").err,
                testing::AllOf(HasSubstr("bat"), HasSubstr("wing"), HasSubstr("1 piece is too thin")));
}

TEST_F(ExportCommand, DropsACornerThatBox2dWouldWeldInEveryFormat)
{
    writeScene("nick.graze", R"("sprites": [{"name": "a", "asset": {"width": 40, "height": 40, "pivot": [0, 0],
        "colliders": [{"type": "polygon", "points": [[0, 0], [40, 0], [40, 40], [20, 40.125], [0, 40]]},
                      {"type": "circle", "x": 5, "y": 5, "radius": 2}]}}])");
    const auto expectOnlyForBox2d = [&](const QString& written, const auto& lacksTheCorner) {
        SCOPED_TRACE(written.toStdString());
        succeeds("convert nick.graze " + written + " --convex 8");
        EXPECT_THAT(read(written), testing::Not(lacksTheCorner));
        succeeds("convert nick.graze " + written + " --pixels-per-meter 64");
        EXPECT_THAT(read(written), lacksTheCorner);
    };
    for (const char* written : {"out.graze", "out.json", "out.h", "out.tmx", "out.tsx"}) {
        expectOnlyForBox2d(written, testing::Not(HasSubstr(".125")));
    }
    // These also hold the whole outline, to draw it.
    for (const char* written : {"out.lua", "out.py", "out.tscn"}) {
        expectOnlyForBox2d(written, testing::ContainsRegex(R"(40, 40\)?, \(?0, 40)"));
    }
}

} // namespace
} // namespace graze::app
