#include "base/text.h"
#include "formats/common/syntax.h"
#include "formats/sheets/frame_names.h"
#include "formats/sheets/import.h"
#include "formats/sheets/own_data.h"
#include "formats/sheets/sheet.h"
#include "scene/checks.h"

#include <graze/experimental/json_writer.h>

#include <algorithm>
#include <array>
#include <cmath>

// The `.atlas` of libGDX and Spine is a list of names, each followed by lines of `key: value, value`. A name is that of
// a page's image, or of a region in it. The old layout has `xy`, `size`, `offset` and `orig` where the new one has
// `bounds` and `offsets`, and both may be mixed.
namespace graze {
namespace {

constexpr Cause regionWithoutPage{"region-without-page",
                                  GRAZE_TEXT("Problem", "The name of an image must come before the first region.")};
constexpr Cause slantedRegion{
    "slanted-region",
    GRAZE_TEXT("Problem", "A region can be turned only by a multiple of 90°, but this one is turned by %1°.")};
constexpr Cause tooManyAtlasPages{"too-many-atlas-pages", GRAZE_TEXT("Problem", "An atlas can have at most %1 pages.")};
constexpr Cause tooManyAtlasKeys{"too-many-atlas-keys",
                                 GRAZE_TEXT("Problem", "A page or a region can have at most %1 keys.")};

constexpr std::size_t mostAtlasPages = 4096;
constexpr std::size_t mostAtlasKeys = 64;

struct AtlasLine {
    int number = 0;
    std::string_view key; ///< Empty for a name.
    std::string_view value;
    bool followsBlank = false;
};

bool isPlace(const AtlasLine& line)
{
    return equalsIgnoringCase(line.key, "bounds") || equalsIgnoringCase(line.key, "xy");
}

/// The lines that are not blank.
class AtlasLines {
public:
    explicit AtlasLines(std::string_view text) : m_rest(text) {}

    std::optional<AtlasLine> next()
    {
        for (bool blank = m_number == 0; !m_rest.empty(); blank = true) {
            const auto end = static_cast<std::size_t>(
                std::ranges::find_if(m_rest, [](char c) { return c == '\n' || c == '\r'; }) - m_rest.begin());
            const std::string_view line = trimmed(m_rest.substr(0, end));
            m_rest.remove_prefix(std::min(m_rest.size(), end + (m_rest.substr(end).starts_with("\r\n") ? 2 : 1)));
            ++m_number;
            if (line.empty()) {
                continue;
            }
            const std::size_t colon = line.find(':');
            if (colon == std::string_view::npos || colon == 0 || isPath(line, colon)) {
                return AtlasLine{m_number, {}, line, blank};
            }
            return AtlasLine{m_number, trimmed(line.substr(0, colon)), trimmed(line.substr(colon + 1)), blank};
        }
        return std::nullopt;
    }

private:
    /// As in `C:\art\hero.png` and `file:///art/hero.png`.
    static bool isPath(std::string_view line, std::size_t colon)
    {
        return line.substr(colon).starts_with(":/") || line.substr(colon).starts_with(":\\");
    }

    std::string_view m_rest;
    int m_number = 0;
};

/// A page or a region.
struct AtlasEntry {
    AtlasLine name;
    std::vector<AtlasLine> fields;

    [[nodiscard]] const AtlasLine* find(std::string_view key) const
    {
        const auto found =
            std::ranges::find_if(fields, [key](const AtlasLine& each) { return equalsIgnoringCase(each.key, key); });
        return found == fields.end() ? nullptr : &*found;
    }

    /// A blank line starts a page, but editing adds and drops those, so the keys count for more.
    [[nodiscard]] bool isPage() const
    {
        const auto has = [this](std::string_view key) { return find(key) != nullptr; };
        if (std::ranges::any_of(std::array{"bounds", "xy", "rotate", "offsets", "orig", "index"}, has)) {
            return false;
        }
        const std::string text(name.value);
        return name.followsBlank || has("filter") || has("format") || withoutImageExtension(text) != text;
    }
};

/// Remembers the first value that is wrong.
class GdxAtlasReader {
public:
    explicit GdxAtlasReader(const std::string& path) : m_path(path) {}

    Result<Sheet> read(std::string_view text)
    {
        countRegions(text);
        AtlasLines lines(text);
        std::optional<AtlasLine> line = lines.next();
        while (line && !line->key.empty()) {
            line = lines.next(); // A header, which means nothing so far.
        }
        while (line && !m_problem) {
            AtlasEntry entry{*line, {}};
            for (line = lines.next(); line && !line->key.empty() && !m_problem; line = lines.next()) {
                addField(entry, *line);
            }
            if (entry.isPage()) {
                readPage(entry);
            } else {
                readRegion(entry);
            }
        }
        if (m_problem) {
            return tl::unexpected<Problem>(*m_problem);
        }
        return std::move(m_sheet);
    }

private:
    /// Refuses too many before the work of reading them. Each has a place.
    void countRegions(std::string_view text)
    {
        AtlasLines lines(text);
        int regions = 0;
        for (std::optional<AtlasLine> line = lines.next(); line && !m_problem; line = lines.next()) {
            if (isPlace(*line) && ++regions > limits::frames) {
                fail(*line, tooManyPictures, {numberText(limits::frames)});
            }
        }
    }

    void addField(AtlasEntry& entry, const AtlasLine& field)
    {
        if (const AtlasLine* earlier = entry.find(field.key)) {
            if (earlier->value != field.value) {
                fail(field, keyTwice, {excerpt(field.key)});
            }
        } else if (entry.fields.size() == mostAtlasKeys) {
            fail(field, tooManyAtlasKeys, {std::to_string(mostAtlasKeys)});
        } else {
            entry.fields.push_back(field);
        }
    }

    void readPage(const AtlasEntry& entry)
    {
        if (m_sheet.pages.size() == mostAtlasPages) {
            fail(entry.name, tooManyAtlasPages, {std::to_string(mostAtlasPages)});
        }
        SheetPage& page = m_sheet.pages.emplace_back(SheetPage{std::string(entry.name.value), m_path});
        if (const AtlasLine* size = entry.find("size")) {
            const auto [width, height] = numbers<2>(*size);
            page.size = Vec2{width, height};
        }
        if (const AtlasLine* pma = entry.find("pma")) {
            page.premultiplied = parseFlag(pma->value).value_or(false);
        }
        if (const AtlasLine* scale = entry.find("scale")) {
            m_sheet.scale = numbers<1>(*scale)[0];
        }
    }

    void readRegion(const AtlasEntry& entry)
    {
        if (m_sheet.pages.empty()) {
            fail(entry.name, regionWithoutPage);
        }
        SheetPicture picture{.name = std::string(entry.name.value), .page = m_sheet.pages.size() - 1};
        FrameSource& source = picture.source;
        const auto bounds = rectangle(entry, "bounds", "xy", "size");
        source = {.x = bounds[0], .y = bounds[1], .width = bounds[2], .height = bounds[3]};
        readTurn(entry, source);

        const auto [left, bottom, width, height] = rectangle(entry, "offsets", "offset", "orig");
        const bool isTrimmed = width != 0 || height != 0;
        picture.size = isTrimmed ? Vec2{1.0 * width, 1.0 * height} : Vec2{1.0 * source.width, 1.0 * source.height};
        source.offsetX = left;
        source.offsetY = static_cast<int>(picture.size.y) - bottom - source.height;

        if (const AtlasLine* origin = entry.find("origin")) {
            const auto [x, y] = numbers<2>(*origin);
            picture.pivot = Vec2{x, picture.size.y - y};
        }
        if (const AtlasLine* index = entry.find("index")) {
            if (const double value = numbers<1>(*index)[0]; value >= 0) {
                picture.index = static_cast<int>(value);
            }
        }
        source.kept = ownDataOf(entry);
        m_sheet.pictures.push_back(std::move(picture));
    }

    /// The place and the size, from the new layout's one key or the old layout's two. Only `bounds` are required.
    std::array<int, 4> rectangle(const AtlasEntry& entry, std::string_view both, std::string_view placeKey,
                                 std::string_view sizeKey)
    {
        const bool isBounds = both == "bounds";
        if (const AtlasLine* field = entry.find(both)) {
            const auto [x, y, width, height] = numbers<4>(*field);
            return {pixels(*field, x, !isBounds), pixels(*field, y, !isBounds), pixels(*field, width, false),
                    pixels(*field, height, false)};
        }
        const auto pair = [&](std::string_view key, bool mayBeNegative) -> std::array<int, 2> {
            const AtlasLine* field = entry.find(key);
            if (field == nullptr) {
                if (isBounds) {
                    const bool isOld = entry.find(placeKey) != nullptr || entry.find(sizeKey) != nullptr;
                    fail(entry.name, missingKey, {std::string(isOld ? key : both)});
                }
                return {};
            }
            const auto [first, second] = numbers<2>(*field);
            return {pixels(*field, first, mayBeNegative), pixels(*field, second, mayBeNegative)};
        };
        const auto [x, y] = pair(placeKey, !isBounds);
        const auto [width, height] = pair(sizeKey, false);
        return {x, y, width, height};
    }

    /// Degrees counterclockwise, and `true` for 90.
    void readTurn(const AtlasEntry& entry, FrameSource& source)
    {
        const AtlasLine* field = entry.find("rotate");
        if (field == nullptr || equalsIgnoringCase(field->value, "false")) {
            return;
        }
        const double degrees = equalsIgnoringCase(field->value, "true") ? 90 : numbers<1>(*field)[0];
        if (std::fmod(degrees, 90) != 0) {
            fail(*field, slantedRegion, {numberText(degrees)});
        }
        const int clockwise = (4 - static_cast<int>(degrees / 90) % 4) % 4;
        source.turned = clockwise % 2 == 1;
        source.upsideDown = clockwise >= 2;
    }

    /// A nine-patch's `split` and `pad`, and keys of the user's own.
    static Kept ownDataOf(const AtlasEntry& entry)
    {
        constexpr std::array known{"bounds", "xy", "size", "offsets", "offset", "orig", "rotate", "index", "origin"};
        OwnData own;
        for (const AtlasLine& field : entry.fields) {
            if (std::ranges::any_of(known, [&field](const char* key) { return equalsIgnoringCase(key, field.key); })) {
                continue;
            }
            std::string list;
            const std::vector<double> values = numberList(field.value);
            for (const double value : values) {
                list += (list.empty() ? "" : ", ") + numberText(value);
            }
            own.add(field.key, values.empty() ? jsonString(field.value) : values.size() == 1 ? list : '[' + list + ']');
        }
        return own.kept();
    }

    template <std::size_t Count>
    std::array<double, Count> numbers(const AtlasLine& field)
    {
        const Result<std::vector<double>> values = exactNumbers(field.value, Count);
        std::array<double, Count> result{};
        if (values) {
            std::ranges::copy(*values, result.begin());
        } else {
            fail(field, values.error().cause, values.error().arguments);
        }
        return result;
    }

    int pixels(const AtlasLine& field, double value, bool mayBeNegative)
    {
        const Result<int> whole = wholePixels(value, mayBeNegative, m_sheet.summary);
        if (!whole) {
            fail(field, whole.error().cause, whole.error().arguments);
        }
        return whole.value_or(0);
    }

    void fail(const AtlasLine& line, Cause cause, std::vector<std::string> arguments = {})
    {
        if (!m_problem) {
            m_problem = Problem{cause, std::move(arguments), {.line = line.number, .key = excerpt(line.key)}};
        }
    }

    const std::string& m_path;
    Sheet m_sheet;
    std::optional<Problem> m_problem;
};

} // namespace

bool looksLikeGdxAtlas(std::string_view text)
{
    constexpr std::size_t start = 4096;
    AtlasLines lines(text.substr(0, start));
    bool hasName = false;
    while (const std::optional<AtlasLine> line = lines.next()) {
        if (!hasName && line->key.empty() &&
            std::string_view("{<").find(line->value.front()) != std::string_view::npos) {
            return false;
        }
        hasName = hasName || line->key.empty();
        const std::string filter = equalsIgnoringCase(line->key, "filter") ? lowerAscii(line->value) : "";
        if (hasName &&
            ((isPlace(*line) && !line->value.empty() && isDigit(line->value.front())) ||
             filter.starts_with("nearest") || filter.starts_with("linear") || filter.starts_with("mipmap"))) {
            return true;
        }
    }
    return false;
}

Result<Sheet> readGdxAtlas(std::string_view text, const std::string& path)
{
    return GdxAtlasReader(path).read(text);
}

} // namespace graze
