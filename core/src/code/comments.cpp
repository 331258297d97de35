#include "code/comments.h"

#include "base/text.h"

#include <graze/experimental/cause.h>

#include <algorithm>
#include <array>

namespace graze {
namespace {

struct NamedComment {
    std::string_view name;
    const char* text = "";
};

constexpr auto namedComments = std::to_array<NamedComment>({
    {"runWith", GRAZE_TEXT("Code", "To run it:")},
    {"touch", GRAZE_TEXT("Code", "An overlap no deeper than this, in pixels, is only a touch, and a touch is no hit.")},
    {"epsilon", GRAZE_TEXT("Code", "Shorter distances are rounding errors.")},
    {"vector", GRAZE_TEXT("Code", "A point or a direction. x grows to the right, and y grows down.")},
    {"depth", GRAZE_TEXT("Code", "Negative when they are apart.")},
    {"normal", GRAZE_TEXT("Code", "Moving the second shape along it parts the two.")},
    {"span",
     GRAZE_TEXT("Code",
                "Does the left one reach past the start of the right one? Height is ignored: the classic mistake.")},
    {"floats",
     GRAZE_TEXT("Code", "The classic test computes in 32-bit floats, and their rounding can change the verdict.")},
    {"wholeBox",
     GRAZE_TEXT("Code", "The picture's rectangle in whole pixels. Fractions are cut off, and rotation is ignored.")},
    {"boxesHit", GRAZE_TEXT("Code", "Two boxes hit if they overlap both along x and along y.")},
    {"classicCircle",
     GRAZE_TEXT("Code", "The radius is half the longer side. Unless the picture is square, the circle is off center.")},
    {"circlesHit", GRAZE_TEXT("Code", "Two circles hit if their centers are closer than the sum of their radii.")},
    {"mask",
     GRAZE_TEXT("Code",
                "One bit for each pixel, set where the picture has a #. A row's lowest bit is its leftmost pixel.")},
    {"bitsAt", GRAZE_TEXT("Code", "The bits of the world's row y, from column x rightward.")},
    {"masksHit",
     GRAZE_TEXT("Code",
                "Line up the rows that both have, and AND them. A bit that is left is a pixel that both cover.")},
    {"clamp", GRAZE_TEXT("Code", "Clamping the center to the box gives the box's nearest point.")},
    {"centerInside", GRAZE_TEXT("Code", "The center is inside, so the way out is through the nearest side.")},
    {"rect", GRAZE_TEXT("Code", "A rectangle, turned clockwise about its center.")},
    {"localFrame",
     GRAZE_TEXT("Code", "In its own coordinates the rectangle is upright. Test there, and turn the normal back.")},
    {"flipNormal",
     GRAZE_TEXT("Code", "Here the rectangle is the second of the pair, so its way out is the opposite one.")},
    {"segment", GRAZE_TEXT("Code", "The point of the segment from p to q that is nearest to the given one.")},
    {"crossings",
     GRAZE_TEXT("Code", "Send a ray from the point to the right. From inside, it crosses an odd number of edges.")},
    {"straddles",
     GRAZE_TEXT("Code", "One end must be below the ray and the other not, so that a corner is not counted twice.")},
    {"onEdge", GRAZE_TEXT("Code", "A point on an edge only touches.")},
    {"shape",
     GRAZE_TEXT("Code",
                "A convex polygon, its core, grown by a radius. A circle's core is one point, and a capsule's two.")},
    {"edgeNormals", GRAZE_TEXT("Code", "The direction at a right angle to each edge of the two cores.")},
    {"shadow", GRAZE_TEXT("Code", "Where the shape's shadow on the axis starts and ends.")},
    {"cornerAxis",
     GRAZE_TEXT("Code", "A round shape needs one more axis: the line through the nearest corners of the cores.")},
    {"sat",
     GRAZE_TEXT("Code", "Convex shapes hit if their shadows overlap on every axis. The least overlap is the depth.")},
    {"overlap", GRAZE_TEXT("Code", "How far b must move along the axis, either way, to clear a.")},
    {"separated", GRAZE_TEXT("Code", "One separating axis is enough.")},
    {"halfHull", GRAZE_TEXT("Code", "One side of the convex hull of sorted points (Andrew's monotone chain).")},
    {"difference",
     GRAZE_TEXT("Code", "Every point of a minus every point of b: all the moves of b after which the two meet.")},
    {"collidePoint", GRAZE_TEXT("Code", "How deep a point is inside a shape, and its shortest way out.")},
    {"minkowski", GRAZE_TEXT("Code", "Two shapes hit if the origin is inside their Minkowski difference.")},
    {"support",
     GRAZE_TEXT("Code",
                "The support point: the farthest point in a direction of the cores' Minkowski difference, a - b.")},
    {"nearest", GRAZE_TEXT("Code", "To the origin. Its length is the distance between the cores.")},
    {"gjk",
     GRAZE_TEXT("Code",
                "GJK walks a simplex of support points toward the origin, and never builds the whole difference.")},
    {"noNearer", GRAZE_TEXT("Code", "Nothing is nearer to the origin.")},
    {"enclosed", GRAZE_TEXT("Code", "If the triangle holds the origin, the cores overlap.")},
    {"keepEdge", GRAZE_TEXT("Code", "Otherwise go on with its edge that is nearest to the origin.")},
    {"onlyTouch",
     GRAZE_TEXT("Code",
                "The cores meet, but GJK cannot tell how deep. If the difference ends at the origin, it is a touch.")},
    {"epa",
     GRAZE_TEXT("Code",
                "EPA grows GJK's simplex until it finds the edge of the difference that is nearest to the origin.")},
    {"coresApart", GRAZE_TEXT("Code", "The cores are apart, so only the radii can overlap.")},
    {"nearestEdge", GRAZE_TEXT("Code", "Find the polygon's edge that is nearest to the origin.")},
    {"expand",
     GRAZE_TEXT("Code", "If nothing lies beyond it, it gives the depth. Otherwise push it out to the support point.")},
    {"fraction", GRAZE_TEXT("Code", "How much of the move lies before the hit, from 0 to 1.")},
    {"impactNormal", GRAZE_TEXT("Code", "It points away from the surface that was hit.")},
    {"slabs",
     GRAZE_TEXT("Code",
                "A box is where two slabs cross. The ray hits if it has entered both before it leaves either.")},
    {"shrunk", GRAZE_TEXT("Code", "A hair smaller, so that a ray that only grazes it misses.")},
    {"startInside", GRAZE_TEXT("Code", "A ray that starts inside enters through no side.")},
    {"parallel", GRAZE_TEXT("Code", "A ray that runs along the slab is always in it, or never.")},
    {"rayCircle",
     GRAZE_TEXT("Code", "The ray is at start + move * t. It is on the circle where a*t*t + 2*b*t + c = 0.")},
    {"discriminant", GRAZE_TEXT("Code", "This is b*b - a*c, in a form that keeps its precision far from the circle.")},
    {"passes", GRAZE_TEXT("Code", "It moves away, or passes by.")},
    {"sweep",
     GRAZE_TEXT("Code", "Sweeping b past a is the same as sending a point through their Minkowski difference.")},
    {"advance",
     GRAZE_TEXT("Code",
                "Conservative advancement: they cannot hit before this gap has closed, so skip ahead to then.")},
    {"measured", GRAZE_TEXT("Code", "The depth and the normal, as a test such as SAT finds them.")},
    {"pushOut", GRAZE_TEXT("Code", "The way out, or minimum translation vector. Add it to b's position.")},
    {"reflect",
     GRAZE_TEXT("Code",
                "Mirror the part of the velocity that points into the surface. Turning one that leaves would stick.")},
    {"slide",
     GRAZE_TEXT("Code", "Drop the part of the velocity that points into the surface, and keep the part along it.")},
    {"inverseMass", GRAZE_TEXT("Code", "1 / mass, or 0 for what cannot be moved.")},
    {"restitution", GRAZE_TEXT("Code", "1 bounces back at full speed, and 0 not at all.")},
    {"share", GRAZE_TEXT("Code", "If both can move, each goes half of the way out.")},
    {"impulse",
     GRAZE_TEXT("Code",
                "If they are closing, they get equal and opposite impulses along the normal, so momentum is kept.")},
});

/// Control characters, what some language takes for a line break, and the marks that reorder text on screen.
constexpr bool upsetsComment(char32_t c)
{
    return c < ' ' || (c >= 0x7f && c <= 0x9f) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

std::string safeInComment(std::string_view text)
{
    std::string line;
    while (!text.empty()) {
        const CodePoint next = firstCodePoint(text);
        appendUtf8(line, next.bytes == 0 || upsetsComment(next.value) ? U' ' : next.value);
        text.remove_prefix(std::max<std::size_t>(next.bytes, 1));
    }
    line = std::string(trimmed(line));
    // In C++ a backslash at the end, or its trigraph, would take in the next line.
    return line.ends_with('\\') || line.ends_with('/') ? line + "." : line;
}

} // namespace

const char* commentNamed(std::string_view name)
{
    const auto found = std::ranges::find(namedComments, name, &NamedComment::name);
    return found != namedComments.end() ? found->text : "";
}

std::string commentText(const Sentence& sentence, const std::function<std::string(const char*)>& translate)
{
    const std::string pattern = translate ? translate(sentence.text) : sentence.text;
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const std::size_t index = pattern[at] == '%' ? pattern[at + 1] - '1' : -1;
        if (const auto* name =
                index < sentence.arguments.size() ? std::get_if<std::string>(&sentence.arguments[index]) : nullptr) {
            text += excerpt(*name);
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return safeInComment(text);
}

} // namespace graze
