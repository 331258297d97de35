#include "formats/common/content.h"

#include "base/text.h"
#include "formats/common/json_reader.h"
#include "formats/common/xml.h"

namespace graze {
namespace {

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::any_of(words, [word](std::string_view each) { return equalsIgnoringCase(word, each); });
}

} // namespace

bool Content::hasRoot(std::initializer_list<std::string_view> names) const
{
    return looksLikeXml(m_data) && isOneOf(rootNameOf(m_data), names);
}

bool Content::hasKey(std::initializer_list<std::string_view> keys) const
{
    return std::ranges::any_of(top().keys, [keys](const std::string& key) { return isOneOf(key, keys); });
}

bool Content::hasType(std::initializer_list<std::string_view> types) const
{
    return isOneOf(top().type, types);
}

const Content::Top& Content::top() const
{
    if (m_top) {
        return *m_top;
    }
    Top& top = m_top.emplace(Top());
    JsonReader json(m_data);
    if (json.peek() != JsonKind::Object) {
        return top;
    }
    json.enter();
    while (const auto key = json.nextKey()) {
        if (equalsIgnoringCase(top.keys.emplace_back(*key), "type") && json.peek() == JsonKind::String) {
            top.type = json.scalar();
        } else {
            json.skip();
        }
    }
    top.isBroken = json.problem().has_value();
    return top;
}

} // namespace graze
