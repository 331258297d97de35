#include <graze/analysis.h>
#include <graze/experimental/match.h>

#include <algorithm>
#include <map>

namespace graze {
namespace {

/// The frames on which the collider exists and that are not among `fitted`.
std::vector<int> framesLeft(const Collider& collider, const std::vector<bool>& fitted)
{
    std::vector<int> frames;
    const auto keep = [&](int frame) {
        if (!fitted[frame]) {
            frames.push_back(frame);
        }
    };
    if (collider.frames) {
        std::for_each(collider.frames->begin(), collider.frames->end(), keep);
    } else {
        for (int frame = 0; frame < int(fitted.size()); ++frame) {
            keep(frame);
        }
    }
    return frames;
}

/// Every value is spelled out, so that the collider stays on the art if the frame is resized.
Collider colliderOf(const Shape& shape, const std::string& layer)
{
    Collider collider{.layer = layer, .frames = std::vector<int>{}};
    match(
        shape,
        [&](const Rect& rect) {
            collider.geometry = RectCollider{rect.x, rect.y, rect.width, rect.height, rect.rotation};
        },
        [&](const Circle& circle) {
            collider.geometry = CircleCollider{circle.center.x, circle.center.y, circle.radius};
        },
        [&](const Capsule& capsule) { collider.geometry = capsule; },
        [&](const Polygon& polygon) { collider.geometry = polygon; });
    return collider;
}

/// The colliders of an asset, among which those of one layer can be found by their shapes.
class ColliderList {
public:
    ColliderList(Vec2 frameSize, std::string layer) : m_frameSize(frameSize), m_layer(std::move(layer)) {}

    void add(Collider collider)
    {
        if (collider.layer == m_layer) {
            m_byPlace.emplace(placeOf(collider.shape(m_frameSize)), m_colliders.size());
        }
        m_colliders.push_back(std::move(collider));
    }

    /// To the layer's collider with that shape, which is added if there is none.
    void addFrames(const Shape& shape, const std::vector<int>& frames)
    {
        const auto same = m_byPlace.equal_range(placeOf(shape));
        const auto found = std::find_if(same.first, same.second, [&](const auto& entry) {
            return m_colliders[entry.second].shape(m_frameSize) == shape;
        });
        const std::size_t index = found == same.second ? m_colliders.size() : found->second;
        if (index == m_colliders.size()) {
            add(colliderOf(shape, m_layer));
        }
        std::vector<int>& list = m_colliders[index].frames.value();
        list.insert(list.end(), frames.begin(), frames.end());
    }

    /// Without the layer's colliders that have no frame left.
    std::vector<Collider> finish(int frameCount)
    {
        for (const auto& entry : m_byPlace) {
            std::optional<std::vector<int>>& frames = m_colliders[entry.second].frames;
            std::sort(frames->begin(), frames->end());
            frames->erase(std::unique(frames->begin(), frames->end()), frames->end());
            if (int(frames->size()) == frameCount) {
                frames.reset();
            }
        }
        std::erase_if(m_colliders, [&](const Collider& collider) {
            return collider.layer == m_layer && collider.frames && collider.frames->empty();
        });
        return std::move(m_colliders);
    }

private:
    static std::pair<double, double> placeOf(const Shape& shape)
    {
        const Vec2 center = bounds(shape).center();
        return {center.x, center.y};
    }

    Vec2 m_frameSize;
    std::string m_layer;
    std::vector<Collider> m_colliders;
    std::multimap<std::pair<double, double>, std::size_t> m_byPlace;
};

} // namespace

Asset withFits(const Asset& asset, const std::vector<Fit>& fits, const std::string& layer)
{
    std::vector<bool> fitted(asset.frames);
    for (const Fit& one : fits) {
        for (const int frame : one.frames) {
            fitted[frame] = true;
        }
    }
    ColliderList list(asset.frameSize(), layer);
    for (Collider collider : asset.collidersOrDefault()) {
        // The rectangle that stands in for missing colliders gives way to a fit on any layer.
        if (collider.layer == layer || !asset.colliders) {
            collider.frames = framesLeft(collider, fitted);
        }
        if (asset.colliders || !collider.frames->empty()) {
            list.add(std::move(collider));
        }
    }
    for (const Fit& one : fits) {
        for (const Shape& shape : one.shapes) {
            list.addFrames(shape, one.frames);
        }
    }
    Asset result = asset;
    result.colliders = list.finish(asset.frames);
    return result;
}

} // namespace graze
