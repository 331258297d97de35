#include "lab/convex_pieces.h"
#include "lab/runs.h"

namespace graze {
namespace {

constexpr const char* satListing = R"(
bool sat(Shape a, Shape b) {
  double depth = INFINITY;
  Vec2 normal;
  for (Vec2 edge : edgesOf(a, b)) {
    Vec2 axis = unit({edge.y, -edge.x});
    Range shadowA = project(a, axis);
    Range shadowB = project(b, axis);
    double overlap = min(shadowA.max - shadowB.min,
                         shadowB.max - shadowA.min);
    if (overlap <= EPS) return false;
    if (overlap < depth) {
      depth = overlap;
      normal = shadowA.mid < shadowB.mid ? axis : -axis;
    }
  }
  return true;
})";

/// An axis, and where it comes from.
struct TriedAxis {
    Vec2 from;
    Vec2 to;
    std::string name;
    bool isEdge = true; ///< Otherwise it runs from a's nearest corner to b's.
    Vec2 axis;
    Interval a;
    Interval b;

    [[nodiscard]] double overlap() const { return std::min(a.end - b.start, b.end - a.start); }
    [[nodiscard]] Vec2 wayOut() const { return a.end - b.start <= b.end - a.start ? axis : -axis; }
};

Interval shadowOfPiece(const ConvexPiece& piece, Vec2 axis)
{
    return {dot(farthestOf(piece, -axis), axis) - piece.radius, dot(farthestOf(piece, axis), axis) + piece.radius};
}

/// Parallel edges give one axis.
std::vector<TriedAxis> axesToTry(const ConvexPiece& a, const ConvexPiece& b)
{
    std::vector<TriedAxis> axes;
    const auto add = [&](TriedAxis next) {
        const auto isParallel = [&](const TriedAxis& known) { return std::abs(cross(known.axis, next.axis)) < 1e-11; };
        if (std::none_of(axes.begin(), axes.end(), isParallel)) {
            next.a = shadowOfPiece(a, next.axis);
            next.b = shadowOfPiece(b, next.axis);
            axes.push_back(std::move(next));
        }
    };
    for (const ConvexPiece* piece : {&a, &b}) {
        const std::vector<Vec2>& core = piece->core;
        for (std::size_t i = 0; core.size() > 1 && i < core.size(); ++i) {
            const Vec2 to = core[(i + 1) % core.size()];
            add({core[i], to, (piece == &a ? "a" : "b") + std::to_string(i + 1), true,
                 -perpendicular(unitOr(to - core[i], {1, 0}))});
        }
    }
    if (a.core.size() < 3 || b.core.size() < 3) {
        TriedAxis nearest{a.core[0], b.core[0], "a→b", false};
        for (const Vec2 p : a.core) {
            for (const Vec2 q : b.core) {
                if (length(q - p) < length(nearest.to - nearest.from)) {
                    nearest.from = p;
                    nearest.to = q;
                }
            }
        }
        nearest.axis = unitOr(nearest.to - nearest.from, {1, 0});
        add(std::move(nearest));
    }
    return axes;
}

/// Draws one axis as a line beside the pair, with what falls on it.
class AxisPicture {
public:
    AxisPicture(const PiecesOfPair& pieces, const TriedAxis& tried, Vec2 inward, Recorder& run)
        : m_tried(tried), m_side(perpendicular(tried.axis)), m_run(run)
    {
        m_side = dot(m_side, inward) < 0 ? -m_side : m_side;
        const auto sizeOf = [](const ConvexPiece& piece) {
            return std::max(boundsOfPiece(piece).width(), boundsOfPiece(piece).height());
        };
        m_gap = std::max(sizeOf(pieces.a), sizeOf(pieces.b)) / 24;
        m_offset = std::max(shadowOfPiece(pieces.a, m_side).end, shadowOfPiece(pieces.b, m_side).end) + 4 * m_gap;
    }

    void showAxis() const
    {
        const double start = std::min(m_tried.a.start, m_tried.b.start) - 3 * m_gap;
        const double end = std::max(m_tried.a.end, m_tried.b.end) + 5 * m_gap;
        m_run.set("axis", m_tried.axis).arrow(at(end - 3 * m_gap, 0), at(end, 0)).line(at(start, 0), at(end, 0));
    }

    void showShadow(std::string_view name, const ConvexPiece& piece, Interval shadow, double lane) const
    {
        const Vec2 axis = m_tried.axis;
        m_run.set(name, shadow)
            .bar(at(shadow.start, lane), at(shadow.end, lane))
            .dashes(farthestOf(piece, -axis) - axis * piece.radius, at(shadow.start, lane))
            .dashes(farthestOf(piece, axis) + axis * piece.radius, at(shadow.end, lane));
    }

    void showOverlap() const
    {
        const bool aIsFirst = m_tried.wayOut() == m_tried.axis;
        m_run.set("overlap", m_tried.overlap())
            .bar(at(aIsFirst ? m_tried.b.start : m_tried.a.start, 0), at(aIsFirst ? m_tried.a.end : m_tried.b.end, 0));
    }

private:
    [[nodiscard]] Vec2 at(double along, double lane) const
    {
        return m_tried.axis * along + m_side * (m_offset + lane * m_gap);
    }

    const TriedAxis& m_tried;
    Vec2 m_side;
    Recorder& m_run;
    double m_gap = 0;
    double m_offset = 0;
};

void tryEachAxis(const Scene& scene, Pair pair, const PiecesOfPair& pieces, Recorder& run)
{
    run.begin(satListing, {{"a", Ink::A},
                           {"b", Ink::B},
                           {"edge", Ink::Probe},
                           {"axis", Ink::Probe},
                           {"shadowA", Ink::A},
                           {"shadowB", Ink::B},
                           {"overlap", Ink::Hit},
                           {"depth", Ink::Result},
                           {"normal", Ink::Result}});
    showPieces(scene, pair, pieces, run);
    const Vec2 inward = scene.settings.world.box().center() - boundsOfPiece(pieces.a).center();
    const std::vector<TriedAxis> axes = axesToTry(pieces.a, pieces.b);
    TraceTable& table = run.trace().table;
    table.headers = {GRAZE_TEXT("Trace", "Edge"), GRAZE_TEXT("Trace", "Shadow of a"),
                     GRAZE_TEXT("Trace", "Shadow of b"), GRAZE_TEXT("Trace", "Overlap")};
    table.shares = {0.14, 0.33, 0.33, 0.2};
    for (const TriedAxis& tried : axes) {
        table.rows.push_back({{tried.name, tried.a, tried.b, tried.overlap()}});
    }
    run.step(
        "bool sat",
        GRAZE_TEXT("Trace", "Convex shapes are apart if their shadows on some line do not overlap. Lines to try: %1."),
        axes.size());

    const TriedAxis* least = nullptr;
    for (const TriedAxis& tried : axes) {
        TraceTable::Row& row = table.rows[&tried - axes.data()];
        const AxisPicture picture(pieces, tried, inward, run);
        run.drop({"shadowA", "shadowB", "overlap", "edge", "corners"});
        picture.showAxis();
        if (tried.isEdge) {
            run.set("edge", tried.to - tried.from).bar(tried.from, tried.to);
            run.step("Vec2 axis", GRAZE_TEXT("Trace", "The edge %1 gives an axis at right angles to it."), tried.name);
        } else {
            run.draw("corners", Ink::Probe).bar(tried.from, tried.to);
            run.step(
                "Vec2 axis",
                GRAZE_TEXT(
                    "Trace",
                    "A round end has no edge. It gives the axis from its center through the other's nearest corner or center."));
        }
        picture.showShadow("shadowA", pieces.a, tried.a, -1);
        run.step("Range shadowA", GRAZE_TEXT("Trace", "Project a onto the axis: its shadow runs from %1 to %2."),
                 tried.a.start, tried.a.end);
        picture.showShadow("shadowB", pieces.b, tried.b, 1);
        run.step("Range shadowB", GRAZE_TEXT("Trace", "The shadow of b runs from %1 to %2."), tried.b.start,
                 tried.b.end);

        const double overlap = tried.overlap();
        picture.showOverlap();
        row.step = run.nextStep();
        if (overlap <= touchDepth) {
            row.decides = true;
            run.answer().hit = false;
            run.drop({"depth", "normal"});
            run.finish("if (overlap <= EPS",
                       overlap < -touchDepth
                           ? GRAZE_TEXT("Trace", "No hit: the shadows are %1 px apart. One separating axis is enough.")
                           : GRAZE_TEXT("Trace", "No hit: the shadows only touch. One separating axis is enough."),
                       -overlap);
            return;
        }
        if (least == nullptr || overlap < least->overlap()) {
            least = &tried;
            run.set("depth", overlap);
            run.set("normal", tried.wayOut());
        }
        run.step(
            "if (overlap < depth",
            least == &tried
                ? GRAZE_TEXT("Trace",
                             "b must move %1 px to clear a on this axis. That is the least so far, so keep it.")
                : GRAZE_TEXT("Trace", "b must move %1 px to clear a on this axis. An earlier axis needed no more."),
            overlap);
    }
    table.rows[least - axes.data()].decides = true;
    run.drop({"edge", "corners"});
    const AxisPicture picture(pieces, *least, inward, run);
    picture.showAxis();
    picture.showShadow("shadowA", pieces.a, least->a, -1);
    picture.showShadow("shadowB", pieces.b, least->b, 1);
    picture.showOverlap();
    finishWithWayOut("return true", pieces.b, least->wayOut(), least->overlap(), pieces.whole, run);
}

} // namespace

Result<void> traceSat(const World& world, const TraceInput& input, Recorder& run)
{
    return piecesOf(world, input.pair, run.notes()).map([&](const auto& pieces) {
        tryEachAxis(world.scene(), input.pair, pieces, run);
    });
}

} // namespace graze
