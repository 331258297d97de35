#include "formats/template/data_values.h"

#include "formats/common/asset_list.h"
#include "formats/common/json_tree.h"

#include <graze/experimental/user_data.h>

namespace graze {
namespace {

TemplateValue valueOfJson(Json json)
{
    TemplateValue value = json ? TemplateValue::ofText(json.text()) : TemplateValue::none();
    if (json.kind() == JsonKind::Flag) {
        value = TemplateValue::ofFlag(json.flag() == true);
    } else if (json.isArray()) {
        std::vector<TemplateValue> items;
        for (const Json item : json) {
            items.push_back(valueOfJson(item));
        }
        value = TemplateValue::ofEach("item", std::move(items), std::identity());
    } else if (json.isObject()) {
        TemplateFields members;
        for (const Json member : json) {
            members.emplace_back(member.key(), valueOfJson(member));
        }
        value = TemplateValue::ofRecord(std::move(members));
        value.isSet = !value.fields->empty();
    }
    if (json.isArray() || json.isObject()) {
        value.text = TemplateValue::ofText(json.json()).text;
    }
    value.isUserData = true;
    return value;
}

/// What the reader refuses, such as a key that comes twice, stays text.
TemplateValue valueOfJsonText(const std::string& json)
{
    const Result<JsonDocument> document = JsonDocument::parse(json);
    TemplateValue value = document ? valueOfJson(document->root()) : TemplateValue::ofText(json);
    value.isUserData = true;
    return value;
}

TemplateValue valueOfEntry(const Extra& entry)
{
    const JsonKind kind = JsonReader(entry.json).peek();
    return TemplateValue::ofNamedRecord({{"key", TemplateValue::ofText(entry.key)},
                                         {"value", valueOfJsonText(entry.json)},
                                         {"json", TemplateValue::ofText(entry.json)},
                                         {"is_text", TemplateValue::ofFlag(kind == JsonKind::String)},
                                         {"is_number", TemplateValue::ofFlag(kind == JsonKind::Number)},
                                         {"is_flag", TemplateValue::ofFlag(kind == JsonKind::Flag)}});
}

} // namespace

TemplateFields withDataFields(TemplateFields fields, const Kept& kept)
{
    static const TemplateValue noProperties = valueOfJsonText("{}");
    const std::string json = propertiesOf(kept);
    fields.emplace_back("properties", json.empty() ? noProperties : valueOfJsonText(json));
    fields.emplace_back("data", TemplateValue::ofEach("entry", userData(kept), valueOfEntry));
    return fields;
}

} // namespace graze
