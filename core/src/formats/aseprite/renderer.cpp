#include "formats/aseprite/renderer.h"

#include <graze/experimental/cause.h>
#include <graze/limits.h>

#include <algorithm>
#include <set>
#include <tuple>

namespace graze::aseprite {
namespace {

constexpr Cause tooMuchToUnpack{
    "aseprite-cel-too-large",
    GRAZE_TEXT("Problem", "A cel, or the tilesets together, hold more than the limit of %1 pixels.")};

} // namespace

Renderer::Renderer(const Document& document, const std::vector<std::string>& omitted)
    : m_document(document), m_painter(document)
{
    const std::set<std::string_view> omittedNames(omitted.begin(), omitted.end());
    for (int index = 0; index < std::ssize(document.layers); ++index) {
        const Layer& layer = document.layers[index];
        m_isShown.push_back(layer.isVisible && !layer.isReference && !omittedNames.contains(layer.name) &&
                            (layer.parent < 0 || m_isShown[layer.parent]));
        m_members[document.composesGroups ? layer.parent : -1].push_back(index);
    }
}

Result<void> Renderer::checkWork(int frames) const
{
    // Putting a layer in its place takes about as long as drawing so many pixels.
    constexpr double layerCost = 16;
    const double canvas = 1.0 * m_document.width * m_document.height;
    const auto groups = m_document.composesGroups ? std::ranges::count_if(m_document.layers, &Layer::isGroup) : 0;
    double tiles = 0;
    for (const auto& [id, tileset] : m_document.tilesets) {
        tiles += 1.0 * tileset.count * tileset.tileWidth * tileset.tileHeight;
    }
    double largest = tiles;
    double work = tiles + frames * (layerCost * m_document.layers.size() + canvas * groups);
    for (int frame = 0; frame < frames; ++frame) {
        for (const auto& [layer, cel] : m_document.frames[frame].cels) {
            largest = std::max(largest, 1.0 * cel.width * cel.height);
            work += m_painter.cost(layer, cel);
        }
    }
    if (largest > limits::imagePixels) {
        return refusal(tooMuchToUnpack, {std::to_string(limits::imagePixels)});
    }
    if (work > limits::layerPixels) {
        return refusal(tooMuchToDraw, {std::to_string(limits::layerPixels)});
    }
    return {};
}

Result<Image> Renderer::frame(int frame)
{
    Image canvas = blankCanvas();
    return drawGroup(canvas, frame, -1).map([&] { return std::move(canvas); });
}

Result<Image> Renderer::layer(int frame, int layer)
{
    Image canvas = blankCanvas();
    return m_painter.draw(canvas, frame, layer, BlendMode::Normal, 255).map([&] { return std::move(canvas); });
}

Image Renderer::blankCanvas() const
{
    return {m_document.width, m_document.height,
            std::vector<std::uint32_t>(std::size_t{1} * m_document.width * m_document.height)};
}

/// A cel's z-index counts hidden layers too. The background stays at the bottom.
std::vector<int> Renderer::drawingOrder(int frame, const std::vector<int>& layers) const
{
    const std::map<int, Cel>& cels = m_document.frames[frame].cels;
    std::vector<std::tuple<bool, int, int, int>> ranked;
    for (int place = 0; place < std::ssize(layers); ++place) {
        const int index = layers[place];
        const Layer& layer = m_document.layers[index];
        const auto cel = cels.find(index);
        if (m_isShown[index] && (layer.isGroup ? m_document.composesGroups : cel != cels.end())) {
            const int zIndex = layer.isGroup ? 0 : cel->second.zIndex;
            ranked.emplace_back(!layer.isBackground, place + zIndex, zIndex, index);
        }
    }
    std::ranges::sort(ranked);
    std::vector<int> order;
    order.reserve(ranked.size());
    for (const auto& each : ranked) {
        order.push_back(std::get<3>(each));
    }
    return order;
}

Result<void> Renderer::drawGroup(Image& canvas, int frame, int group)
{
    for (const int index : drawingOrder(frame, m_members[group])) {
        const Layer& layer = m_document.layers[index];
        Result<void> drawn =
            layer.isGroup ? drawApart(canvas, frame, index)
                          : m_painter.draw(canvas, frame, index, layer.blend,
                                           scaled(m_document.frames[frame].cels.at(index).opacity, layer.opacity));
        if (!drawn) {
            return drawn;
        }
    }
    return {};
}

Result<void> Renderer::drawApart(Image& canvas, int frame, int group)
{
    const Layer& layer = m_document.layers[group];
    Image apart = blankCanvas();
    return drawGroup(apart, frame, group).map([&] {
        for (std::size_t i = 0; i < canvas.pixels.size(); ++i) {
            canvas.pixels[i] = blend(canvas.pixels[i], apart.pixels[i], layer.blend, layer.opacity);
        }
    });
}

} // namespace graze::aseprite
