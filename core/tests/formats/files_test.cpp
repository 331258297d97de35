#include "formats/samples.h"

#include <graze/files.h>

namespace graze::test {
namespace {

Files levelInMemory()
{
    const ImageLoader anySquare = [](const std::string&) -> Result<Image> {
        return Image{8, 8, std::vector<std::uint32_t>(64, 0xff000000)};
    };
    return memoryFiles({{"/pack/maps/level.tmx", R"(<map width="2" height="1" tilewidth="8" tileheight="8">
                            <tileset firstgid="1" source="../Tiles.tsx"/>
                            <layer width="2" height="1"><data encoding="csv">1,1</data></layer>
                            <objectgroup><object id="1" template="crate.tx"/></objectgroup></map>)"},
                        {"/pack/maps/crate.tx", R"(<template><object width="4" height="4"/></template>)"},
                        {"/pack/tiles.tsx", R"(<tileset name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1">
                            <image source="art/tiles.png" width="8" height="8"/></tileset>)"},
                        {"/pack/art/tiles.png", "\x89PNG"}},
                       anySquare);
}

TEST(FilesValue, OpensAMapFromMemoryAndListsAllThatWasRead)
{
    const LoadedScene loaded = accepted(openScene("/pack/maps/level.tmx", levelInMemory()));
    EXPECT_EQ(loaded.scene.sprites.size(), 3U);
    EXPECT_THAT(loaded.sources, testing::ElementsAre("/pack/maps/level.tmx", "/pack/tiles.tsx", "/pack/maps/crate.tx",
                                                     "/pack/art/tiles.png"));
    EXPECT_STREQ(openScene("/pack/maps/other.tmx", levelInMemory()).error().cause.code, "no-such-file");
}

TEST(FilesValue, OpeningAndSavingStopWheneverTheyAreTold)
{
    const Files files = levelInMemory();
    int questions = 0;
    const auto stoppingAt = [&questions](int last) {
        questions = 0;
        return Job{.cancelled = [&questions, last] { return ++questions >= last; }};
    };
    const Scene scene = accepted(openScene("/pack/maps/level.tmx", files, stoppingAt(1000))).scene;
    const int asked = questions;
    EXPECT_GT(asked, 4);
    for (int last = 1; last <= asked; ++last) {
        EXPECT_TRUE(isCancellation(openScene("/pack/maps/level.tmx", files, stoppingAt(last)).error())) << last;
    }
    EXPECT_TRUE(isCancellation(sceneText(scene, "/pack", files, stoppingAt(3)).error()));
}

TEST(FilesValue, LackOfMemoryIsAProblem)
{
    Files files = levelInMemory();
    files.image = [](const std::string&) -> Result<Image> { throw std::bad_alloc(); };
    EXPECT_STREQ(openScene("/pack/maps/level.tmx", files).error().cause.code, "out-of-memory");
}

} // namespace
} // namespace graze::test
