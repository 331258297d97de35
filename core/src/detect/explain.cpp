#include "detect/ask.h"
#include "detect/colliders.h"
#include "detect/methods/common.h"
#include "detect/world_impl.h"

#include <graze/experimental/hitboxes.h>
#include <graze/explain.h>

#include <algorithm>
#include <numeric>

namespace graze {
namespace {

std::optional<Shape> comparedShape(const World& world, SpriteId sprite, int collider)
{
    for (TestedShape& tested : testedShapes(world, sprite)) {
        if (tested.collider == collider) {
            return std::move(tested.shape);
        }
    }
    return std::nullopt;
}

/// Unless the method has marked one.
void markDecidingStep(std::vector<Step>& steps)
{
    const auto slack = [](const Step& step) {
        return std::accumulate(step.right.begin(), step.right.end(), 0.0) -
               std::accumulate(step.left.begin(), step.left.end(), 0.0);
    };
    if (std::any_of(steps.begin(), steps.end(), [](const Step& step) { return step.decides; })) {
        return;
    }
    auto deciding = std::find_if(steps.begin(), steps.end(), [](const Step& step) { return !step.holds; });
    if (deciding == steps.end()) {
        deciding = std::min_element(steps.begin(), steps.end(),
                                    [&](const Step& a, const Step& b) { return slack(a) < slack(b); });
    }
    deciding->decides = true;
}

Verdict verdictOf(Method method, const std::optional<SpriteContact>& contact)
{
    if (!contact) {
        return {.method = method, .known = !infoOf(method).usesPixels()};
    }
    return {.method = method, .relation = contact->relation, .hit = contact->hit};
}

bool hitboxLands(const Sprite& attacker, const Sprite& target, const Question& question)
{
    const SpriteColliders blows(attacker, question.bodies);
    const SpriteColliders boxes(target, question.bodies);
    for (int blow = 0; blow < blows.size(); ++blow) {
        if (!blows.exists(blow) || !isHitboxLayer(blows.layer(blow))) {
            continue;
        }
        for (int box = 0; box < boxes.size(); ++box) {
            if (boxes.exists(box) && !question.settings.ignores(blows.layer(blow), boxes.layer(box)) &&
                overlaps(blows.body(blow), boxes.body(box))) {
                return true;
            }
        }
    }
    return false;
}

bool isIntended(const Verdict& verdict, const Question& question)
{
    if (!infoOf(verdict.method).usesColliders()) {
        return false;
    }
    if (verdict.reason == Verdict::Reason::PolylineCoversNothing) {
        return true;
    }
    return verdict.hit ? hitboxLands(question.a, question.b, question) || hitboxLands(question.b, question.a, question)
                       : verdict.reason == Verdict::Reason::LayersIgnored;
}

/// The pixels are no judge of any method's hit where a line that covers none of them is hit.
void excuseHitsOnPolyline(std::vector<Verdict>& verdicts)
{
    const Verdict exact = verdicts[std::size_t(Method::Shape)];
    for (Verdict& verdict : verdicts) {
        if (exact.reason == Verdict::Reason::PolylineCoversNothing && verdict.hit) {
            verdict.judgment = exact.judgment;
            verdict.reason = exact.reason;
            verdict.intended = true;
        }
    }
}

/// Whether the art of `outer` lies on two opposite sides of the other's middle.
bool liesInHollowOf(const Sprite& inner, const Sprite& outer)
{
    const Box around = frameBounds(outer.asset->frameSize(), outer.placement());
    const Vec2 middle = frameBounds(inner.asset->frameSize(), inner.placement()).center();
    if (!meets(around, {middle.x, middle.y, middle.x, middle.y})) {
        return false;
    }
    const auto hasArtToward = [&](Vec2 way) {
        return pixelsWouldHit(outer, spriteOf(Capsule{middle, middle + way * (around.width() + around.height()), 1}));
    };
    const std::array<Vec2, 4> ways{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};
    return std::ranges::any_of(ways, [&](Vec2 way) { return hasArtToward(way) && hasArtToward(-way); });
}

void judgeVerdict(Verdict& verdict, const Verdict& truth, const Question& question)
{
    if (verdict.hit == truth.hit) {
        verdict.judgment = Verdict::Judgment::Agrees;
        return;
    }
    verdict.judgment = verdict.hit ? Verdict::Judgment::FalseHit : Verdict::Judgment::Miss;
    verdict.reason = rulesOf(verdict.method).blame(question, verdict.judgment);
    verdict.intended = isIntended(verdict, question);
    if (verdict.hit && (verdict.method == Method::Box || verdict.method == Method::Distance)) {
        verdict.inHollow = liesInHollowOf(question.a, question.b) || liesInHollowOf(question.b, question.a);
    }
    if (verdict.intended) {
        verdict.judgment = Verdict::Judgment::Unknown;
    }
}

} // namespace

Explanation explain(const World& world, Pair pair)
{
    const Question question = world.impl().question(pair);
    Explanation explanation{.pair = pair, .method = world.scene().settings.method};
    explanation.contact = world.measure(pair, explanation.method);
    if (explanation.contact) {
        explanation.shapeA = comparedShape(world, pair.a, explanation.contact->colliderA);
        explanation.shapeB = comparedShape(world, pair.b, explanation.contact->colliderB);
        rulesOf(explanation.method).explain(question, explanation);
        markDecidingStep(explanation.steps);
    }

    for (const MethodInfo& info : methods()) {
        const Method method = info.method;
        explanation.verdicts.push_back(verdictOf(method, method == explanation.method
                                                             ? explanation.contact
                                                             : measureSprites(world, method, question.a, question.b)));
    }
    if (const Verdict truth = explanation.verdicts[std::size_t(Method::Pixel)]; truth.known) {
        for (Verdict& verdict : explanation.verdicts) {
            judgeVerdict(verdict, truth, question);
        }
        excuseHitsOnPolyline(explanation.verdicts);
    }
    return explanation;
}

std::optional<std::string> codeSnippet(const World& world, const Explanation& explanation)
{
    return rulesOf(explanation.method).snippet(world.impl().question(explanation.pair), explanation);
}

} // namespace graze
