#include "play/neighbors.h"

#include "detect/classic.h"
#include "detect/colliders.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/parallel.h>

#include <algorithm>

namespace graze {
namespace {

/// All that `box` covers on any of the moves.
Box spread(const Box& box, const Box& moves)
{
    return {box.left + moves.left, box.top + moves.top, box.right + moves.right, box.bottom + moves.bottom};
}

} // namespace

void Neighbors::outdate()
{
    m_groups[Firm].isCurrent = false;
    m_groups[Yielding].isCurrent = false;
}

void Neighbors::moved(SpriteId sprite)
{
    if (Group& group = m_groups[groupOf(sprite)]; group.isCurrent) {
        const auto place =
            static_cast<SpriteId>(std::ranges::lower_bound(group.sprites, sprite) - group.sprites.begin());
        group.index.bounds()[place] = pathBounds(sprite);
        group.index.refresh({&place, 1});
    }
}

void Neighbors::prepare(Kind kind)
{
    if (!m_isSorted) {
        for (SpriteId sprite = 0; sprite < m_actors.spriteCount(); ++sprite) {
            m_groups[groupOf(sprite)].sprites.push_back(sprite);
        }
        m_isSorted = true;
    }
    for (Group& group : groupsOf(kind)) {
        if (group.isCurrent) {
            continue;
        }
        group.index.bounds().resize(group.sprites.size());
        parallelFor(group.sprites.size(), 1024, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) {
                group.index.bounds()[i] = pathBounds(group.sprites[i]);
            }
        });
        group.index.rebuild();
        group.isCurrent = true;
    }
}

std::vector<Spot> Neighbors::around(Spot spot, const Box& moves, Kind kind, When when)
{
    prepare(kind);
    const Bounds area = boundsAround(spread(spread(extent(spot.sprite), boxAt(spot.position)), moves));
    std::vector<Spot> found;
    for (const Group& group : groupsOf(kind)) {
        group.index.query(area, [&](SpriteId place) {
            if (const SpriteId other = group.sprites[place]; other != spot.sprite) {
                found.push_back({other, when == When::Before ? m_actors.previous(other) : m_actors.position(other)});
            }
            return true;
        });
    }
    std::ranges::sort(found, {}, &Spot::sprite);
    return found;
}

Neighbors::GroupName Neighbors::groupOf(SpriteId sprite) const
{
    if (!m_actors.acts(sprite)) {
        return Still;
    }
    return m_actors.yields(sprite) ? Yielding : Firm;
}

std::span<Neighbors::Group> Neighbors::groupsOf(Kind kind)
{
    return std::span(m_groups).first(kind == Kind::Walls ? std::size_t{Yielding} : m_groups.size());
}

Box Neighbors::extent(SpriteId id) const
{
    const Sprite& sprite = m_world.scene().sprites[id];
    Box box = united(uprightFrame(sprite), frameBounds(sprite.asset->frameSize(), sprite.placement()));
    box = united(box, SpriteColliders(m_world, id).bounds().value_or(box));
    // Whole pixels and floats round a sprite outward by less than this.
    return grown(spread(box, boxAt(-sprite.position)), 2);
}

Bounds Neighbors::pathBounds(SpriteId sprite) const
{
    return boundsAround(
        spread(extent(sprite), united(boxAt(m_actors.previous(sprite)), boxAt(m_actors.position(sprite)))));
}

} // namespace graze
