#include "formats/common/syntax.h"
#include "formats/common/xml.h"
#include "formats/sheets/sheet.h"
#include "scene/checks.h"

namespace graze {
namespace {

constexpr Cause otherElements{"other-elements",
                              GRAZE_TEXT("Problem", "%1 elements were skipped because they are not a SubTexture."),
                              "%1 element was skipped because it is not a SubTexture."};

/// Reads one `SubTexture`, and remembers the first attribute that is wrong.
class SubTextureReader {
public:
    SubTextureReader(pugi::xml_node element, Summary& summary) : m_element(element), m_summary(summary) {}

    Result<SheetPicture> read()
    {
        SheetPicture picture{.name = attributeOf(m_element, "name").value()};
        FrameSource& source = picture.source;
        source.x = required("x");
        source.y = required("y");
        // Sparrow's first version abbreviates these.
        source.width = required(valueOf("width").empty() && !valueOf("w").empty() ? "w" : "width");
        source.height = required(valueOf("height").empty() && !valueOf("h").empty() ? "h" : "height");
        source.turned = flag("rotated");
        if (source.turned) {
            // Unlike JSON, this format gives the size as it is stored.
            std::swap(source.width, source.height);
        }
        const Vec2 whole{1.0 * pixels("frameWidth", false), 1.0 * pixels("frameHeight", false)};
        const bool isTrimmed = whole.x > 0 && whole.y > 0;
        picture.size = isTrimmed ? whole : Vec2{1.0 * source.width, 1.0 * source.height};
        source.offsetX = isTrimmed ? -pixels("frameX", true) : 0;
        source.offsetY = isTrimmed ? -pixels("frameY", true) : 0;
        if (const auto x = number("pivotX"), y = number("pivotY"); x || y) {
            picture.pivot = Vec2{x.value_or(0), y.value_or(0)};
        }
        return m_checks.result().map([&picture] { return picture; });
    }

private:
    std::string_view valueOf(std::string_view name) const { return trimmed(attributeOf(m_element, name).value()); }

    std::optional<double> number(std::string_view name)
    {
        const std::string_view text = valueOf(name);
        const std::optional<double> value = parseNumber(text);
        if (!value && !text.empty()) {
            m_checks.fail(name, notNumber, {excerpt(text)});
        }
        return value;
    }

    int pixels(std::string_view name, bool mayBeNegative)
    {
        const Result<int> value = wholePixels(number(name).value_or(0), mayBeNegative, m_summary);
        if (!value) {
            m_checks.fail(name, value.error().cause, value.error().arguments);
        }
        return value.value_or(0);
    }

    int required(std::string_view name)
    {
        if (valueOf(name).empty()) {
            m_checks.fail("", missingKey, {std::string(name)});
        }
        return pixels(name, false);
    }

    bool flag(std::string_view name)
    {
        const std::string_view text = valueOf(name);
        const std::optional<bool> value = parseFlag(text);
        if (!value && !text.empty()) {
            m_checks.fail(name, notFlag, {excerpt(text)});
        }
        return value.value_or(false);
    }

    pugi::xml_node m_element;
    Summary& m_summary;
    Checks m_checks;
};

} // namespace

Result<Sheet> readXmlSheet(std::string_view text, const std::string& path)
{
    const Result<XmlDocument> xml = XmlDocument::parse(text);
    if (!xml) {
        return tl::unexpected<Problem>(xml.error());
    }
    Sheet sheet;
    sheet.pages.push_back({attributeOf(xml->root(), "imagePath").value(), path});
    for (const pugi::xml_node element : xml->root().children()) {
        if (!isNamed(element, "SubTexture")) {
            sheet.summary.count(otherElements, element.type() == pugi::node_element ? 1 : 0);
            continue;
        }
        if (sheet.pictures.size() == limits::frames) {
            return refusal(tooManyFrames, {numberText(limits::frames)});
        }
        Result<SheetPicture> picture = SubTextureReader(element, sheet.summary).read();
        if (!picture) {
            picture.error().place.line = xml->lineOf(element);
            return tl::unexpected<Problem>(picture.error());
        }
        sheet.pictures.push_back(std::move(*picture));
    }
    return sheet;
}

} // namespace graze
