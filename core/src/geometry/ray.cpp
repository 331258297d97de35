// Bodies are posed around the ray's start, so that the large numbers cancel first.

#include "geometry/ray.h"

#include "geometry/pose.h"

namespace graze {

namespace {

/// Whether the ray shares something with an open stretch of its line.
bool reaches(const Ray& ray, const std::optional<Interval>& stretch)
{
    return stretch && stretch->end > 0 && stretch->start < ray.reach;
}

/// Calls `visit(piece)` for the pieces whose boxes come within a touch of the ray.
template <class Visit>
void forEachPieceAlong(const Ray& ray, const Pose& pose, const Visit& visit, int node = 0)
{
    const Box box = grown(pose.box(node), 2 * touchDepth);
    const Vec2 across = perpendicular(ray.direction);
    const double breadth = (box.width() * std::abs(across.x) + box.height() * std::abs(across.y)) / 2;
    if (!meets(box, united(boxAt({}), boxAt(ray.direction * ray.reach))) ||
        std::abs(dot(box.center(), across)) > breadth) {
        return;
    }
    if (pose.isLeaf(node)) {
        CornerBuffer buffer;
        visit(pose.piece(node, buffer));
        return;
    }
    for (const int child : pose.children(node)) {
        forEachPieceAlong(ray, pose, visit, child);
    }
}

std::optional<RayEntry> convexEntry(const Ray& ray, const Pose& pose)
{
    CornerBuffer buffer;
    const Convex convex = pose.piece(0, buffer);
    const std::optional<Interval> deep = chord(convex, {}, ray.direction, touchDepth);
    if (!reaches(ray, deep)) {
        return std::nullopt;
    }
    const double distance = std::max(chord(convex, {}, ray.direction, 0).value_or(*deep).start, 0.0);
    // At a corner, only a point further in tells which side the ray came through.
    const double probe = convex.radius > 0 ? distance : std::max(deep->start, 0.0);
    return RayEntry{distance, contactAt(convex, ray.direction * probe).normal};
}

/// Lowers `nearest` to the distance from the origin to the outline below `node`, and notes the way there.
void findNearestSide(const Pose& pose, Contact& nearest, int node = 0)
{
    if (signedDistance(pose.box(node), {}) >= nearest.separation) {
        return;
    }
    if (!pose.isLeaf(node)) {
        for (const int child : pose.children(node)) {
            findNearestSide(pose, nearest, child);
        }
        return;
    }
    CornerBuffer buffer;
    const Convex piece = pose.piece(node, buffer);
    for (std::size_t i = 0; i < piece.corners.size(); ++i) {
        const Corner& side = piece.corners[i];
        const Vec2 way = nearestOnSegment(side.point, piece.after(i).point, {});
        if (!side.seam && length(way) < nearest.separation) {
            nearest = {length(way), unitOr(way, side.normal)};
        }
    }
}

/// A side of the outline, and the stretch of the ray that is within a touch of it.
struct Brush {
    Interval stretch;
    Corner side;
};

/// The first distance within `inside` that no brush covers. They are sorted by their starts.
std::optional<double> firstClear(Interval inside, std::span<const Brush> brushes)
{
    double distance = std::max(inside.start, 0.0);
    for (const Brush& brush : brushes) {
        if (brush.stretch.start <= distance) {
            distance = std::max(distance, brush.stretch.end);
        }
    }
    return distance < inside.end ? std::optional(distance) : std::nullopt;
}

/// A point is deep inside if it is in some piece and near no side of the outline. So seams do not count.
std::optional<RayEntry> concaveEntry(const Ray& ray, const Pose& pose)
{
    std::vector<Interval> insides;
    std::vector<Brush> brushes;
    forEachPieceAlong(ray, pose, [&](const Convex& piece) {
        if (const auto inside = chord(piece, {}, ray.direction, -touchDepth / 2); reaches(ray, inside)) {
            insides.push_back(*inside);
        }
        for (std::size_t i = 0; i < piece.corners.size(); ++i) {
            const Corner& side = piece.corners[i];
            const std::array<Corner, 2> ends{side, {piece.after(i).point, -side.normal}};
            if (const auto near = side.seam ? std::nullopt : chord({ends}, {}, ray.direction, -touchDepth)) {
                brushes.push_back({*near, side});
            }
        }
    });
    std::stable_sort(brushes.begin(), brushes.end(),
                     [](const Brush& a, const Brush& b) { return a.stretch.start < b.stretch.start; });
    double deep = unbounded;
    for (const Interval inside : insides) {
        deep = inside.start < deep ? std::min(deep, firstClear(inside, brushes).value_or(unbounded)) : deep;
    }
    if (deep > ray.reach) {
        return std::nullopt;
    }

    // Of the sides that the ray has just left behind, it came through the one that faces it most.
    const Brush* entered = nullptr;
    double facing = 0;
    for (const Brush& brush : brushes) {
        const double rate = dot(brush.side.normal, ray.direction);
        if (deep > 0 && brush.stretch.start <= deep && brush.stretch.end >= deep - 2 * touchDepth && rate < facing) {
            entered = &brush;
            facing = rate;
        }
    }
    if (entered == nullptr) {
        Contact nearest{.separation = unbounded};
        findNearestSide(pose, nearest);
        return RayEntry{deep, deep > 0 ? -ray.direction : nearest.normal};
    }
    const double crossing = dot(entered->side.point, entered->side.normal) / facing;
    return RayEntry{std::clamp(crossing, std::max(entered->stretch.start, 0.0), deep), entered->side.normal};
}

/// Where a segment of a polyline meets the ray's line.
struct LineMeeting {
    Interval stretch; ///< More than a point only if the segment lies along the ray.
    bool leavesLeft = false;
    bool leavesRight = false;
    Vec2 normal;
};

std::optional<LineMeeting> meetingOf(const Ray& ray, const Corner& first, const Corner& second)
{
    const Vec2 a{dot(first.point, ray.direction), cross(ray.direction, first.point)};
    const Vec2 b{dot(second.point, ray.direction), cross(ray.direction, second.point)};
    const bool left = std::min(a.y, b.y) < -touchDepth;
    const bool right = std::max(a.y, b.y) > touchDepth;
    if (!left && !right) {
        return LineMeeting{.stretch = {std::min(a.x, b.x), std::max(a.x, b.x)}};
    }
    const double rate = dot(first.normal, ray.direction);
    double distance = std::abs(a.y) < std::abs(b.y) ? a.x : b.x;
    double clearance = 1; // How far from the segment each step along the ray leads.
    if (left && right) {
        distance = a.x + (b.x - a.x) * (a.y / (a.y - b.y));
        clearance = std::abs(rate);
    } else if (std::min(std::abs(a.y), std::abs(b.y)) > touchDepth) {
        return std::nullopt;
    }
    if (std::min(distance, ray.reach - distance) * clearance <= touchDepth) {
        return std::nullopt;
    }
    return LineMeeting{{distance, distance}, left, right, rate < 0 ? first.normal : second.normal};
}

/// The ray crosses where the chain leaves it to both sides: within a segment, at a joint, or after running along it.
std::optional<RayEntry> polylineEntry(const Ray& ray, const Pose& pose)
{
    std::vector<LineMeeting> meetings;
    forEachPieceAlong(ray, pose, [&](const Convex& segment) {
        if (const std::optional<LineMeeting> meeting = meetingOf(ray, segment.corners[0], segment.corners[1])) {
            meetings.push_back(*meeting);
        }
    });
    std::stable_sort(meetings.begin(), meetings.end(),
                     [](const LineMeeting& a, const LineMeeting& b) { return a.stretch.start < b.stretch.start; });
    double joinedUntil = -unbounded;
    bool left = false;
    bool right = false;
    for (const LineMeeting& meeting : meetings) {
        const bool joined = meeting.stretch.start <= joinedUntil + touchDepth;
        left = (joined && left) || meeting.leavesLeft;
        right = (joined && right) || meeting.leavesRight;
        joinedUntil = std::max(joinedUntil, meeting.stretch.end);
        if (left && right) {
            return RayEntry{meeting.stretch.start, meeting.normal};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<RayEntry> entryOf(const Ray& ray, const PlacedBody& body)
{
    const bool concave = body.body().kind() == Body::Kind::Concave;
    const Pose pose(body, (body.placement().anchor() - ray.from) + leverOf(body), !concave);
    if (!concave) {
        return convexEntry(ray, pose);
    }
    return isPolyline(body.body()) ? polylineEntry(ray, pose) : concaveEntry(ray, pose);
}

} // namespace graze
