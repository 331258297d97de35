#include "formats/common/json_tree.h"
#include "formats/common/syntax.h"
#include "formats/common/text_file.h"
#include "formats/graze/scene_keys.h"
#include "formats/sheets/frame_names.h"
#include "formats/sheets/own_data.h"
#include "formats/sheets/sheet.h"
#include "scene/checks.h"

#include <graze/experimental/paths.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace graze {
namespace {

constexpr Cause badTags{
    "bad-tags", GRAZE_TEXT("Problem", "%1 tags were skipped because their numbers make no sense. The first is “%2”."),
    "%1 tag, “%2”, was skipped because its numbers make no sense."};
constexpr Cause badSliceKeys{
    "bad-slice-keys",
    GRAZE_TEXT(
        "Problem",
        "%1 slice keys were skipped because their frames or bounds make no sense. The first is in the slice “%2”."),
    "%1 key of the slice “%2” was skipped because its frame or bounds make no sense."};
constexpr Cause unknownDirections{"unknown-directions",
                                  GRAZE_TEXT("Problem", "%1 tags have an unknown direction and were read as forward."),
                                  "%1 tag has an unknown direction and was read as forward."};
constexpr Cause missingPage{
    "missing-page", GRAZE_TEXT("Problem", "The atlas's other page “%1” does not exist, so its pictures are left out.")};
constexpr Cause tooManyPages{"too-many-pages", GRAZE_TEXT("Problem", "An atlas can have at most %1 files.")};

constexpr std::size_t mostPageFiles = 256;
constexpr std::size_t mostAsepriteFrames = 65535;

/// From 1.1.8 to 1.2.34, and in the betas of 1.3 before the 15th, Aseprite moved its tags when it left out empty
/// frames.
bool recountsTags(Json meta)
{
    std::string version = meta["version"].text();
    const std::size_t beta = version.find("-beta");
    const std::size_t end = version.find('-', beta == std::string::npos ? 0 : beta + 1);
    version.resize(std::min(end, version.size()));
    if (version.starts_with("1.3-beta")) {
        return splitNumber(version).number.value_or(0) < 15;
    }
    std::ranges::replace(version, '.', ',');
    const std::vector<double> numbers = numberList(version.substr(0, beta));
    return numbers >= std::vector<double>{1, 1, 8} && numbers < std::vector<double>{1, 2, 35};
}

/// Adds one file to a sheet, and remembers the first value that is wrong.
class JsonSheetReader {
public:
    JsonSheetReader(Sheet& sheet, const std::string& path) : m_sheet(sheet), m_path(path) {}

    /// Returns the files of the other pages, as it spells them.
    Result<std::vector<std::string>> read(std::string text)
    {
        // Aseprite repeats a frame's name where the user's pattern for names lacks the number.
        const Result<JsonDocument> document = JsonDocument::parse(std::move(text), "frames");
        if (!document) {
            return inFile(document.error(), m_path);
        }
        const Json root = document->root();
        const Json meta = root["meta"];
        const bool isFirstFile = m_sheet.pages.empty();
        for (const Json texture : root["textures"]) {
            readPage(texture, texture["frames"]);
        }
        if (root["frames"]) {
            readPage(meta, root["frames"]);
            m_sheet.keyedByName = root["frames"].isObject();
        }
        readSequences(root["animations"]);
        if (isFirstFile) {
            readMeta(root, meta);
        }
        if (m_problem) {
            return inFile(*m_problem, m_path);
        }
        std::vector<std::string> related;
        for (const Json file : meta["related_multi_packs"]) {
            if (related.size() <= mostPageFiles) {
                related.push_back(file.text());
            }
        }
        return related;
    }

private:
    void readPage(Json about, Json frames)
    {
        for (const Json frame : frames) {
            if (m_sheet.pictures.size() == limits::frames) {
                fail(frame, tooManyFrames, {numberText(limits::frames)});
            }
            if (m_problem) {
                return;
            }
            m_sheet.pictures.push_back(readPicture(frame));
        }
        const Vec2 size{about["size"]["w"].number().value_or(0), about["size"]["h"].number().value_or(0)};
        m_sheet.pages.push_back({about["image"].text(), m_path, size});
    }

    SheetPicture readPicture(Json frame)
    {
        SheetPicture picture{.name = frame["filename"] ? frame["filename"].text() : frame.key(),
                             .page = m_sheet.pages.size()};
        const Json region = required(frame, "frame");
        FrameSource& source = picture.source;
        source.x = pixels(required(region, "x"));
        source.y = pixels(required(region, "y"));
        source.width = pixels(required(region, "w"));
        source.height = pixels(required(region, "h"));
        source.turned = flag(frame["rotated"]);
        source.offsetX = pixels(frame["spriteSourceSize"]["x"], true);
        source.offsetY = pixels(frame["spriteSourceSize"]["y"], true);
        const Json whole = frame["sourceSize"];
        picture.size = {1.0 * (whole ? pixels(required(whole, "w")) : source.offsetX + source.width),
                        1.0 * (whole ? pixels(required(whole, "h")) : source.offsetY + source.height)};
        if (const Json anchor = frame["pivot"] ? frame["pivot"] : frame["anchor"]) {
            const Vec2 fraction = point(anchor);
            picture.pivot = Vec2{fraction.x * picture.size.x, fraction.y * picture.size.y};
        }
        if (const Json duration = frame["duration"]) {
            picture.duration = within(duration, 0, limits::coordinate);
            cutInnerPadding(source, frame["spriteSourceSize"]);
        }
        m_sheet.summary.count(polygonPacked, frame["vertices"] ? 1 : 0);
        OwnData own;
        own.addAllBut(frame, {"filename", "frame", "rotated", "trimmed", "spriteSourceSize", "sourceSize", "pivot",
                              "anchor", "duration", "vertices", "verticesUV", "triangles"});
        source.kept = own.kept();
        return picture;
    }

    /// Aseprite's Inner Padding is part of `frame`, evenly on all sides, but not of `spriteSourceSize`.
    static void cutInnerPadding(FrameSource& source, Json pixels)
    {
        const double both = source.width - pixels["w"].number().value_or(source.width);
        if (both >= 2 && both <= std::min(source.width, source.height) &&
            pixels["h"].number() == source.height - both) {
            const int padding = static_cast<int>(both / 2);
            source.x += padding;
            source.y += padding;
            source.width -= 2 * padding;
            source.height -= 2 * padding;
        }
    }

    void readSequences(Json animations)
    {
        for (const Json animation : animations.isObject() ? animations : Json()) {
            PictureSequence& sequence = m_sheet.sequences.emplace_back(PictureSequence{.name = animation.key()});
            for (const Json name : animation) {
                sequence.pictures.push_back(name.text());
            }
        }
    }

    void readMeta(Json root, Json meta)
    {
        const bool timed = !m_sheet.pictures.empty() && m_sheet.pictures.front().duration;
        m_sheet.fromAseprite = timed || meta["frameTags"] || meta["slices"] ||
                               lowerAscii(meta["app"].text()).find("aseprite") != std::string::npos;
        m_sheet.tagsSkipEmpty = recountsTags(meta);
        m_sheet.scale = meta["scale"].number().value_or(1);
        if (m_problem) {
            return;
        }
        // One damaged mark is no reason to refuse the art.
        for (const Json json : meta["frameTags"]) {
            Clip tag = readTag(json);
            if (std::exchange(m_problem, std::nullopt) || tag.first > tag.last) {
                m_sheet.summary.count(badTags, 1, excerpt(tag.name));
            } else {
                m_sheet.tags.push_back(std::move(tag));
            }
        }
        for (const Json slice : meta["slices"]) {
            m_sheet.slices.push_back(readSlice(slice));
        }
        OwnData own;
        own.addAllBut(root, {"frames", "textures", "meta", root["animations"].isObject() ? "animations" : "meta"});
        own.addAllBut(meta, {"app", "version", "image", "format", "size", "scale", "smartupdate", "frameTags", "slices",
                             "layers", "related_multi_packs"});
        for (const Json layer : meta["layers"]) {
            if (layer["data"] || layer["cels"] || layer["properties"]) {
                own.add("layers", meta["layers"].json());
                break;
            }
        }
        m_sheet.kept = own.kept();
    }

    Clip readTag(Json tag)
    {
        const int direction = tag["direction"] ? findWord(directionNames, tag["direction"].text()) : 0;
        m_sheet.summary.count(unknownDirections, direction < 0 ? 1 : 0);
        OwnData own;
        own.addAllBut(tag, {"name", "from", "to", "direction", "repeat", "color"});
        return {.name = tag["name"].text(),
                .first = count(required(tag, "from")),
                .last = count(required(tag, "to")),
                .direction = static_cast<Clip::Direction>(std::max(direction, 0)),
                .repeat = count(tag["repeat"]),
                .kept = own.kept()};
    }

    Slice readSlice(Json json)
    {
        Slice slice{.name = json["name"].text()};
        OwnData ofSlice;
        ofSlice.addAllBut(json, {"name", "keys", "color"});
        const Kept plain = ofSlice.kept();
        for (const Json each : json["keys"]) {
            const Json bounds = required(each, "bounds");
            const Vec2 corner = point(bounds);
            Slice::Key key{
                .frame = count(each["frame"]),
                .bounds = {corner.x, corner.y, coordinate(required(bounds, "w")), coordinate(required(bounds, "h"))},
                .kept = plain};
            if (each["pivot"]) {
                key.pivot = corner + point(each["pivot"]);
            }
            if (each["pivot"] || each["center"]) {
                OwnData ofKey = ofSlice;
                ofKey.addAllBut(each, {"frame", "bounds"});
                key.kept = ofKey.kept();
            }
            if (std::exchange(m_problem, std::nullopt) || key.bounds.width < 0 || key.bounds.height < 0 ||
                std::cmp_greater(key.frame, std::max(mostAsepriteFrames, m_sheet.pictures.size()))) {
                m_sheet.summary.count(badSliceKeys, 1, excerpt(slice.name));
            } else {
                slice.keys.push_back(std::move(key));
            }
        }
        std::ranges::stable_sort(slice.keys, {}, &Slice::Key::frame);
        return slice;
    }

    Json required(Json object, std::string_view key)
    {
        const Json value = object[key];
        if (!value) {
            fail(object, missingKey, {std::string(key)});
        }
        return value;
    }

    /// What is absent is 0.
    double within(Json value, double least, double most)
    {
        const std::optional<double> number = value ? value.number() : 0;
        if (!number) {
            fail(value, notNumber, {excerpt(value.json())});
        } else if (*number < least || *number > most) {
            fail(value, outOfRange, {numberText(*number), numberText(least), numberText(most)});
        } else {
            return *number;
        }
        return 0;
    }

    double coordinate(Json value) { return within(value, -limits::coordinate, limits::coordinate); }
    Vec2 point(Json value) { return {coordinate(required(value, "x")), coordinate(required(value, "y"))}; }
    int count(Json value) { return static_cast<int>(within(value, 0, std::numeric_limits<int>::max())); }

    int pixels(Json value, bool mayBeNegative = false)
    {
        const Result<int> whole = wholePixels(coordinate(value), mayBeNegative, m_sheet.summary);
        if (!whole) {
            fail(value, whole.error().cause, whole.error().arguments);
        }
        return whole.value_or(0);
    }

    bool flag(Json value)
    {
        if (value && !value.flag()) {
            fail(value, notFlag, {excerpt(value.json())});
        }
        return value.flag().value_or(false);
    }

    void fail(Json value, Cause cause, std::vector<std::string> arguments)
    {
        if (!m_problem) {
            m_problem = Problem{cause, std::move(arguments), {.line = value.line(), .key = value.key()}};
        }
    }

    Sheet& m_sheet;
    const std::string& m_path;
    std::optional<Problem> m_problem;
};

} // namespace

Result<Sheet> readJsonSheet(std::string_view text, const std::string& path, Input& input)
{
    Sheet sheet;
    // The pages of one atlas all name one another.
    std::vector<std::string> files{absolutePath(path)};
    const std::string real = input.files().realPath(path);
    for (std::size_t i = 0; i < files.size(); ++i) {
        const std::string file = i == 0 ? path : files[i];
        if (i > 0 && !input.exists(file)) {
            sheet.summary.add({missingPage, {file}});
            continue;
        }
        const auto read = [&](std::string content) { return JsonSheetReader(sheet, file).read(std::move(content)); };
        const Result<std::vector<std::string>> related =
            i == 0 ? read(std::string(text)) : input.text(file).and_then(read);
        if (!related) {
            return tl::unexpected<Problem>(related.error());
        }
        for (const std::string& written : *related) {
            const std::string other = input.resolve(written, realFolderOf(file, input.files()));
            if (other != real && std::ranges::find(files, other) == files.end()) {
                files.push_back(other);
            }
        }
        if (files.size() > mostPageFiles) {
            return refusal(tooManyPages, {std::to_string(mostPageFiles)});
        }
    }
    return sheet;
}

} // namespace graze
