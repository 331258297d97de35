#include "io/saving.h"
#include "sample_files.h"

#include <filesystem>

namespace graze::app {
namespace {

class Tilesets : public SampleFiles {
protected:
    Tilesets()
    {
        writeBlocks("steps.png", {30, 10}, {{0, 6, 10, 4}, {12, 2, 6, 8}});
        write("steps.tsx", tileset("", "", "").c_str());
    }

    static std::string tileset(const std::string& up, const std::string& first, const std::string& second)
    {
        return R"(<tileset name="steps" tilewidth="10" tileheight="10" tilecount="3" columns="3"><tileoffset x="1" y="2"/>)"
               R"(<image source=")" +
               up + R"(steps.png"/><tile id="0" probability="0.1">)" + first + "</tile>" + second +
               "<wangsets/></tileset>";
    }

    static std::string group(const std::string& rectangle)
    {
        return R"(<objectgroup draworder="index" id="2"><object id="1" )" + rectangle + "/></objectgroup>";
    }

    [[nodiscard]] SourceEdit editOf(const char* name, const std::string& before) const
    {
        return {path(name).toStdString(), before, "edited", {}};
    }
};

TEST_F(Tilesets, FitKeepsAllButTheShapes)
{
    write("out/note.txt", "");
    succeeds("fit steps.tsx --shape rect -o out/fitted.tsx");
    EXPECT_EQ(read("out/fitted.tsx"),
              tileset("../", group(R"(x="0" y="6" width="10" height="4")"),
                      "<tile id=\"1\">" + group(R"(x="2" y="2" width="6" height="8")") + "</tile>"));
}

TEST_F(Tilesets, WriteBackMergesWithTiledAndThenRests)
{
    succeeds("convert steps.tsx steps.graze");
    succeeds("fit steps.graze --shape rect -o steps.graze");
    const std::string drawnInTiled = "<tile id=\"2\">" + group(R"(x="1" y="1" width="2" height="2")") + "</tile>";
    write("steps.tsx", tileset("", "", drawnInTiled).c_str());
    succeeds("sync steps.graze --write-back");
    EXPECT_EQ(read("steps.tsx"),
              tileset("", group(R"(x="0" y="6" width="10" height="4")"),
                      "<tile id=\"1\">" + group(R"(x="2" y="2" width="6" height="8")") + "</tile>" + drawnInTiled));
    succeeds("sync steps.graze --write-back --fail-if-stale");
}

TEST_F(Tilesets, NoSourceIsSavedIfOneHasChangedSinceTheMerge)
{
    write("a.tsx", "one");
    write("b.tsx", "two, and more");
    const QStringList files = QDir(path(".")).entryList();
    const Result<void> saved = saveSources({editOf("a.tsx", "one"), editOf("b.tsx", "two")});
    ASSERT_FALSE(saved);
    EXPECT_STREQ(saved.error().cause.code, "source-changed");
    EXPECT_EQ(read("a.tsx") + " " + read("b.tsx"), "one two, and more");
    EXPECT_EQ(QDir(path(".")).entryList(), files);
}

TEST_F(Tilesets, ASourceIsSavedThroughItsLink)
{
    write("a.tsx", "one");
    const std::filesystem::path link = path("link.tsx").toStdString();
    std::filesystem::create_symlink("a.tsx", link);
    ASSERT_TRUE(saveSources({editOf("link.tsx", "one")}));
    EXPECT_EQ(read("a.tsx"), "edited");
    EXPECT_TRUE(std::filesystem::is_symlink(link));
}

using FittedTiles = SampleFiles;

TEST_F(FittedTiles, GoBackIntoTheTilesetAndSpareThoseWithShapes)
{
    writeBlocks("pair.png", {40, 20}, {{2, 4, 16, 6}, {25, 3, 4, 14}});
    const std::string drawn = R"(<object id="1" x="1" y="1" width="3" height="3"/>)";
    write("pair.tsx",
          QByteArray::fromStdString(R"(<tileset name="t" tilewidth="20" tileheight="20" tilecount="2" columns="2">
 <image source="pair.png" width="40" height="20"/>
 <tile id="0"><objectgroup>)" + drawn +
                                    "</objectgroup></tile>\n</tileset>\n"));
    succeeds("fit pair.tsx --shape rect --write-back");
    const std::string once = read("pair.tsx");
    EXPECT_THAT(once, testing::HasSubstr(drawn));
    EXPECT_THAT(once, testing::HasSubstr(R"(x="5" y="3" width="4" height="14")"));
    EXPECT_THAT(succeeds("fit pair.tsx --write-back").out, testing::HasSubstr("has shapes already"));
    EXPECT_EQ(read("pair.tsx"), once);

    succeeds("fit pair.tsx --shape rect --write-back --force");
    EXPECT_THAT(read("pair.tsx"), testing::Not(testing::HasSubstr(drawn)));
    EXPECT_THAT(read("pair.tsx"), testing::HasSubstr(R"(x="2" y="4" width="16" height="6")"));
    expectRefusal("fit pair.png --write-back", {"no tile"});
    expectRefusal("fit pair.tsx --force", {"--write-back"});
}

} // namespace
} // namespace graze::app
