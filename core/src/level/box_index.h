#pragma once

#include "detect/strips.h"

namespace graze::level {

/// Boxes by their index. It may report some that miss by a float's rounding.
class BoxIndex {
public:
    BoxIndex() = default;

    template <class BoxAt>
    BoxIndex(std::size_t count, BoxAt boxAt)
    {
        std::vector<Bounds> all(count);
        for (std::size_t i = 0; i < count; ++i) {
            all[i] = boundsAround(boxAt(i));
        }
        m_strips.build(all);
    }

    /// Whether `test(index)` holds for a box that meets `area`.
    template <class Test>
    [[nodiscard]] bool any(const Box& area, Test test) const
    {
        return m_strips.entryCount() > 0 &&
               !m_strips.query(boundsAround(area), [&](std::size_t index) { return !test(index); });
    }

    /// Those that meet `area`, in order.
    [[nodiscard]] std::vector<std::size_t> within(const Box& area) const
    {
        std::vector<std::size_t> found;
        static_cast<void>(any(area, [&](std::size_t index) {
            found.push_back(index);
            return false;
        }));
        std::ranges::sort(found);
        return found;
    }

    /// Calls `visit(a, b)` once for each pair that meets, with `a` below `b`.
    template <class Visit>
    void forEachPair(Visit visit) const
    {
        m_strips.sweep(0, m_strips.entryCount(), [&](std::span<const Pair> batch) {
            for (const Pair pair : batch) {
                visit(pair.a, pair.b);
            }
            return true;
        });
    }

private:
    Strips m_strips;
};

} // namespace graze::level
