#include "detect/methods/common.h"
#include "detect/methods/shape_explanation.h"

namespace graze {
namespace {

/// The colliders of both sprites of a question.
struct BothColliders {
    explicit BothColliders(const Question& question)
        : a(question.a, question.bodies), b(question.b, question.bodies), settings(question.settings)
    {
    }

    template <class Visit>
    bool forEachPair(double reach, Visit visit) const
    {
        return forEachColliderPair(a, b, settings, reach, visit);
    }

    [[nodiscard]] SpriteContact describe(int i, int j, const Contact& contact) const
    {
        const bool hit = contact.relation() == Relation::Overlapping;
        SpriteContact described = spriteContact(contact, hit, a.body(i).centroid(), b.body(j).centroid());
        described.colliderA = i;
        described.colliderB = j;
        return described;
    }

    SpriteColliders a;
    SpriteColliders b;
    const SceneSettings& settings;
};

/// Rounding must not decide whether a gap of exactly the margin is listed.
double reachOf(double margin)
{
    return margin + 1e-9;
}

Footprint::Form formOf(const SpriteColliders& colliders)
{
    if (colliders.size() != 1) {
        return Footprint::Form::Other;
    }
    const PlacedBody placedBody = colliders.body(0);
    const Body& body = placedBody.body();
    if (body.kind() == Body::Kind::Circle) {
        return Footprint::Form::Disc;
    }
    const Vec2 axis = placedBody.placement().turn(body.axis());
    const bool upright = body.kind() == Body::Kind::Rect && (axis.x == 0 || axis.y == 0);
    return upright ? Footprint::Form::Rect : Footprint::Form::Other;
}

class ShapeRules final : public MethodRules {
public:
    ShapeRules() : MethodRules(Method::Shape) {}

    Footprint footprint(const Sprite& sprite, const BodyStore& bodies) const override
    {
        const SpriteColliders colliders(sprite, bodies);
        const std::optional<Box> box = colliders.bounds();
        if (!box) {
            return {};
        }
        return {boundsAround(*box), formOf(colliders)};
    }

    std::optional<AssetFootprint> assetFootprint(const Shared<Asset>& asset, const BodyStore& bodies) const override
    {
        const std::vector<Collider>& all = asset->collidersOrDefault();
        if (all.empty() ||
            std::any_of(all.begin(), all.end(), [](const Collider& one) { return one.frames.has_value(); })) {
            return std::nullopt;
        }
        const SpriteColliders colliders(Sprite{.asset = asset}, bodies);
        return AssetFootprint{colliders.bounds().value(), formOf(colliders)};
    }

    std::vector<TestedShape> shapes(const Sprite& sprite, const BodyStore& /*bodies*/) const override
    {
        const std::vector<Collider>& colliders = sprite.asset->collidersOrDefault();
        const Vec2 size = sprite.asset->frameSize();
        const Placement placement = sprite.placement();
        std::vector<TestedShape> shapes;
        for (std::size_t index = 0; index < colliders.size(); ++index) {
            if (colliders[index].existsOn(sprite.frame)) {
                shapes.push_back({placed(colliders[index].shape(size), placement), int(index)});
            }
        }
        return shapes;
    }

    Answer test(const Question& question) const override { return answerOf(countContacts(question, {}, 0) > 0); }

    std::optional<SpriteContact> measure(const Question& question) const override
    {
        const BothColliders both(question);
        std::optional<SpriteContact> best;
        double least = anyDistance;
        const auto consider = [&](int i, int j) {
            const std::optional<Contact> contact =
                best ? collideWithin(both.a.body(i), both.b.body(j), std::max(least, 0.0))
                     : collide(both.a.body(i), both.b.body(j));
            if (contact && contact->separation < least) {
                least = contact->separation;
                best = both.describe(i, j, *contact);
            }
            return true;
        };
        // Where some colliders overlap, those whose bounds do not meet need no look.
        both.forEachPair(0, consider);
        if (least > 0 && (both.a.size() > 1 || both.b.size() > 1)) {
            both.forEachPair(least, consider);
        }
        return best;
    }

    std::optional<double> area(const Question& question, const SpriteContact& contact) const override
    {
        const BothColliders both(question);
        return contact.hit ? overlapArea(both.a.body(contact.colliderA), both.b.body(contact.colliderB)) : 0;
    }

    Region region(const Question& question, const SpriteContact& contact) const override
    {
        const BothColliders both(question);
        return contact.hit ? overlap(both.a.body(contact.colliderA), both.b.body(contact.colliderB)) : Region();
    }

    void forEachContact(const Question& question, std::optional<double> margin,
                        const ContactVisitor& visit) const override
    {
        const BothColliders both(question);
        const double reach = reachOf(margin.value_or(0));
        both.forEachPair(reach, [&](int i, int j) {
            const std::optional<Contact> contact = collideWithin(both.a.body(i), both.b.body(j), reach);
            if (contact && (margin || contact->relation() == Relation::Overlapping)) {
                SpriteContact described = both.describe(i, j, *contact);
                described.area = described.hit ? overlapArea(both.a.body(i), both.b.body(j)) : 0;
                visit(described);
            }
            return true;
        });
    }

    std::size_t countContacts(const Question& question, std::optional<double> margin, std::size_t enough) const override
    {
        const BothColliders both(question);
        const double reach = reachOf(margin.value_or(0));
        std::size_t count = 0;
        both.forEachPair(reach, [&](int i, int j) {
            const PlacedBody a = both.a.body(i);
            const PlacedBody b = both.b.body(j);
            count += overlaps(a, b) || (margin && collideWithin(a, b, reach)) ? 1 : 0;
            return count <= enough;
        });
        return count;
    }

    void explain(const Question& question, Explanation& explanation) const override
    {
        const BothColliders both(question);
        explainBodies(both.a.body(explanation.contact->colliderA), both.b.body(explanation.contact->colliderB),
                      explanation);
    }

    Verdict::Reason blame(const Question& question, Verdict::Judgment judgment) const override
    {
        return blameColliders(question, judgment);
    }

    std::optional<std::string> snippet(const Question& /*question*/, const Explanation& explanation) const override
    {
        return shapeSnippet(explanation);
    }
};

} // namespace

const MethodRules& shapeRules()
{
    static const ShapeRules rules;
    return rules;
}

} // namespace graze
