#include "formats/common/json_tree.h"

#include "formats/common/syntax.h"
#include "formats/common/text_file.h"

#include <deque>

namespace graze {

/// Every value of a text in file order, each container before what it holds.
struct JsonTape {
    struct Node {
        std::uint32_t keyAt = 0; ///< 0 outside an object.
        std::uint32_t at = 0;
        std::uint32_t after = 0; ///< The index of the first node that is not inside this one.
        std::uint32_t line : 29 = 0;
        std::uint32_t kind : 3 = 0;
    };
    std::string text;
    std::deque<Node> nodes;

    /// `buffer` is only used for a key with escapes.
    [[nodiscard]] std::string_view keyOf(std::uint32_t index, std::string& buffer) const
    {
        const std::size_t start = nodes[index].keyAt + 1;
        if (start == 1) {
            return {};
        }
        std::size_t end = start;
        while (text[end] != '"' && text[end] != '\\') {
            ++end;
        }
        if (text[end] == '"') {
            return std::string_view(text).substr(start, end - start);
        }
        buffer = JsonReader(text, start - 1).scalar();
        return buffer;
    }
};

namespace {

constexpr Cause jsonTooLarge{"json-too-large", GRAZE_TEXT("Problem", "The JSON has more than %1 values.")};

constexpr std::size_t mostJsonValues = 24'000'000;

class TapeBuilder {
public:
    TapeBuilder(JsonTape& tape, std::string_view mayRepeatIn)
        : m_tape(tape), m_reader(tape.text), m_mayRepeatIn(mayRepeatIn)
    {
    }

    std::optional<Problem> build()
    {
        addValue(0);
        m_reader.finish();
        return m_reader.problem();
    }

private:
    void addValue(std::size_t keyAt)
    {
        const JsonKind kind = m_reader.peek();
        const std::size_t at = m_reader.offset();
        const auto index = static_cast<std::uint32_t>(m_tape.nodes.size());
        if (index == mostJsonValues) {
            m_reader.fail({jsonTooLarge, {std::to_string(mostJsonValues)}}, at);
            return;
        }
        m_line += countLineBreaks(m_reader.text().substr(m_counted, at - m_counted));
        m_counted = at;
        JsonTape::Node& node = m_tape.nodes.emplace_back();
        node.keyAt = static_cast<std::uint32_t>(keyAt);
        node.at = static_cast<std::uint32_t>(at);
        node.line = static_cast<std::uint32_t>(m_line);
        node.kind = static_cast<std::uint32_t>(kind);
        addContent(kind);
        node.after = static_cast<std::uint32_t>(m_tape.nodes.size());
        if (kind == JsonKind::Object && !m_reader.problem()) {
            checkKeys(index);
        }
    }

    void addContent(JsonKind kind)
    {
        if (kind != JsonKind::Array && kind != JsonKind::Object) {
            m_reader.scalar();
            return;
        }
        m_reader.enter();
        while (kind == JsonKind::Array ? m_reader.nextItem() : m_reader.nextKey().has_value()) {
            addValue(kind == JsonKind::Array ? 0 : m_reader.keyOffset());
        }
    }

    void checkKeys(std::uint32_t object)
    {
        std::string buffer;
        if (!m_mayRepeatIn.empty() && equalsIgnoringCase(m_tape.keyOf(object, buffer), m_mayRepeatIn)) {
            return;
        }
        m_keys.clear();
        for (std::uint32_t member = object + 1; member < m_tape.nodes.size(); member = m_tape.nodes[member].after) {
            m_keys.emplace_back(std::hash<std::string_view>()(m_tape.keyOf(member, buffer)), member);
        }
        std::ranges::sort(m_keys);
        std::vector<std::uint32_t> repeats;
        for (std::size_t i = 1; i < m_keys.size(); ++i) {
            if (m_keys[i - 1].first != m_keys[i].first) {
                continue;
            }
            const std::uint32_t member = m_keys[i].second;
            const std::string key(m_tape.keyOf(member, buffer));
            if (key != m_tape.keyOf(m_keys[i - 1].second, buffer)) {
                continue;
            }
            if (spellingOf(member) != spellingOf(m_keys[i - 1].second)) {
                m_reader.fail({keyTwice, {excerpt(key)}}, m_tape.nodes[member].keyAt);
                return;
            }
            repeats.push_back(member);
        }
        if (!repeats.empty()) {
            dropMembers(object, std::move(repeats));
        }
    }

    /// The same for values that differ only in their spaces, and for equal numbers.
    [[nodiscard]] std::string spellingOf(std::uint32_t index) const
    {
        std::string json;
        JsonReader(m_tape.text, m_tape.nodes[index].at).copy(json);
        const std::optional<double> number = parseNumber(json);
        return number ? numberText(*number) : json;
    }

    /// The object is the last on the tape so far.
    void dropMembers(std::uint32_t object, std::vector<std::uint32_t> members)
    {
        std::ranges::sort(members);
        std::uint32_t end = object + 1;
        for (std::uint32_t member = end, next = 0; member < m_tape.nodes.size(); member = next) {
            next = m_tape.nodes[member].after;
            if (std::ranges::binary_search(members, member)) {
                continue;
            }
            for (std::uint32_t from = member; from < next; ++from, ++end) {
                m_tape.nodes[end] = m_tape.nodes[from];
                m_tape.nodes[end].after -= from - end;
            }
        }
        m_tape.nodes.resize(end);
        m_tape.nodes[object].after = end;
    }

    JsonTape& m_tape;
    JsonReader m_reader;
    std::string_view m_mayRepeatIn;
    int m_line = 1;
    std::size_t m_counted = 0;
    std::vector<std::pair<std::size_t, std::uint32_t>> m_keys; ///< Hash and node.
};

} // namespace

Result<JsonDocument> JsonDocument::parse(std::string text, std::string_view mayRepeatIn)
{
    auto tape = std::make_shared<JsonTape>();
    tape->text = std::move(text);
    if (std::optional<Problem> problem = TapeBuilder(*tape, mayRepeatIn).build()) {
        return tl::unexpected<Problem>(std::move(*problem));
    }
    JsonDocument document;
    document.m_tape = std::move(tape);
    return document;
}

JsonKind Json::kind() const
{
    return m_tape != nullptr ? static_cast<JsonKind>(m_tape->nodes[m_index].kind) : JsonKind::Null;
}

Json Json::operator[](std::string_view key) const
{
    if (!isObject()) {
        return {};
    }
    Json inOtherCase;
    std::string buffer;
    for (const Json member : *this) {
        const std::string_view each = m_tape->keyOf(member.m_index, buffer);
        if (each == key) {
            return member;
        }
        if (inOtherCase.m_tape == nullptr && equalsIgnoringCase(each, key)) {
            inOtherCase = member;
        }
    }
    return inOtherCase;
}

Json::Iterator Json::begin() const
{
    return Iterator({m_tape, m_index + 1});
}

Json::Iterator Json::end() const
{
    return Iterator({m_tape, m_tape != nullptr ? m_tape->nodes[m_index].after : m_index + 1});
}

Json::Iterator& Json::Iterator::operator++()
{
    m_at.m_index = m_at.m_tape->nodes[m_at.m_index].after;
    return *this;
}

std::size_t Json::size() const
{
    std::size_t count = 0;
    for (Iterator at = begin(), last = end(); at != last; ++at) {
        ++count;
    }
    return count;
}

std::string Json::key() const
{
    std::string buffer;
    return m_tape != nullptr ? std::string(m_tape->keyOf(m_index, buffer)) : buffer;
}

std::optional<double> Json::number() const
{
    return parseNumber(text());
}

std::optional<bool> Json::flag() const
{
    return parseFlag(text());
}

std::string Json::text() const
{
    if (!*this || isArray() || isObject()) {
        return {};
    }
    return std::string(JsonReader(m_tape->text, m_tape->nodes[m_index].at).scalar());
}

std::string Json::json() const
{
    if (!*this) {
        return "null";
    }
    std::string strict;
    JsonReader(m_tape->text, m_tape->nodes[m_index].at).copy(strict);
    return strict;
}

int Json::line() const
{
    return m_tape != nullptr ? static_cast<int>(m_tape->nodes[m_index].line) : 0;
}

} // namespace graze
