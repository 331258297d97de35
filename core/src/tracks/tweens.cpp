#include "tracks/tweens.h"

#include "tracks/members.h"

#include <graze/experimental/match.h>
#include <graze/experimental/timing.h>
#include <graze/polygon.h>

namespace graze {
namespace {

double mixed(double a, double b, double t)
{
    if (a == b) {
        return a;
    }
    const double steps = a == std::round(a) && b == std::round(b) ? 1 : 1000;
    return std::clamp(std::round(std::lerp(a, b, t) * steps) / steps, std::min(a, b), std::max(a, b)) + 0.0;
}

Vec2 mixed(Vec2 a, Vec2 b, double t)
{
    return {mixed(a.x, b.x, t), mixed(a.y, b.y, t)};
}

/// A rectangle's sides move each on its own, so that one which stays in both keys stays throughout.
Rect mixed(const Rect& a, const Rect& b, double t)
{
    const Vec2 corner = mixed(Vec2{a.x, a.y}, {b.x, b.y}, t);
    const Vec2 size = mixed(Vec2{a.x + a.width, a.y + a.height}, {b.x + b.width, b.y + b.height}, t) - corner;
    return {corner.x, corner.y, std::max(size.x, std::min(a.width, b.width)),
            std::max(size.y, std::min(a.height, b.height)),
            mixed(a.rotation, a.rotation + std::remainder(b.rotation - a.rotation, 360), t)};
}

Shape shapeBetween(const Shape& first, const Shape& second, double t)
{
    return match(
        first, [&](const Rect& a) -> Shape { return mixed(a, std::get<Rect>(second), t); },
        [&](const Circle& a) -> Shape {
            const auto& b = std::get<Circle>(second);
            return Circle{mixed(a.center, b.center, t), mixed(a.radius, b.radius, t)};
        },
        [&](const Capsule& a) -> Shape {
            const auto& b = std::get<Capsule>(second);
            return Capsule{mixed(a.from, b.from, t), mixed(a.to, b.to, t), mixed(a.radius, b.radius, t)};
        },
        [&](const Polygon& a) -> Shape {
            const auto& b = std::get<Polygon>(second);
            Polygon polygon = a;
            for (std::size_t i = 0; i < polygon.points.size(); ++i) {
                polygon.points[i] = mixed(a.points[i], b.points[i], t);
            }
            // On its way an outline may cross itself.
            const Polygon& nearer = t < 0.5 ? a : b;
            return faultOf(polygon) ? nearer : polygon;
        });
}

/// Frames inside one animation take no key from another.
bool staysInItsAnimation(const Art& art, int before, int after)
{
    const auto someHolds = [&](int first, int last) {
        return std::ranges::any_of(art.animations,
                                   [&](const Clip& clip) { return clip.first <= first && last <= clip.last; });
    };
    return someHolds(before, after) || !someHolds(before + 1, after - 1);
}

/// From the middle of the first frame to that of each other, which is the same played either way.
std::vector<double> timesFrom(const Art& art, int first, int last)
{
    std::vector<double> times{0};
    for (int frame = first; frame < last; ++frame) {
        times.push_back(times.back() + (durationOf(art, frame) + durationOf(art, frame + 1)) / 2);
    }
    return times;
}

/// The frames between `before` and `after` are tweened.
template <class Member>
void updateRun(std::vector<Member>& members, const Asset& asset, const Track& track, const std::vector<Pose>& poses,
               int before, int after)
{
    const auto keyOn = [&](int frame) -> std::optional<Shape> {
        const bool has = frame >= 0 && frame < asset.frames && poses[frame].size() == 1;
        return has ? std::optional(shapeOf(asset, track.part(poses[frame].front()))) : std::nullopt;
    };
    const std::optional<Shape> first = keyOn(before);
    const std::optional<Shape> second = keyOn(after);
    if (!first || !second || !areAlike(*first, *second) || !staysInItsAnimation(*asset.art, before, after)) {
        for (int frame = before + 1; frame < after; ++frame) {
            members[poses[frame].front()].tweened = false;
        }
        return;
    }
    const std::vector<double> times = timesFrom(*asset.art, before, after);
    for (int frame = before + 1; frame < after; ++frame) {
        std::size_t index = poses[frame].front();
        if (std::vector<int> left = framesWithout(members[index], {frame}, asset.frames); !left.empty()) {
            members.push_back(members[index]);
            members.back().frames = std::vector{frame};
            members[index].frames = std::move(left);
            index = members.size() - 1;
        }
        const double t = times.back() > 0 ? times[frame - before] / times.back() : 0;
        members[index].tweened = true;
        reshapeMember(members[index], shapeBetween(*first, *second, t), asset.frameSize());
    }
}

} // namespace

bool areAlike(const Shape& a, const Shape& b)
{
    const auto* polygon = std::get_if<Polygon>(&a);
    return a.index() == b.index() &&
           (polygon == nullptr ||
            (polygon->points.size() == std::get<Polygon>(b).points.size() && polygon->open == isPolyline(b)));
}

void updateTweens(Asset& asset)
{
    if (std::ranges::none_of(*asset.colliders, &Collider::tweened) &&
        std::ranges::none_of(*asset.points, &NamedPoint::tweened)) {
        return;
    }
    for (const Track& track : tracksOf(asset)) {
        if (std::ranges::none_of(track.members, [&](int member) { return isTweened(asset, track.part(member)); })) {
            continue;
        }
        const std::vector<Pose> poses = posesOf(asset, track);
        const auto liesBetween = [&](int frame) {
            return frame < asset.frames && poses[frame].size() == 1 && isTweened(asset, track.part(poses[frame][0]));
        };
        editMembers(asset, track.kind, [&](auto& members) {
            for (int frame = 0; frame < asset.frames; ++frame) {
                const int before = frame - 1;
                while (liesBetween(frame)) {
                    ++frame;
                }
                if (frame - before > 1) {
                    updateRun(members, asset, track, poses, before, frame);
                }
            }
        });
    }
}

} // namespace graze
