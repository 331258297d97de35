#include "cli/json_output.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/json_writer.h>

#include <array>
#include <charconv>

namespace graze::app {
namespace {

/// The brackets that are open around a record.
constexpr std::string_view aroundRecord = "}]";

} // namespace

JsonOutput::JsonOutput(Output& output) : m_output(output) {}

JsonOutput& JsonOutput::object(std::string_view key)
{
    start(key);
    m_text += '{';
    m_closers += '}';
    m_first = true;
    return *this;
}

JsonOutput& JsonOutput::list(std::string_view key)
{
    start(key);
    m_text += '[';
    m_closers += ']';
    m_first = true;
    return *this;
}

JsonOutput& JsonOutput::end()
{
    if (m_closers == aroundRecord && !m_first) {
        m_text += '\n';
    }
    m_text += m_closers.back();
    m_closers.pop_back();
    if (m_closers.empty()) {
        m_text += '\n';
    }
    m_first = false;
    m_output.write(m_text);
    m_text.clear();
    return *this;
}

void JsonOutput::start(std::string_view key)
{
    if (m_closers == aroundRecord) {
        m_text += m_first ? "\n  " : ",\n  ";
    } else if (!m_first) {
        m_text += ", ";
    }
    m_first = false;
    if (!key.empty()) {
        m_text += '"';
        m_text += key;
        m_text += "\": ";
    }
}

void JsonOutput::put(double value)
{
    if (std::isfinite(value)) {
        appendNumber(m_text, value + 0.0); // Adding 0 turns -0 into 0.
    } else {
        m_text += "null";
    }
}

void JsonOutput::put(std::string_view value)
{
    appendJsonString(m_text, value);
}

void JsonOutput::put(Vec2 value)
{
    m_text += '[';
    put(value.x);
    m_text += ", ";
    put(value.y);
    m_text += ']';
}

void JsonOutput::putInteger(std::int64_t value)
{
    std::array<char, 24> digits{};
    m_text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
}

} // namespace graze::app
