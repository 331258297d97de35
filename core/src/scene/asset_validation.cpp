#include "scene/checks.h"

#include <graze/polygon.h>
#include <graze/scene.h>

#include <graze/experimental/match.h>

#include <limits>

namespace graze {
namespace {

constexpr Cause sizeNeeded{"size-needed",
                           GRAZE_TEXT("Problem", "An asset without an image needs a width and a height.")};
constexpr Cause frameTooLarge{"frame-too-large",
                              GRAZE_TEXT("Problem", "A frame of an image is %1 px a side, over the limit of %2.")};
constexpr Cause notOnePerFrame{"not-one-per-frame",
                               GRAZE_TEXT("Problem", "The list needs one entry for each frame: it has %1, not %2.")};
constexpr Cause flatPolygon{
    "flat-polygon", GRAZE_TEXT("Problem", "The polygon has no area. It needs three points that are not in a line.")};
constexpr Cause shortPolyline{
    "short-polyline", GRAZE_TEXT("Problem", "The polyline has no length. It needs two points that are not the same.")};
constexpr Cause crossingPolygon{"crossing-polygon", GRAZE_TEXT("Problem", "The polygon crosses itself at (%1, %2).")};
constexpr Cause imageNotRead{"image-not-read", GRAZE_TEXT("Problem", "The image “%1” is needed, but was not loaded.")};

void checkPolygon(Checks& checks, const Polygon& polygon)
{
    const Cause& empty = polygon.open ? shortPolyline : flatPolygon;
    if (polygon.points.size() > limits::polygonPoints) {
        checks.fail("points", tooManyPoints, {numberText(limits::polygonPoints)});
    } else if (polygon.points.size() < (polygon.open ? 2U : 3U)) {
        checks.fail("points", empty);
    }
    for (const Vec2 point : polygon.points) {
        checks.point("points", point);
    }
    const auto fault = checks.passed() ? faultOf(polygon) : std::nullopt;
    if (fault && fault->kind == PolygonFault::Kind::NoArea) {
        checks.fail("points", empty);
    } else if (fault) {
        const auto rounded = [](double value) { return numberText(std::round(value * 1000) / 1000 + 0.0); };
        checks.fail("points", crossingPolygon, {rounded(fault->where.x), rounded(fault->where.y)});
    }
}

void checkCollider(Checks& checks, const Collider& collider, int frames)
{
    match(
        collider.geometry,
        [&checks](const RectCollider& rect) {
            checks.coordinate("x", rect.x.value_or(0));
            checks.coordinate("y", rect.y.value_or(0));
            checks.size("width", rect.width.value_or(1));
            checks.size("height", rect.height.value_or(1));
            checks.finite("rotation", rect.rotation);
        },
        [&checks](const CircleCollider& circle) {
            checks.coordinate("x", circle.x.value_or(0));
            checks.coordinate("y", circle.y.value_or(0));
            checks.size("radius", circle.radius.value_or(1));
        },
        [&checks](const Capsule& capsule) {
            checks.point("from", capsule.from);
            checks.point("to", capsule.to);
            checks.size("radius", capsule.radius);
        },
        [&checks](const Polygon& polygon) { checkPolygon(checks, polygon); });
    checks.range("density", collider.material->density.value_or(0), 0, limits::coordinate);
    checks.range("friction", collider.material->friction.value_or(0), 0, limits::coordinate);
    checks.range("restitution", collider.material->restitution.value_or(0), 0, 1);
    if (collider.frames) {
        for (const int frame : *collider.frames) {
            checks.frame("frames", frame, frames);
        }
    }
}

void checkColliders(Checks& checks, const std::vector<Collider>& colliders, int frames)
{
    for (std::ptrdiff_t i = 0; i < std::ssize(colliders); ++i) {
        checks.within("colliders", i, [&] { checkCollider(checks, colliders[i], frames); });
    }
}

void checkRecord(Checks& checks, const FrameRecord& record)
{
    checks.coordinate("bounds", record.x);
    checks.coordinate("bounds", record.y);
    checks.range("bounds", record.width, 0, limits::imageSide);
    checks.range("bounds", record.height, 0, limits::imageSide);
}

/// Its frames need not be the asset's: one may have been cut anew since it was last synced.
void checkLink(Checks& checks, const Source& source)
{
    for (const double side : {source.size.x, source.size.y}) {
        checks.range("size", side, 0, limits::imageSide);
    }
    for (const double side : {source.imageSize.x, source.imageSize.y}) {
        checks.range("image_size", side, 0, limits::imageSide);
    }
    checks.point("pivot", source.pivot.value_or(Vec2{}));
    checkColliders(checks, *source.colliders, limits::frames);
    checkPoints(checks, *source.points, limits::frames);
    for (std::ptrdiff_t i = 0; i < std::ssize(source.frames); ++i) {
        checks.within("frames", i, [&] { checkRecord(checks, source.frames[i]); });
    }
    for (std::ptrdiff_t i = 0; i < std::ssize(source.review); ++i) {
        checks.within("review", i, [&] {
            const ReviewMark& mark = source.review[i];
            checks.frame("frame", mark.frame, limits::frames);
            checks.within("before", -1, [&] { checkRecord(checks, mark.before.value_or(FrameRecord())); });
        });
    }
    for (std::ptrdiff_t i = 0; i < std::ssize(source.removed); ++i) {
        checks.within("removed", i, [&] {
            const RemovedFrame& removed = source.removed[i];
            checks.within("record", -1, [&] { checkRecord(checks, removed.record); });
            checkColliders(checks, removed.colliders, limits::frames);
            checkPoints(checks, removed.points, limits::frames);
        });
    }
}

void checkSource(Checks& checks, const FrameSource& source)
{
    checks.range("x", source.x, 0, limits::imageSide);
    checks.range("y", source.y, 0, limits::imageSide);
    checks.range("width", source.width, 0, limits::imageSide);
    checks.range("height", source.height, 0, limits::imageSide);
    checks.range("offset", source.offsetX, -limits::imageSide, limits::imageSide);
    checks.range("offset", source.offsetY, -limits::imageSide, limits::imageSide);
}

void checkOnePerFrame(Checks& checks, std::string_view key, std::size_t entries, int frames)
{
    if (entries != 0 && std::cmp_not_equal(entries, frames)) {
        checks.fail(key, notOnePerFrame, {std::to_string(entries), std::to_string(frames)});
    }
}

void checkArt(Checks& checks, const Art& art, int frames)
{
    checks.range("columns", art.columns.value_or(1), 1, limits::frames);
    checks.range("margin", art.margin, 0, limits::imageSide);
    checks.range("spacing", art.spacing, 0, limits::imageSide);
    checks.size("stretch", art.stretch.x);
    checks.size("stretch", art.stretch.y);
    checks.range("alpha_threshold", art.alphaThreshold, 0, 255);
    checkOnePerFrame(checks, "frames", art.atlas.size(), frames);
    checkOnePerFrame(checks, "durations", art.durations.size(), frames);
    for (std::ptrdiff_t i = 0; i < std::ssize(art.atlas); ++i) {
        checks.within("frames", i, [&] { checkSource(checks, art.atlas[i]); });
    }
    for (const double duration : art.durations) {
        checks.range("durations", duration, 0, limits::coordinate);
    }
    for (std::ptrdiff_t i = 0; i < std::ssize(art.animations); ++i) {
        checks.within("animations", i, [&] {
            const Clip& clip = art.animations[i];
            checks.run(clip.first, clip.last, frames);
            checks.range("repeat", clip.repeat, 0, std::numeric_limits<int>::max());
        });
    }
}

void checkFrameSize(Checks& checks, const Asset& asset)
{
    if (!asset.hasImage() && (!asset.width || !asset.height)) {
        checks.fail(asset.width ? "height" : "width", sizeNeeded);
    }
    const Vec2 size = asset.unstretchedSize();
    checks.size("width", size.x);
    checks.size("height", size.y);
    if (asset.hasImage() && std::max(size.x, size.y) > limits::imageSide) {
        checks.fail(size.x > size.y ? "width" : "height", frameTooLarge,
                    {numberText(std::max(size.x, size.y)), numberText(limits::imageSide)});
    }
}

} // namespace

void checkPoints(Checks& checks, const std::vector<NamedPoint>& points, int frames)
{
    for (std::ptrdiff_t i = 0; i < std::ssize(points); ++i) {
        checks.within("points", i, [&] {
            const NamedPoint& point = points[i];
            if (point.name.empty()) {
                checks.fail("name", emptyName);
            }
            checks.coordinate("x", point.position.x);
            checks.coordinate("y", point.position.y);
            for (const int frame : point.frames.value_or(std::vector<int>())) {
                checks.frame("frames", frame, frames);
            }
        });
    }
}

Result<void> validate(const Asset& asset)
{
    Checks checks;
    checkFrameSize(checks, asset);
    checks.range("frames", asset.frames, 1, limits::frames);
    checks.point("pivot", asset.pivot.value_or(Vec2{}));
    checks.point("tile_offset", asset.tileOffset);
    if (asset.art) {
        checkArt(checks, *asset.art, asset.frames);
        checks.size("stretch", asset.frameSize().x);
        checks.size("stretch", asset.frameSize().y);
    }
    checkColliders(checks, *asset.colliders, asset.frames);
    checkPoints(checks, *asset.points, asset.frames);
    if (asset.link) {
        checks.within("source", -1, [&] { checkLink(checks, *asset.link); });
    }
    Result<void> result = checks.result();
    if (!result) {
        result.error().place.asset = asset.name;
    }
    return result;
}

Result<void> requireImage(const Asset& asset, ImageNeed need)
{
    const Art& art = *asset.art;
    const bool sizeKnown = (asset.width && asset.height) || !art.atlas.empty();
    if (art.file.empty() || art.image || (need == ImageNeed::Size && sizeKnown)) {
        return {};
    }
    return art.fault ? tl::unexpected<Problem>(*art.fault) : refusal(imageNotRead, {art.file});
}

Result<void> requireImages(const Scene& scene, ImageNeed need)
{
    for (const Sprite& sprite : scene.sprites) {
        if (Result<void> result = requireImage(*sprite.asset, need); !result) {
            return result;
        }
    }
    return {};
}

} // namespace graze
