#include "document/trace_study.h"

#include "drawing/trace_painter.h"

#include <graze/experimental/effort.h>

#include <algorithm>

namespace graze::app {
namespace {

/// The sprites that a run reads, and what it costs.
struct Needs {
    std::vector<SpriteId> sprites;
    double effort = 0;
};

/// The first sprites, up to one more with a collider than the run takes, so that it can say that it is cut off.
Needs needsOfCrowd(const Scene& scene, std::size_t most)
{
    Needs needs;
    std::size_t taken = 0;
    for (SpriteId id = 0; id < scene.sprites.size() && taken <= most; ++id) {
        const Sprite& sprite = scene.sprites[id];
        const auto exists = [&](const Collider& collider) { return collider.existsOn(sprite.frame); };
        taken += std::ranges::any_of(sprite.asset->collidersOrDefault(), exists) ? 1 : 0;
        needs.sprites.push_back(id);
    }
    needs.effort = static_cast<double>(taken * taken) / 50;
    return needs;
}

/// Those near the path. A filter that allows none finds them without a test.
Needs needsOfCast(const World& world, const TraceInput& input)
{
    Needs needs;
    std::ignore = castHitsOf(world, input, [&](SpriteId sprite, const Collider& /*collider*/) {
        if (needs.sprites.empty() || needs.sprites.back() != sprite) {
            needs.sprites.push_back(sprite);
        }
        return false;
    });
    if (infoOf(input.algorithm).subject == AlgorithmInfo::Subject::Move) {
        for (const SpriteId sprite : needs.sprites) {
            needs.effort += explanationEffort(world, {sprite, input.pair.b});
        }
    }
    return needs;
}

Needs needsOf(const World& world, const TraceInput& input)
{
    const AlgorithmInfo::Subject subject = infoOf(input.algorithm).subject;
    if (subject == AlgorithmInfo::Subject::Crowd) {
        return needsOfCrowd(world.scene(), input.mostSprites);
    }
    Needs needs = needsOfCast(world, input);
    const Pair pair{input.pair.a, subject == AlgorithmInfo::Subject::Ray ? input.pair.a : input.pair.b};
    needs.sprites.insert(needs.sprites.end(), {pair.a, pair.b});
    needs.effort += explanationEffort(world, pair);
    return needs;
}

} // namespace

TraceStudy::TraceStudy(const std::function<void()>& answered)
    : m_dear([worlds = ExcerptWorld()](
                 const Question& question) mutable { return answer(question, worlds.of(question.excerpt)); },
             answered)
{
}

void TraceStudy::forget()
{
    outdate();
    m_dear.forget();
}

TraceStudy::Outcome TraceStudy::answer(const Question& question, const World& world)
{
    TraceInput input = question.input;
    input.pair = question.excerpt.inner(input.pair);
    Outcome outcome{trace(world, input, question.step), castHitsOf(world, input)};
    for (CastHit& hit : outcome.hits) {
        hit.sprite = question.excerpt.outer(hit.sprite);
    }
    return outcome;
}

const TraceStudy::Outcome* TraceStudy::outcome(const World& world, const TraceInput& input, std::uint64_t step)
{
    if (!std::exchange(m_isAsked, true)) {
        if (Needs needs = needsOf(world, input); needs.effort > effortInAFrame) {
            m_quick.reset();
            m_dear.ask({Excerpt(world.scene(), std::move(needs.sprites)), input, step});
        } else {
            m_dear.forget();
            m_quick = Outcome{trace(world, input, step), castHitsOf(world, input)};
        }
    }
    const auto* last = m_dear.last();
    if (last != nullptr && last->question->input.algorithm == input.algorithm &&
        last->question->input.pair == input.pair) {
        // A failure of the work itself, such as for lack of memory, is told like a refusal.
        if (last->answer) {
            return &*last->answer;
        }
        m_quick = Outcome{tl::unexpected(last->answer.error())};
    }
    return m_quick ? &*m_quick : nullptr;
}

} // namespace graze::app
