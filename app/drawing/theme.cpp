#include "drawing/theme.h"

#include <QPalette>

#include <algorithm>
#include <array>
#include <string_view>

namespace graze::app {

Theme Theme::light()
{
    return {.backdrop = 0xe2e5ea,
            .world = 0xf6f7f9,
            .worldEdge = 0xb9c0cb,
            .grid = QColor(40, 60, 100, 30),
            .ink = 0x1e2430,
            .paper = 0xffffff,
            .selection = 0x2470e0,
            .apart = 0x4d5b70,
            .touching = 0xb36200,
            .overlap = 0xe0147a,
            .hatch = 0xfff176,
            .first = 0x1565d8,
            .second = 0xc75b00,
            .fault = 0xd92020};
}

Theme Theme::dark()
{
    return {.backdrop = 0x181a1f,
            .world = 0x23262d,
            .worldEdge = 0x474d5a,
            .grid = QColor(190, 210, 255, 26),
            .ink = 0xeef1f6,
            .paper = 0x14161a,
            .selection = 0x5c9dff,
            .apart = 0xb0bccf,
            .touching = 0xffb53d,
            .overlap = 0xff4fa6,
            .hatch = 0xfff176,
            .first = 0x6cabff,
            .second = 0xffa04d,
            .fault = 0xff5a5a};
}

Theme Theme::of(const QPalette& palette)
{
    return palette.window().color().lightness() < 128 ? dark() : light();
}

Theme Theme::grayed() const
{
    Theme gray = *this;
    gray.ink = gray.touching = gray.overlap = gray.first = gray.second = apart;
    return gray;
}

QColor Theme::color(Relation relation) const
{
    switch (relation) {
    case Relation::Overlapping: return overlap;
    case Relation::Touching: return touching;
    case Relation::Apart: break;
    }
    return apart;
}

QPen Theme::pen(Relation relation, double width) const
{
    QPen result(color(relation), width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (relation == Relation::Apart) {
        result.setDashPattern({4, 3});
    } else if (relation == Relation::Touching) {
        result.setDashPattern({1, 1});
    }
    return result;
}

QColor layerColor(const std::string& layer)
{
    // All are of middling lightness, to stand out on either theme, and the usual four lie far apart in hue.
    constexpr std::array<std::pair<std::string_view, QRgb>, 4> usual{
        {{"default", 0x0aa39a}, {"body", 0x1e88ff}, {"hit", 0xf03c28}, {"hurt", 0xb040f0}}};
    for (const auto& [name, color] : usual) {
        if (name == layer) {
            return color;
        }
    }
    constexpr std::array<QRgb, 5> others{0x55a820, 0xc79400, 0xf0609e, 0x9a6a3c, 0x7c8798};
    std::size_t hash = 0;
    for (const char letter : layer) {
        hash = hash * 31 + static_cast<unsigned char>(letter);
    }
    return others[hash % others.size()];
}

QColor layerColor(const SceneSettings& settings, const std::string& layer)
{
    const auto entry = std::ranges::find(settings.layers, layer, &LayerSettings::name);
    return entry != settings.layers.end() && entry->color ? toQColor(*entry->color) : layerColor(layer);
}

} // namespace graze::app
