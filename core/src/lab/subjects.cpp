#include "lab/subjects.h"

#include "detect/ask.h"
#include "detect/colliders.h"
#include "detect/world_impl.h"
#include "geometry/concave.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/match.h>

namespace graze {
namespace {

constexpr Cause noColliderToTrace{
    "no-collider", GRAZE_TEXT("Problem", "It has no collider on this frame, so there is nothing to test.")};
constexpr Cause tooManyPixelsToTrace{
    "too-many-pixels-to-trace",
    GRAZE_TEXT("Problem", "The two share bounds of more than %1 pixels, which is the limit for stepping through.")};

/// One collider of a sprite.
struct Side {
    const Sprite* sprite = nullptr;
    SpriteColliders colliders;
    int index = 0;

    [[nodiscard]] PlacedBody body() const { return colliders.body(index); }
    [[nodiscard]] Shape shape() const
    {
        return placed(sprite->asset->collidersOrDefault()[index].shape(sprite->asset->frameSize()),
                      sprite->placement());
    }
};

/// With its first collider chosen.
Result<Side> sideOf(const World& world, SpriteId id)
{
    Side side{&world.scene().sprites[id], SpriteColliders(world, id)};
    while (side.index < side.colliders.size() && !side.colliders.exists(side.index)) {
        ++side.index;
    }
    if (side.index == side.colliders.size() || !isSomewhere(*side.sprite)) {
        return refusal(noColliderToTrace, {}, {.sprite = side.sprite->name});
    }
    return side;
}

Result<std::array<Side, 2>> sidesOf(const World& world, Pair pair, Notes& notes)
{
    Result<Side> a = sideOf(world, pair.a);
    Result<Side> b = sideOf(world, pair.b);
    if (!a || !b) {
        return tl::unexpected(a ? b.error() : a.error());
    }
    if (a->colliders.size() == 1 && b->colliders.size() == 1 && world.scene().settings.ignore.empty()) {
        return std::array{std::move(*a), std::move(*b)};
    }
    const Question question = world.impl().question(pair);
    std::optional<SpriteContact> contact = rulesOf(Method::Shape).measure(question);
    if (!contact) {
        const SceneSettings noLayersIgnored;
        contact =
            rulesOf(Method::Shape).measure({question.a, question.b, noLayersIgnored, question.bodies, question.masks});
        notes.push_back(
            {GRAZE_TEXT("Trace", "The scene ignores the layers of these two. The algorithm runs as if it did not.")});
    }
    a->index = contact ? contact->colliderA : a->index;
    b->index = contact ? contact->colliderB : b->index;
    return std::array{std::move(*a), std::move(*b)};
}

ConvexPiece pieceOf(const Convex& convex, Vec2 origin)
{
    ConvexPiece piece{.radius = convex.radius};
    for (const Corner& corner : convex.corners) {
        if (const Vec2 point = origin + corner.point; piece.core.empty() || point != piece.core.back()) {
            piece.core.push_back(point);
        }
    }
    return piece;
}

/// The pieces that are closest once b has gone by `way`, where they are before that.
PiecesOfPair closestAfter(const std::array<Side, 2>& sides, Vec2 way, Notes& notes)
{
    const PlacedBody a = sides[0].body();
    const PlacedBody b = sides[1].body();
    const PosedPair now(a, b);
    const PiecePair leaves = now.isConvex() ? PiecePair() : closestPieces(PosedPair(a, b.moved(way))).pieces;
    // A convex polygon is cut up beside a concave one, but the algorithm can take it whole.
    const auto take = [&](const Side& side, const Pose& pose, int leaf, Vec2 center) {
        CornerBuffer buffer;
        if (side.body().body().kind() != Body::Kind::Concave) {
            return pieceOf(Pose(side.body(), center, true).piece(0, buffer), originOf(a));
        }
        if (!pose.isLeaf(0)) {
            notes.push_back(
                {GRAZE_TEXT("Trace", "“%1” is not convex, so the algorithm runs on one convex piece of it."),
                 {side.sprite->name}});
        }
        return pieceOf(pose.piece(leaf, buffer), originOf(a));
    };
    return {take(sides[0], now.a(), leaves.a, {}), take(sides[1], now.b(), leaves.b, offsetBetween(a, b)),
            now.isConvex()};
}

std::vector<Vec2> cornersOf(const Shape& shape)
{
    return match(
        shape,
        [](const Rect& rect) {
            const std::array<Vec2, 4> all = corners(rect);
            return std::vector(all.begin(), all.end());
        },
        [](const Circle&) { return std::vector<Vec2>(); }, [](const Capsule&) { return std::vector<Vec2>(); },
        [](const Polygon& polygon) { return polygon.points; });
}

Circle asCircle(const Side& side, Notes& notes)
{
    const PlacedBody body = side.body();
    Circle circle{body.centroid(), (body.body().radius() + body.body().half().x) * body.placement().scale()};
    if (!body.body().isRound()) {
        circle = {bounds(body).center(), 0};
        for (const Vec2 corner : cornersOf(side.shape())) {
            circle.radius = std::max(circle.radius, length(corner - circle.center));
        }
    }
    if (body.body().kind() != Body::Kind::Circle) {
        notes.push_back(
            {GRAZE_TEXT("Trace", "“%1” is not a circle, so a circle around it stands in."), {side.sprite->name}});
    }
    return circle;
}

bool isUprightRect(const Shape& shape)
{
    const auto* rect = std::get_if<Rect>(&shape);
    return rect != nullptr && std::fmod(rect->rotation, 90) == 0;
}

Box asBox(const Side& side, Notes& notes)
{
    if (!isUprightRect(side.shape())) {
        notes.push_back({GRAZE_TEXT("Trace", "“%1” is not an upright rectangle, so its bounding box stands in."),
                         {side.sprite->name}});
    }
    return bounds(side.body());
}

Rect asRect(const Side& side, Notes& notes)
{
    if (const Shape shape = side.shape(); std::holds_alternative<Rect>(shape) && !isUprightRect(shape)) {
        return std::get<Rect>(shape);
    }
    const Box box = asBox(side, notes);
    return {box.left, box.top, box.width(), box.height()};
}

std::vector<Vec2> asPolygon(const Side& side, Notes& notes)
{
    const PlacedBody body = side.body();
    if (isPolyline(body.body())) {
        notes.push_back({GRAZE_TEXT("Trace", "“%1” is an open line, so it is closed here."), {side.sprite->name}});
    }
    if (!body.body().isRound()) {
        return cornersOf(side.shape());
    }
    notes.push_back({GRAZE_TEXT("Trace", "“%1” is round, so a polygon inside it stands in."), {side.sprite->name}});
    const double scale = body.placement().scale();
    const Vec2 spine = body.placement().turn(body.body().axis());
    std::vector<Vec2> points;
    for (int degrees = 15; degrees < 360; degrees += 30) {
        const Vec2 out = rotated(spine, degrees);
        const double along = std::copysign(body.body().half().x, dot(out, spine));
        points.push_back(body.centroid() + (spine * along + out * body.body().radius()) * scale);
    }
    return points;
}

/// Chooses the colliders that meet first while the second side goes by `move`, and gives the time.
std::optional<double> chooseFirstMet(Side& still, Side& mover, Vec2 move, const SceneSettings& settings)
{
    std::optional<double> first;
    forEachColliderPair(still.colliders, mover.colliders, settings, length(move), [&](int i, int j) {
        const std::optional<Impact> impact = firstOverlap(still.colliders.body(i), mover.colliders.body(j), move);
        if (impact && impact->time < first.value_or(2)) {
            first = impact->time;
            still.index = i;
            mover.index = j;
        }
        return true;
    });
    return first;
}

Result<Side> sideMetByRay(const World& world, SpriteId sprite, Vec2 from, Vec2 move)
{
    return sideOf(world, sprite).map([&](Side side) {
        const Body tip(Circle{from, touchDepth});
        double first = 2;
        for (int index = 0; index < side.colliders.size(); ++index) {
            const std::optional<Impact> impact =
                side.colliders.exists(index) ? firstOverlap(side.colliders.body(index), {tip, {}}, move) : std::nullopt;
            if (impact && impact->time < first) {
                first = impact->time;
                side.index = index;
            }
        }
        return side;
    });
}

} // namespace

Result<PiecesOfPair> piecesOf(const World& world, Pair pair, Notes& notes)
{
    return sidesOf(world, pair, notes).map([&](const auto& sides) { return closestAfter(sides, {}, notes); });
}

Result<PiecesOfPair> piecesMet(const World& world, Pair pair, Vec2 move, Notes& notes)
{
    const std::size_t notesBefore = notes.size();
    return sidesOf(world, pair, notes).map([&](std::array<Side, 2> sides) {
        const SceneSettings noLayersIgnored;
        const SceneSettings& settings = notes.size() > notesBefore ? noLayersIgnored : world.scene().settings;
        const double time = chooseFirstMet(sides[0], sides[1], move, settings).value_or(0);
        // A hair later, the pieces that meet are deeper than any that merely slide along each other.
        const Vec2 way = time > 0 ? move * time + unitOr(move, {}) * (100 * touchDepth) : Vec2();
        return closestAfter(sides, way, notes);
    });
}

Result<std::array<std::vector<ConvexPiece>, 2>> allPiecesOf(const World& world, Pair pair)
{
    const auto cutUp = [](const Side& side) {
        const PlacedBody body = side.body();
        const Pose pose(body, {}, body.body().kind() != Body::Kind::Concave);
        std::vector<ConvexPiece> pieces;
        pose.forEachPieceIn({-unbounded, -unbounded, unbounded, unbounded}, [&](int leaf) {
            CornerBuffer buffer;
            pieces.push_back(pieceOf(pose.piece(leaf, buffer), originOf(body)));
        });
        return pieces;
    };
    Notes unheard;
    return sidesOf(world, pair, unheard).map([&](const auto& sides) {
        return std::array{cutUp(sides[0]), cutUp(sides[1])};
    });
}

Result<WholeColliders> collidersOf(const World& world, Pair pair, Notes& notes)
{
    return sidesOf(world, pair, notes).map([](const auto& sides) {
        return WholeColliders{{sides[0].shape(), sides[1].shape()}, collide(sides[0].body(), sides[1].body())};
    });
}

Result<std::array<Circle, 2>> circlesOf(const World& world, Pair pair, Notes& notes)
{
    return sidesOf(world, pair, notes).map([&](const auto& sides) {
        return std::array{asCircle(sides[0], notes), asCircle(sides[1], notes)};
    });
}

Result<CircleAndRect> circleAndRectOf(const World& world, Pair pair, Notes& notes)
{
    return sidesOf(world, pair, notes).map([&](const auto& sides) {
        const auto roundness = [](const Side& side) {
            const Body::Kind kind = side.body().body().kind();
            return int(kind == Body::Kind::Circle) - int(kind == Body::Kind::Rect);
        };
        const bool circleIsA = roundness(sides[0]) >= roundness(sides[1]);
        return CircleAndRect{asCircle(sides[circleIsA ? 0 : 1], notes), asRect(sides[circleIsA ? 1 : 0], notes),
                             circleIsA};
    });
}

Result<PointAndPolygon> pointAndPolygonOf(const World& world, Pair pair, Notes& notes)
{
    return sidesOf(world, pair, notes).map([&](const auto& sides) {
        const auto interest = [](const Side& side) {
            const Body& body = side.body().body();
            return isPolyline(body) ? -1 : int(!body.isRound()) + int(body.kind() == Body::Kind::Concave);
        };
        const bool pointIsA = interest(sides[0]) < interest(sides[1]);
        return PointAndPolygon{sides[pointIsA ? 0 : 1].body().centroid(), asPolygon(sides[pointIsA ? 1 : 0], notes),
                               pointIsA};
    });
}

Result<Box> boxForRay(const World& world, SpriteId sprite, Vec2 from, Vec2 move, Notes& notes)
{
    return sideMetByRay(world, sprite, from, move).map([&](const Side& side) { return asBox(side, notes); });
}

Result<Circle> circleForRay(const World& world, SpriteId sprite, Vec2 from, Vec2 move, Notes& notes)
{
    return sideMetByRay(world, sprite, from, move).map([&](const Side& side) { return asCircle(side, notes); });
}

Result<std::array<Mask, 2>> masksOf(const World& world, Pair pair)
{
    constexpr std::uint64_t mostShared = 1 << 24;
    constexpr std::uint64_t mostWhole = 1 << 18;
    constexpr int margin = 64;
    const Sprite& a = world.scene().sprites[pair.a];
    const Sprite& b = world.scene().sprites[pair.b];
    for (const Sprite* sprite : {&a, &b}) {
        if (std::optional<Problem> problem = missingPixels(*sprite)) {
            return tl::unexpected(std::move(*problem));
        }
    }
    const PixelBox shared = common(coverageBounds(a), coverageBounds(b));
    if (shared.area() > mostShared) {
        return refusal(tooManyPixelsToTrace, {std::to_string(mostShared)});
    }
    const auto maskOf = [&](const Sprite& sprite) {
        const PixelBox whole = coverageBounds(sprite);
        const PixelBox window = whole.area() <= mostWhole ? whole : common(whole, grown(shared, margin));
        return window.empty() ? Mask() : coveredPixels(sprite, window);
    };
    return std::array{maskOf(a), maskOf(b)};
}

} // namespace graze
