#include "detect/pair_set.h"

#include <algorithm>

namespace graze {

void PairSet::assign(std::vector<Pair> sorted)
{
    m_list = std::move(sorted);
    m_erased.assign(m_list.size(), false);
    m_erasedCount = 0;
    m_inserted.clear();
}

std::size_t PairSet::placeOf(Pair pair) const
{
    if (m_list.empty()) {
        return 0;
    }
    // A binary search that has no branch to mispredict.
    const auto keyOf = [](Pair of) { return std::uint64_t(of.a) << 32 | of.b; };
    std::size_t place = 0;
    for (std::size_t count = m_list.size(); count > 1; count -= count / 2) {
        place += keyOf(m_list[place + count / 2]) <= keyOf(pair) ? count / 2 : 0;
    }
    return m_list[place] == pair ? place : m_list.size();
}

void PairSet::insert(Pair pair)
{
    if (const std::size_t place = placeOf(pair); place < m_list.size()) {
        m_erased[place] = false;
        --m_erasedCount;
        return;
    }
    m_inserted.insert(pair);
    if (m_inserted.size() > m_list.size() / 8 + 1024) {
        settle();
    }
}

bool PairSet::erase(Pair pair)
{
    if (m_inserted.erase(pair) > 0) {
        return true;
    }
    const std::size_t place = placeOf(pair);
    if (place == m_list.size() || m_erased[place]) {
        return false;
    }
    m_erased[place] = true;
    ++m_erasedCount;
    return true;
}

bool PairSet::contains(Pair pair) const
{
    const std::size_t place = placeOf(pair);
    return place < m_list.size() ? !m_erased[place] : m_inserted.contains(pair);
}

std::span<const Pair> PairSet::sorted()
{
    if (m_erasedCount > 0 || !m_inserted.empty()) {
        settle();
    }
    return m_list;
}

void PairSet::settle()
{
    std::vector<Pair> merged;
    merged.reserve(size());
    auto inserted = m_inserted.begin();
    for (std::size_t place = 0; place < m_list.size(); ++place) {
        for (; inserted != m_inserted.end() && *inserted < m_list[place]; ++inserted) {
            merged.push_back(*inserted);
        }
        if (!m_erased[place]) {
            merged.push_back(m_list[place]);
        }
    }
    merged.insert(merged.end(), inserted, m_inserted.end());
    assign(std::move(merged));
}

} // namespace graze
