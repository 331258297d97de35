#include "formats/aseprite/hit_layers.h"

#include "analysis/fit_polygons.h"
#include "analysis/silhouette.h"
#include "base/text.h"
#include "formats/aseprite/own_data.h"

#include <graze/experimental/guarded.h>
#include <graze/experimental/names.h>
#include <graze/limits.h>

#include <algorithm>
#include <set>

namespace graze::aseprite {
namespace {

/// Paint that is more scattered or ragged than this, such as a spray, gets one convex outline.
constexpr std::size_t mostPatches = 32;
constexpr std::size_t mostRuns = 8192;
/// A patch of a few boxes keeps its exact corners. One with more was painted freehand, and is smoothed.
constexpr std::size_t mostExactCorners = 16;
constexpr double outlineTolerance = 0.75;

/// The collision layer that a name asks for, or none.
std::string_view collisionLayerOf(std::string_view name)
{
    const std::string lower = lowerAscii(trimmed(name));
    if (lower == "hit" || lower.starts_with("hitbox")) {
        return lower.find("hurt") == std::string::npos ? "hit" : "hurt";
    }
    return lower == "hurt" || lower.starts_with("hurtbox") ? "hurt" : "";
}

/// For each layer: what its own name asks for, or else the nearest group's.
std::vector<std::string_view> collisionLayersOf(const Document& document)
{
    std::vector<std::string_view> all;
    for (const Layer& layer : document.layers) {
        const std::string_view own = collisionLayerOf(layer.name);
        const std::string_view inherited = layer.parent < 0 ? "" : all[layer.parent];
        all.push_back(layer.isReference ? "" : own.empty() ? inherited : own);
    }
    return all;
}

/// Boxes are often painted half transparent, so any paint counts.
RunRows paintOn(const Image& image)
{
    RunRows paint;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (image.pixels[static_cast<std::size_t>(y) * image.width + x] >> 24 != 0) {
                paint.add(y, {x, x + 1});
            }
        }
    }
    return paint;
}

/// None unless the patch is made of a few boxes.
std::vector<Shape> exactShapesOf(const Silhouette& patch)
{
    std::vector<Shape> shapes;
    std::size_t corners = 0;
    for (const Silhouette& part : patch.islands(Silhouette::Joined::BySides)) {
        const Polygon outline = part.turns();
        const Box box = part.bounds();
        corners += outline.points.size();
        if (corners > mostExactCorners) {
            return {};
        }
        shapes.push_back(outline.points.size() == 4 ? Shape(Rect{box.left, box.top, box.width(), box.height()})
                                                    : Shape(outline));
    }
    return shapes;
}

/// A box that was only outlined counts as filled.
std::vector<Shape> shapesOf(const RunRows& paint, const Job& job)
{
    if (paint.empty()) {
        return {};
    }
    const Silhouette whole(paint, {1, 1});
    const std::vector<Silhouette> patches = whole.runCount() <= mostRuns ? whole.islands() : std::vector<Silhouette>();
    if (patches.empty() || patches.size() > mostPatches) {
        return {Polygon{whole.hull()}};
    }
    std::vector<Shape> shapes;
    for (const Silhouette& patch : patches) {
        std::vector<Shape> ofPatch = exactShapesOf(patch);
        if (ofPatch.empty()) {
            FitSubject subject(patch, {}, job);
            fitPolygons(subject, nullptr, outlineTolerance, job);
            ofPatch = subject.shapes();
        }
        shapes.insert(shapes.end(), ofPatch.begin(), ofPatch.end());
    }
    return shapes;
}

/// Gathers the colliders of one layer. A shape that comes again joins the collider that it had before.
class LayerColliders {
public:
    LayerColliders(const Layer& layer, std::string_view collisionLayer, UniqueNames& names)
        : m_layer(layer), m_collisionLayer(collisionLayer), m_uniqueNames(names)
    {
    }

    void add(int frame, const Cel& cel, const std::vector<Shape>& shapes)
    {
        const Kept kept = keptOf(isBlank(*cel.data) ? m_layer.data : *cel.data);
        for (std::size_t index = 0; index < shapes.size(); ++index) {
            if (index == m_names.size()) {
                m_names.push_back(m_uniqueNames.take(m_layer.name.empty() ? m_collisionLayer : m_layer.name));
            }
            Collider collider{.layer = m_collisionLayer, .kept = kept, .name = m_names[index]};
            collider.geometry = Polygon{};
            collider.setShape(shapes[index], {});
            find(std::move(collider), bounds(shapes[index])).frames->push_back(frame);
        }
    }

    std::vector<Collider> take(std::size_t frames)
    {
        for (Collider& collider : m_colliders) {
            if (collider.frames->size() == frames) {
                collider.frames.reset();
            }
        }
        return std::move(m_colliders);
    }

private:
    Collider& find(Collider wanted, const Box& box)
    {
        std::vector<std::size_t>& alike = m_byBounds[{box.left, box.top, box.right, box.bottom}];
        for (const std::size_t index : alike) {
            Collider& known = m_colliders[index];
            if (known.name == wanted.name && known.geometry == wanted.geometry && known.kept == wanted.kept) {
                return known;
            }
        }
        alike.push_back(m_colliders.size());
        wanted.frames.emplace();
        return m_colliders.emplace_back(std::move(wanted));
    }

    const Layer& m_layer;
    std::string m_collisionLayer;
    UniqueNames& m_uniqueNames;
    std::vector<std::string> m_names; ///< Of a frame's first patch, its second, and so on.
    std::vector<Collider> m_colliders;
    std::map<std::array<double, 4>, std::vector<std::size_t>> m_byBounds;
};

} // namespace

std::vector<std::string> hitLayerNames(const Document& document)
{
    const std::vector<std::string_view> collisionLayers = collisionLayersOf(document);
    std::vector<std::string> names;
    std::set<std::string_view> listed;
    for (std::size_t index = 0; index < document.layers.size(); ++index) {
        const Layer& layer = document.layers[index];
        const bool isOutermost = layer.parent < 0 || collisionLayers[layer.parent].empty();
        if (!collisionLayers[index].empty() && isOutermost && listed.insert(layer.name).second) {
            names.push_back(layer.name);
        }
    }
    return names;
}

Result<std::vector<Collider>> paintedColliders(const Document& document, Renderer& renderer, const Job& job)
{
    const std::vector<std::string_view> collisionLayers = collisionLayersOf(document);
    double cels = 0;
    for (const Frame& frame : document.frames) {
        cels += std::ranges::count_if(frame.cels, [&](const auto& cel) { return !collisionLayers[cel.first].empty(); });
    }
    // Each of them is drawn on a canvas of its own.
    if (cels * document.width * document.height > limits::layerPixels) {
        return refusal(tooMuchToDraw, {std::to_string(limits::layerPixels)});
    }
    std::vector<Collider> colliders;
    UniqueNames names;
    for (int layer = 0; layer < std::ssize(document.layers); ++layer) {
        if (collisionLayers[layer].empty()) {
            continue;
        }
        LayerColliders ofLayer(document.layers[layer], collisionLayers[layer], names);
        for (int frame = 0; frame < std::ssize(document.frames); ++frame) {
            const auto cel = document.frames[frame].cels.find(layer);
            if (cel == document.frames[frame].cels.end()) {
                continue;
            }
            const Result<Image> image = renderer.layer(frame, layer);
            if (!image) {
                return tl::unexpected(image.error());
            }
            const std::vector<Shape> shapes = shapesOf(paintOn(*image), job);
            stopIfCancelled(job);
            ofLayer.add(frame, cel->second, shapes);
        }
        const std::vector<Collider> found = ofLayer.take(document.frames.size());
        colliders.insert(colliders.end(), found.begin(), found.end());
    }
    return colliders;
}

} // namespace graze::aseprite
