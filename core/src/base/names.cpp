#include <graze/experimental/names.h>

#include <algorithm>

namespace graze {

void UniqueNames::reserve(const std::string& name)
{
    m_taken.insert(name);
}

std::string UniqueNames::take(const std::string& wanted)
{
    if (!wanted.empty() && m_taken.insert(wanted).second) {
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
        if (m_taken.insert(name).second) {
            return name;
        }
    }
}

} // namespace graze
