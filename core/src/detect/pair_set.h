#pragma once

#include <graze/world.h>

#include <set>
#include <vector>

namespace graze {

/// A set of pairs that takes a whole sorted list at no cost, and single edits at little. Edits are noted beside the
/// list, and worked into it when someone asks for the list or when they have piled up.
class PairSet {
public:
    void assign(std::vector<Pair> sorted);
    /// The pair must not be in the set.
    void insert(Pair pair);
    /// Returns whether it was there.
    bool erase(Pair pair);

    [[nodiscard]] std::size_t size() const { return m_list.size() - m_erasedCount + m_inserted.size(); }
    [[nodiscard]] bool contains(Pair pair) const;
    /// Valid until the next edit.
    [[nodiscard]] std::span<const Pair> sorted();

private:
    /// The pair's place in `m_list`, or the size of that.
    [[nodiscard]] std::size_t placeOf(Pair pair) const;
    void settle();

    std::vector<Pair> m_list;
    std::vector<bool> m_erased;
    std::size_t m_erasedCount = 0;
    std::set<Pair> m_inserted; ///< None of them is in `m_list`.
};

} // namespace graze
