#include "document/pair_study.h"

#include "drawing/explained_pair.h"

#include <graze/experimental/effort.h>

#include <algorithm>

namespace graze::app {
namespace {

std::optional<Explanation> explainIn(const World& world, const Excerpt& excerpt, std::vector<SpriteId> selection)
{
    for (SpriteId& id : selection) {
        id = excerpt.inner(id);
    }
    const std::optional<Pair> pair = pairToExplain(world, selection);
    if (!pair) {
        return std::nullopt;
    }
    Explanation explanation = explain(world, *pair);
    explanation.pair = excerpt.outer(*pair);
    if (explanation.contact) {
        explanation.contact->pair = explanation.pair;
    }
    return explanation;
}

} // namespace

PairStudy::PairStudy(const std::function<void()>& answered)
    : m_dear(
          [worlds = ExcerptWorld()](const Question& question) mutable {
              return explainIn(worlds.of(question.excerpt), question.excerpt, question.selection);
          },
          answered)
{
}

void PairStudy::outdate()
{
    m_selection.clear();
    m_candidates.clear();
    m_askedAbout.reset();
    m_quick.reset();
}

void PairStudy::forget()
{
    outdate();
    m_dear.forget();
}

const std::vector<SpriteId>& PairStudy::candidates(const World& world, std::span<const SpriteId> selection)
{
    selection = selection.first(selection.size() <= 2 ? selection.size() : 0);
    if (!std::ranges::equal(selection, m_selection)) {
        m_selection.assign(selection.begin(), selection.end());
        m_candidates = m_selection;
        if (selection.size() == 1) {
            const std::vector<SpriteId> others = partnersOf(world, selection.front(), effortInAFrame);
            m_candidates.insert(m_candidates.end(), others.begin(), others.end());
        }
    }
    return m_candidates;
}

std::optional<Pair> PairStudy::pairOf(const World& world, std::span<const SpriteId> selection)
{
    const std::vector<SpriteId>& ids = candidates(world, selection);
    if (ids.size() < 2) {
        return std::nullopt;
    }
    const Explanation* last = lastAbout(ids);
    return last != nullptr ? last->pair : Pair{std::min(ids[0], ids[1]), std::max(ids[0], ids[1])};
}

void PairStudy::ask(const World& world, std::span<const SpriteId> selection)
{
    const std::vector<SpriteId>& ids = candidates(world, selection);
    m_askedAbout = ids;
    if (ids.size() > 2 || (ids.size() == 2 && explanationEffort(world, {ids[0], ids[1]}) > effortInAFrame)) {
        m_dear.ask({Excerpt(world.scene(), ids), ids.size() == 2 ? ids : std::vector{ids[0]}});
        return;
    }
    m_dear.forget();
    if (ids.size() == 2) {
        m_quick = explain(world, {std::min(ids[0], ids[1]), std::max(ids[0], ids[1])});
    }
}

const Explanation* PairStudy::explanation(const World& world, std::span<const SpriteId> selection)
{
    if (!m_askedAbout) {
        ask(world, selection);
    }
    return m_quick ? &*m_quick : lastAbout(*m_askedAbout);
}

const Explanation* PairStudy::lastAbout(std::span<const SpriteId> ids) const
{
    const auto* last = m_dear.last();
    if (last == nullptr || !last->answer || !*last->answer || ids.empty()) {
        return nullptr;
    }
    const Pair pair = (*last->answer)->pair;
    const SpriteId other = pair.a == ids[0] ? pair.b : pair.a;
    const bool fits = (pair.a == ids[0] || pair.b == ids[0]) && std::ranges::find(ids, other) != ids.end();
    return fits ? &**last->answer : nullptr;
}

} // namespace graze::app
