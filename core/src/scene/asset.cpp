#include <graze/asset.h>
#include <graze/experimental/match.h>

#include <algorithm>
#include <tuple>

namespace graze {
namespace {

constexpr double unknownSide = 64;

Vec2 naturalSize(const Art& art)
{
    if (art.atlas.empty()) {
        return art.image ? Vec2{1.0 * art.image->width, 1.0 * art.image->height} : Vec2{unknownSide, unknownSide};
    }
    Vec2 size{1, 1};
    for (const FrameSource& source : art.atlas) {
        size.x = std::max(size.x, 1.0 * source.offsetX + source.width);
        size.y = std::max(size.y, 1.0 * source.offsetY + source.height);
    }
    return size;
}

/// Far enough to lie outside every image, and near enough for sums of a few to fit an `int`.
int pixelCount(double value)
{
    constexpr double farthest = 1 << 28;
    return static_cast<int>(value > 0 ? std::min(value, farthest) : 0);
}

void setUnlessImplied(std::optional<double>& field, double value, double implied)
{
    if (field || value != implied) {
        field = value;
    }
}

} // namespace

Shape Collider::shape(Vec2 frameSize) const
{
    return match(
        geometry,
        [frameSize](const RectCollider& rect) -> Shape {
            return Rect{rect.x.value_or(0), rect.y.value_or(0), rect.width.value_or(frameSize.x),
                        rect.height.value_or(frameSize.y), rect.rotation};
        },
        [frameSize](const CircleCollider& circle) -> Shape {
            return Circle{{circle.x.value_or(frameSize.x / 2), circle.y.value_or(frameSize.y / 2)},
                          circle.radius.value_or(std::max(frameSize.x, frameSize.y) / 2)};
        },
        [](const Capsule& capsule) -> Shape { return capsule; },
        [](const Polygon& polygon) -> Shape { return polygon; });
}

void Collider::setShape(const Shape& shape, Vec2 frameSize)
{
    const auto setRect = [&](const Rect& rect) {
        if (auto* own = std::get_if<RectCollider>(&geometry)) {
            setUnlessImplied(own->x, rect.x, 0);
            setUnlessImplied(own->y, rect.y, 0);
            setUnlessImplied(own->width, rect.width, frameSize.x);
            setUnlessImplied(own->height, rect.height, frameSize.y);
            own->rotation = rect.rotation;
        } else {
            geometry = RectCollider{rect.x, rect.y, rect.width, rect.height, rect.rotation};
        }
    };
    const auto setCircle = [&](const Circle& circle) {
        if (auto* own = std::get_if<CircleCollider>(&geometry)) {
            setUnlessImplied(own->x, circle.center.x, frameSize.x / 2);
            setUnlessImplied(own->y, circle.center.y, frameSize.y / 2);
            setUnlessImplied(own->radius, circle.radius, std::max(frameSize.x, frameSize.y) / 2);
        } else {
            geometry = CircleCollider{circle.center.x, circle.center.y, circle.radius};
        }
    };
    match(
        shape, setRect, setCircle, [this](const Capsule& capsule) { geometry = capsule; },
        [this](const Polygon& polygon) { geometry = polygon; });
}

bool Collider::existsOn(int frame) const
{
    return !frames || std::ranges::find(*frames, frame) != frames->end();
}

bool NamedPoint::existsOn(int frame) const
{
    return !frames || std::ranges::find(*frames, frame) != frames->end();
}

bool FrameRecord::operator==(const FrameRecord& other) const
{
    const auto told = [](const FrameRecord& record) {
        return std::tie(record.pixels, record.silhouette, record.x, record.y, record.width, record.height, record.name,
                        record.kept);
    };
    return told(*this) == told(other);
}

bool Source::operator==(const Source& other) const
{
    const auto saved = [](const Source& source) {
        return std::tie(source.file, source.part, source.options, source.frames, source.size, source.imageSize,
                        source.partial, source.colorKey, source.colliders, source.points, source.pivot,
                        source.durations, source.animations, source.review, source.removed, source.kept);
    };
    return saved(*this) == saved(other);
}

bool Art::operator==(const Art& other) const
{
    const auto saved = [](const Art& art) {
        return std::tie(art.file, art.columns, art.margin, art.spacing, art.atlas, art.durations, art.animations,
                        art.stretch, art.alphaThreshold, art.colorKey, art.sequence, art.omittedLayers, art.upright,
                        art.frameFiles);
    };
    return saved(*this) == saved(other);
}

bool Asset::operator==(const Asset& other) const
{
    const auto rest = [](const Asset& asset) {
        return std::tie(asset.name, asset.width, asset.height, asset.pivot, asset.frames, asset.colliders, asset.kept,
                        asset.points, asset.link, asset.tileOffset, asset.solidCopyOf);
    };
    // No art at all means the same as art with every default.
    return rest(*this) == rest(other) && (art.get() == other.art.get() || *art == *other.art);
}

Vec2 Asset::unstretchedSize() const
{
    const Vec2 natural = width && height ? Vec2{} : naturalSize(*art);
    return {width.value_or(natural.x), height.value_or(natural.y)};
}

Vec2 Asset::frameSize() const
{
    const Vec2 size = unstretchedSize();
    return art ? Vec2{size.x * art->stretch.x, size.y * art->stretch.y} : size;
}

Vec2 Asset::pivotOrCenter() const
{
    return pivot ? *pivot : frameSize() / 2;
}

const std::vector<Collider>& Asset::collidersOrDefault() const
{
    static const std::vector<Collider> wholeFrame(1);
    return colliders ? *colliders : wholeFrame;
}

FrameSource Asset::source(int frame) const
{
    if (!art->atlas.empty()) {
        return art->atlas[std::clamp(frame, 0, static_cast<int>(art->atlas.size()) - 1)];
    }
    const Vec2 size = unstretchedSize();
    const Vec2 pitch{size.x + art->spacing, size.y + art->spacing};
    const int fitting =
        art->image ? pixelCount((1.0 * art->image->width - art->margin + art->spacing) / pitch.x) : frames;
    const int columns = std::max(art->columns.value_or(fitting), 1);
    const int column = frame % columns;
    const int row = frame / columns;
    return {.x = pixelCount(art->margin + column * pitch.x),
            .y = pixelCount(art->margin + row * pitch.y),
            .width = pixelCount(std::ceil(size.x)),
            .height = pixelCount(std::ceil(size.y))};
}

} // namespace graze
