#include <graze/experimental/names.h>

#include <algorithm>
#include <utility>

namespace graze {

void UniqueNames::reserve(const std::string& name)
{
    insert(name);
}

std::string UniqueNames::take(const std::string& wanted)
{
    if (!wanted.empty() && insert(wanted)) {
        return wanted;
    }
    constexpr std::size_t longestNumber = 15;
    const std::size_t beforeDigits = wanted.find_last_not_of("0123456789");
    const std::size_t digits = wanted.size() - beforeDigits - 1;
    const bool numbered =
        beforeDigits != std::string::npos && wanted[beforeDigits] == ' ' && digits > 0 && digits <= longestNumber;
    const std::string stem = numbered ? wanted.substr(0, beforeDigits + 1) : wanted.empty() ? "" : wanted + ' ';

    long long& next = m_nextNumber[stem];
    next = std::max(next, numbered ? std::stoll(wanted.substr(beforeDigits + 1)) + 1 : wanted.empty() ? 1 : 2);
    while (true) {
        std::string name = stem + std::to_string(next++);
        if (insert(name)) {
            return name;
        }
    }
}

bool UniqueNames::insert(const std::string& name)
{
    if (2 * m_taken.size() >= m_slots.size()) {
        grow();
    }
    const auto hash = static_cast<std::uint32_t>(std::hash<std::string>()(name));
    const std::size_t mask = m_slots.size() - 1;
    std::size_t at = hash & mask;
    for (; m_slots[at].number != 0; at = (at + 1) & mask) {
        if (m_slots[at].hash == hash && m_taken[m_slots[at].number - 1] == name) {
            return false;
        }
    }
    m_taken.push_back(name);
    m_slots[at] = {hash, static_cast<std::uint32_t>(m_taken.size())};
    return true;
}

void UniqueNames::grow()
{
    const std::size_t size = std::max<std::size_t>(16, 2 * m_slots.size());
    for (const Slot slot : std::exchange(m_slots, std::vector<Slot>(size))) {
        if (slot.number != 0) {
            std::size_t at = slot.hash & (size - 1);
            while (m_slots[at].number != 0) {
                at = (at + 1) & (size - 1);
            }
            m_slots[at] = slot;
        }
    }
}

} // namespace graze
