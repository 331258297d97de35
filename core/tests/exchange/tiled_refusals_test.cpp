#include "exchange/folder_test.h"

namespace graze {
namespace {

class TiledRefusal : public FolderTest {
protected:
    TiledRefusal() { addImage("sheet.png", 32, 32); }

    [[nodiscard]] Problem problemOf(const std::string& content) const
    {
        write("map.tmx", content);
        const Result<LoadedScene> loaded = load("map.tmx");
        return loaded ? Problem{} : loaded.error();
    }

    [[nodiscard]] std::string codeOf(const std::string& layers) const { return problemOf(smallMap(layers)).cause.code; }
};

std::string base64Of(const std::string& bytes)
{
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    const std::string padded = bytes + '\0';
    for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
        const int pair =
            static_cast<unsigned char>(padded[bit / 8]) << 8 | static_cast<unsigned char>(padded[bit / 8 + 1]);
        text += digits[pair >> (10 - bit % 8) & 63];
    }
    return text;
}

/// A square layer whose zstd data repeats one byte 128 KiB times in each block.
std::string expandingLayer(int side, int blocks, char byte)
{
    std::string packed("\x28\xB5\x2F\xFD\x00\x58", 6);
    for (int block = 1; block <= blocks; ++block) {
        packed += {block == blocks ? '\x03' : '\x02', '\x00', '\x10', byte};
    }
    const std::string size = "\"" + std::to_string(side) + "\"";
    return "<layer width=" + size + " height=" + size + R"(><data encoding="base64" compression="zstd">)" +
           base64Of(packed) + "</data></layer>";
}

std::string repeated(const std::string& text, int count)
{
    std::string all;
    for (int i = 0; i < count; ++i) {
        all += text;
    }
    return all;
}

TEST_F(TiledRefusal, OtherOrientationsAreNamed)
{
    for (const std::string name : {"oblique", "Round"}) {
        const Problem problem = problemOf(smallMap("", "", "orientation=\"" + name + "\""));
        EXPECT_STREQ(problem.cause.code, "tiled-orientation");
        EXPECT_EQ(problem.arguments, std::vector{name});
    }
}

TEST_F(TiledRefusal, FilesThatIncludeEachOther)
{
    write("a.tx", R"(<template><object template="b.tx"/></template>)");
    write("b.tx", R"(<template><object template="./a.tx"/></template>)");
    EXPECT_EQ(codeOf(R"(<objectgroup><object template="a.tx"/></objectgroup>)"), "tiled-cycle");

    write("b.tx", R"(<template><tileset source="set.tsx"/><object gid="1"/></template>)");
    write("set.tsx", R"(<tileset><tile><objectgroup><object template="a.tx"/></objectgroup></tile></tileset>)");
    EXPECT_EQ(codeOf(R"(<tileset firstgid="9" source="set.tsx"/>)"), "tiled-cycle");

    for (int i = 0; i < 70; ++i) {
        write(std::to_string(i) + ".tx",
              "<template><object template=\"" + std::to_string(i + 1) + ".tx\"/></template>");
    }
    EXPECT_EQ(codeOf(R"(<objectgroup><object template="0.tx"/></objectgroup>)"), "tiled-nesting");
}

TEST_F(TiledRefusal, LayersThatExpandWithoutBound)
{
    EXPECT_EQ(codeOf(expandingLayer(256, 2, 0)), "");
    EXPECT_EQ(codeOf(expandingLayer(256, 100'000, 0)), "tiled-too-much-data");
    EXPECT_EQ(codeOf(expandingLayer(65536, 131'072, 0)), "tiled-too-many-cells");
    EXPECT_EQ(codeOf(expandingLayer(2048, 128, 1)), "too-many-sprites");
    EXPECT_EQ(problemOf(R"(<map width="9000" height="9000" tilewidth="999" tileheight="999">
        <imagelayer repeatx="1" repeaty="1"><image source="sheet.png"/></imagelayer></map>)")
                  .cause.code,
              std::string("too-many-sprites"));
}

TEST_F(TiledRefusal, ALargeTemplateUsedManyTimes)
{
    write("big.tx", "<template><object name=\"" + std::string(1 << 20, 'a') + "\"/></template>");
    EXPECT_EQ(codeOf("<objectgroup>" + repeated(R"(<object template="big.tx"/>)", 5000) + "</objectgroup>"),
              "tiled-too-large");
}

TEST_F(TiledRefusal, ASheetCutIntoSinglePixels)
{
    const Problem problem = problemOf(
        R"(<tileset tilewidth="1" tileheight="1"><image source="lost.png" width="1400" height="1400"/></tileset>)");
    EXPECT_STREQ(problem.cause.code, "tiled-too-large");
}

TEST_F(TiledRefusal, DamagedLayers)
{
    EXPECT_EQ(codeOf(R"(<layer><data encoding="csv">1,2,3</data></layer>)"), "tiled-too-little-data");
    EXPECT_EQ(codeOf(R"(<layer><data encoding="csv">1,2,3,4,1</data></layer>)"), "tiled-too-much-data");
    EXPECT_EQ(codeOf(R"(<layer><data encoding="csv">1,2,x,4</data></layer>)"), "tiled-bad-value");
    EXPECT_EQ(codeOf(R"(<layer><data encoding="base64">#</data></layer>)"), "tiled-damaged-data");
    EXPECT_EQ(codeOf(R"(<layer><data encoding="base64" compression="zlib">eJxjZGA</data></layer>)"),
              "tiled-damaged-data");
    EXPECT_EQ(codeOf(R"(<layer><data encoding="base64" compression="zstd">AAAAAAAA</data></layer>)"),
              "tiled-damaged-data");
    EXPECT_EQ(codeOf(R"(<layer><data encoding="base64" compression="lzma">AAAA</data></layer>)"), "tiled-bad-value");
}

TEST_F(TiledRefusal, TheLimitsOfAScene)
{
    EXPECT_EQ(codeOf(R"(<objectgroup><object x="1e8" width="1" height="1"/></objectgroup>)"), "out-of-range");
    EXPECT_EQ(codeOf(R"(<objectgroup offsetx="9e6"><object x="9e6" width="1" height="1"/></objectgroup>)"),
              "out-of-range");
    EXPECT_EQ(
        codeOf("<objectgroup><object><polygon points=\"" + repeated("1,2 ", 4097) + "\"/></object></objectgroup>"),
        "too-many-points");
    EXPECT_NE(codeOf(repeated("<group>", 100) + repeated("</group>", 100)), "");
}

TEST_F(TiledRefusal, NamesTheFileTheLineAndTheKey)
{
    const Problem lost = problemOf(smallMap(R"(<tileset firstgid="9" source="lost.tsx"/>)"));
    EXPECT_STREQ(lost.cause.code, "tiled-missing-file");
    EXPECT_EQ(lost.arguments, std::vector<std::string>{"lost.tsx"});
    EXPECT_EQ(lost.place.file, path("map.tmx"));
    EXPECT_EQ(lost.place.line, 3);

    write("set.tsx", "<tileset>\n<tileoffset x=\"wide\"/></tileset>");
    const Problem inner = problemOf(smallMap(R"(<tileset firstgid="9" source="set.tsx"/>)"));
    EXPECT_EQ(inner.place.file, path("set.tsx"));
    EXPECT_EQ(inner.place.line, 2);
    EXPECT_EQ(inner.place.key, "x");
    EXPECT_EQ(codeOf(R"(<objectgroup><object template="set.tsx"/></objectgroup>)"), "tiled-wrong-kind");
}

} // namespace
} // namespace graze
