#include "detect/pair_search.h"
#include "detect/world_impl.h"

#include <graze/experimental/parallel.h>

#include <atomic>

namespace graze {
namespace {

/// How many contacts are worked out ahead of their turn, at most.
constexpr std::size_t contactsAhead = 16384;

void visitContactsOf(const World::Impl& world, Pair pair, std::optional<double> margin, const ContactVisitor& visit)
{
    world.rules().forEachContact(world.question(pair), margin, [&](SpriteContact contact) {
        contact.pair = pair;
        contact.method = world.scene().settings.method;
        visit(contact);
    });
}

std::size_t mostContactsOf(const World::Impl& world, Pair pair)
{
    const auto shapesOf = [&](SpriteId id) {
        return world.footprints().isOneShape(id) ? 1 : world.scene().sprites[id].asset->collidersOrDefault().size();
    };
    return world.rules().info().usesColliders() ? shapesOf(pair.a) * shapesOf(pair.b) : 1;
}

bool hitsAreWithinLimit(const World::Impl& world, std::span<const Pair> hits)
{
    const std::size_t limit = world.contactLimit();
    std::size_t most = 0;
    for (auto pair = hits.begin(); pair != hits.end() && most <= limit; ++pair) {
        most += mostContactsOf(world, *pair);
    }
    if (most <= limit) {
        return true;
    }
    std::atomic<std::size_t> count{0};
    parallelFor(hits.size(), 256, [&](std::size_t begin, std::size_t end) {
        std::size_t here = 0;
        for (std::size_t index = begin; index < end && count + here <= limit; ++index) {
            const Pair pair = hits[index];
            here += mostContactsOf(world, pair) == 1 ? 1 : world.rules().countContacts(world.question(pair), {}, limit);
        }
        count += here;
    });
    return count <= limit;
}

/// The pairs that have a contact within `margin`. Their `count` is that of the contacts.
FoundPairs pairsWithin(const World::Impl& world, double margin)
{
    const Footprints& footprints = world.footprints();
    const double growth = std::min(margin / 2, 1e9) + touchDepth;
    std::vector<Bounds> bounds = footprints.index().bounds();
    for (Bounds& box : bounds) {
        box = box.empty() ? box : boundsAround(grown(toBox(box), growth));
    }
    Strips strips;
    strips.build(bounds);
    const std::size_t limit = world.contactLimit();
    return findPairs(strips, bounds.size(), limit, limit, [&](std::span<const Pair> batch, std::vector<Pair>& kept) {
        std::size_t total = 0;
        for (auto pair = batch.begin(); pair != batch.end() && total <= limit; ++pair) {
            const Footprints::Guess guess = footprints.guess(*pair, margin);
            const std::size_t count = guess == Footprints::Guess::Unsure
                                          ? world.rules().countContacts(world.question(*pair), margin, limit)
                                          : std::size_t(guess == Footprints::Guess::Yes);
            if (count > 0) {
                kept.push_back(*pair);
            }
            total += count;
        }
        return total;
    });
}

/// Works out the contacts on all threads, and passes them on in order on this one.
void visitInParallel(const World::Impl& world, std::span<const Pair> pairs, std::optional<double> margin,
                     const ContactVisitor& visit)
{
    constexpr std::size_t grain = 128;
    std::vector<std::vector<SpriteContact>> blocks(blockCount(pairs.size(), grain));
    parallelFor(pairs.size(), grain, [&](std::size_t begin, std::size_t end) {
        std::vector<SpriteContact>& block = blocks[begin / grain];
        block.reserve(end - begin);
        const ContactVisitor keep = [&](const SpriteContact& contact) { block.push_back(contact); };
        for (std::size_t index = begin; index < end; ++index) {
            const Pair coming = pairs[std::min(index + 4, pairs.size() - 1)];
            for (const SpriteId id : {coming.a, coming.b}) {
                prefetch(&world.scene().sprites[id].asset);
                prefetch(&world.scene().sprites[id].flipY);
            }
            visitContactsOf(world, pairs[index], margin, keep);
        }
    });
    for (const std::vector<SpriteContact>& block : blocks) {
        std::for_each(block.begin(), block.end(), std::cref(visit));
    }
}

void streamContacts(const World::Impl& world, std::span<const Pair> pairs, std::optional<double> margin,
                    const ContactVisitor& visit)
{
    while (!pairs.empty()) {
        std::size_t count = 1;
        for (std::size_t most = mostContactsOf(world, pairs[0]); count < pairs.size(); ++count) {
            most += mostContactsOf(world, pairs[count]);
            if (most > contactsAhead) {
                break;
            }
        }
        if (count == 1) {
            visitContactsOf(world, pairs[0], margin, visit);
        } else {
            visitInParallel(world, pairs.first(count), margin, visit);
        }
        pairs = pairs.subspan(count);
    }
}

/// A margin below 0 lists nothing beyond the hits, and so does one that is not a number.
std::optional<double> marginInUse(const World::Impl& world, std::optional<double> margin)
{
    return world.rules().info().usesColliders() && margin >= 0.0 ? margin : std::nullopt;
}

} // namespace

std::vector<SpriteContact> World::contacts(Pair pair, std::optional<double> margin) const
{
    std::vector<SpriteContact> contacts;
    if (!isSomewhere(scene().sprites[pair.a]) || !isSomewhere(scene().sprites[pair.b])) {
        return contacts;
    }
    visitContactsOf(*m_impl, pair, marginInUse(*m_impl, margin),
                    [&](const SpriteContact& contact) { contacts.push_back(contact); });
    return contacts;
}

Result<void> World::forEachContact(std::optional<double> margin, const ContactVisitor& visit) const
{
    if (std::optional<Problem> refused = problem()) {
        return tl::unexpected(std::move(*refused));
    }
    margin = marginInUse(*m_impl, margin);
    const FoundPairs within = margin ? pairsWithin(*m_impl, *margin) : FoundPairs();
    if (margin ? within.count > m_impl->contactLimit() : !hitsAreWithinLimit(*m_impl, hits())) {
        return tl::unexpected(m_impl->tooManyContacts());
    }
    streamContacts(*m_impl, margin ? within.pairs : hits(), margin, visit);
    return {};
}

} // namespace graze
