#include "detect/ask.h"
#include "detect/world_impl.h"

namespace graze {

World::World(const Scene& scene) : m_impl(std::make_unique<Impl>(scene))
{
    rebuild();
}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

void World::rebuild()
{
    m_impl->rebuild();
}

void World::update(std::span<const SpriteId> changed)
{
    m_impl->update(changed);
}

void World::rearrange(std::span<const SpriteId> newIds)
{
    m_impl->rearrange(newIds);
}

const Scene& World::scene() const
{
    return m_impl->scene();
}

std::optional<Problem> World::problem() const
{
    std::optional<Problem> problem = m_impl->methodProblem();
    return !problem && m_impl->pastLimit() ? m_impl->tooManyContacts() : problem;
}

std::span<const Pair> World::hits() const
{
    return m_impl->storedHits().sorted();
}

std::size_t World::hitCount() const
{
    return m_impl->pastLimit() ? m_impl->contactLimit() + 1 : m_impl->storedHits().size();
}

std::vector<SpriteId> World::hitsOf(SpriteId sprite) const
{
    std::vector<SpriteId> others;
    m_impl->forEachNeighbor(sprite, [&](SpriteId other) {
        if (m_impl->hits(orderedPair(sprite, other))) {
            others.push_back(other);
        }
        return true;
    });
    std::sort(others.begin(), others.end());
    return others;
}

std::optional<SpriteContact> World::measure(Pair pair, Method method) const
{
    const Question question = m_impl->question(pair);
    std::optional<SpriteContact> contact = measureSprites(*this, method, question.a, question.b);
    if (contact) {
        contact->pair = pair;
        contact->area = rulesOf(method).area(question, *contact);
    }
    return contact;
}

Region World::region(const SpriteContact& contact) const
{
    return rulesOf(contact.method).region(m_impl->question(contact.pair), contact);
}

const BodyStore& bodiesOf(const World& world)
{
    return world.impl().bodies();
}

std::vector<TestedShape> testedShapes(const World& world, SpriteId sprite)
{
    const Sprite& tested = world.scene().sprites[sprite];
    return isSomewhere(tested) ? world.impl().rules().shapes(tested, bodiesOf(world)) : std::vector<TestedShape>();
}

bool isHit(const World& world, SpriteId sprite)
{
    return world.impl().isHit(sprite);
}

Sprite movedTo(const Sprite& sprite, Vec2 position)
{
    return {.asset = sprite.asset,
            .position = position,
            .rotation = sprite.rotation,
            .scale = sprite.scale,
            .frame = sprite.frame,
            .flipX = sprite.flipX,
            .flipY = sprite.flipY};
}

Result<bool> spritesHit(const World& world, Method method, const Sprite& a, const Sprite& b)
{
    const Question question = world.impl().question(a, b);
    const Answer answer = rulesOf(method).test(question);
    if (answer == Answer::Refused) {
        return tl::unexpected(rulesOf(method).problem(question).value());
    }
    return answer == Answer::Hit;
}

std::optional<SpriteContact> measureSprites(const World& world, Method method, const Sprite& a, const Sprite& b)
{
    if (!isSomewhere(a) || !isSomewhere(b)) {
        return std::nullopt;
    }
    std::optional<SpriteContact> contact = rulesOf(method).measure(world.impl().question(a, b));
    if (contact) {
        contact->method = method;
    }
    return contact;
}

} // namespace graze
