#include "scene/checks.h"

#include <graze/polygon.h>
#include <graze/scene.h>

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
constexpr Cause crossingPolygon{"crossing-polygon", GRAZE_TEXT("Problem", "The polygon crosses itself at (%1, %2).")};
constexpr Cause imageNotRead{"image-not-read", GRAZE_TEXT("Problem", "The image “%1” is needed, but was not loaded.")};

void checkPolygon(Checks& checks, const Polygon& polygon)
{
    if (polygon.points.size() > limits::polygonPoints) {
        checks.fail("points", tooManyPoints, {numberText(limits::polygonPoints)});
    } else if (polygon.points.size() < 3) {
        checks.fail("points", flatPolygon);
    }
    for (const Vec2 point : polygon.points) {
        checks.point("points", point);
    }
    const auto fault = checks.passed() ? faultOf(polygon) : std::nullopt;
    if (fault && fault->kind == PolygonFault::Kind::NoArea) {
        checks.fail("points", flatPolygon);
    } else if (fault) {
        const auto rounded = [](double value) { return numberText(std::round(value * 1000) / 1000 + 0.0); };
        checks.fail("points", crossingPolygon, {rounded(fault->where.x), rounded(fault->where.y)});
    }
}

void checkCollider(Checks& checks, const Collider& collider, int frames)
{
    if (const auto* rect = std::get_if<RectCollider>(&collider.geometry)) {
        checks.coordinate("x", rect->x.value_or(0));
        checks.coordinate("y", rect->y.value_or(0));
        checks.size("width", rect->width.value_or(1));
        checks.size("height", rect->height.value_or(1));
        checks.finite("rotation", rect->rotation);
    } else if (const auto* circle = std::get_if<CircleCollider>(&collider.geometry)) {
        checks.coordinate("x", circle->x.value_or(0));
        checks.coordinate("y", circle->y.value_or(0));
        checks.size("radius", circle->radius.value_or(1));
    } else if (const auto* capsule = std::get_if<Capsule>(&collider.geometry)) {
        checks.point("from", capsule->from);
        checks.point("to", capsule->to);
        checks.size("radius", capsule->radius);
    } else {
        checkPolygon(checks, std::get<Polygon>(collider.geometry));
    }
    if (collider.frames) {
        for (const int frame : *collider.frames) {
            checks.frame("frames", frame, frames);
        }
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

Result<void> validate(const Asset& asset)
{
    Checks checks;
    checkFrameSize(checks, asset);
    checks.range("frames", asset.frames, 1, limits::frames);
    checks.point("pivot", asset.pivot.value_or(Vec2{}));
    if (asset.art) {
        checkArt(checks, *asset.art, asset.frames);
        checks.size("stretch", asset.frameSize().x);
        checks.size("stretch", asset.frameSize().y);
    }
    for (std::ptrdiff_t i = 0; i < std::ssize(*asset.colliders); ++i) {
        checks.within("colliders", i, [&] { checkCollider(checks, (*asset.colliders)[i], asset.frames); });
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
