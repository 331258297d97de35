#include "io/image_files.h"
#include "tests/support/program.h"

#include <QBuffer>

#include <zlib.h>

namespace graze::app {
namespace {

using Pixels = std::vector<std::uint32_t>;

constexpr std::uint32_t red = 0xffff0000;
constexpr std::uint32_t green = 0xff00ff00;
constexpr std::uint32_t blue = 0xff0000ff;
constexpr std::uint32_t white = 0xffffffff;
constexpr std::uint32_t black = 0xff000000;

QByteArray hexBytes(const QByteArray& digits)
{
    return QByteArray::fromHex(digits);
}

QByteArray bigWord(std::uint64_t value)
{
    return hexBytes(QByteArray::number(static_cast<qulonglong>(value), 16).rightJustified(8, '0'));
}

QByteArray littleWord(std::uint32_t value)
{
    QByteArray bytes = bigWord(value);
    std::reverse(bytes.begin(), bytes.end());
    return bytes;
}

QByteArray pngChunk(const QByteArray& type, const QByteArray& data)
{
    const QByteArray body = type + data;
    return bigWord(data.size()) + body + bigWord(crc32(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

struct PngSample {
    char depth = 8;
    char colorType = 0;
    QByteArray rows; ///< In hex, like the palette and the transparency.
    QByteArray transparency;
    QByteArray palette;
    char interlace = 0;
    QSize size{2, 1};

    [[nodiscard]] QByteArray bytes() const
    {
        const QByteArray header =
            bigWord(size.width()) + bigWord(size.height()) + depth + colorType + '\0' + '\0' + interlace;
        return "\x89PNG\r\n\x1a\n" + pngChunk("IHDR", header) +
               (palette.isEmpty() ? "" : pngChunk("PLTE", hexBytes(palette))) +
               (transparency.isEmpty() ? "" : pngChunk("tRNS", hexBytes(transparency))) +
               pngChunk("IDAT", qCompress(hexBytes(rows)).mid(4)) + pngChunk("IEND", {});
    }
};

/// Two by two, with the common 40-byte header.
QByteArray bmpSample(int bits, int compression, const QByteArray& palette, const QByteArray& rows)
{
    const auto start = static_cast<std::uint32_t>(54 + hexBytes(palette).size());
    const auto size = static_cast<std::uint32_t>(hexBytes(rows).size());
    QByteArray bytes = "BM";
    for (const std::uint32_t word : {start + size, 0U, start, 40U, 2U, 2U, 1U | bits << 16, 0U + compression, size, 0U,
                                     0U, (start - 54) / 4, 0U}) {
        bytes += littleWord(word);
    }
    return bytes + hexBytes(palette + rows);
}

/// Two by two. `start` is the header's first eight bytes, and `end` its last two.
QByteArray tgaSample(const QByteArray& start, const QByteArray& end, const QByteArray& data)
{
    return hexBytes(start + "00000000 0200 0200" + end + data);
}

QByteArray gifSample()
{
    return "GIF89a" +
           hexBytes("0200 0100 800000 ff0000 00ff00  21f90401000001 00  2c 00000000 0200 0100 00 02 02 440a 00 3b");
}

QByteArray savedByQt(const char* format)
{
    QImage image(16, 16, QImage::Format_RGB32);
    image.fill(white);
    QBuffer buffer;
    EXPECT_TRUE(image.save(&buffer, format, 100)) << format;
    return buffer.data();
}

class Images : public ProgramTest {
protected:
    /// The name never tells the kind.
    Result<Image> decode(const QByteArray& bytes) const
    {
        write("picture.txt", bytes);
        return decodeImage(path("picture.txt").toStdString());
    }

    /// A transparent pixel's color does not count.
    Pixels pixelsOf(const QByteArray& bytes) const
    {
        Pixels pixels = decode(bytes).value_or(Image()).pixels;
        std::ranges::replace_if(
            pixels, [](std::uint32_t pixel) { return pixel >> 24 == 0; }, 0);
        return pixels;
    }

    std::string faultOf(const QByteArray& bytes) const
    {
        const Result<Image> image = decode(bytes);
        return image ? "none" : image.error().cause.code;
    }
};

TEST_F(Images, PngOfEveryKind)
{
    const std::vector<std::pair<PngSample, Pixels>> samples{
        {{1, 0, "00 40"}, {black, white}},
        {{1, 0, "00 40", "0000"}, {0, white}},
        {{1, 0, "00 40", "0001"}, {black, 0}},
        {{2, 0, "00 70", "0001"}, {0, white}},
        {{4, 0, "00 5f", "0005"}, {0, white}},
        {{8, 0, "00 80ff"}, {0xff808080, white}},
        {{8, 0, "00 80ff", "0080"}, {0, white}},
        {{16, 0, "00 8080ffff"}, {0xff808080, white}},
        {{16, 0, "00 00010000", "0001"}, {0, black}},
        {{8, 2, "00 ff0000 00ff00"}, {red, green}},
        {{8, 2, "00 ff0000 00ff00", "00ff00000000"}, {0, green}},
        {{16, 2, "00 ffff00000000 0000ffff0000"}, {red, green}},
        {{16, 2, "00 ffff00000000 0000ffff0000", "ffff00000000"}, {0, green}},
        {{1, 3, "00 40", "00", "ff0000 00ff00"}, {0, green}},
        {{4, 3, "00 01", "", "ff0000 00ff00"}, {red, green}},
        {{8, 3, "00 0001", "7f", "ff0000 00ff00"}, {0x7fff0000, green}},
        {{8, 4, "00 ff7f 0080"}, {0x7fffffff, 0x80000000}},
        {{16, 4, "00 ffff7fff 00008000"}, {0x7fffffff, 0x80000000}},
        {{8, 6, "00 12345601 00ff00ff"}, {0x01123456, green}},
        {{16, 6, "00 1212343456567fff 1212343456568000"}, {0x7f123456, 0x80123456}},
        {{8, 2, "00 ff0000  00 00ff00", "", "", 1}, {red, green}},
    };
    for (const auto& [sample, pixels] : samples) {
        EXPECT_EQ(pixelsOf(sample.bytes()), pixels) << int{sample.depth} << " bits, type " << int{sample.colorType};
    }
}

TEST_F(Images, TgaOfEveryKind)
{
    const QByteArray colors = "0000ff 00ff00 ff0000 ffffff";
    EXPECT_EQ(pixelsOf(tgaSample("000002 0000000000", "1820", colors)), (Pixels{red, green, blue, white}));
    EXPECT_EQ(pixelsOf(tgaSample("000002 0000000000", "1800", colors)), (Pixels{blue, white, red, green}));
    EXPECT_EQ(pixelsOf(tgaSample("000002 0000000000", "1830", colors)), (Pixels{green, red, white, blue}));
    EXPECT_EQ(pixelsOf(tgaSample("000002 0000000000", "1810", colors)), (Pixels{white, blue, green, red}));
    EXPECT_EQ(pixelsOf(tgaSample("01000a 0000000000", "2028", "99 82 0000ff80 00 00ff00ff")),
              (Pixels{0x80ff0000, 0x80ff0000, 0x80ff0000, green}));
    EXPECT_EQ(pixelsOf(tgaSample("00000a 0000000000", "2020", "83 0000ff00")), Pixels(4, red));
    EXPECT_EQ(pixelsOf(tgaSample("000002 0000000000", "1021", "00fc e003 1f80 ff7f")), (Pixels{red, 0, blue, 0}));
    EXPECT_EQ(pixelsOf(tgaSample("000002 0000000000", "1020", "00fc e003 1f80 ff7f")),
              (Pixels{red, green, blue, white}));
    EXPECT_EQ(pixelsOf(tgaSample("000101 0500020018", "0820", "0000ff 00ff00 05060605")),
              (Pixels{red, green, green, red}));
    EXPECT_EQ(pixelsOf(tgaSample("000003 0000000000", "0820", "00ffff00")), (Pixels{black, white, white, black}));
    EXPECT_EQ(faultOf(tgaSample("000101 0500020018", "0820", "0000ff 00ff00 05060700")), "damaged-image");
}

TEST_F(Images, BmpGifJpegAndWebP)
{
    const Pixels colors{red, green, blue, white};
    const QByteArray palette = "0000ff00 00ff0000 ff000000 ffffff00";
    EXPECT_EQ(pixelsOf(bmpSample(24, 0, "", "ff0000 ffffff 0000  0000ff 00ff00 0000")), colors);
    EXPECT_EQ(pixelsOf(bmpSample(32, 0, "", "ff000000 ffffff00 0000ff00 00ff0000")), colors);
    EXPECT_EQ(pixelsOf(bmpSample(32, 0, "", "ff000000 ffffffff 0000ff80 00ff00ff")),
              (Pixels{0x80ff0000, green, 0, white}));
    EXPECT_EQ(pixelsOf(bmpSample(16, 0, "", "1f00 ff7f 007c e003")), colors);
    EXPECT_EQ(pixelsOf(bmpSample(16, 3, "00f80000 e0070000 1f000000", "1f00 ffff 00f8 e007")), colors);
    EXPECT_EQ(pixelsOf(bmpSample(4, 0, palette, "23000000 01000000")), colors);
    EXPECT_EQ(pixelsOf(bmpSample(8, 1, palette, "0102 0103 0000 0100 0101 0001")), colors);
    EXPECT_EQ(pixelsOf(gifSample()), (Pixels{red, 0}));
    EXPECT_EQ(pixelsOf(gifSample().chopped(1)), (Pixels{red, 0}));
    EXPECT_EQ(pixelsOf(savedByQt("jpeg") + "trailing"), Pixels(256, white));
    EXPECT_EQ(pixelsOf(savedByQt("webp")), Pixels(256, white));
}

TEST_F(Images, EveryCutIsReported)
{
    const std::vector<QByteArray> files{savedByQt("png"),
                                        savedByQt("jpeg"),
                                        savedByQt("webp"),
                                        savedByQt("bmp"),
                                        gifSample().chopped(1),
                                        bmpSample(32, 0, "", "ff000000 ffffffff 0000ff80 00ff00ff"),
                                        bmpSample(8, 1, "0000ff00", "0200 0000 0200 0001"),
                                        tgaSample("000002 0000000000", "1820", "0000ff 00ff00 ff0000 ffffff"),
                                        tgaSample("00000a 0000000000", "2028", "82 0000ff80 00 00ff00ff")};
    for (const QByteArray& file : files) {
        ASSERT_EQ(faultOf(file), "none");
        EXPECT_TRUE(looksLikeImage(path("picture.txt")));
        for (qsizetype size = 0; size < file.size(); ++size) {
            ASSERT_THAT(faultOf(file.left(size)), testing::AnyOf("truncated-image", size < 18 ? "not-an-image" : ""))
                << size << " bytes of " << file.left(8).toHex().toStdString();
        }
    }
}

TEST_F(Images, LimitAndOtherFaults)
{
    const QByteArray row = QByteArray("00").repeated(1 + 16384 / 8);
    EXPECT_EQ(pixelsOf(PngSample{.depth = 1, .rows = row, .size = {16384, 1}}.bytes()).size(), 16384U);
    EXPECT_EQ(faultOf(PngSample{.size = {1, 16385}}.bytes()), "image-too-large");
    EXPECT_EQ(faultOf(PngSample{.size = {2'000'000'000, 2'000'000'000}}.bytes()), "image-too-large");
    EXPECT_EQ(faultOf(hexBytes("000002 0000000000 00000000 0140 0100 1820")), "image-too-large");
    EXPECT_EQ(faultOf(PngSample{.rows = "00 0000", .size = {2, 2}}.bytes()), "damaged-image");
    EXPECT_EQ(faultOf(R"({"format": "graze-scene", "version": 1})"), "not-an-image");
    EXPECT_FALSE(looksLikeImage(path("picture.txt")));
    EXPECT_STREQ(decodeImage(path("absent.png").toStdString()).error().cause.code, "missing-image");
}

} // namespace
} // namespace graze::app
