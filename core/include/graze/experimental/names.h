#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>

namespace graze {

/// Hands out names that differ from one another and from those reserved.
class UniqueNames {
public:
    void reserve(const std::string& name);
    /// `wanted` if it is free. Otherwise its stem with the next free number: "rock" and "rock 2" lead to "rock 3".
    [[nodiscard]] std::string take(const std::string& wanted);

private:
    std::unordered_set<std::string> m_taken;
    std::unordered_map<std::string, long long> m_nextNumber;
};

} // namespace graze
