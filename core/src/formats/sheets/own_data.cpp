#include "formats/sheets/own_data.h"

#include "formats/graze/scene_keys.h"

#include <graze/experimental/json_writer.h>

namespace graze {

void OwnData::add(std::string_view key, const std::string& json)
{
    if (m_keys.emplace(key).second) {
        m_members.append(m_members.empty() ? "" : ", ").append(jsonString(key)).append(": ").append(json);
    }
}

void OwnData::addAllBut(Json object, std::initializer_list<std::string_view> known)
{
    for (const Json member : object.isObject() ? object : Json()) {
        if (const std::string key = member.key(); member && findWord(known, key) < 0) {
            add(key, member.json());
        }
    }
}

Kept OwnData::kept() const
{
    if (m_members.empty()) {
        return {};
    }
    constexpr std::size_t depthInScene = 8;
    const std::string json = '{' + m_members + '}';
    const std::string nested = std::string(depthInScene, '[') + json + std::string(depthInScene, ']');
    JsonReader trial(nested);
    trial.skip();
    return {.extras = std::vector<Extra>{{std::string(propertiesKey), trial.problem() ? jsonString(json) : json}}};
}

} // namespace graze
