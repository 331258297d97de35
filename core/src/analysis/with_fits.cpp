#include <graze/analysis.h>
#include <graze/experimental/match.h>
#include <graze/experimental/tracks.h>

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

/// For each frame, the collider whose data and physics a fit takes over: the one that the box of that name has there,
/// or else its first. Without a name, only the physics carry over, from the layer.
std::vector<Collider> modelsByFrame(const Asset& asset, const std::string& layer, const std::string& name)
{
    std::vector<Collider> models;
    for (const Collider& collider : *asset.colliders) {
        if (name.empty() ? collider.layer == layer : collider.name == name) {
            const Collider model{.kept = name.empty() ? Kept() : collider.kept,
                                 .oneWay = collider.oneWay,
                                 .material = collider.material};
            models.resize(asset.frames, model);
            for (const int frame : collider.frames.value_or(std::vector<int>())) {
                models[frame] = model;
            }
        }
    }
    models.resize(asset.frames);
    return models;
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

/// The colliders of an asset, among which those of the fitted box can be found by their shapes.
class ColliderList {
public:
    ColliderList(Vec2 frameSize, std::string layer, std::string name)
        : m_frameSize(frameSize), m_layer(std::move(layer)), m_name(std::move(name))
    {
    }

    /// It must list its frames if it is of the box.
    void add(Collider collider)
    {
        if (collider.layer == m_layer && collider.name == m_name && !collider.tweened) {
            m_byPlace.emplace(placeOf(collider.shape(m_frameSize)), m_colliders.size());
        }
        m_colliders.push_back(std::move(collider));
    }

    /// To the box's collider with that shape, which is added if there is none. It must also be like `model`.
    void addFrame(const Shape& shape, int frame, const Collider& model)
    {
        const auto same = m_byPlace.equal_range(placeOf(shape));
        const auto found = std::find_if(same.first, same.second, [&](const auto& entry) {
            const Collider& collider = m_colliders[entry.second];
            return collider.shape(m_frameSize) == shape && (m_name.empty() || collider.kept == model.kept) &&
                   collider.oneWay == model.oneWay && *collider.material == *model.material;
        });
        const std::size_t index = found == same.second ? m_colliders.size() : found->second;
        if (index == m_colliders.size()) {
            Collider collider = colliderOf(shape, m_layer);
            collider.name = m_name;
            collider.kept.extras = model.kept.extras;
            collider.oneWay = model.oneWay;
            collider.material = model.material;
            add(std::move(collider));
        }
        m_colliders[index].frames.value().push_back(frame);
    }

    /// Without the colliders that the fit has left no frame.
    std::vector<Collider> finish(int frameCount)
    {
        for (Collider& collider : m_colliders) {
            if (isReplaced(collider)) {
                std::vector<int>& frames = collider.frames.value();
                std::sort(frames.begin(), frames.end());
                frames.erase(std::unique(frames.begin(), frames.end()), frames.end());
                if (int(frames.size()) == frameCount) {
                    collider.frames.reset();
                }
            }
        }
        std::erase_if(m_colliders, [&](const Collider& collider) {
            return isReplaced(collider) && collider.frames && collider.frames->empty();
        });
        return std::move(m_colliders);
    }

    [[nodiscard]] bool isReplaced(const Collider& collider) const
    {
        return m_name.empty() ? collider.layer == m_layer : collider.name == m_name;
    }

private:
    static std::pair<double, double> placeOf(const Shape& shape)
    {
        const Vec2 center = bounds(shape).center();
        return {center.x, center.y};
    }

    Vec2 m_frameSize;
    std::string m_layer;
    std::string m_name;
    std::vector<Collider> m_colliders;
    std::multimap<std::pair<double, double>, std::size_t> m_byPlace;
};

} // namespace

Asset withFits(const Asset& asset, const std::vector<Fit>& fits, const std::string& layer)
{
    return withFits(asset, fits, layer, "");
}

Asset withFits(const Asset& asset, const std::vector<Fit>& fits, const std::string& layer, const std::string& name)
{
    std::vector<bool> fitted(asset.frames);
    for (const Fit& one : fits) {
        for (const int frame : one.frames) {
            fitted[frame] = true;
        }
    }
    ColliderList list(asset.frameSize(), layer, name);
    for (Collider collider : asset.collidersOrDefault()) {
        // The rectangle that stands in for missing colliders gives way to a fit on any layer, and to a named box
        // on all frames.
        if (list.isReplaced(collider) || !asset.colliders) {
            collider.frames = framesLeft(collider, fitted);
        }
        if (asset.colliders || (name.empty() && !collider.frames->empty())) {
            list.add(std::move(collider));
        }
    }
    const std::vector<Collider> models = modelsByFrame(asset, layer, name);
    for (const Fit& one : fits) {
        for (const Shape& shape : one.shapes) {
            for (const int frame : one.frames) {
                list.addFrame(shape, frame, models[frame]);
            }
        }
    }
    Asset result = asset;
    result.colliders = list.finish(asset.frames);
    if (std::ranges::any_of(*result.colliders, &Collider::tweened)) {
        updateTweens(result);
    }
    return result;
}

} // namespace graze
