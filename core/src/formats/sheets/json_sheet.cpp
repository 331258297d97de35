#include "formats/common/json_tree.h"
#include "formats/common/syntax.h"
#include "formats/common/text_file.h"
#include "formats/graze/scene_keys.h"
#include "formats/sheets/sheet.h"
#include "scene/checks.h"

#include <graze/experimental/json_writer.h>
#include <graze/experimental/paths.h>

#include <limits>

namespace graze {
namespace {

constexpr Cause polygonPacked{
    "polygon-packed",
    GRAZE_TEXT("Problem",
               "Pictures packed as polygons and read as rectangles, which may show parts of their neighbors: %1.")};
constexpr Cause scaledSheet{"scaled-sheet",
                            GRAZE_TEXT("Problem", "The sheet was exported at scale %1. Sizes are those of its image.")};
constexpr Cause unknownDirections{"unknown-directions",
                                  GRAZE_TEXT("Problem", "Tags with an unknown direction, read as forward: %1.")};
constexpr Cause missingPage{
    "missing-page", GRAZE_TEXT("Problem", "The atlas's other page “%1” does not exist, so its pictures are left out.")};
constexpr Cause tooManyPages{"too-many-pages", GRAZE_TEXT("Problem", "An atlas can have at most %1 files.")};

constexpr std::size_t mostPageFiles = 256;

/// Gathers what has no meaning to us into one `properties`.
class OwnData {
public:
    void add(std::string_view key, const std::string& json)
    {
        m_members.append(m_members.empty() ? "" : ", ").append(jsonString(key)).append(": ").append(json);
    }

    void addAllBut(Json object, std::initializer_list<std::string_view> known)
    {
        for (const Json member : object.isObject() ? object : Json()) {
            if (const std::string key = member.key(); member && findWord(known, key) < 0) {
                add(key, member.json());
            }
        }
    }

    /// Data that would nest too deeply for a scene file is kept as a string.
    [[nodiscard]] Kept kept() const
    {
        if (m_members.empty()) {
            return {};
        }
        constexpr std::size_t depthInScene = 8;
        const std::string json = '{' + m_members + '}';
        const std::string nested = std::string(depthInScene, '[') + json + std::string(depthInScene, ']');
        JsonReader trial(nested);
        trial.skip();
        return {.extras = std::vector<Extra>{{std::string(propertiesKey), trial.problem() ? jsonString(json) : json}}};
    }

private:
    std::string m_members;
};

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
            readPage(texture["image"], texture["frames"]);
        }
        if (root["frames"]) {
            readPage(meta["image"], root["frames"]);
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
    void readPage(Json image, Json frames)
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
        m_sheet.pages.push_back({image.text(), m_path});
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
        }
        m_sheet.summary.count(polygonPacked, frame["vertices"] ? 1 : 0);
        OwnData own;
        own.addAllBut(frame, {"filename", "frame", "rotated", "trimmed", "spriteSourceSize", "sourceSize", "pivot",
                              "anchor", "duration", "vertices", "verticesUV", "triangles"});
        source.kept = own.kept();
        return picture;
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
        if (const std::optional<double> scale = meta["scale"].number(); scale && *scale != 1) {
            m_sheet.summary.add({scaledSheet, {numberText(*scale)}});
        }
        for (const Json tag : meta["frameTags"]) {
            if (!m_problem) {
                m_sheet.tags.push_back(readTag(tag));
            }
        }
        for (const Json slice : meta["slices"]) {
            if (!m_problem) {
                m_sheet.slices.push_back(readSlice(slice));
            }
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
            if (m_problem) {
                break;
            }
            slice.keys.push_back(std::move(key));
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
            const std::string other = input.resolve(written, folderOf(file));
            if (std::ranges::find(files, other) == files.end()) {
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
