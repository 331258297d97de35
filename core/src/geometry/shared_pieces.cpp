#include "base/hash.h"
#include "geometry/pieces.h"

#include <bit>
#include <cstdint>
#include <mutex>
#include <unordered_map>

namespace graze {

namespace {

struct CutPolygon {
    explicit CutPolygon(const Polygon& whole) : polygon(whole), pieces(whole) {}

    Polygon polygon;
    Pieces pieces;
};

std::uint64_t hashOfPoints(std::span<const Vec2> points)
{
    std::uint64_t hash = 0;
    for (const Vec2 point : points) {
        for (const double part : {point.x, point.y}) {
            hash = hashWith(hash, std::bit_cast<std::uint64_t>(part));
        }
    }
    return hash;
}

/// Knows the polygons that some body still uses, and keeps none alive itself.
class LivePolygons {
public:
    std::shared_ptr<const CutPolygon> find(const Polygon& polygon)
    {
        const std::uint64_t hash = hashOfPoints(polygon.points);
        std::unique_lock lock(m_mutex);
        std::shared_ptr<const CutPolygon> cut = m_known[hash].lock();
        if (cut && cut->polygon == polygon) {
            return cut;
        }
        lock.unlock(); // No other thread waits for the cutting.
        cut = std::make_shared<const CutPolygon>(polygon);
        lock.lock();
        m_known[hash] = cut;
        if (m_known.size() > 2 * m_sizeAfterSweep + 32) {
            std::erase_if(m_known, [](const auto& entry) { return entry.second.expired(); });
            m_sizeAfterSweep = m_known.size();
        }
        return cut;
    }

private:
    std::mutex m_mutex;
    std::unordered_map<std::uint64_t, std::weak_ptr<const CutPolygon>> m_known;
    std::size_t m_sizeAfterSweep = 0;
};

} // namespace

std::shared_ptr<const Pieces> sharedPieces(const Polygon& polygon)
{
    if (polygon.points.size() <= mostSmallPoints) {
        return std::make_shared<const Pieces>(polygon);
    }
    static LivePolygons live;
    const std::shared_ptr<const CutPolygon> cut = live.find(polygon);
    return {cut, &cut->pieces};
}

} // namespace graze
