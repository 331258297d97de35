#include "base/text.h"
#include "formats/common/syntax.h"
#include "formats/common/xml.h"
#include "formats/sheets/own_data.h"
#include "formats/sheets/sheet.h"
#include "scene/checks.h"

#include <graze/experimental/json_writer.h>

#include <algorithm>
#include <array>
#include <cmath>

// Cocos keeps its sprite frames in an XML property list. Format 0 has a number for each value; 1 and 2 have strings
// such as `{{2,4},{16,16}}`; 3 has the same strings under other keys.
namespace graze {
namespace {

constexpr Cause plistWithoutFrames{
    "plist-without-frames",
    GRAZE_TEXT(
        "Problem",
        "This property list is not a Cocos sprite sheet, since it has no “frames”. Open the .plist that was exported with the sheet's image.")};
constexpr Cause unknownPlistFormat{
    "unknown-plist-format",
    GRAZE_TEXT("Problem", "Graze reads the formats 0 to 3 of Cocos sprite sheets, but this one has the format %1.")};
constexpr Cause keyWithoutValue{"key-without-value", GRAZE_TEXT("Problem", "The key “%1” has no value.")};

/// A `<key>` and the element after it. Both are null for a key that is absent.
struct PlistMember {
    pugi::xml_node key;
    pugi::xml_node value;

    explicit operator bool() const { return !value.empty(); }
    [[nodiscard]] std::string_view name() const { return key.text().get(); }
    /// `<true/>` and `<false/>` read as their names.
    [[nodiscard]] std::string_view text() const
    {
        return isNamed(value, "true") || isNamed(value, "false") ? value.name() : trimmed(value.text().get());
    }
};

std::vector<PlistMember> membersOf(pugi::xml_node dict)
{
    std::vector<PlistMember> members;
    for (const pugi::xml_node child : dict.children()) {
        if (isNamed(child, "key")) {
            members.push_back({child, {}});
        } else if (child.type() == pugi::node_element && !members.empty() && !members.back()) {
            members.back().value = child;
        }
    }
    return members;
}

/// Remembers the first value that is wrong.
class PlistReader {
public:
    PlistReader(const XmlDocument& xml, const std::string& path) : m_xml(xml), m_path(path) {}

    Result<Sheet> read()
    {
        const Dict root =
            dictOf({{}, m_xml.root().find_child([](pugi::xml_node each) { return isNamed(each, "dict"); })});
        const PlistMember frames = find(root, "frames");
        if (!isNamed(frames.value, "dict")) {
            return refusal(plistWithoutFrames);
        }
        readMetadata(dictOf(find(root, "metadata")));
        for (const PlistMember& frame : membersOf(frames.value)) {
            if (!m_problem) {
                readFrame(dictOf(frame));
            }
        }
        if (m_problem) {
            return tl::unexpected<Problem>(*m_problem);
        }
        return std::move(m_sheet);
    }

private:
    struct Dict {
        PlistMember self;
        std::vector<PlistMember> members;
    };

    static Dict dictOf(const PlistMember& member) { return {member, membersOf(member.value)}; }

    void readMetadata(const Dict& metadata)
    {
        if (const PlistMember format = find(metadata, "format")) {
            if (const double number = numbers<1>(format)[0]; number < 0 || number > 3) {
                fail(format, unknownPlistFormat, {numberText(number)});
            }
        }
        // The first name has the suffix of a resolution, such as `-hd`, which Cocos adds to the second by itself.
        SheetPage page{std::string(find(metadata, "realTextureFileName").text()), m_path};
        if (page.image.empty()) {
            page.image = find(metadata, "textureFileName").text();
        }
        if (const Dict target = dictOf(find(metadata, "target")); page.image.empty()) {
            page.image = find(target, "textureFileName").text();
            page.image += page.image.empty() ? "" : find(target, "textureFileExtension").text();
        }
        if (const std::vector<double> size = numberList(find(metadata, "size").text()); size.size() == 2) {
            page.size = Vec2{size[0], size[1]};
        }
        page.premultiplied = flag(find(metadata, "premultiplyAlpha"));
        m_sheet.pages.push_back(std::move(page));
    }

    /// The keys tell the format, which files without metadata do not state.
    void readFrame(const Dict& frame)
    {
        SheetPicture picture{.name = std::string(frame.self.name())};
        if (find(frame, "textureRect")) {
            const PlistMember rect = find(frame, "textureRect");
            const PlistMember size = find(frame, "spriteSize");
            auto bounds = numbers<4>(rect);
            // Zwoptex gives the rectangle's size as it is stored, and other packers give it upright.
            if (size) {
                std::ranges::copy(numbers<2>(size), bounds.begin() + 2);
            }
            place(picture, rect, bounds, point(find(frame, "spriteSourceSize")));
            trim(picture, frame, point(find(frame, "spriteOffset")));
        } else if (find(frame, "x") && !find(frame, "frame")) {
            const auto number = [&](const char* key) { return numbers<1>(find(frame, key))[0]; };
            const auto required = [&](const char* key) { return numbers<1>(findRequired(frame, key))[0]; };
            place(picture, frame.self, {required("x"), required("y"), required("width"), required("height")},
                  {std::abs(number("originalWidth")), std::abs(number("originalHeight"))});
            trim(picture, frame, {number("offsetX"), number("offsetY")});
        } else {
            const PlistMember rect = findRequired(frame, "frame");
            place(picture, rect, numbers<4>(rect), point(find(frame, "sourceSize")));
            trim(picture, frame, point(find(frame, "offset")));
        }
        picture.source.turned = flag(find(frame, "rotated")) || flag(find(frame, "textureRotated"));
        if (const PlistMember anchor = find(frame, "anchor")) {
            const Vec2 fraction = point(anchor);
            picture.pivot = Vec2{fraction.x * picture.size.x, (1 - fraction.y) * picture.size.y};
        }
        m_sheet.summary.count(polygonPacked, find(frame, "vertices") ? 1 : 0);
        picture.source.kept = ownDataOf(frame);

        add(frame.self, picture);
        for (const pugi::xml_node alias : find(frame, "aliases").value.children("string")) {
            picture.name = alias.text().get();
            add(frame.self, picture);
        }
    }

    void place(SheetPicture& picture, const PlistMember& at, const std::array<double, 4>& bounds, Vec2 whole)
    {
        FrameSource& source = picture.source;
        source = {.x = pixels(at, bounds[0]),
                  .y = pixels(at, bounds[1]),
                  .width = pixels(at, bounds[2]),
                  .height = pixels(at, bounds[3])};
        picture.size = whole.x > 0 && whole.y > 0 ? Vec2{1.0 * pixels(at, whole.x), 1.0 * pixels(at, whole.y)}
                                                  : Vec2{1.0 * source.width, 1.0 * source.height};
    }

    /// `shift` leads from the center of the whole frame to that of the pixels, with y upward.
    void trim(SheetPicture& picture, const Dict& frame, Vec2 shift)
    {
        FrameSource& source = picture.source;
        Vec2 corner{(picture.size.x - source.width) / 2 + shift.x, (picture.size.y - source.height) / 2 - shift.y};
        // Some packers round the shift, which leaves half a pixel open. They may also give the exact corner.
        for (const char* key : {"sourceColorRect", "spriteColorRect"}) {
            const std::vector<double> exact = numberList(find(frame, key).text());
            if (exact.size() == 4 && std::max(std::abs(exact[0] - corner.x), std::abs(exact[1] - corner.y)) < 1) {
                corner = {exact[0], exact[1]};
            }
        }
        source.offsetX = pixels(frame.self, corner.x, true);
        source.offsetY = pixels(frame.self, corner.y, true);
    }

    void add(const PlistMember& at, const SheetPicture& picture)
    {
        if (m_sheet.pictures.size() == limits::frames) {
            fail(at, tooManyPictures, {numberText(limits::frames)});
        } else {
            m_sheet.pictures.push_back(picture);
        }
    }

    /// Keys of the user's own, where they hold one value.
    static Kept ownDataOf(const Dict& frame)
    {
        constexpr auto known = std::to_array<std::string_view>({"x",
                                                                "y",
                                                                "width",
                                                                "height",
                                                                "offsetX",
                                                                "offsetY",
                                                                "originalWidth",
                                                                "originalHeight",
                                                                "frame",
                                                                "offset",
                                                                "rotated",
                                                                "sourceColorRect",
                                                                "sourceSize",
                                                                "aliases",
                                                                "spriteOffset",
                                                                "spriteSize",
                                                                "spriteSourceSize",
                                                                "spriteColorRect",
                                                                "spriteTrimmed",
                                                                "textureRect",
                                                                "textureRotated",
                                                                "anchor",
                                                                "vertices",
                                                                "verticesUV",
                                                                "triangles"});
        OwnData own;
        for (const PlistMember& member : frame.members) {
            const auto isIt = [&member](std::string_view key) { return equalsIgnoringCase(key, member.name()); };
            if (std::ranges::any_of(known, isIt) || member.text().empty()) {
                continue;
            }
            const std::optional<double> number = parseNumber(member.text());
            if (isNamed(member.value, "true") || isNamed(member.value, "false")) {
                own.add(member.name(), lowerAscii(member.text()));
            } else {
                own.add(member.name(),
                        number && !isNamed(member.value, "string") ? numberText(*number) : jsonString(member.text()));
            }
        }
        return own.kept();
    }

    PlistMember find(const Dict& dict, std::string_view key)
    {
        PlistMember found;
        for (const PlistMember& member : dict.members) {
            if (!equalsIgnoringCase(trimmed(member.name()), key)) {
                continue;
            }
            if (!member) {
                fail(member, keyWithoutValue, {std::string(key)});
            } else if (found && (found.text() != member.text() || isNamed(member.value, "dict"))) {
                fail(member, keyTwice, {std::string(key)});
            }
            found = member;
        }
        return found;
    }

    PlistMember findRequired(const Dict& dict, std::string_view key)
    {
        const PlistMember member = find(dict, key);
        if (!member) {
            fail(dict.self, missingKey, {std::string(key)});
        }
        return member;
    }

    /// What is absent is 0.
    template <std::size_t Count>
    std::array<double, Count> numbers(const PlistMember& member)
    {
        std::array<double, Count> result{};
        if (!member) {
            return result;
        }
        if (const Result<std::vector<double>> values = exactNumbers(member.text(), Count)) {
            std::ranges::copy(*values, result.begin());
        } else {
            fail(member, values.error().cause, values.error().arguments);
        }
        return result;
    }

    Vec2 point(const PlistMember& member)
    {
        const auto [x, y] = numbers<2>(member);
        return {x, y};
    }

    bool flag(const PlistMember& member)
    {
        const std::optional<bool> value = member ? parseFlag(member.text()) : false;
        if (!value) {
            fail(member, notFlag, {excerpt(member.text())});
        }
        return value.value_or(false);
    }

    int pixels(const PlistMember& at, double value, bool mayBeNegative = false)
    {
        const Result<int> whole = wholePixels(value, mayBeNegative, m_sheet.summary);
        if (!whole) {
            fail(at, whole.error().cause, whole.error().arguments);
        }
        return whole.value_or(0);
    }

    void fail(const PlistMember& at, Cause cause, std::vector<std::string> arguments)
    {
        if (!m_problem) {
            m_problem = Problem{cause, std::move(arguments), {.line = m_xml.lineOf(at.key), .key = excerpt(at.name())}};
        }
    }

    const XmlDocument& m_xml;
    const std::string& m_path;
    Sheet m_sheet;
    std::optional<Problem> m_problem;
};

} // namespace

Result<Sheet> readPlistSheet(std::string_view text, const std::string& path)
{
    return XmlDocument::parse(text).and_then([&path](const XmlDocument& xml) { return PlistReader(xml, path).read(); });
}

} // namespace graze
