#include "base/text.h"
#include "formats/common/json_reader.h"

#include <graze/experimental/json_writer.h>
#include <graze/experimental/user_data.h>

#include <algorithm>

namespace graze {
namespace {

constexpr std::string_view userDataKey = "properties";

/// None unless the text is one whole value.
std::optional<std::string> strictJsonOf(std::string_view text)
{
    JsonReader reader(text);
    std::string json;
    reader.copy(json);
    reader.finish();
    return reader.problem() || reader.sawComments() ? std::nullopt : std::optional(json);
}

/// A scene adds levels of its own around a value, and must still open.
bool fitsInAScene(const std::string& json)
{
    constexpr std::size_t levels = 16;
    return strictJsonOf(std::string(levels, '[') + json + std::string(levels, ']')).has_value();
}

} // namespace

std::vector<Extra> userData(const Kept& kept)
{
    const auto found = std::ranges::find(*kept.extras, userDataKey, &Extra::key);
    if (found == kept.extras->end()) {
        return {};
    }
    JsonReader reader(found->json);
    if (reader.peek() != JsonKind::Object) {
        return {*found};
    }
    std::vector<Extra> entries;
    reader.enter();
    while (const std::optional<std::string_view> key = reader.nextKey()) {
        entries.push_back({std::string(*key), {}});
        reader.copy(entries.back().json);
    }
    return entries;
}

Kept withUserData(Kept kept, const std::vector<Extra>& entries)
{
    JsonWriter json;
    json.object();
    for (const Extra& entry : entries) {
        json.key(entry.key).raw({}, entry.json);
    }
    std::vector<Extra> extras = *kept.extras;
    auto found = std::ranges::find(extras, userDataKey, &Extra::key);
    if (found == extras.end()) {
        found = extras.insert(found, {std::string(userDataKey), {}});
    }
    found->json = json.end().take();
    if (entries.empty()) {
        extras.erase(found);
    }
    kept.extras = extras.empty() ? Shared<std::vector<Extra>>() : std::move(extras);
    return kept;
}

std::string jsonOfTyped(std::string_view text)
{
    const std::optional<std::string> json = strictJsonOf(text);
    if (!json || !fitsInAScene(*json)) {
        return jsonString(text);
    }
    // Such as 007 or +44 are names more often than numbers.
    const std::string_view start = text.substr(text.find_first_not_of(' '), 2);
    const bool isCode = start[0] == '+' || (start.size() == 2 && start[0] == '0' && isDigit(start[1]));
    return isCode ? jsonString(text) : *json;
}

std::string typedOfJson(std::string_view json)
{
    JsonReader reader(json);
    if (reader.peek() != JsonKind::String) {
        return std::string(json);
    }
    std::string text(reader.scalar());
    const bool fitsALine = std::ranges::none_of(text, [](unsigned char letter) { return letter < ' '; });
    return fitsALine && jsonOfTyped(text) == jsonString(text) ? text : jsonString(text);
}

} // namespace graze
