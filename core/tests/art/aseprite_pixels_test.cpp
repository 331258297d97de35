#include "art/aseprite_file.h"
#include "art/mock_pictures.h"

namespace graze::ase {
namespace {

constexpr std::uint32_t red = 0xffff0000;
constexpr std::uint32_t green = 0xff00ff00;
constexpr std::uint32_t blue = 0xff0000ff;
constexpr std::uint32_t white = 0xffffffff;

Result<LoadedScene> openBytes(const std::string& bytes)
{
    return openScene("/game/hero.aseprite", pictureFiles({{"/game/hero.aseprite", bytes}}));
}

Pixels drawn(const Header& header, const std::vector<Frame>& frames, int frame = 0)
{
    return frameImage(*opened(openBytes(file(header, frames))).scene.assets.at(0), frame).pixels;
}

std::string refusalFor(const Header& header, const std::vector<Frame>& frames)
{
    return refusalOf(openBytes(file(header, frames)));
}

TEST(AsepritePixels, CelsLandWhereTheySayAndAreCutAtTheCanvas)
{
    const std::string raw = celChunk({1, 2, 1}, 0, word(2) + word(1) + rgba({white, red}));
    EXPECT_EQ(drawn({3, 2}, {{{layer(), layer(), cel({0, -1, -1}, 2, 2, rgba({red, red, green, blue})), raw}}}),
              (Pixels{blue, 0, 0, 0, 0, white}));
}

TEST(AsepritePixels, GrayHasAlpha)
{
    EXPECT_EQ(drawn({2, 1, 16}, {{{layer(), cel({}, 2, 1, "\x40\xff\x80\x7f")}}}), (Pixels{0xff404040, 0x7f808080}));
}

TEST(AsepritePixels, TheTransparentIndexIsAColorOnlyOnTheBackground)
{
    const Header header{.width = 2, .bits = 8, .transparentIndex = 1};
    const std::string colors = palette(0, {red, green, 0x800000ff});
    EXPECT_EQ(drawn(header, {{{colors, layer(), cel({}, 2, 1, "\1\2")}}}), (Pixels{0, 0x800000ff}));
    EXPECT_EQ(drawn(header, {{{colors, layer({.flags = Layer::Background}), cel({}, 2, 1, {1, 0})}}}),
              (Pixels{green, red}));
}

TEST(AsepritePixels, ReadsOldPalettesUnlessThereIsANewOne)
{
    const Header header{.bits = 8};
    const std::string packet = word(1) + byte(1) + byte(1) + "\x3f\x20\x01";
    const std::string pixel = cel({}, 1, 1, "\1");
    EXPECT_EQ(drawn(header, {{{chunk(0x0004, packet), layer(), pixel}}}), Pixels{0xff3f2001});
    EXPECT_EQ(drawn(header, {{{chunk(0x0011, packet), layer(), pixel}}}), Pixels{0xffff8204});
    EXPECT_EQ(drawn(header, {{{palette(1, {blue}), chunk(0x0004, packet), layer(), pixel}}}), Pixels{blue});
}

TEST(AsepritePixels, ALinkedCelTakesItsOwnFramesPalette)
{
    const std::vector<Frame> frames{{{palette(1, {red}), layer(), cel({}, 1, 1, "\1")}},
                                    {{palette(1, {blue}), linkedCel({}, 0)}},
                                    {},
                                    {{linkedCel({}, 1)}},
                                    {{linkedCel({}, 9)}}};
    EXPECT_EQ(shadesOf(*opened(openBytes(file({.bits = 8}, frames))).scene.assets[0]),
              (std::vector{0xff0000, 0xff, -1, 0xff, -1}));
}

TEST(AsepritePixels, HiddenAndReferenceLayersAreNotDrawn)
{
    EXPECT_EQ(drawn({4, 1}, {{{layer({.flags = Layer::Hidden}), layer({.flags = Layer::Reference}),
                               layer({.flags = Layer::Hidden, .type = Layer::Group}), layer({.level = 1}), layer(),
                               box({0, 0}, 1, 1, red), box({1, 1}, 1, 1, red), box({3, 2}, 1, 1, red),
                               box({4, 3}, 1, 1, red)}}}),
              (Pixels{0, 0, 0, red}));
}

TEST(AsepritePixels, OpacitiesOfCelAndLayerMultiply)
{
    const std::vector<Frame> frames{{{layer({.opacity = 128}), box({.opacity = 128}, 1, 1, red)}}};
    EXPECT_EQ(drawn({}, frames), Pixels{0x40ff0000});
    EXPECT_EQ(drawn({.flags = 0}, frames), Pixels{0x80ff0000}) << "old files have no opacity of layers";
}

TEST(AsepritePixels, ZIndexCountsHiddenLayersToo)
{
    const auto top = [](int zIndex) {
        return drawn({}, {{{layer(), layer({.flags = Layer::Hidden}), layer(), box({.zIndex = zIndex}, 1, 1, red),
                            box({2}, 1, 1, blue)}}});
    };
    EXPECT_EQ(top(1), Pixels{blue});
    EXPECT_EQ(top(2), Pixels{red});
}

TEST(AsepritePixels, AGroupIsBlendedAsAWholeWhereTheFileSaysSo)
{
    const auto frames = [](int blend, int opacity) {
        return std::vector<Frame>{
            {{layer(), layer({.type = Layer::Group, .blend = blend, .opacity = opacity}), layer({.level = 1}),
              layer({.level = 1}), box({0}, 1, 1, 0xff808080), box({2}, 1, 1, red), box({3}, 1, 1, green)}}};
    };
    EXPECT_EQ(drawn({.flags = 3}, frames(1, 255)), Pixels{0xff008000});
    EXPECT_EQ(drawn({.flags = 3}, frames(0, 51)), Pixels{0xff679967});
    EXPECT_EQ(drawn({.flags = 1}, frames(1, 0)), Pixels{green});
}

TEST(AsepritePixels, EveryBlendMode)
{
    // (204, 102, 51) below and (51, 153, 102) above, by the formulas of the W3C and of Aseprite's manual.
    const std::vector<std::array<int, 3>> expected{{51, 153, 102},  {41, 61, 20},    {214, 194, 133}, {173, 122, 41},
                                                   {51, 102, 51},   {204, 153, 102}, {255, 255, 85},  {0, 0, 0},
                                                   {82, 133, 41},   {180, 114, 43},  {153, 51, 51},   {173, 133, 112},
                                                   {28, 181, 105},  {178, 110, 76},  {61, 163, 112},  {194, 92, 41},
                                                   {255, 255, 153}, {153, 0, 0},     {255, 170, 128}};
    for (int mode = 0; mode < std::ssize(expected); ++mode) {
        const Pixels pixels = drawn(
            {2, 1}, {{{layer(), layer({.blend = mode}), box({0}, 1, 1, 0xffcc6633), box({1}, 2, 1, 0xff339966)}}});
        for (int channel = 0; channel < 3; ++channel) {
            EXPECT_NEAR(pixels[0] >> (16 - 8 * channel) & 255, expected[mode][channel], 1) << "mode " << mode;
        }
        EXPECT_EQ(pixels[1], 0xff339966) << "over nothing, mode " << mode << " is normal";
    }
}

TEST(AsepritePixels, TilesFlip)
{
    const auto tile = [](std::uint32_t cell) {
        return drawn({2, 2}, {{{tileset(2, 2, rgba({0, 0, 0, 0, red, green, blue, white})),
                                layer({.type = Layer::Tilemap}), tilemap({0, -2, 0}, 2, 1, {0, cell})}}});
    };
    EXPECT_EQ(tile(1), (Pixels{red, green, blue, white}));
    EXPECT_EQ(tile(1 | flipX), (Pixels{green, red, white, blue}));
    EXPECT_EQ(tile(1 | flipY), (Pixels{blue, white, red, green}));
    EXPECT_EQ(tile(1 | flipDiagonal), (Pixels{red, blue, green, white}));
    EXPECT_EQ(tile(1 | flipDiagonal | flipX), (Pixels{blue, red, white, green})) << "a quarter turn clockwise";
    EXPECT_EQ(tile(7), Pixels(4)) << "no such tile";
}

TEST(AsepriteRefusals, EveryCutIsTruncated)
{
    const std::string whole = file({}, {{{layer(), box({}, 1, 1, red)}}, {{linkedCel({}, 0)}}});
    for (std::size_t size = 6; size < whole.size(); ++size) {
        EXPECT_EQ(refusalOf(openBytes(whole.substr(0, size))), "aseprite-truncated") << size;
    }
}

TEST(AsepriteRefusals, NameTheDamage)
{
    EXPECT_EQ(refusalFor({.bits = 24}, {{}}), "aseprite-header");
    EXPECT_EQ(refusalFor({.width = 0}, {{}}), "aseprite-header");
    EXPECT_EQ(refusalFor({}, {}), "aseprite-header");
    EXPECT_EQ(refusalFor({}, {{{box({3}, 1, 1, red)}}}), "aseprite-damaged");
    EXPECT_EQ(refusalFor({}, {{{layer(), cel({}, 2, 2, rgba({red}))}}}), "aseprite-damaged");
    EXPECT_EQ(refusalFor({}, {{{layer(), tilemap({}, 1, 1, {1})}}}), "aseprite-damaged");
    EXPECT_EQ(refusalFor({}, {{{tileset(2, 1, ""), layer({.type = Layer::Tilemap}), tilemap({}, 1, 1, {1})}}}),
              "aseprite-external-tiles");
    EXPECT_EQ(refusalFor({}, {{{chunk(0x7777, "from a later Aseprite")}}}), "none");
}

TEST(AsepriteRefusals, NameTheLimit)
{
    EXPECT_EQ(refusalFor({16385, 1}, {{}}), "frame-too-large");
    EXPECT_EQ(refusalFor({8192, 8192}, std::vector<Frame>(5)), "frames-too-large");
    EXPECT_EQ(refusalFor({}, {{{layer(), cel({}, 60000, 60000, "")}}}), "aseprite-cel-too-large");
    EXPECT_EQ(refusalFor({}, {{{layer(), tilemap({}, 60000, 60000, {})}}}), "aseprite-cel-too-large");
    EXPECT_EQ(refusalFor({}, {{{tileset(0xffffffff, 60000, "x")}}}), "aseprite-cel-too-large");

    std::vector<Frame> linked(9, {{linkedCel({}, 0)}});
    linked.front() = {{layer(), cel({}, 16000, 16000, "")}};
    EXPECT_EQ(refusalFor({}, linked), "aseprite-too-large");

    Frame nested;
    for (int level = 0; level < 70; ++level) {
        nested.chunks.push_back(layer({.type = Layer::Group, .level = level}));
    }
    EXPECT_EQ(refusalFor({}, {nested}), "aseprite-groups");
}

} // namespace
} // namespace graze::ase
