#include "io/image_files.h"
#include "tests/support/program.h"

#include <QBuffer>
#include <QImage>

#include <zlib.h>

namespace graze::app {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr QRgb ink = 0xffff0000;
constexpr QRgb leaf = 0xff00ff00;

QByteArray little(qsizetype value, int size)
{
    QByteArray bytes;
    for (int i = 0; i < size; ++i) {
        bytes += static_cast<char>(value >> (8 * i));
    }
    return bytes;
}

QByteArray big(qsizetype value, int size)
{
    QByteArray bytes = little(value, size);
    std::reverse(bytes.begin(), bytes.end());
    return bytes;
}

QByteArray encoded(const QImage& image, const char* format)
{
    QBuffer buffer;
    EXPECT_TRUE(image.save(&buffer, format, 100)) << format;
    return buffer.data();
}

QImage filled(int width, int height, QRgb color)
{
    QImage image(width, height, QImage::Format_ARGB32);
    image.fill(color);
    return image;
}

/// One pixel: `ink`, or with the index 1 `leaf`.
QByteArray gifDot(int x, int index, int centiseconds, int disposal, bool isTransparent = false)
{
    return "!\xf9\x04" + little(disposal << 2 | (isTransparent ? 1 : 0), 1) + little(centiseconds, 2) +
           little(index, 2) + ',' + little(x, 4) + QByteArray::fromHex("0100 0100 00 02 02") +
           little(0x144 | index << 3, 3);
}

QByteArray gifOf(QSize size, std::optional<int> repeats, const QByteArray& frames)
{
    const QByteArray loop = repeats ? "!\xff\x0bNETSCAPE2.0\x03\x01" + little(*repeats, 3) : QByteArray();
    return "GIF89a" + little(size.width(), 2) + little(size.height(), 2) + QByteArray::fromHex("800100 ff0000 00ff00") +
           loop + frames + ';';
}

QByteArray riffChunk(const QByteArray& type, const QByteArray& data)
{
    return type + little(data.size(), 4) + data + QByteArray(data.size() % 2, '\0');
}

QByteArray webPPixels(const QImage& image)
{
    const QByteArray file = encoded(image, "webp");
    return file.mid(file.indexOf("VP8L"));
}

QByteArray webPOf(QSize size, int flags, const QByteArray& chunks)
{
    const QByteArray header = little(flags, 4) + little(size.width() - 1, 3) + little(size.height() - 1, 3);
    return riffChunk("RIFF", "WEBP" + riffChunk("VP8X", header) + chunks);
}

/// Two pixels wide. The flag 1 clears it afterward, and 2 replaces what is below.
QByteArray webPFrame(int x, QRgb color, int milliseconds, int flags)
{
    return riffChunk("ANMF", little(x / 2, 6) + little(1, 6) + little(milliseconds, 3) + little(flags, 1) +
                                 webPPixels(filled(2, 1, color)));
}

QByteArray checkedChunk(const QByteArray& type, const QByteArray& data)
{
    const QByteArray body = type + data;
    const auto checksum = static_cast<qsizetype>(crc32(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
    return big(data.size(), 4) + body + big(checksum, 4);
}

QByteArray exifOf(int orientation, decltype(big) number)
{
    return (number == big ? "MM" : "II") + number(42, 2) + number(8, 4) + number(1, 2) + number(0x112, 2) +
           number(3, 2) + number(1, 4) + number(orientation, 2) + number(0, 6);
}

QByteArray photoOf(const QImage& image, int orientation)
{
    const QByteArray exif = QByteArray("Exif\0\0", 6) + exifOf(orientation, big);
    return encoded(image, "jpeg").insert(2, "\xff\xe1" + big(exif.size() + 2, 2) + exif);
}

class Animations : public ProgramTest {
protected:
    Result<ImageFrames> decode(const QByteArray& bytes) const
    {
        write("picture", bytes);
        return decodeFrames(path("picture").toStdString());
    }

    static std::vector<std::vector<QRgb>> pixelsOf(const ImageFrames& frames)
    {
        std::vector<std::vector<QRgb>> all;
        all.reserve(frames.pictures.size());
        for (const Image& picture : frames.pictures) {
            all.push_back(picture.pixels);
        }
        return all;
    }

    QJsonObject firstAssetOf(const QString& scene) const
    {
        return QJsonDocument::fromJson(QByteArray::fromStdString(read(scene)))["assets"].toObject().begin()->toObject();
    }
};

TEST_F(Animations, GifFramesAreWhatABrowserShows)
{
    const ImageFrames frames = decode(gifOf({3, 1}, 2,
                                            gifDot(0, 0, 5, 1) + gifDot(1, 1, 0, 2) + gifDot(0, 1, 2, 3) +
                                                gifDot(0, 1, 300, 0, true) + gifDot(7, 0, 1, 0)))
                                   .value();
    EXPECT_THAT(pixelsOf(frames), ElementsAre(ElementsAre(ink, 0, 0), ElementsAre(ink, leaf, 0),
                                              ElementsAre(leaf, 0, 0), ElementsAre(ink, 0, 0), ElementsAre(ink, 0, 0)));
    EXPECT_THAT(frames.durations, ElementsAre(50, 100, 20, 3000, 100));
    EXPECT_EQ(frames.plays, 3);
    EXPECT_EQ(decode(gifOf({1, 1}, 0, gifDot(0, 0, 5, 0).repeated(2)))->plays, 0);
    EXPECT_EQ(decode(gifOf({1, 1}, {}, gifDot(0, 0, 5, 0).repeated(2)))->plays, 1);
}

TEST_F(Animations, WebPFramesAreWhatABrowserShows)
{
    const ImageFrames frames = decode(webPOf({4, 1}, 0x12,
                                             riffChunk("ANIM", little(0, 4) + little(4, 2)) + webPFrame(0, ink, 40, 1) +
                                                 webPFrame(2, leaf, 25, 0) + webPFrame(2, 0x33ff0000, 60, 0) +
                                                 webPFrame(2, 0x33ff0000, 70, 2)))
                                   .value();
    EXPECT_THAT(pixelsOf(frames),
                ElementsAre(ElementsAre(ink, ink, 0, 0), ElementsAre(0, 0, leaf, leaf),
                            ElementsAre(0, 0, 0xff33cc00, 0xff33cc00), ElementsAre(0, 0, 0x33ff0000, 0x33ff0000)));
    EXPECT_THAT(frames.durations, ElementsAre(40, 25, 60, 70));
    EXPECT_EQ(frames.plays, 4);
}

TEST_F(Animations, PngFramesAreWhatABrowserShows)
{
    const auto control = [](int x, int width, int thirtieths, int afterward) {
        return checkedChunk("fcTL", big(0, 4) + big(width, 4) + big(1, 4) + big(x, 4) + big(0, 4) + big(thirtieths, 2) +
                                        big(30, 2) + big(afterward, 1) + big(1, 1));
    };
    const auto row = [](const char* indexes) { return qCompress(QByteArray::fromHex(indexes)).mid(4); };
    const ImageFrames frames =
        decode("\x89PNG\r\n\x1a\n" + checkedChunk("IHDR", big(2, 4) + big(1, 4) + QByteArray::fromHex("0803000000")) +
               checkedChunk("acTL", big(3, 4) + big(5, 4)) + control(0, 2, 3, 0) +
               checkedChunk("PLTE", QByteArray::fromHex("000000 ff0000 00ff00")) + checkedChunk("tRNS", big(0, 1)) +
               checkedChunk("IDAT", row("00 0100")) + control(1, 1, 6, 1) +
               checkedChunk("fdAT", big(0, 4) + row("00 02")) + control(0, 2, 9, 0) +
               checkedChunk("fdAT", big(0, 4) + row("00 0000")) + checkedChunk("IEND", {}))
            .value();
    EXPECT_THAT(pixelsOf(frames), ElementsAre(ElementsAre(ink, 0), ElementsAre(ink, leaf), ElementsAre(ink, 0)));
    EXPECT_THAT(frames.durations, ElementsAre(100, 200, 300));
    EXPECT_EQ(frames.plays, 5);
}

TEST_F(Animations, LimitsAreMetBeforeDecoding)
{
    const auto faultOf = [this](const QByteArray& bytes) { return std::string(decode(bytes).error().cause.code); };
    const QByteArray dot = gifDot(0, 0, 5, 0);
    EXPECT_EQ(faultOf(gifOf({8192, 8192}, 0, dot.repeated(5))), "frames-too-large");
    EXPECT_EQ(faultOf(gifOf({1, 1}, 0, dot.repeated(70'000))), "sequence-too-long");
    EXPECT_EQ(faultOf(gifOf({1, 1}, 0, QByteArray(dot).replace(13, 4, little(16000, 2).repeated(2)).repeated(9))),
              "animation-too-large");
    EXPECT_EQ(faultOf(gifOf({1, 1}, 0, dot.repeated(3)).chopped(3)), "truncated-image");
}

TEST_F(Animations, EveryExifOrientation)
{
    QImage stored = filled(3, 2, leaf);
    stored.setPixel(0, 0, ink);
    const std::array<QPoint, 8> corners{{{0, 0}, {2, 0}, {2, 1}, {0, 1}, {0, 0}, {1, 0}, {1, 2}, {0, 2}}};
    for (int orientation = 1; orientation <= 8; ++orientation) {
        const QByteArray exif = exifOf(orientation, little);
        for (const QByteArray& file : {encoded(stored, "png").insert(33, checkedChunk("eXIf", exif)),
                                       webPOf({3, 2}, 0x08, webPPixels(stored) + riffChunk("EXIF", exif))}) {
            const ImageFrames frames = decode(file).value();
            const QImage shown = toQImage(frames.pictures.at(0));
            EXPECT_EQ(frames.wasTurned, orientation > 1);
            EXPECT_EQ(shown.width(), orientation < 5 ? 3 : 2);
            EXPECT_EQ(shown.pixel(corners[orientation - 1]), ink) << orientation;
        }
    }
}

TEST_F(Animations, ANewPhotoStandsUprightAndAnOldOneStaysAsItWas)
{
    write("photo.jpg", photoOf(filled(24, 8, ink), 6));
    succeeds("fit photo.jpg --shape rect -o new.graze");
    EXPECT_TRUE(firstAssetOf("new.graze")["upright"].toBool());
    succeeds("convert new.graze new.json");
    EXPECT_THAT(read("new.json"), HasSubstr(R"("image": "new_json/photo.png", "width": 8, "height": 24)"));

    writeScene("old.graze", R"("sprites": [{"name": "a", "asset": {"image": "photo.jpg"}}])");
    succeeds("convert old.graze old.json");
    EXPECT_THAT(read("old.json"), HasSubstr(R"("image": "photo.jpg", "width": 24, "height": 8)"));
}

TEST_F(Animations, EveryCommandTakesAGifAndAFolder)
{
    write("art/coin.gif", gifOf({3, 1}, 0, gifDot(0, 0, 5, 2) + gifDot(1, 0, 5, 2) + gifDot(2, 0, 5, 2)));
    for (const int number : {9, 10, 11}) {
        write(QString("art/frames/coin_%1.png").arg(number), encoded(filled(3, 1, ink), "png"));
    }
    for (const QString source : {"art/coin.gif", "art/frames"}) {
        for (const char* line : {"check %1", "run %1 --ticks 9", "render %1 out.png", "convert %1 out.graze"}) {
            EXPECT_EQ(succeeds(QString(line).arg(source)).err, "");
        }
        EXPECT_EQ(firstAssetOf("out.graze")["frames"].toInt(), 3);
        EXPECT_EQ(firstAssetOf("out.graze")["image"].toString(), source);
        EXPECT_EQ(succeeds("fit --json " + source).json("fits").toArray().size(), 3);
        for (const QString kind : {"tscn", "tmx", "tsx", "json", "h"}) {
            succeeds("convert out.graze out." + kind);
            EXPECT_THAT(read("out." + kind), HasSubstr("out_" + kind.toStdString() + "/"));
            EXPECT_THAT(read("out." + kind), Not(HasSubstr("art/")));
        }
    }
    EXPECT_THAT(QDir(path("art")).entryList(QDir::NoDotAndDotDot | QDir::AllEntries),
                ElementsAre("coin.gif", "frames"));
    expectRefusal("render art/frames art/frames/coin_9.png", {"coin_9.png"});
    expectRefusal("render out.graze art/frames/coin_10.png", {"coin_10.png"});
}

TEST_F(Animations, ADamagedImageGetsOneLine)
{
    for (const char* format : {"png", "jpeg", "webp"}) {
        QByteArray bytes = encoded(filled(16, 16, ink), format);
        const qsizetype data = std::max({bytes.indexOf("IDAT"), bytes.indexOf("\xff\xc0"), bytes.indexOf("VP8L")});
        write("bad.png", bytes.replace(data + 8, 4, "\xff\xff\xff\xff"));
        EXPECT_EQ(graze("fit bad.png").err, "graze: The image “bad.png” is damaged.\n") << format;
    }
}

} // namespace
} // namespace graze::app
