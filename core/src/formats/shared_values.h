#pragma once

#include "formats/field_reader.h"

#include <unordered_map>

namespace graze {

/// Lets values that a file spells alike share their memory.
template <class T>
class SharedValues {
public:
    /// `readValue()` reads the next value from `in`.
    template <class ReadValue>
    Shared<T> read(FieldReader& in, const ReadValue& readValue)
    {
        in.peek();
        const std::size_t start = in.json().offset();
        T value = readValue();
        const std::string_view spelling = in.json().text().substr(start, in.json().offset() - start);
        if (const auto known = m_values.find(spelling); known != m_values.end()) {
            return known->second;
        }
        Shared<T> shared = std::move(value);
        if (m_values.size() < mostValues) {
            m_values.emplace(spelling, shared);
        }
        return shared;
    }

private:
    /// Where all values differ, the table would only cost time and memory.
    static constexpr std::size_t mostValues = 1 << 14;

    std::unordered_map<std::string_view, Shared<T>> m_values;
};

} // namespace graze
