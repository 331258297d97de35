#include "code/recipes.h"

#include "code/mask_excerpts.h"
#include "lab/responders.h"
#include "pixels/coverage.h"

#include <graze/experimental/cause.h>

namespace graze {
namespace {

constexpr Cause noProgram{"no-program",
                          GRAZE_TEXT("Problem", "A broad phase cannot be copied as code. Choose a test of one pair.")};

using PartNames = std::vector<std::string_view>;

class RecipeMaker {
public:
    RecipeMaker(const World& world, const TraceInput& input) : m_world(world), m_input(input) {}

    Result<Recipe> make()
    {
        return choose().map([&] { return std::move(m_recipe); });
    }

private:
    Result<void> choose()
    {
        switch (m_input.algorithm) {
        case Algorithm::Span: return spans();
        case Algorithm::Box: return frames("box", "box.main");
        case Algorithm::Distance: return frames("distance", "distance.main");
        case Algorithm::Pixels: return pixels();
        case Algorithm::Circles: return circles();
        case Algorithm::CircleRect: return circleAndRect();
        case Algorithm::PointInPolygon: return pointAndPolygon();
        case Algorithm::Sat: return convex({"contact", "normals", "sat"}, {"sat.main", "print-depth"});
        case Algorithm::Minkowski:
            return convex({"contact", "segment", "crossings", "difference", "minkowski"},
                          {"minkowski.main", "print-contact"});
        case Algorithm::Gjk: return convex({"segment", "gjk", "normals", "gjk-hit"}, {"gjk-hit.main"});
        case Algorithm::Epa: return convex({"contact", "segment", "gjk", "epa"}, {"epa.main", "print-contact"});
        case Algorithm::Slabs: return slabs();
        case Algorithm::RayCircle: return rayAndCircle();
        case Algorithm::Sweep: return sweep();
        case Algorithm::PushOut: return response({}, {"push-out.main"});
        case Algorithm::Reflect: return response({"reflect"}, {"push-out.main", "reflect.main"});
        case Algorithm::Slide: return response({"slide"}, {"push-out.main", "slide.main"});
        case Algorithm::Impulse: return response({"impulse"}, {"impulse.main"});
        case Algorithm::Brute:
        case Algorithm::Grid:
        case Algorithm::Quadtree:
        case Algorithm::SweepAndPrune:
        case Algorithm::Tree: break;
        }
        return refusal(noProgram);
    }

    Result<void> spans()
    {
        use({"span"}, {"span.main"});
        nameBoth();
        for (const int side : {0, 1}) {
            set(side, "x", sprite(side).position.x);
            set(side, "width", sprite(side).asset->frameSize().x);
            set(side, "scale", sprite(side).scale);
        }
        return {};
    }

    Result<void> frames(std::string_view function, std::string_view body)
    {
        use({"sprite", function}, {"sprite.main", body});
        nameBoth();
        for (const int side : {0, 1}) {
            set(side, "x", SingleFloat{sprite(side).position.x});
            set(side, "y", SingleFloat{sprite(side).position.y});
            set(side, "width", SingleFloat{sprite(side).asset->frameSize().x});
            set(side, "height", SingleFloat{sprite(side).asset->frameSize().y});
            set(side, "scale", SingleFloat{sprite(side).scale});
        }
        return {};
    }

    Result<void> pixels()
    {
        use({"pixels"}, {"pixels.main"});
        nameBoth();
        return masksOf(m_world, m_input.pair).map([&](const std::array<Mask, 2>& masks) {
            const std::array<MaskExcerpt, 2> parts = excerptsOf(masks[0], masks[1]);
            for (const int side : {0, 1}) {
                set(side, "left", double(parts[side].window.left));
                set(side, "top", double(parts[side].window.top));
                set(side, "rows", parts[side].rows);
                if (!parts[side].whole || masks[side].bounds().area() < coverageBounds(sprite(side)).area()) {
                    m_recipe.about.push_back(
                        {GRAZE_TEXT(
                             "Code",
                             "“%1” is large, so this is only a part of its mask, chosen to give the same verdict."),
                         {sprite(side).name}});
                }
            }
        });
    }

    Result<void> circles()
    {
        use({"touch", "vector", "circle", "contact", "circles"}, {"circles.main", "print-contact"});
        nameBoth();
        return circlesOf(m_world, m_input.pair, m_recipe.about).map([&](const std::array<Circle, 2>& both) {
            setCircle("a", both[0]);
            setCircle("b", both[1]);
        });
    }

    Result<void> circleAndRect()
    {
        use({"touch", "vector", "circle", "bounds", "contact", "circle-box"}, {"circle.main"});
        return circleAndRectOf(m_world, m_input.pair, m_recipe.about).map([&](const CircleAndRect& both) {
            name(GRAZE_TEXT("Code", "The circle is “%1”, and the rectangle is “%2”."), both.circleIsA ? 0 : 1);
            setCircle("circle", both.circle);
            const Rect& rect = both.rect;
            if (rect.rotation == 0) {
                use({}, {"bounds.main", "circle-box.main"});
                setBox({rect.x, rect.y, rect.x + rect.width, rect.y + rect.height});
            } else {
                use({"circle-rect"}, {"circle-rect.main"});
                set("rect.center", Vec2{rect.x + rect.width / 2, rect.y + rect.height / 2});
                set("rect.size", Vec2{rect.width, rect.height});
                set("rect.degrees", rect.rotation);
            }
            if (both.circleIsA) {
                use({}, {"flip-normal"});
            }
            use({}, {"print-contact"});
        });
    }

    Result<void> pointAndPolygon()
    {
        use({"touch", "vector", "edges", "segment", "crossings", "point-polygon"}, {"point-polygon.main"});
        return pointAndPolygonOf(m_world, m_input.pair, m_recipe.about).map([&](const PointAndPolygon& both) {
            name(GRAZE_TEXT("Code", "The point is the center of “%1”, and the polygon is “%2”."),
                 both.pointIsA ? 0 : 1);
            set("point", both.point);
            set("polygon", both.polygon);
        });
    }

    Result<void> convex(const PartNames& functions, const PartNames& body)
    {
        useShapes();
        use(functions, body);
        nameBoth();
        return piecesOf(m_world, m_input.pair, m_recipe.about).map([&](const auto& both) { setPieces(both); });
    }

    Result<void> sweep()
    {
        useShapes();
        use({"contact", "segment", "crossings", "difference", "impact", "sweep"}, {"sweep.main", "print-impact"});
        name(GRAZE_TEXT("Code", "a is “%1”, which stands still, and b is “%2”, which moves."), 0);
        set("move", m_input.move);
        return piecesMet(m_world, m_input.pair, m_input.move, m_recipe.about).map([&](const auto& both) {
            setPieces(both);
        });
    }

    Result<void> slabs()
    {
        use({"touch", "vector", "bounds", "impact", "slabs"}, {"bounds.main", "slabs.main", "print-impact"});
        setRay();
        return boxForRay(m_world, m_input.pair.a, m_input.from, m_input.move, m_recipe.about).map([&](const Box& box) {
            setBox(box);
        });
    }

    Result<void> rayAndCircle()
    {
        use({"touch", "vector", "circle", "impact", "ray-circle"}, {"circle.main", "ray-circle.main", "print-impact"});
        setRay();
        return circleForRay(m_world, m_input.pair.a, m_input.from, m_input.move, m_recipe.about)
            .map([&](const Circle& circle) { setCircle("circle", circle); });
    }

    Result<void> response(const PartNames& functions, const PartNames& body)
    {
        use({"touch", "vector", "contact", "push-out"}, {"measured.main"});
        use(functions, body);
        return respondersOf(m_world, m_input, m_recipe.about).map([&](const Responders& both) {
            nameBoth(both.sides[0].sprite == m_input.pair.a ? 0 : 1);
            set("contact.depth", -both.colliders.contact.separation);
            set("contact.normal", both.colliders.contact.normal);
            for (const int side : {0, 1}) {
                set(side, "velocity", both.sides[side].velocity);
                set(side, "inverseMass", both.sides[side].inverseMass);
                set(side, "restitution", both.sides[side].restitution);
            }
        });
    }

    /// Side 0 is a, and side 1 is b.
    [[nodiscard]] const Sprite& sprite(int side) const
    {
        return m_world.scene().sprites[side == 0 ? m_input.pair.a : m_input.pair.b];
    }

    void use(const PartNames& functions, const PartNames& body)
    {
        m_recipe.functions.insert(m_recipe.functions.end(), functions.begin(), functions.end());
        m_recipe.body.insert(m_recipe.body.end(), body.begin(), body.end());
    }

    void useShapes()
    {
        use({"touch"}, {});
        // Only what searches needs to know when to stop.
        if (m_input.algorithm != Algorithm::Sat) {
            use({"epsilon"}, {});
        }
        use({"vector", "edge-normal", "edges", "shape"}, {"shape.main"});
    }

    void name(const char* sentence, int firstSide)
    {
        m_recipe.about.insert(m_recipe.about.begin(), {sentence, {sprite(firstSide).name, sprite(1 - firstSide).name}});
    }

    void nameBoth(int firstSide = 0) { name(GRAZE_TEXT("Code", "a is “%1”, and b is “%2”."), firstSide); }

    void set(const std::string& key, CodeValue value) { m_recipe.values.emplace(key, std::move(value)); }
    void set(int side, const std::string& field, CodeValue value)
    {
        set((side == 0 ? "a." : "b.") + field, std::move(value));
    }

    void setCircle(const std::string& key, const Circle& circle)
    {
        set(key + ".center", circle.center);
        set(key + ".radius", circle.radius);
    }

    void setBox(const Box& box)
    {
        set("box.left", box.left);
        set("box.top", box.top);
        set("box.right", box.right);
        set("box.bottom", box.bottom);
    }

    void setPieces(const PiecesOfPair& both)
    {
        set("a.core", both.a.core);
        set("a.radius", both.a.radius);
        set("b.core", both.b.core);
        set("b.radius", both.b.radius);
    }

    void setRay()
    {
        m_recipe.about.push_back({GRAZE_TEXT("Code", "The ray is tested against “%1”."), {sprite(0).name}});
        set("start", m_input.from);
        set("move", m_input.move);
    }

    const World& m_world;
    const TraceInput& m_input;
    Recipe m_recipe;
};

} // namespace

Result<Recipe> recipeFor(const World& world, const TraceInput& input)
{
    return RecipeMaker(world, input).make();
}

} // namespace graze
