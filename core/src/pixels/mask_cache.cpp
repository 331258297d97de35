#include "base/hash.h"
#include "pixels/coverage.h"

#include <bit>
#include <mutex>

namespace graze {
namespace {

/// All that decides a sprite's mask.
struct MaskKey {
    const Asset* asset = nullptr;
    Vec2 withinPixel;
    double scale = 0;
    double rotation = 0;
    int frame = 0;
    bool flipX = false;
    bool flipY = false;
    bool operator==(const MaskKey&) const = default;
};

std::uint64_t hashOf(const MaskKey& key)
{
    std::uint64_t hash = std::hash<const Asset*>()(key.asset);
    const double flips = (key.flipX ? 0.5 : 0) + (key.flipY ? 0.25 : 0);
    for (const double part : {key.withinPixel.x, key.withinPixel.y, key.scale, key.rotation, key.frame + flips}) {
        hash = hashWith(hash, std::bit_cast<std::uint64_t>(part));
    }
    return hash >> 40;
}

} // namespace

/// Each key has one slot that it may take. Asks for the slot's key raise its score and asks for others lower it,
/// so poses that come only once neither get a mask nor push out one that is in use.
struct MaskCache::Table {
    static constexpr std::size_t slotCount = 4096;
    static constexpr int scoreForMask = 4;
    static constexpr int highestScore = 8;

    struct Slot {
        MaskKey key;
        Shared<Asset> asset; ///< Held so that no other asset can get its address.
        std::shared_ptr<const Mask> mask;
        int score = 0;
    };

    std::once_flag made;
    std::vector<Slot> entries;
    std::array<std::mutex, 64> locks;
};

MaskCache::MaskCache() : m_table(std::make_unique<Table>()) {}

MaskCache::~MaskCache() = default;

std::shared_ptr<const Mask> MaskCache::find(const Sprite& sprite, const std::function<Mask()>& make) const
{
    const Vec2 withinPixel = sprite.position - Vec2{std::floor(sprite.position.x), std::floor(sprite.position.y)};
    const MaskKey key{sprite.asset.get(), withinPixel,  sprite.scale, sprite.rotation,
                      sprite.frame,       sprite.flipX, sprite.flipY};
    const std::size_t index = hashOf(key) % Table::slotCount;

    std::call_once(m_table->made, [this] { m_table->entries.resize(Table::slotCount); });
    const std::lock_guard lock(m_table->locks[index % m_table->locks.size()]);
    Table::Slot& slot = m_table->entries[index];
    if (slot.key != key) {
        if (--slot.score <= 0) {
            slot = {key, sprite.asset, nullptr, 1};
        }
        return nullptr;
    }
    slot.score = std::min(slot.score + 1, Table::highestScore);
    if (!slot.mask && slot.score >= Table::scoreForMask) {
        slot.mask = std::make_shared<const Mask>(make());
    }
    return slot.mask;
}

} // namespace graze
