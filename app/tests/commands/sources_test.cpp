#include "sample_files.h"

#include <filesystem>

namespace graze::app {
namespace {

/// No command writes over a file that its scene was read from.
class Sources : public SampleFiles {
protected:
    Sources()
    {
        write("tiles.tsx", R"(<tileset name="t" tilewidth="20" tileheight="20" tilecount="1" columns="1">
            <image source="block.png" width="20" height="20"/></tileset>)");
        write("crate.json", R"({"type": "template", "object": {"name": "crate", "width": 8, "height": 8}})");
        write("map.tmx", R"(<map width="1" height="1" tilewidth="20" tileheight="20">
            <tileset firstgid="1" source="tiles.tsx"/><layer width="1" height="1"><data encoding="csv">1</data></layer>
            <objectgroup><object id="1" template="crate.json"/></objectgroup></map>)");
        write("block.json", R"({"frames": [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 20, "h": 20}}],
            "meta": {"image": "block.png"}})");
    }

    void expectKept(const QString& line, const char* source) const
    {
        const std::string before = read(source);
        expectRefusal(line, {(std::string("was read from “") + source + "”").c_str()});
        EXPECT_EQ(read(source), before) << line.toStdString();
    }
};

TEST_F(Sources, OfEveryKindAreRefusedByEveryCommand)
{
    expectKept("render art.graze block.png", "block.png");
    expectKept("audit art.graze a b -o block.png", "block.png");
    expectKept("convert map.tmx tiles.tsx", "tiles.tsx");
    expectKept("convert map.tmx crate.json", "crate.json");
    expectKept("convert block.json block.json", "block.json");
    expectKept("render block.json block.png", "block.png");
    expectKept("fit map.tmx -o tiles.tsx", "tiles.tsx");
    expectKept("fit block.png map.tmx -o tiles.tsx", "tiles.tsx");
    expectKept("fit art.graze block.json -o art.graze", "art.graze");
}

TEST_F(Sources, AreKnownUnderAnyNameOrLink)
{
    const auto at = [this](const char* name) { return std::filesystem::path(path(name).toStdString()); };
    std::filesystem::create_symlink(at("block.png"), at("soft.png"));
    std::filesystem::create_hard_link(at("block.png"), at("hard.png"));
    std::filesystem::create_directory_symlink(at("."), at("here"));
    for (const char* name : {"soft.png", "hard.png", "here/block.png", "here/./here/soft.png"}) {
        expectKept(QString("render art.graze ") + name, "block.png");
    }
    std::filesystem::create_symlink(at("block.png"), at("art.csv"));
    expectKept("run art.graze --ticks 1 -o art.csv", "block.png");
    std::filesystem::create_symlink(at("block.png"), at("copy.graze"));
    expectKept("convert art.graze copy.graze", "block.png");
    std::filesystem::create_symlink(at("art.graze"), at("scene.png"));
    expectKept("render art.graze scene.png", "art.graze");
}

TEST_F(Sources, IncludeTheSheetDataOfAnImage)
{
    const std::string before = read("block.json");
    expectRefusal("fit block.png -o block.json", {"sheet data of “block.png”"});
    expectRefusal("convert art.graze block.json", {"sheet data of “block.png”"});
    EXPECT_EQ(read("block.json"), before);
    succeeds("convert art.graze colliders.json");
    succeeds("convert art.graze colliders.json");
}

TEST_F(Sources, KeepTheirNameWhileMissing)
{
    QFile::remove(path("block.png"));
    expectKept("render art.graze block.png", "block.png");
}

TEST_F(Sources, DoNotIncludeOtherFilesNorASceneThatIsSavedAgain)
{
    write("old.png", "an earlier picture");
    succeeds("render art.graze old.png");
    EXPECT_FALSE(QImage(path("old.png")).isNull());
    succeeds("convert art.graze ./art.graze");
    succeeds("fit art.graze -o art.graze");
    EXPECT_THAT(read("art.graze"), testing::HasSubstr("colliders"));
}

} // namespace
} // namespace graze::app
