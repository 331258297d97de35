#pragma once

#include <graze/geometry.h>

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graze {

/// In quotes, with only what JSON requires escaped. Bytes that are not UTF-8 become U+FFFD.
void appendJsonString(std::string& json, std::string_view text);
[[nodiscard]] std::string jsonString(std::string_view text);

/// Writes JSON value by value, the same in every locale: for scenes, exports and the answers of commands.
/// Where a function takes a key, that counts in an object and is left out elsewhere.
class JsonWriter {
public:
    /// `Lines` gives each item a line, indented by two spaces for each such object or list around it.
    enum class Layout { Inline, Lines };

    struct Options {
        /// Gets the text so far whenever an object or a list ends, so that a long answer is never held whole.
        std::function<void(std::string_view)> sink;
        bool signedZero = true; ///< Otherwise -0 is written as 0.
        bool endsWithNewline = false;
    };

    JsonWriter() = default;
    explicit JsonWriter(Options options) : m_options(std::move(options)) {}

    JsonWriter& object(std::string_view key = {}, Layout layout = Layout::Inline);
    JsonWriter& list(std::string_view key = {}, Layout layout = Layout::Inline);
    /// Closes the last object or list.
    JsonWriter& end();

    /// Names the next value, which is then written without a key.
    JsonWriter& key(std::string_view key);

    template <class T>
    JsonWriter& field(std::string_view key, const T& item)
    {
        return this->key(key).value(item);
    }
    /// A value that is JSON text already. An empty one is left out, with its key.
    JsonWriter& raw(std::string_view key, std::string_view json);
    /// The type and the numbers of a shape, under the keys that a scene gives a collider.
    JsonWriter& shapeFields(const Shape& shape);

    /// A number that is not finite is null.
    JsonWriter& value(double number);
    JsonWriter& value(std::string_view text);
    JsonWriter& value(Vec2 point);

    template <std::integral T>
    JsonWriter& value(T number)
    {
        if constexpr (std::same_as<T, bool>) {
            return raw({}, number ? "true" : "false");
        } else {
            return integer(static_cast<std::int64_t>(number));
        }
    }

    template <class T>
    JsonWriter& value(const std::optional<T>& item)
    {
        return item ? value(*item) : raw({}, "null");
    }

    template <class T>
    JsonWriter& value(const std::vector<T>& items)
    {
        list();
        for (const T& item : items) {
            value(item);
        }
        return end();
    }

    void reserve(std::size_t bytes) { m_text.reserve(bytes); }
    /// What has not gone to a sink.
    [[nodiscard]] std::string take() { return std::move(m_text); }

private:
    struct Level {
        char closer = '}';
        Layout layout = Layout::Inline;
        bool isEmpty = true;
    };

    /// Gives the text to append a value to.
    std::string& startValue(std::string_view key = {});
    JsonWriter& open(std::string_view key, std::string_view brackets, Layout layout);
    JsonWriter& integer(std::int64_t number);
    void breakLine();

    Options m_options;
    std::string m_text;
    std::vector<Level> m_open;
    std::size_t m_indent = 0;
    bool m_hasKey = false;
};

} // namespace graze
