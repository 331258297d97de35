#include "analysis/pixel_primitive.h"

#include <array>
#include <limits>

namespace graze {
namespace {

constexpr std::array pixelSides{&PixelBox::left, &PixelBox::top, &PixelBox::right, &PixelBox::bottom};

/// Finds the best of the shapes that are inscribed in boxes of whole pixels.
class PixelBoxSearch {
public:
    PixelBoxSearch(ErrorGauge& gauge, FitShape kind, const FitRules& rules)
        : m_gauge(gauge), m_art(gauge.silhouette()), m_kind(kind), m_rules(rules), m_bounds(m_art.pixels().bounds()),
          m_area(double(m_art.pixels().area()))
    {
    }

    [[nodiscard]] Shape shape() const { return shapeIn(m_best); }

    /// Each side stays between its places in `inner` and `outer`.
    void climb(PixelBox start, const PixelBox& inner, const PixelBox& outer)
    {
        const auto tryNear = [&](PixelBox box) {
            box = {std::clamp(box.left, outer.left, inner.left), std::clamp(box.top, outer.top, inner.top),
                   std::clamp(box.right, inner.right, outer.right), std::clamp(box.bottom, inner.bottom, outer.bottom)};
            box.left = m_rules.mirrorX ? m_bounds.left + m_bounds.right - box.right : box.left;
            box.top = m_rules.mirrorY ? m_bounds.top + m_bounds.bottom - box.bottom : box.top;
            return consider(box);
        };
        tryNear(outer);
        tryNear(start);
        for (int step = std::max(std::max(outer.width(), outer.height()) / 12, 1); step > 0;) {
            const PixelBox from = m_best;
            // The error is often set in several places at once, so all mixes of sides move together.
            for (int mix = 0; mix < 81; ++mix) {
                tryNear({from.left + (mix % 3 - 1) * step, from.top + (mix / 3 % 3 - 1) * step,
                         from.right + (mix / 9 % 3 - 1) * step, from.bottom + (mix / 27 - 1) * step});
            }
            step = m_best == from ? step / 2 : step;
        }
    }

    /// The least error puts a side halfway out along a sword, and cuts off the head to keep a corner near the art.
    /// Where the error is large anyway, a little more of it buys the box that an artist would draw.
    void hugTheBody(const PixelBox& inner, const PixelBox& outer, double useless)
    {
        if (m_error < 2 * m_art.corner(1, 1).x || m_error > useless) {
            return;
        }
        m_mostError = std::min(m_error * 1.4, useless);
        m_weight = 4;
        m_score = std::numeric_limits<double>::infinity();
        m_tried.clear();
        climb(m_best, inner, outer);
    }

    /// Tries the circles around the one that fills `near`.
    void tryCircles(const PixelBox& near, const PixelBox& room)
    {
        const Vec2 pixel = m_art.corner(1, 1);
        const auto start = [](bool mirrored, int sum, int wanted, int size, int least, int most) {
            return mirrored ? (sum - size) / 2 : std::clamp(wanted, least, std::max(most - size, least));
        };
        const int widest = std::min({near.width() + 2, room.width(), int(room.height() * pixel.y / pixel.x) + 1});
        for (int width = widest; width > 0 && (width > widest - 6 || m_best.empty()); --width) {
            if (m_rules.mirrorX && (width - m_bounds.width()) % 2 != 0) {
                continue;
            }
            int height = std::max(int(std::lround(width * pixel.x / pixel.y)), 1);
            // No circle has whole-pixel bounds all round on art of odd width and even height. Symmetry comes first.
            if (m_rules.mirrorY && (height - m_bounds.height()) % 2 != 0) {
                if (!m_rules.mirrorX && width > 1) {
                    continue;
                }
                ++height;
            }
            for (int mix = 0; mix < 25; ++mix) {
                const int left =
                    start(m_rules.mirrorX, m_bounds.left + m_bounds.right,
                          (near.left + near.right - width) / 2 + mix % 5 - 2, width, room.left, room.right);
                const int wantedTop =
                    m_rules.ground ? *m_rules.ground - height : (near.top + near.bottom - height) / 2 + mix / 5 - 2;
                const int top =
                    start(m_rules.mirrorY, m_bounds.top + m_bounds.bottom, wantedTop, height, room.top, room.bottom);
                const PixelBox box{left, top, left + width, top + height};
                const bool isGrounded = !m_rules.ground || m_rules.mirrorY || box.bottom == *m_rules.ground;
                if (isGrounded && common(box, room) == box) {
                    consider(box);
                }
            }
        }
        if (m_best.empty()) {
            consider(m_bounds);
        }
    }

private:
    [[nodiscard]] Shape shapeIn(const PixelBox& box) const { return inscribed(m_kind, m_art.frameBox(box)); }

    /// The empty pixels that the shape covers, and the art that it misses, which counts more.
    [[nodiscard]] double mismatch(const PixelBox& box, const RoundedRect& shape) const
    {
        const Vec2 pixel = m_art.corner(1, 1);
        const Vec2 half = shape.axis.x == 0 ? Vec2{shape.half.y, shape.half.x} : shape.half;
        constexpr double missed = 2.5;
        double count = missed * m_area;
        for (int y = box.top; y < box.bottom; ++y) {
            const double beyond = std::max(std::abs((y + 0.5) * pixel.y - shape.center.y) - half.y, 0.0);
            const double reach = half.x + std::sqrt(std::max(shape.radius * shape.radius - beyond * beyond, 0.0));
            const double left = (shape.center.x - reach) / pixel.x;
            const double right = (shape.center.x + reach) / pixel.x;
            count += right - left;
            if (y >= m_bounds.top && y < m_bounds.bottom) {
                for (const Run run : m_art.pixels().row(y)) {
                    count -= (1 + missed) *
                             std::max(std::min<double>(run.right, right) - std::max<double>(run.left, left), 0.0);
                }
            }
        }
        return count;
    }

    void consider(const PixelBox& box)
    {
        if (box.empty() || std::ranges::find(m_tried, box) != m_tried.end()) {
            return;
        }
        m_tried.push_back(box);
        const RoundedRect shape = asRounded(shapeIn(box));
        const double side = std::max(m_bounds.width(), m_bounds.height());
        const double extra = m_weight * mismatch(box, shape) * m_gauge.size() / (side * side);
        const double enough = std::min(m_score - extra - 1e-9, m_mostError);
        const double error = enough < 0 ? 0 : m_gauge.error(shape, ErrorGauge::Precision::Fine, enough);
        if (error <= enough) {
            m_score = error + extra;
            m_error = error;
            m_best = box;
        }
    }

    ErrorGauge& m_gauge;
    const Silhouette& m_art;
    FitShape m_kind;
    const FitRules& m_rules;
    PixelBox m_bounds;
    double m_area;
    std::vector<PixelBox> m_tried;
    PixelBox m_best;
    double m_weight = 0.1; ///< Of the mismatch against the error. This little only chooses among equal errors.
    double m_mostError = std::numeric_limits<double>::infinity();
    double m_error = 0;
    double m_score = std::numeric_limits<double>::infinity();
};

/// The limit of a box that may shrink to any one pixel of `outer`.
PixelBox insideOut(const PixelBox& outer)
{
    return {outer.right - 1, outer.bottom - 1, outer.left + 1, outer.top + 1};
}

/// For each stretch over which the art meets a wall, the box that reaches as far in from there as the art is solid.
std::vector<PixelBox> boxesOnWalls(const RunRows& pixels, const PixelBox& walls)
{
    std::vector<PixelBox> boxes;
    for (std::size_t side = 0; side < pixelSides.size(); ++side) {
        const auto inner = pixelSides[(side + 2) % 4];
        const int inward = side < 2 ? 1 : -1;
        PixelBox strip = walls;
        strip.*inner = walls.*pixelSides[side] + inward;
        for (const Silhouette& stretch : Silhouette(pixels.clipped(strip), {1, 1}).islands()) {
            PixelBox box = stretch.pixels().bounds();
            PixelBox next = box;
            while (pixels.clipped(next).area() == next.area()) {
                box.*inner = next.*inner;
                next.*pixelSides[side] = next.*inner;
                next.*inner += inward;
            }
            boxes.push_back(box);
        }
    }
    return boxes;
}

/// The limits of one rectangle that meets the walls as the art does, as an inner and an outer box.
std::optional<std::pair<PixelBox, PixelBox>> limitsOfOneRect(const RunRows& pixels, const PixelBox& walls)
{
    PixelBox outer = pixels.bounds();
    PixelBox inner = insideOut(outer);
    for (std::size_t side = 0; side < pixelSides.size(); ++side) {
        PixelBox strip = walls;
        strip.*pixelSides[(side + 2) % 4] = walls.*pixelSides[side] + (side < 2 ? 1 : -1);
        const RunRows stretch = pixels.clipped(strip);
        if (stretch.empty()) {
            continue;
        }
        if (stretch.area() != stretch.bounds().area()) {
            return std::nullopt;
        }
        for (const std::size_t held : {side, (side + 1) % 4, (side + 3) % 4}) {
            const int line = stretch.bounds().*pixelSides[held];
            if ((line - outer.*pixelSides[held]) * (line - inner.*pixelSides[held]) > 0) {
                return std::nullopt;
            }
            outer.*pixelSides[held] = inner.*pixelSides[held] = line;
        }
    }
    return std::pair(inner, outer);
}

} // namespace

Shape pixelPrimitive(ErrorGauge& gauge, FitShape kind, const FitRules& rules, const Shape& near, double useless)
{
    const Vec2 pixel = gauge.silhouette().corner(1, 1);
    const Box box = bounds(near);
    const PixelBox start{int(std::lround(box.left / pixel.x)), int(std::lround(box.top / pixel.y)),
                         int(std::lround(box.right / pixel.x)), int(std::lround(box.bottom / pixel.y))};
    PixelBoxSearch search(gauge, kind, rules);
    if (kind == FitShape::Circle) {
        search.tryCircles(start, grown(rules.walls, rules.tile ? -1 : 0));
        return search.shape();
    }
    PixelBox outer = gauge.silhouette().pixels().bounds();
    outer.bottom = rules.ground.value_or(outer.bottom);
    PixelBox inner = insideOut(outer);
    inner.bottom = rules.ground.value_or(inner.bottom);
    search.climb(start, inner, outer);
    search.hugTheBody(inner, outer, useless);
    return search.shape();
}

std::vector<Shape> tileRects(ErrorGauge& gauge, const FitRules& rules)
{
    const Silhouette& art = gauge.silhouette();
    PixelBoxSearch search(gauge, FitShape::Rect, rules);
    if (const auto limits = limitsOfOneRect(art.pixels(), rules.walls)) {
        search.climb(limits->second, limits->first, limits->second);
        return {search.shape()};
    }
    std::vector<Shape> rects;
    std::vector<PixelBox> boxes = boxesOnWalls(art.pixels(), rules.walls);
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const auto holds = [&](const PixelBox& other) { return common(other, boxes[i]) == boxes[i]; };
        const auto holdsMore = [&](const PixelBox& other) { return other != boxes[i] && holds(other); };
        if (std::none_of(boxes.begin(), boxes.begin() + i, holds) && std::ranges::none_of(boxes, holdsMore)) {
            rects.push_back(inscribed(FitShape::Rect, art.frameBox(boxes[i])));
        }
    }
    // One more stands for the middle of the art, unless the others cover it.
    if (!art.pixels().without(boxes).empty()) {
        const PixelBox outer = common(art.pixels().bounds(), grown(rules.walls, -1));
        search.climb(outer, insideOut(outer), outer);
        rects.push_back(search.shape());
    }
    return rects;
}

} // namespace graze
