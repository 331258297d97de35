#pragma once

#include "harness.h"
#include "narrow_phase_scene.h"

#include <graze/experimental/match.h>

#include <box2d/b2_distance.h>
#include <box2d/box2d.h>

namespace graze::bench {

/// The version is that of its CMake package: its headers hold none, and `b2_version` says 2.4.0 in 2.4.1.
inline const std::string box2DName = "Box2D " GRAZE_BOX2D_VERSION;

/// A scene in Box2D's terms, without the skin that would count near misses as hits. Box2D can take a segment or a
/// capsule as an edge or as a polygon of two corners, so both ways are raced.
class Box2DScene {
public:
    Box2DScene(const MovingScene& scene, bool useEdges) : m_scene(scene), m_transforms(scene.sprites.size())
    {
        m_shapes.reserve(scene.shapes.size());
        for (const Shape& shape : scene.shapes) {
            m_shapes.push_back(convert(shape));
        }
        for (const MovingScene::Sprite& sprite : scene.sprites) {
            const Forms& forms = m_shapes[sprite.shape];
            m_asB.push_back(sprite.kind == Kind::Circle ? static_cast<const b2Shape*>(&forms.circle) : &forms.polygon);
            m_asA.push_back(useEdges && sprite.kind <= Kind::Capsule ? &forms.edge : m_asB.back());
        }
        m_function = functionOf(scene.pairs.front().front());
        for (const BodyPair pair : scene.pairs.front()) {
            m_function = functionOf(pair) == m_function ? m_function : Function::Any;
        }
    }

    void place(int frame)
    {
        for (std::size_t i = 0; i < m_transforms.size(); ++i) {
            const MovingScene::Sprite& sprite = m_scene.sprites[i];
            const Vec2 axis = directionOf(sprite.rotation(frame));
            m_transforms[i].p = toBox2D(sprite.position(frame));
            m_transforms[i].q.c = static_cast<float>(axis.x);
            m_transforms[i].q.s = static_cast<float>(axis.y);
        }
    }

    /// Calls `visit(pair, manifold)` for each hit. Where all pairs take one function, none has to be looked up.
    template <class Visit>
    void forEachHit(std::span<const BodyPair> pairs, const Visit& visit) const
    {
        switch (m_function) {
        case Function::Circles: return visitHits<Function::Circles>(pairs, visit);
        case Function::PolygonAndCircle: return visitHits<Function::PolygonAndCircle>(pairs, visit);
        case Function::Polygons: return visitHits<Function::Polygons>(pairs, visit);
        case Function::EdgeAndCircle: return visitHits<Function::EdgeAndCircle>(pairs, visit);
        case Function::EdgeAndPolygon: return visitHits<Function::EdgeAndPolygon>(pairs, visit);
        case Function::Any: return visitHits<Function::Any>(pairs, visit);
        }
    }

    /// A manifold holds no depth. Box2D works that out in a second call.
    [[nodiscard]] b2WorldManifold measured(BodyPair pair, const b2Manifold& manifold) const
    {
        b2WorldManifold world;
        world.Initialize(&manifold, m_transforms[pair.a], m_asA[pair.a]->m_radius, m_transforms[pair.b],
                         m_asB[pair.b]->m_radius);
        return world;
    }

    /// The separation by `b2Distance`, or none if the cores meet.
    [[nodiscard]] std::optional<double> separation(BodyPair pair) const
    {
        b2DistanceInput input{{}, {}, m_transforms[pair.a], m_transforms[pair.b], false};
        input.proxyA.Set(m_asA[pair.a], 0);
        input.proxyB.Set(m_asB[pair.b], 0);
        b2SimplexCache cache{};
        b2DistanceOutput output{};
        b2Distance(&output, &cache, &input);
        return output.distance > 0.001F
                   ? std::optional<double>(output.distance - input.proxyA.m_radius - input.proxyB.m_radius)
                   : std::nullopt;
    }

private:
    enum class Function { Circles, PolygonAndCircle, Polygons, EdgeAndCircle, EdgeAndPolygon, Any };

    struct Forms {
        b2CircleShape circle;
        b2EdgeShape edge;
        b2PolygonShape polygon;
    };

    static b2Vec2 toBox2D(Vec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

    static Forms convert(const Shape& shape)
    {
        Forms forms;
        const auto setLine = [&](Vec2 from, Vec2 to, double radius) {
            const Vec2 normal = unitOr(perpendicular(from - to), {1, 0});
            forms.edge.SetTwoSided(toBox2D(from), toBox2D(to));
            forms.polygon.m_count = 2;
            forms.polygon.m_vertices[0] = toBox2D(from);
            forms.polygon.m_vertices[1] = toBox2D(to);
            forms.polygon.m_normals[0] = toBox2D(normal);
            forms.polygon.m_normals[1] = toBox2D(-normal);
            forms.edge.m_radius = forms.polygon.m_radius = static_cast<float>(radius);
        };
        const auto setPolygon = [&](std::span<const Vec2> all) {
            std::vector<b2Vec2> points(all.size());
            std::transform(all.begin(), all.end(), points.begin(), toBox2D);
            forms.polygon.Set(points.data(), static_cast<int>(points.size()));
            forms.polygon.m_radius = 0;
        };
        match(
            shape, [&](const Rect& rect) { setPolygon(corners(rect)); },
            [&](const Circle& circle) {
                forms.circle.m_p = toBox2D(circle.center);
                forms.circle.m_radius = static_cast<float>(circle.radius);
            },
            [&](const Capsule& capsule) { setLine(capsule.from, capsule.to, capsule.radius); },
            [&](const Polygon& polygon) {
                polygon.open ? setLine(polygon.points[0], polygon.points[1], 0) : setPolygon(polygon.points);
            });
        return forms;
    }

    [[nodiscard]] Function functionOf(BodyPair pair) const
    {
        const bool circle = m_asB[pair.b]->m_type == b2Shape::e_circle;
        switch (m_asA[pair.a]->m_type) {
        case b2Shape::e_circle: return Function::Circles;
        case b2Shape::e_edge: return circle ? Function::EdgeAndCircle : Function::EdgeAndPolygon;
        default: return circle ? Function::PolygonAndCircle : Function::Polygons;
        }
    }

    template <Function Known, class Visit>
    void visitHits(std::span<const BodyPair> pairs, const Visit& visit) const
    {
        const b2Shape* const* asA = m_asA.data();
        const b2Shape* const* asB = m_asB.data();
        const b2Transform* transforms = m_transforms.data();
        for (const BodyPair pair : pairs) {
            b2Manifold manifold;
            const auto call = [&]<class A, class B>(void (*collide)(b2Manifold*, const A*, const b2Transform&, const B*,
                                                                    const b2Transform&)) {
                collide(&manifold, static_cast<const A*>(asA[pair.a]), transforms[pair.a],
                        static_cast<const B*>(asB[pair.b]), transforms[pair.b]);
            };
            switch (Known == Function::Any ? functionOf(pair) : Known) {
            case Function::Circles: call(b2CollideCircles); break;
            case Function::PolygonAndCircle: call(b2CollidePolygonAndCircle); break;
            case Function::EdgeAndCircle: call(b2CollideEdgeAndCircle); break;
            case Function::EdgeAndPolygon: call(b2CollideEdgeAndPolygon); break;
            default: call(b2CollidePolygons); break;
            }
            if (manifold.pointCount > 0) {
                visit(pair, manifold);
            }
        }
    }

    const MovingScene& m_scene;
    std::vector<Forms> m_shapes;
    std::vector<const b2Shape*> m_asA; ///< Of each sprite, as the first of a pair.
    std::vector<const b2Shape*> m_asB;
    std::vector<b2Transform> m_transforms;
    Function m_function = Function::Any;
};

} // namespace graze::bench
