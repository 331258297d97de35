#include "code/cases.h"

#include "support/random_sprites.h"
#include "support/rounds.h"

#include <graze/body.h>
#include <graze/cast.h>
#include <graze/experimental/programs.h>

namespace graze::test {
namespace {

using Family = AlgorithmInfo::Family;

/// No comment may be ended by these, or be carried on to the next line.
const std::array<std::string, 4> awkwardNames{"a\nb\r*/ \\", "\xe2\x80\xa8 x \xc2\x85 y \xe2\x80\xae", "$main %2 ?\?/",
                                              "coding: 飞船\xff"};

Shape shapeOf(const Sprite& sprite)
{
    return placed(sprite.asset->collidersOrDefault()[0].shape(sprite.asset->frameSize()), sprite.placement());
}

Scene sceneWith(Sprite a, Sprite b, RandomShapes& random)
{
    const int first = random.whole(0, 3);
    a.name = awkwardNames[first];
    b.name = awkwardNames[(first + 1) % 4];
    return {.sprites = {std::move(a), std::move(b)}};
}

ProgramCase frameCase(Algorithm algorithm, RandomSprites& random)
{
    ProgramCase made{sceneWith(random.sprite(9), random.sprite(9), random), {algorithm, {0, 1}}};
    Sprite& a = made.scene.sprites[0];
    Sprite& b = made.scene.sprites[1];
    switch (random.whole(0, 4)) {
    case 0: // Floats hold no fractions here.
        a.position.x += 8'388'608;
        b.position.x += 8'388'608;
        break;
    case 1: // Side by side.
        a = {.name = a.name, .asset = discAsset(8), .position = random.gridPoint(-9, 9)};
        b = {.name = b.name, .asset = rectAsset(8, 8), .position = a.position + Vec2{8, 0}};
        made.touching = true;
        break;
    case 2: // Masks that are cut, with rows of more than one word.
        a.scale = 14;
        b.position = b.position * 14;
        b.scale = random.whole(1, 14);
        break;
    default: break;
    }
    made.scene.settings.method = std::array{Method::Span, Method::Box, Method::Distance, Method::Pixel}[int(algorithm)];
    made.hit = World(made.scene).hitCount() > 0;
    return made;
}

/// Of kind 0 a circle, of 1 an upright rectangle, 2 a turned one, 3 a capsule, 4 a convex polygon, 5 a segment, and of
/// 6 a concave polygon.
Sprite spriteOfKind(int kind, RandomSprites& random)
{
    const Vec2 size = random.gridPoint(2, 12);
    const std::array<Shape, 7> shapes{Circle{{6, 6}, size.x / 2},
                                      Rect{0, 0, size.x, size.y},
                                      Rect{0, 0, size.x, size.y, random.real(1, 89)},
                                      Capsule{{0, 6}, {size.x, 6}, size.y / 2},
                                      random.convex(random.whole(3, 9), 12),
                                      Polygon{{{0, 6}, {size.x, 6}}, true},
                                      random.skyline(12)};
    return {.asset = plainAsset({12, 12}, {shapes[kind]}), .position = random.position(7)};
}

std::array<int, 2> kindsFor(Algorithm algorithm, RandomShapes& random)
{
    switch (algorithm) {
    case Algorithm::Circles:
    case Algorithm::RayCircle: return {0, 0};
    case Algorithm::CircleRect: return {random.whole(1, 2), 0};
    case Algorithm::PointInPolygon: return {random.coin() ? 6 : 4, 0};
    case Algorithm::Slabs: return {1, 0};
    default: return {random.whole(0, 5), random.whole(0, 5)};
    }
}

void expectContact(ProgramCase& made, const Shape& a, const Shape& b)
{
    const Algorithm algorithm = made.input.algorithm;
    const Contact contact = collide(a, b);
    made.hit = contact.relation() == Relation::Overlapping;
    made.touching = contact.relation() == Relation::Touching;
    if (algorithm == Algorithm::Gjk || (!made.hit && algorithm != Algorithm::Sat)) {
        made.lines["gap"] = {std::max(0.0, contact.separation)};
    } else if (made.hit) {
        made.lines["depth"] = {-contact.separation};
        made.takesNormal = [=](Vec2 normal) {
            return std::abs(collide(a, translated(b, normal * -contact.separation)).separation) < 1e-4;
        };
    }
}

/// The fraction is where the depth passes that of a touch. For that, a ray is a circle of next to no size.
void expectImpact(ProgramCase& made, const Shape& a, const Shape& caster)
{
    const Body still(a);
    const Body mover(caster);
    const Vec2 move = made.input.move;
    const std::optional<Impact> impact = firstOverlap({still, {}}, {mover, {}}, move);
    const auto isTarget = [](SpriteId sprite, const Collider&) { return sprite == 0; };
    const World world(made.scene);
    made.hit = made.input.algorithm == Algorithm::Sweep
                   ? firstSpriteHit(world, 1, move).has_value()
                   : firstRayHit(world, made.input.from, made.input.from + move, isTarget).has_value();
    made.touching = !impact && collide(a, translated(caster, move / 2)).relation() == Relation::Touching;
    if (impact) {
        made.lines["fraction"] = {impact->time};
        const bool entersNoSide = made.input.algorithm == Algorithm::Slabs && impact->time == 0;
        made.takesNormal = [=](Vec2 normal) {
            const Shape there = translated(caster, move * impact->time);
            const double depth = -collide(a, there).separation;
            return entersNoSide ? normal == Vec2()
                                : std::abs(collide(a, translated(there, normal * (depth + 1))).separation - 1) < 1e-4;
        };
    }
}

void expectInside(ProgramCase& made, const Polygon& polygon, Vec2 point)
{
    Vec2 from = polygon.points.back();
    for (const Vec2 to : polygon.points) {
        made.touching = made.touching || length(point - nearestOnSegment(from, to, point)) <= touchDepth;
        from = to;
    }
    made.hit = !made.touching && contains(polygon, point);
}

/// The stepper says who responds, and how.
void expectResponse(ProgramCase& made, RandomShapes& random)
{
    for (Sprite& sprite : made.scene.sprites) {
        sprite.motion = Motion{.velocity = random.coin() ? random.point(-5, 5) : Vec2(),
                               .onHit = random.coin() ? Motion::OnHit::Impulse : Motion::OnHit::None,
                               .mass = random.real(0.5, 4),
                               .restitution = random.real(0, 1)};
    }
    const Sprite& a = made.scene.sprites[0];
    const Sprite& b = made.scene.sprites[1];
    const Relation relation = collide(shapeOf(a), shapeOf(b)).relation();
    made.hit = relation == Relation::Overlapping;
    made.touching = relation == Relation::Touching;
    const TraceAnswer answer = trace(World(made.scene), made.input).value().answer;
    const auto expect = [&](const std::string& name, int side) {
        made.lines["push_" + name] = {(*answer.moves)[side].x, (*answer.moves)[side].y};
        if (made.input.algorithm != Algorithm::PushOut) {
            made.lines["velocity_" + name] = {(*answer.velocities)[side].x, (*answer.velocities)[side].y};
        }
    };
    if (made.input.algorithm == Algorithm::Impulse) {
        expect("a", 0);
        expect("b", 1);
    } else {
        expect("b", a.motion->velocity != Vec2() && b.motion->velocity == Vec2() ? 0 : 1);
    }
}

ProgramCase shapeCase(Algorithm algorithm, RandomSprites& random)
{
    const std::array<int, 2> kinds = kindsFor(algorithm, random);
    Sprite a = spriteOfKind(kinds[0], random);
    Sprite b = spriteOfKind(kinds[1], random);
    const AlgorithmInfo& info = infoOf(algorithm);
    if (algorithm != Algorithm::Slabs && random.coin()) {
        // Sides stay parallel, or in line, but are no longer exact.
        a.rotation = b.rotation = random.real(0, 360);
        b.position = a.position + rotated({1.0 * random.whole(-14, 14), random.coin() ? 0.0 : 3.0}, a.rotation);
    }
    if (random.whole(0, 3) == 0) {
        a.position.x += 9e6;
        b.position.x += 9e6;
    }
    const bool isPoint = algorithm == Algorithm::PointInPolygon || info.subject == AlgorithmInfo::Subject::Ray;
    const auto second = [&] { return isPoint ? Circle{centroid(shapeOf(b)), 1e-7} : shapeOf(b); };
    Vec2 move = random.coin() ? (a.position - b.position) * 2 + random.point(-6, 6) : random.gridPoint(-1, 1) * 20;
    if (random.whole(0, 2) == 0) {
        // A touch, or a hair deeper. A cast slides past that place.
        const Contact contact = collide(shapeOf(a), second());
        b.position = b.position - contact.normal * (contact.separation + 0.6e-6 * random.whole(0, 2));
        if (info.family == Family::Casts) {
            move = perpendicular(contact.normal) * 20;
            b.position = b.position - move / 2 + contact.normal * 0.6e-6;
        }
    }
    ProgramCase made{sceneWith(a, b, random), {algorithm, {0, 1}, centroid(second()), move}};
    if (info.family == Family::Casts) {
        expectImpact(made, shapeOf(a), second());
    } else if (info.family == Family::Response) {
        expectResponse(made, random);
    } else if (isPoint) {
        expectInside(made, std::get<Polygon>(shapeOf(a)), made.input.from);
    } else if (random.coin()) {
        expectContact(made, shapeOf(a), shapeOf(b));
    } else {
        made.input.pair = {1, 0};
        expectContact(made, shapeOf(b), shapeOf(a));
    }
    return made;
}

std::vector<ProgramCase> makeProgramCases()
{
    std::vector<ProgramCase> cases;
    for (const AlgorithmInfo& info : algorithms()) {
        RandomSprites random(int(info.algorithm));
        // As many hits as touches, and as misses.
        std::array<int, 3> left{};
        left.fill(hasProgram(info.algorithm) ? roundsOf(4) : 0);
        while (left != std::array{0, 0, 0}) {
            ProgramCase made =
                info.family == Family::Frames ? frameCase(info.algorithm, random) : shapeCase(info.algorithm, random);
            if (int& wanted = left[made.hit ? 0 : made.touching ? 1 : 2]; wanted > 0) {
                --wanted;
                cases.push_back(std::move(made));
            }
        }
    }
    return cases;
}

} // namespace

const std::vector<ProgramCase>& programCases()
{
    static const std::vector<ProgramCase> cases = makeProgramCases();
    return cases;
}

} // namespace graze::test
