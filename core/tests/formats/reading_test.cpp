#include "base/text.h"
#include "formats/common/json_tree.h"
#include "formats/common/xml.h"
#include "samples.h"

#include <graze/limits.h>
#include <graze/scene.h>

namespace graze::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string replaced(std::string text, std::string_view from, std::string_view to)
{
    EXPECT_THAT(text, HasSubstr(std::string(from)));
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string widened(std::string_view text, int unitBytes, bool bigEndian)
{
    std::string bytes;
    const auto put = [&](char32_t unit) {
        for (int i = 0; i < unitBytes; ++i) {
            bytes += static_cast<char>(unit >> 8 * (bigEndian ? unitBytes - 1 - i : i));
        }
    };
    for (CodePoint next; (next = firstCodePoint(text)).bytes > 0; text.remove_prefix(next.bytes)) {
        if (unitBytes == 2 && next.value > 0xffff) {
            put(0xd800 + ((next.value - 0x10000) >> 10));
            put(0xdc00 + (next.value & 0x3ff));
        } else {
            put(next.value);
        }
    }
    return bytes;
}

using Cases = std::vector<std::pair<std::string, std::string>>;

void expectVerdicts(const Cases& cases)
{
    for (const auto& [text, verdict] : cases) {
        EXPECT_THAT(verdictOf(parseScene(text, "")), StartsWith(verdict)) << text.substr(0, 300);
    }
}

TEST(Reading, EveryUnicodeEncodingGivesTheSameScene)
{
    const std::string text = replaced(versionOneText(), "west", "😀");
    const Scene clean = sceneOf(text);
    EXPECT_EQ(sceneOf("\xef\xbb\xbf" + text + '\x1a'), clean);
    for (const std::string mark : {"", "\xef\xbb\xbf"}) {
        for (const int unitBytes : {2, 4}) {
            EXPECT_EQ(sceneOf(widened(mark + text, unitBytes, false)), clean);
            EXPECT_EQ(sceneOf(widened(mark + text, unitBytes, true)), clean);
        }
    }
}

TEST(Reading, EverydaySpellingsGiveTheSameScene)
{
    const std::string text = versionOneText();
    const Scene clean = sceneOf(text);
    for (const auto& [from, to] : Cases{{"\n", "\r\n"},
                                        {"\n", " // note\r"},
                                        {"\n", "/* \"note\" */"},
                                        {"\n  ", "\n\u3000\u00a0\t"},
                                        {"}]", "},]"},
                                        {"\n}", ",}"},
                                        {"\"version\": 1", "\"Version\": \"1.0\""},
                                        {"graze-scene", "Graze-Scene"},
                                        {"\"x\": 0.1", "\"X\": \" +.1 \""},
                                        {"\"y\": 120", "\"y\": \"１２０\""},
                                        {"\"frame\": 4", "\"frame\": 4e0"},
                                        {"\"flip_x\": true", "\"flipX\": True"},
                                        {"\"locked\": true", "\"locked\": 1"},
                                        {"\"visible\": false", "\"visible\": \"FALSE\""},
                                        {"\"circle\"", "\"Circle\""},
                                        {"#ff00ff", "Magenta"},
                                        {"\"scale\": 1}", "\"scale\": null, \"motion\": null}"},
                                        {"\"asset\": \"rock\"", "\"asset\": \"Rock\""},
                                        {"墙", "\\u5899"},
                                        {"art/", "art\\\\"},
                                        {"art/", "art\\"}}) {
        EXPECT_EQ(sceneOf(replaced(text, from, to)), clean) << to;
    }
}

TEST(Reading, KeysComeInAnyOrder)
{
    const Scene scene = sceneOf(R"({"sprites": [{"asset": "ball", "name": 7}], "assets": {"ball": {
        "colliders": [{"radius": 2, "type": "circle"}], "height": 4, "width": 6}}, "version": 1, "format": "graze-scene"})");
    EXPECT_EQ(scene.sprites.at(0).name, "7");
    EXPECT_EQ(scene.sprites.at(0).asset.get(), scene.assets.at(0).get());
    EXPECT_EQ(scene.assets[0]->colliders->at(0).shape({6, 4}), Shape(Circle{{3, 2}, 2}));
}

TEST(Reading, TellsOfComments)
{
    EXPECT_TRUE(accepted(parseScene(crateWith("") + "// end", "")).hadComments);
    EXPECT_FALSE(accepted(parseScene(crateWith(R"("properties": "// not /* one */")"), "")).hadComments);
}

TEST(Refusals, NameTheSlipAndItsLine)
{
    expectVerdicts({{" \n", "empty-file"},
                    {"\x89PNG\r\n\x1a\n\x01\x02", "binary-file"},
                    {crateWith("\"properties\": \"\xb7\xc9\xb4\xac\""), "legacy-encoding | line 2"},
                    {crateWith("\"x\": 1， \"y\": 2"), "full-width-mark | line 2: “，”"},
                    {crateWith("\"x\"： 1"), "full-width-mark | line 2: “：”"},
                    {crateWith("\"x\": １"), "full-width-mark | line 2: “１”"},
                    {crateWith("“x”: 1"), "curly-quote | line 2: “"},
                    {crateWith("\"x”: 1"), "curly-quote | line 2: ”"},
                    {crateWith("\"x”: 1, \"y\": 2"), "curly-quote | line 2: ”"},
                    {crateWith("\"color\": “red”"), "curly-quote | line 2: “"},
                    {crateWith("\"color\": \"red”, \"x\": 1"), "curly-quote | line 2: ”"},
                    {crateWith("'x': 1"), "curly-quote | line 2: '"},
                    {crateWith("x: 1"), "expected-key | line 2"},
                    {crateWith("\"x\": 1,5"), "decimal-comma | line 2"},
                    {crateWith("\"x\": 1\r\"y\": 2"), "expected-comma | line 3"},
                    {crateWith("\"x\": NaN"), "expected-value | line 2"},
                    {crateWith("/* open"), "open-comment | line 2"},
                    {crateWith("\"x"), "open-string | line 2"},
                    {crateWith("") + "\n}", "text-after-end | line 4"},
                    {crateWith("\"x\": 1,\r\n\"X\": 2"), "key-twice | line 3, sprite \"crate\": The key “x”"},
                    {crateWith("\"hp\": 1, \"hp\": 2"), "key-twice | line 2"},
                    {sceneWith("", R"("assets": {"a": null, "a": null}, )"), "key-twice | line 1"}});
}

TEST(Refusals, EveryCutOfAFileIsCutShort)
{
    const std::string text = versionOneText();
    for (std::size_t size = 1; size + 1 < text.size(); ++size) {
        ASSERT_THAT(verdictOf(parseScene(text.substr(0, size), "")), StartsWith("cut-short | line")) << size;
    }
}

TEST(Refusals, NameTheSpriteAndTheKey)
{
    const std::string at = " | line 2, sprite \"crate\", key ";
    const auto collider = [](const std::string& keys) {
        return crateWith("", "\"colliders\": [{\"type\": \"rect\"}, {" + keys + "}]");
    };
    expectVerdicts({
        {crateWith(R"("rotation": "a lot")"), "not-a-number" + at + "rotation"},
        {crateWith(R"("x": "1,5")"), "not-a-number" + at + "x"},
        {crateWith(R"("y": 1e999)"), "not-a-number" + at + "y"},
        {crateWith(R"("y": "inf")"), "not-a-number" + at + "y"},
        {crateWith(R"("frame": 0.5)"), "not-whole" + at + "frame"},
        {crateWith(R"("frame": 1)"), "no-such-frame" + at + "frame"},
        {crateWith(R"("scale": 0)"), "not-positive" + at + "scale"},
        {crateWith(R"("flip_x": "maybe")"), "not-a-flag" + at + "flip_x"},
        {crateWith(R"("color": "#12")"), "not-a-color" + at + "color"},
        {crateWith(R"("motion": [])"), "not-an-object" + at + "motion"},
        {crateWith(R"("motion": {"steer": [1, 2, 3]})"), "not-a-point" + at + "motion.steer"},
        {crateWith(R"("animation": {"ticks": 0})"), "out-of-range" + at + "animation.ticks"},
        {crateWith("", R"("durations": [1, 2])"), "not-one-per-frame" + at + "asset.durations"},
        {collider(R"("points": [], "type": "blob")"), "not-a-choice" + at + "asset.colliders[1].type"},
        {collider(R"("type": "capsule", "radius": 1)"), "missing-key" + at + "asset.colliders[1]"},
        {collider(R"("type": "polygon", "points": [[0, 0], [1, 1], [2, 2]])"), "flat-polygon" + at},
        {collider(R"("type": "polygon", "points": [[0, 0], [2, 2], [2, 0], [0, 2]])"), "crossing-polygon" + at},
        {collider("\"type\": \"circle\",\n\"Radius\": -1"),
         "not-positive | line 3, sprite \"crate\", key asset.colliders[1].radius"},
        {sceneWith(R"({"x": [], "name": "crate"})"), "not-a-number" + at + "x"},
        {sceneWith(R"({"name": "crate", "asset": "hull"})"), "no-such-asset" + at + "asset"},
        {sceneWith(R"({"name": "crate", "asset": {"width": 1}})"), "size-needed" + at + "asset.height"},
        {sceneWith(R"({"asset": "hull"})"), "missing-key | line 2, key sprites[0]: The key “name”"},
        {sceneWith("{\"name\": \"a\", \"asset\": \"b\"},\n{\"name\": \"a\", \"asset\": \"b\"}",
                   R"("assets": {"b": {"width": 1, "height": 1}}, )"),
         "name-taken | line 3, sprite \"a\""},
        {sceneWith("", "\"assets\": {\n\"b\": {\"width\": 0, \"height\": 1}}, "),
         "not-positive | line 2, asset \"b\", key width"},
        {sceneWith("", R"("play": {"end_when_gone": "b"}, )"), "no-such-sprite | line 1, key play.end_when_gone"},
        {sceneWith("", R"("ignore": ["a", "b"], )"), "not-a-layer-pair | line 1, key ignore[0]"},
    });
}

TEST(Refusals, ANewerVersionComesBeforeAllElse)
{
    const std::string newer = "newer-version | The scene has format version 77, but this Graze reads up to version 2.";
    expectVerdicts({{R"({"sprites": 5, "method": "new", "format": "graze-scene", "version": 77})", newer},
                    {R"({"version": "77", "format": "graze-scene", ???)", newer},
                    {R"({"format": "graze-scene", "sprites": []})", "missing-key"},
                    {R"({"format": "graze-scene", "version": 0, "sprites": []})", "no-such-version"},
                    {R"({"format": "other", "version": 77})", "not-a-scene"}});
}

TEST(Limits, AreReachedButNotPassed)
{
    const auto nested = [](std::size_t depth) {
        return crateWith("\"properties\": " + std::string(depth, '[') + std::string(depth, ']'));
    };
    const auto polygon = [](int count) {
        std::string points;
        for (int i = 0; i < count; ++i) {
            points += '[' + std::to_string(i) + ',' + numberText(i * i / 4.0) + "],";
        }
        return crateWith("", R"("colliders": [{"type": "polygon", "points": [)" + points + "]}]");
    };
    expectVerdicts(
        {{nested(61), "accepted"},
         {nested(62), "nested-too-deeply"},
         {nested(1'000'000), "nested-too-deeply"},
         {polygon(4096), "accepted"},
         {polygon(4097), "too-many-points"},
         {crateWith(R"("x": -1e7, "scale": 5e5)"), "accepted"},
         {crateWith(R"("x": -10000000.01)"), "out-of-range"},
         {crateWith(R"("scale": 500001)"), "scaled-too-large"},
         {crateWith(R"("scale": 11)", R"("colliders": [{"type": "circle", "radius": 1e6}])"), "scaled-too-large"},
         {crateWith("", R"("stretch": [1, 1e6])"), "over-limit"},
         {crateWith("", R"("frames": 1e12)"), "out-of-range"}});
}

TEST(Limits, HoldForSpritesAndFiles)
{
    std::string sprites;
    for (std::size_t i = 0; i <= limits::sprites; ++i) {
        sprites += R"({"name":"a","asset":"b"},)";
    }
    expectVerdicts({{sceneWith(sprites), "too-many-sprites"}});

    const Scratch scratch;
    const std::string path = scratch.write("large.graze");
    std::filesystem::resize_file(nativePath(path), limits::fileBytes + 1);
    EXPECT_EQ(verdictOf(loadScene(path)), "file-too-large | " + path + ": The file is over the limit of 512 MiB.");
}

TEST(Files, AreNamedInRefusals)
{
    const Scratch scratch;
    for (const auto& [path, code] : Cases{{scratch.folder(), "no-frames-in-folder"},
                                          {scratch.folder() + "/absent", "no-such-file"},
                                          {scratch.write("空", ""), "empty-file"},
                                          {scratch.write("a", R"({"name": "a package"})"), "unknown-format"},
                                          {scratch.write("b", "<!-- <map> --><html/>"), "unknown-format"},
                                          {scratch.write("c", R"({"sprites": []})"), "not-a-scene"},
                                          {scratch.write("e", "```json\n" + sceneWith("")), "expected-value"},
                                          {scratch.write("d", "{“format”: 1}"), "curly-quote"}}) {
        EXPECT_THAT(verdictOf(loadScene(path)), StartsWith(std::string(code).append(" | ").append(path)));
    }
}

TEST(Images, AreFoundAsWindowsWouldFindThem)
{
    const Scratch scratch;
    const std::string file = scratch.write("art/rock.png");
    for (const char* written :
         {"art\\rock.png", "art\rock.png", "ART/Rock.PNG", "x/../art/rock.png", R"(C:\Me\art\rock.png)"}) {
        EXPECT_TRUE(
            std::filesystem::equivalent(nativePath(resolvePath(written, scratch.folder(), {})), nativePath(file)))
            << written;
    }
}

TEST(Images, AreDecodedOnceAndAMissingOneWarnsOnce)
{
    const Scratch scratch;
    scratch.write("here.png");
    int calls = 0;
    const auto loader = [&calls](const std::string& path) {
        ++calls;
        return chartLoader(path);
    };
    const std::string text = sceneWith(R"({"name": "a", "asset": {"image": "here.png"}},
        {"name": "b", "asset": {"image": "./here.png", "width": 32, "frames": 3}},
        {"name": "c", "asset": {"image": "gone.png", "width": 1, "height": 1}}, {"name": "d", "asset": {"image": "gone.png"}})");
    const LoadedScene loaded = accepted(parseScene(text, scratch.folder(), loader));
    const std::vector<Sprite>& sprites = loaded.scene.sprites;
    EXPECT_EQ(calls, 2);
    EXPECT_THAT(codesOf(loaded.warnings), ElementsAre("frames-outside-image", "missing-image"));
    EXPECT_EQ(sprites[0].asset->frameSize(), (Vec2{64, 48}));
    EXPECT_EQ(sprites[0].asset->art->image, sprites[1].asset->art->image);
    EXPECT_TRUE(requireImage(*sprites[2].asset, ImageNeed::Size));
    EXPECT_THAT(verdictOf(requireImage(*sprites[2].asset, ImageNeed::Pixels)), HasSubstr("gone.png"));
    EXPECT_THAT(verdictOf(requireImages(loaded.scene, ImageNeed::Size)), HasSubstr("gone.png"));
}

TEST(JsonTree, KeepsFileOrderAndLines)
{
    const JsonDocument document =
        JsonDocument::parse("{\"man 2\": [1, {\"a\": \" 2.5\"}],\r\n\"man\\u0020Z\": TRUE,\n\"n\": null,}").value();
    std::vector<std::pair<std::string, int>> members;
    for (const Json member : document.root()) {
        members.emplace_back(member.key(), member.line());
    }
    EXPECT_THAT(members, ElementsAre(std::pair("man 2", 1), std::pair("man Z", 2), std::pair("n", 3)));
    EXPECT_EQ(document.root()["MAN z"].flag(), true);
    EXPECT_EQ((*++document.root()["man 2"].begin())["a"].number(), 2.5);
    EXPECT_EQ(document.root()["absent"]["deeper"].size(), 0U);
    EXPECT_THAT(verdictOf(JsonDocument::parse("{\"a\": 1,\n\"a\": 2}")), StartsWith("key-twice | line 2"));
}

TEST(Xml, RefusalsNameTheLine)
{
    std::string deep;
    for (int i = 0; i < 65; ++i) {
        deep.insert(0, "<a>\n").append("</a>");
    }
    for (const auto& [text, verdict] : Cases{{"<a>\r\n<b x=“1”/></a>", "curly-quote | line 2"},
                                             {"<a>\n<b x=1/></a>", "broken-xml | line 2"},
                                             {"<a>\n<b></c></a>", "unmatched-tag | line 2"},
                                             {"<a>\r<b x='1' x='2'/></a>", "key-twice | line 2"},
                                             {deep, "nested-too-deeply | line 65"}}) {
        EXPECT_THAT(verdictOf(XmlDocument::parse(text)), StartsWith(verdict));
    }
}

} // namespace
} // namespace graze::test
