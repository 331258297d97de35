#pragma once

#include "cli/output.h"

#include <graze/geometry.h>

#include <concepts>
#include <cstdint>
#include <optional>
#include <vector>

namespace graze::app {

/// Streams one JSON object, with a line for each record in its lists.
class JsonOutput {
public:
    explicit JsonOutput(Output& output);

    /// Each takes the key that it has in an object, or none in a list.
    JsonOutput& object(std::string_view key = {});
    JsonOutput& list(std::string_view key = {});
    /// Closes the last object or list, and in the end the whole answer.
    JsonOutput& end();

    template <class T>
    JsonOutput& field(std::string_view key, const T& value)
    {
        start(key);
        put(value);
        return *this;
    }

private:
    void start(std::string_view key);
    void put(double value);
    void put(std::string_view value);
    void put(Vec2 value);
    void putInteger(std::int64_t value);

    template <std::integral T>
    void put(T value)
    {
        if constexpr (std::same_as<T, bool>) {
            m_text += value ? "true" : "false";
        } else {
            putInteger(static_cast<std::int64_t>(value));
        }
    }

    template <class T>
    void put(const std::optional<T>& value)
    {
        if (value) {
            put(*value);
        } else {
            m_text += "null";
        }
    }

    template <class T>
    void put(const std::vector<T>& values)
    {
        m_text += '[';
        for (const T& value : values) {
            m_text += &value == values.data() ? "" : ", ";
            put(value);
        }
        m_text += ']';
    }

    Output& m_output;
    std::string m_text = "{";    ///< Not yet handed to the output.
    std::string m_closers = "}"; ///< Of all that is open, innermost last.
    bool m_first = true;
};

} // namespace graze::app
