#include "formats/template/value.h"

#include "formats/common/spelling.h"

#include <graze/experimental/cause.h>

namespace graze {

TemplateValue TemplateValue::none()
{
    return {.text = [] { return std::string(); }, .isSet = false};
}

TemplateValue TemplateValue::ofText(std::string text)
{
    const bool isSet = !text.empty();
    return {.text = [text = std::move(text)] { return text; }, .isSet = isSet};
}

TemplateValue TemplateValue::ofFlag(bool flag)
{
    return {.text = [flag] { return boolText(flag); }, .isSet = flag};
}

TemplateValue TemplateValue::ofNumber(double number)
{
    return {.text = [number] { return numberText(number == 0 ? 0 : number); }};
}

TemplateValue TemplateValue::ofRecord(TemplateFields fields)
{
    return {.kind = Kind::Record, .fields = std::make_shared<const TemplateFields>(std::move(fields))};
}

TemplateValue TemplateValue::ofNamedRecord(TemplateFields fields)
{
    TemplateValue record = ofRecord(std::move(fields));
    record.text = record.fields->front().second.text;
    return record;
}

TemplateValue TemplateValue::ofList(std::string_view itemName, std::size_t count,
                                    std::function<TemplateValue(std::size_t)> item)
{
    return {.kind = Kind::List, .isSet = count > 0, .count = count, .item = std::move(item), .itemName = itemName};
}

} // namespace graze
