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

} // namespace
} // namespace graze::app
