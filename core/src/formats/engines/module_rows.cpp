#include "formats/engines/module_rows.h"

#include "formats/common/outlines.h"
#include "formats/graze/scene_keys.h"
#include "scene/frame_lists.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/cause.h>
#include <graze/experimental/match.h>
#include <graze/experimental/timing.h>
#include <graze/polygon.h>

#include <algorithm>

namespace graze {
namespace {

constexpr Cause dataLeftAsText{
    "module-data", GRAZE_TEXT("Problem", "The data of %1 objects does not fit the language, and stays JSON text."),
    "The data of %1 object does not fit the language, and stays JSON text."};

std::string numberIfGiven(const std::optional<double>& value)
{
    return value ? numberText(*value) : "";
}

std::string numberUnless(double value, double usual)
{
    return value == usual ? "" : numberText(value);
}

std::size_t tablesIn(Json value)
{
    std::size_t count = value.isArray() || value.isObject() ? 1 : 0;
    for (const Json item : value) {
        count += tablesIn(item);
    }
    return count;
}

/// Of all its repeats. None if it never ends.
std::optional<double> millisecondsOf(const Clip& clip, const Art& art)
{
    const std::vector<int> pass = onePassOf(clip);
    const long long steps = stepsOf(clip);
    const long long passes = steps / std::ssize(pass);
    double period = 0;
    double rest = 0;
    for (long long step = 0; step < std::ssize(pass); ++step) {
        period += durationOf(art, pass[step]);
        rest = step < steps % std::ssize(pass) ? period : rest;
    }
    return steps == 0 && period > 0 ? std::nullopt : std::optional(static_cast<double>(passes) * period + rest);
}

} // namespace

ModuleRows::ModuleRows(const ExportRequest& request, const ExportLayers& layers, const Literals& literals,
                       Limits limits)
    : m_request(request), m_layers(layers), m_literals(literals), m_limits(limits), m_pictures(request)
{
}

std::string ModuleRows::layer(const EngineLayer& layer, std::uint32_t category, std::uint32_t mask) const
{
    return m_literals.record("Layer", {{"name", m_literals.text(layer.name)},
                                       {"number", std::to_string(layer.number)},
                                       {"sensor", m_literals.flag(isSensorLayer(layer))},
                                       {"category", std::to_string(category)},
                                       {"mask", std::to_string(mask)}});
}

AssetRows ModuleRows::asset(const NamedAsset& named)
{
    const Asset& asset = *named.asset;
    const Vec2 pivot = asset.pivotOrCenter();
    const std::vector<BodyCollider> colliders = bodyCollidersOf(asset, m_layers, m_request.options, m_limits.vertices);
    const std::optional<LayerSettings::Body> body = bodyKindOf(colliders);
    const EnginePicture picture = enginePicture(asset, m_pictures, m_request);

    AssetRows rows;
    rows.fields = {{"name", m_literals.text(named.name)},
                   {"image", asset.hasImage() ? m_literals.text(picture.path) : ""},
                   {"width", numberText(asset.frameSize().x)},
                   {"height", numberText(asset.frameSize().y)},
                   {"pivot", m_literals.pair(pivot)},
                   {"stretch", asset.art->stretch == Vec2{1, 1} ? "" : m_literals.pair(asset.art->stretch)},
                   {"body", body ? m_literals.text(bodyNames[static_cast<std::size_t>(*body)]) : ""},
                   {"properties", properties(asset.kept)}};
    for (const Clip* clip : playableClips(asset)) {
        m_request.stopIfCancelled();
        rows.animations.emplace_back(m_literals.text(clip->name), animation(*clip, *asset.art));
    }
    for (const BodyCollider& cut : colliders) {
        rows.colliders.push_back(collider(cut, rows.colliders.size(), pivot));
    }
    for (const NamedPoint& point : *asset.points) {
        const Vec2 place = withoutNoise(point.position - pivot);
        rows.points.push_back(m_literals.record("Point", {{"name", m_literals.text(point.name)},
                                                          {"x", numberText(place.x)},
                                                          {"y", numberText(place.y)},
                                                          {"properties", properties(point.kept)}}));
    }
    const FrameLists colliderLists(asset.collidersOrDefault());
    const FrameLists pointLists(*asset.points);
    for (int index = 0; index < asset.frames; ++index) {
        m_request.stopIfCancelled();
        rows.frames.push_back(frame(asset, picture, index, colliderLists.on(index), pointLists.on(index)));
    }
    return rows;
}

std::string ModuleRows::sprite(const Sprite& sprite, const std::string& assetName)
{
    m_request.stopIfCancelled();
    const Vec2 anchor = sprite.placement().anchor();
    const Clip* clip = clipPlayedBy(sprite);
    return m_literals.record("Sprite", {{"name", m_literals.text(sprite.name)},
                                        {"asset", m_literals.text(assetName)},
                                        {"x", numberText(anchor.x)},
                                        {"y", numberText(anchor.y)},
                                        {"animation", clip != nullptr ? m_literals.text(clip->name) : ""},
                                        {"frame", sprite.frame != 0 ? std::to_string(sprite.frame) : ""},
                                        {"flip_x", flagIfSet(sprite.flipX)},
                                        {"flip_y", flagIfSet(sprite.flipY)},
                                        {"scale", numberUnless(sprite.scale, 1)},
                                        {"rotation", numberUnless(sprite.rotation, 0)},
                                        {"properties", properties(sprite.kept)}});
}

std::string ModuleRows::properties(const Kept& kept)
{
    const std::string json = propertiesOf(kept);
    if (json.empty()) {
        return {};
    }
    const Result<JsonDocument> document = JsonDocument::parse(json);
    if (!document || tablesIn(document->root()) > m_limits.tables) {
        ++m_leftAsText;
        return m_literals.text(json);
    }
    return m_literals.json(document->root());
}

Export ModuleRows::finish(std::string text)
{
    Export result = m_pictures.takeWith(std::move(text));
    warnOfCount(result.warnings, dataLeftAsText, m_leftAsText);
    warnOfLooseNumbers(result.warnings, m_request, m_layers);
    return result;
}

std::string ModuleRows::animation(const Clip& clip, const Art& art)
{
    const std::optional<double> end = millisecondsOf(clip, art);
    return m_literals.record("Animation", {{"name", m_literals.text(clip.name)},
                                           {"frames", m_literals.integers(onePassOf(clip))},
                                           {"milliseconds", numberIfGiven(end)},
                                           {"held", end ? std::to_string(ClipClock(clip, art).frameAt(2 * *end)) : ""},
                                           {"properties", properties(clip.kept)}});
}

std::string ModuleRows::collider(const BodyCollider& cut, std::size_t index, Vec2 pivot)
{
    const auto pointsOf = [&](const Shape& shape) {
        std::vector<Vec2> points = skeletonOf(translated(shape, -pivot)).points;
        std::ranges::transform(points, points.begin(), withoutNoise);
        return m_literals.points(points);
    };
    std::vector<std::string> pieces(cut.pieces.size());
    std::ranges::transform(cut.pieces, pieces.begin(), pointsOf);
    const Collider& collider = *cut.collider;
    const char* type = isPolyline(cut.whole) ? "polyline" : byKind(cut.whole, "rect", "circle", "capsule", "polygon");
    const std::string points = pointsOf(cut.whole);
    return m_literals.record("Collider", {{"index", std::to_string(index)},
                                          {"name", collider.name.empty() ? "" : m_literals.text(collider.name)},
                                          {"layer", m_literals.text(collider.layer)},
                                          {"type", m_literals.text(type)},
                                          {"points", points},
                                          {"radius", numberUnless(skeletonOf(cut.whole).radius, 0)},
                                          {"pieces", pieces == std::vector{points} ? "" : m_literals.list(pieces)},
                                          {"one_way", flagIfSet(collider.oneWay)},
                                          {"density", numberIfGiven(cut.material.density)},
                                          {"friction", numberIfGiven(cut.material.friction)},
                                          {"restitution", numberIfGiven(cut.material.restitution)},
                                          {"properties", properties(collider.kept)}});
}

std::string ModuleRows::frame(const Asset& asset, const EnginePicture& picture, int index,
                              const std::vector<int>& colliders, const std::vector<int>& points) const
{
    std::string source;
    if (asset.hasImage()) {
        const FrameSource& place = picture.sources[index];
        const Vec2 offset{static_cast<double>(place.offsetX), static_cast<double>(place.offsetY)};
        source = m_literals.record("Source", {{"x", std::to_string(place.x)},
                                              {"y", std::to_string(place.y)},
                                              {"width", std::to_string(place.width)},
                                              {"height", std::to_string(place.height)},
                                              {"offset", offset == Vec2{} ? "" : m_literals.pair(offset)}});
    }
    return m_literals.record("Frame", {{"index", std::to_string(index)},
                                       {"milliseconds", numberText(durationOf(*asset.art, index))},
                                       {"colliders", m_literals.integers(colliders)},
                                       {"points", points.empty() ? "" : m_literals.integers(points)},
                                       {"source", source}});
}

} // namespace graze
