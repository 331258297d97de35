#pragma once

#include <graze/experimental/cause.h>
#include <graze/experimental/json_writer.h>
#include <graze/experimental/sync.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <random>

/// Art that tests make and export, as an artist's tools would.
namespace graze::test {

inline Image blankImage(int width, int height)
{
    return {width, height, std::vector<std::uint32_t>(static_cast<std::size_t>(width) * height)};
}

inline void fillBox(Image& image, int x, int y, int width, int height, std::uint32_t color)
{
    for (int row = std::max(y, 0); row < std::min(y + height, image.height); ++row) {
        for (int column = std::max(x, 0); column < std::min(x + width, image.width); ++column) {
            image.pixels[row * image.width + column] = color;
        }
    }
}

inline void paste(Image& image, const Image& part, int x, int y)
{
    for (int i = 0; i < std::ssize(part.pixels); ++i) {
        fillBox(image, x + i % part.width, y + i / part.width, 1, 1, part.pixels[i]);
    }
}

/// The picture on another canvas.
inline Image moved(const Image& picture, int x, int y, int width, int height)
{
    Image image = blankImage(width, height);
    paste(image, picture, x, y);
    return image;
}

/// One of countless poses of a figure, 32 px a side with a clear border of 3: the same trunk, and four other limbs.
inline Image pose(unsigned number)
{
    std::mt19937 random(number);
    const auto upTo = [&random](int most) { return static_cast<int>(random() % (most + 1)); };
    Image image = blankImage(32, 32);
    fillBox(image, 12, 8, 8, 16, 0xff805020);
    for (const std::uint32_t color : {0xffff0000, 0xff00c000, 0xff0000ff, 0xffffff00}) {
        const int width = 4 + upTo(4);
        const int height = 4 + upTo(4);
        const int x = 3 + upTo(26 - width);
        fillBox(image, x, 3 + upTo(26 - height), width, height, color);
    }
    return image;
}

/// With a few pixels changed and added.
inline Image retouched(Image picture)
{
    fillBox(picture, picture.width / 2 - 6, picture.height / 2, 4, 2, 0xff123456);
    return picture;
}

struct Cel {
    Image picture;
    std::string tag;  ///< Cels side by side with one tag make an animation.
    std::string name; ///< In an atlas.
    int duration = 100;
};

inline std::vector<Cel> poses(unsigned first, int count, const std::string& tag = {})
{
    std::vector<Cel> cels;
    cels.reserve(count);
    for (int i = 0; i < count; ++i) {
        cels.push_back({pose(first + i), tag, tag + std::to_string(i)});
    }
    return cels;
}

inline std::vector<Cel> operator+(std::vector<Cel> a, const std::vector<Cel>& b)
{
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

/// A disk in memory, with the folder `/art`.
class Studio {
public:
    std::map<std::string, std::string> texts;
    std::map<std::string, Image> images;

    [[nodiscard]] Files files() const
    {
        std::map<std::string, std::string> all = texts;
        for (const auto& image : images) {
            all[image.first] = "pixels";
        }
        return memoryFiles(std::move(all), [this](const std::string& path) -> Result<Image> {
            const auto found = images.find(path);
            return found == images.end() ? Result<Image>(refusal({"no-image", "No image."})) : found->second;
        });
    }

    void exportGrid(const std::vector<Cel>& cels, int columns, const std::string& path = "/art/hero.png")
    {
        const Image& first = cels.front().picture;
        const int rows = (static_cast<int>(cels.size()) + columns - 1) / columns;
        Image& sheet = images[path] = blankImage(columns * first.width, rows * first.height);
        for (int i = 0; i < std::ssize(cels); ++i) {
            paste(sheet, cels[i].picture, i % columns * first.width, i / columns * first.height);
        }
    }

    /// As `/art/hero.json`. Any `packing` but 0 trims the pictures and shuffles them in the image.
    void exportSheet(const std::vector<Cel>& cels, unsigned packing = 0, const std::string& slices = "[]")
    {
        JsonWriter json;
        json.object();
        pack(json, cels, packing, true);
        json.object("meta").field("app", "https://www.aseprite.org/").field("image", "hero.png").list("frameTags");
        for (std::size_t first = 0, last = 0; first < cels.size(); first = ++last) {
            while (last + 1 < cels.size() && cels[last + 1].tag == cels[first].tag) {
                ++last;
            }
            if (!cels[first].tag.empty()) {
                json.object().field("name", cels[first].tag).field("from", first).field("to", last).end();
            }
        }
        texts["/art/hero.json"] = json.end().raw("slices", slices).end().end().take();
    }

    /// The same files, with the cels' names and no tags. Here `packing` also turns some pictures.
    void exportAtlas(const std::vector<Cel>& cels, unsigned packing = 0)
    {
        JsonWriter json;
        json.object();
        pack(json, cels, packing, false);
        texts["/art/hero.json"] = json.object("meta").field("image", "hero.png").end().end().take();
    }

private:
    void pack(JsonWriter& json, const std::vector<Cel>& cels, unsigned packing, bool isAseprite)
    {
        constexpr int columns = 64;
        const int count = static_cast<int>(cels.size());
        int side = 0;
        for (const Cel& cel : cels) {
            side = std::max({side, cel.picture.width, cel.picture.height});
        }
        std::vector<int> cells(count);
        std::iota(cells.begin(), cells.end(), 0);
        if (std::mt19937 random(packing); packing != 0) {
            std::shuffle(cells.begin(), cells.end(), random);
        }
        Image& sheet = images["/art/hero.png"] =
            blankImage(std::min(count, columns) * side, (count + columns - 1) / columns * side);
        const auto box = [&json](const char* key, int x, int y, int width, int height) {
            json.object(key).field("x", x).field("y", y).field("w", width).field("h", height).end();
        };
        json.list("frames");
        for (int i = 0; i < count; ++i) {
            const Image& whole = cels[i].picture;
            const int trim = packing != 0 ? 1 + i % 2 : 0;
            const Image part = moved(whole, -trim, -trim, whole.width - trim, whole.height - 2 * trim);
            const bool isTurned = !isAseprite && packing != 0 && cells[i] % 3 == 0;
            const int x = cells[i] % columns * side;
            const int y = cells[i] / columns * side;
            for (int at = 0; at < std::ssize(part.pixels); ++at) {
                const int u = at % part.width;
                const int v = at / part.width;
                fillBox(sheet, x + (isTurned ? part.height - 1 - v : u), y + (isTurned ? u : v), 1, 1, part.pixels[at]);
            }
            json.object().field("filename",
                                isAseprite ? "hero " + std::to_string(i) + ".aseprite" : cels[i].name + ".png");
            box("frame", x, y, part.width, part.height);
            box("spriteSourceSize", trim, trim, part.width, part.height);
            json.object("sourceSize").field("w", whole.width).field("h", whole.height).end();
            json.field("rotated", isTurned).field("trimmed", trim > 0);
            if (isAseprite) {
                json.field("duration", cels[i].duration);
            }
            json.end();
        }
        json.end();
    }
};

} // namespace graze::test
