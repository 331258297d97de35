#include "formats/common/json_tree.h"
#include "formats/common/xml.h"
#include "sheet_fixture.h"

namespace graze::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

std::string sceneShowing(const std::string& image)
{
    return crateWith(R"("x": 0)", R"("image": ")" + image + '"');
}

std::string imageOf(const Result<LoadedScene>& loaded)
{
    const LoadedScene opened = accepted(loaded);
    EXPECT_THAT(codesOf(opened.warnings), IsEmpty());
    return opened.scene.sprites.at(0).asset->art->file;
}

TEST(FindingFiles, AnotherMachinesPathLeadsToItsTail)
{
    const Scratch scratch;
    const std::string owl = scratch.write("game/night art/owl.png");
    scratch.write("game/owl.png");
    for (const std::string written :
         {R"(D:\\work\\night art\\owl.png)", "/Users/nobody/game/Night Art/owl.png", R"(\\\\nas\\night art\\owl.png)",
          "file:///C:/game/night%20art/owl.png", "file://nas/night%20art/owl.png", "~/game/night art/owl.png"}) {
        const std::string atlas = written.find('\\') == std::string::npos ? written : "D:\\night art\\owl.png";
        for (const std::string& text :
             {sceneShowing(written), atlas + "\nowl\nbounds: 0, 0, 8, 8",
              R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}], "meta": {"image": ")" + written + "\"}}"}) {
            EXPECT_EQ(imageOf(loadScene(scratch.write("game/levels/one/file", text), chartLoader)), owl) << text;
        }
    }
}

TEST(FindingFiles, AFileThatIsThereWinsAndAFarNamesakeDoesNot)
{
    const Scratch scratch;
    const std::string named = scratch.write("far/owl.png");
    scratch.write("a/owl.png");
    EXPECT_EQ(imageOf(loadScene(scratch.write("a/s.graze", sceneShowing("file://" + named)), chartLoader)), named);
    const std::string deep = scratch.write("a/b/c/s.graze", sceneShowing("/Users/nobody/owl.png"));
    EXPECT_THAT(codesOf(accepted(loadScene(deep, chartLoader)).warnings), ElementsAre("missing-image"));
}

TEST(FindingFiles, AccentsMayBeComposedOrNot)
{
    const Scratch scratch;
    const std::string decomposed = scratch.write("cafe\u0301/\u304b\u3099.png");
    const std::string composed = scratch.write("\u00c9t\u00e9.png");
    const auto found = [&](const std::string& written) {
        return imageOf(loadScene(scratch.write("s.graze", sceneShowing(written)), chartLoader));
    };
    EXPECT_EQ(found("caf\u00e9/\u304c.png"), decomposed);
    EXPECT_EQ(found("E\u0301te\u0301.png"), composed);
    EXPECT_EQ(found("\u00e9T\u00c9.png"), composed);
}

TEST(FindingFiles, ALinkedFileFindsItsArtBesideItselfOrElseBesideTheLink)
{
    const Scratch scratch;
    const std::string real = scratch.write("real/s.graze", sceneShowing("owl.png"));
    const std::string besideLink = scratch.write("desk/owl.png");
    const std::string link = scratch.folder() + "/desk/link.graze";
    std::filesystem::create_symlink(nativePath(real), nativePath(link));
    EXPECT_EQ(imageOf(loadScene(link, chartLoader)), besideLink);
    const std::string besideFile = scratch.write("real/owl.png");
    EXPECT_EQ(imageOf(loadScene(link, chartLoader)), besideFile);
    scratch.write("real/s.graze", "owl.png\nowl\nbounds: 0, 0, 8, 8");
    EXPECT_EQ(imageOf(loadScene(link, chartLoader)), besideFile);
}

TEST(Encodings, XmlMayDeclareAWesternOne)
{
    EXPECT_THAT(decodeText("<?xml encoding='ISO-8859-1'?><a>café in UTF-8</a>").value(), HasSubstr("café"));
    EXPECT_THAT(decodeText("<?xml encoding='latin1'?><a>caf\xe9 \x80</a>").value(), HasSubstr("café €"));
    EXPECT_THAT(decodeText("<?xml encoding=\"Windows-1252\"?><a>\x9cuf</a>").value(), HasSubstr("œuf"));
    EXPECT_THAT(decodeText("<?xml encoding='ISO-8859-15'?><a>\xa4 \xe9</a>").value(), HasSubstr("€ é"));
    EXPECT_THAT(verdictOf(decodeText("<?xml encoding='GBK'?><a>\xd6\xd0</a>")), StartsWith("legacy-encoding"));
    EXPECT_THAT(verdictOf(decodeText("<a encoding='latin1'>caf\xe9 </a>")), StartsWith("legacy-encoding"));
}

TEST(RepeatedKeys, CountOnceWhereTheyAgree)
{
    const JsonDocument json =
        JsonDocument::parse(R"({"a": [1, {"b": 2}], "c": 3, "a": [1,{"b":2}], "c": 3.0, "d": {"e": 4}})").value();
    EXPECT_EQ(json.root().size(), 3U);
    EXPECT_EQ(json.root()["d"]["e"].number(), 4);
    EXPECT_THAT(verdictOf(JsonDocument::parse(R"({"a": 1, "a": 1, "a": 2})")), StartsWith("key-twice"));
    EXPECT_EQ(verdictOf(XmlDocument::parse("<a x='1' x='1'/>")), "accepted");
}

TEST(OtherKinds, AreToldWhatToDoInstead)
{
    const Scratch scratch;
    const std::string binary("\0\1\2\3", 4);
    for (const auto& [name, content, code] : std::vector<std::array<std::string, 3>>{
             {"hero", "8BPS" + binary, "painting-file"},
             {"hero.zip", "PK\3\4" + binary + "mimetypeapplication/x-krita", "painting-file"},
             {"hero.xcf", binary, "painting-file"},
             {"logo.xml", "<?xml version='1.0'?>\n<svg/>", "drawing-file"},
             {"level.txt", "[gd_scene format=3]", "godot-file"},
             {"tiles.tres", "[gd_resource]", "godot-file"},
             {"hero.png.meta", "fileFormatVersion: 2", "unity-meta"},
             {"spr.yy", R"({"frames": [{"name": "a"}]})", "engine-file"},
             {"data.json", R"({"identifier": "Cave", "uniqueIdentifer": "1"})", "ldtk-export"},
             {"boy.json", R"({"skeleton": {"spine": "4.1"}})", "spine-skeleton"},
             {"sheet.tps", "<data/>", "packer-project"},
             {"pack.zip", "PK\3\4" + binary, "archive-file"},
             {"notes.txt", "hello", "unknown-format"}}) {
        EXPECT_THAT(verdictOf(loadScene(scratch.write(name, content))), StartsWith(code)) << name;
    }
    EXPECT_EQ(verdictOf(loadScene(scratch.write("scene.meta", sceneWith("")))), "accepted");
}

TEST(Wording, ACountOfOneTakesTheSingular)
{
    constexpr Cause lost{"lost", "%1 hats were lost.", "%1 hat was lost."};
    EXPECT_EQ(describe({lost, {"1"}}), "1 hat was lost.");
    EXPECT_EQ(describe({lost, {"11"}}), "11 hats were lost.");
}

} // namespace
} // namespace graze::test
