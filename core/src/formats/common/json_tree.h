#pragma once

#include "formats/common/json_reader.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace graze {

struct JsonTape;

/// A value in a `JsonDocument`, which must outlive it. Cheap to copy. A member that is absent reads as null, so
/// look-ups can be chained.
class Json {
public:
    class Iterator;

    Json() = default;

    [[nodiscard]] JsonKind kind() const;
    /// False for null and for what is absent.
    explicit operator bool() const { return kind() != JsonKind::Null; }
    [[nodiscard]] bool isArray() const { return kind() == JsonKind::Array; }
    [[nodiscard]] bool isObject() const { return kind() == JsonKind::Object; }
    [[nodiscard]] bool isString() const { return kind() == JsonKind::String; }

    /// The member with that key, or failing that, with that key in another letter case.
    [[nodiscard]] Json operator[](std::string_view key) const;
    /// The items of an array or the members of an object, in file order. Other values have none.
    [[nodiscard]] Iterator begin() const;
    [[nodiscard]] Iterator end() const;
    /// Counts them.
    [[nodiscard]] std::size_t size() const;

    /// The key of an object's member; otherwise empty.
    [[nodiscard]] std::string key() const;
    /// A number, or a string that holds one. It is finite.
    [[nodiscard]] std::optional<double> number() const;
    /// `true`, `false`, 1 or 0, also in quotes.
    [[nodiscard]] std::optional<bool> flag() const;
    /// A string's value, or the spelling of a number or a flag; otherwise empty.
    [[nodiscard]] std::string text() const;
    /// The value as strict JSON on one line, with strings and numbers to the letter: what `Extra::json` holds.
    [[nodiscard]] std::string json() const;
    /// From 1, or 0 for what is absent.
    [[nodiscard]] int line() const;

private:
    friend class JsonDocument;
    Json(const JsonTape* tape, std::uint32_t index) : m_tape(tape), m_index(index) {}

    const JsonTape* m_tape = nullptr;
    std::uint32_t m_index = 0;
};

class Json::Iterator {
public:
    explicit Iterator(Json at) : m_at(at) {}
    Json operator*() const { return m_at; }
    Iterator& operator++();
    bool operator==(const Iterator& other) const { return m_at.m_index == other.m_at.m_index; }

private:
    Json m_at;
};

/// A whole JSON text, as tolerant as `JsonReader`, for formats that are not read in one pass.
class JsonDocument {
public:
    /// `text` comes from `decodeText`. A refusal gives the line but not the file. A key that comes twice in an object
    /// counts once if the values agree, and is refused otherwise. In an object whose own key is `mayRepeatIn`, all
    /// stay.
    [[nodiscard]] static Result<JsonDocument> parse(std::string text, std::string_view mayRepeatIn = {});

    [[nodiscard]] Json root() const { return {m_tape.get(), 0}; }

private:
    std::shared_ptr<const JsonTape> m_tape;
};

} // namespace graze
