#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

namespace graze {

/// Hands out names that differ from one another and from those reserved.
class UniqueNames {
public:
    void reserve(const std::string& name);
    /// `wanted` if it is free. Otherwise its stem with the next free number: "rock" and "rock 2" lead to "rock 3".
    [[nodiscard]] std::string take(const std::string& wanted);

private:
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t number = 0; ///< The name's in `m_taken`, from 1.
    };

    /// Whether it was free.
    bool insert(const std::string& name);
    void grow();

    std::vector<std::string> m_taken;
    /// Open addressing: a node for each cell's name would be a third of the time that a large map takes to open.
    std::vector<Slot> m_slots;
    std::unordered_map<std::string, long long> m_nextNumber;
};

} // namespace graze
