#include "formats/template/fill.h"

#include "base/text.h"
#include "formats/common/spelling.h"

#include <graze/experimental/guarded.h>
#include <graze/limits.h>

#include <algorithm>
#include <set>
#include <span>

namespace graze {
namespace {

constexpr Cause unknownTemplateName{"template-name",
                                    GRAZE_TEXT("Problem", "The template asks for “%1”, which is not among: %2.")};
constexpr Cause nameWithoutParts{"template-field",
                                 GRAZE_TEXT("Problem", "The template asks for “%1”, but “%2” has no parts.")};
constexpr Cause needsSection{
    "template-not-text", GRAZE_TEXT("Problem", "“%1” holds several values. Write them in a section: {{#%1}}…{{/%1}}.")};
constexpr Cause filledTooLarge{"template-too-large",
                               GRAZE_TEXT("Problem", "The template gives more than %1 MiB of text.")};

const TemplateValue* fieldNamed(const TemplateValue& value, std::string_view name)
{
    if (!value.fields) {
        return nullptr;
    }
    const auto found = std::ranges::find(*value.fields, name, &TemplateFields::value_type::first);
    return found == value.fields->end() ? nullptr : &found->second;
}

/// What a dot after the value can ask for.
TemplateValue withListFields(const TemplateValue& value)
{
    if (value.kind != TemplateValue::Kind::List) {
        return value;
    }
    return TemplateValue::ofRecord(
        {{"count", TemplateValue::ofNumber(value.count)}, {"any", TemplateValue::ofFlag(value.count > 0)}});
}

std::string namesIn(std::span<const TemplateValue> values)
{
    std::set<std::string> names;
    for (const TemplateValue& value : values) {
        for (const auto& [name, field] : value.fields ? *value.fields : TemplateFields()) {
            names.insert(name);
        }
    }
    return joined({names.begin(), names.end()});
}

/// `whole` is what `name` stands for up to its last dot.
Result<TemplateValue> lastPartOf(const TemplateValue& whole, std::string_view name)
{
    const std::size_t dot = name.rfind('.');
    const TemplateValue record = withListFields(whole);
    if (const TemplateValue* found = fieldNamed(record, name.substr(dot + 1))) {
        return *found;
    }
    if (whole.isUserData || (!whole.isSet && !record.fields)) {
        return TemplateValue::none();
    }
    return record.fields ? refusal(unknownTemplateName, {excerpt(name), namesIn({&record, 1})})
                         : refusal(nameWithoutParts, {excerpt(name), excerpt(name.substr(0, dot))});
}

class TemplateFiller {
public:
    TemplateFiller(const TemplateValue& model, Escape escape, const Job& job)
        : m_scopes{model}, m_escape(escape), m_job(job)
    {
    }

    Result<void> add(const std::vector<TemplatePart>& parts)
    {
        stopIfCancelled(m_job);
        for (const TemplatePart& part : parts) {
            if (part.kind == TemplatePart::Kind::Text) {
                m_text += part.text;
                continue;
            }
            Result<void> added =
                lookUp(part.text).and_then([&](const TemplateValue& value) { return addTag(part, value); });
            if (!added) {
                int& line = added.error().place.line;
                line = line == 0 ? part.line : line;
                return added;
            }
        }
        if (m_text.size() > limits::fileBytes) {
            return refusal(filledTooLarge, {std::to_string(limits::fileBytes >> 20)});
        }
        return {};
    }

    [[nodiscard]] std::string take() { return std::move(m_text); }

private:
    [[nodiscard]] Result<TemplateValue> inScope(std::string_view name) const
    {
        for (auto scope = m_scopes.rbegin(); scope != m_scopes.rend(); ++scope) {
            if (const TemplateValue* found = fieldNamed(*scope, name)) {
                return *found;
            }
        }
        if (std::ranges::any_of(m_scopes, &TemplateValue::isUserData)) {
            return TemplateValue::none();
        }
        return refusal(unknownTemplateName, {excerpt(name), namesIn(m_scopes)});
    }

    [[nodiscard]] Result<TemplateValue> lookUp(std::string_view name) const
    {
        if (name == ".") {
            return m_scopes.back();
        }
        std::size_t dot = name.find('.');
        Result<TemplateValue> value = inScope(name.substr(0, dot));
        while (value && dot != std::string_view::npos) {
            dot = name.find('.', dot + 1);
            value = lastPartOf(*value, name.substr(0, dot));
        }
        return value;
    }

    Result<void> addTag(const TemplatePart& part, const TemplateValue& value)
    {
        if (part.kind == TemplatePart::Kind::InvertedSection) {
            return value.isSet ? Result<void>() : add(part.parts);
        }
        if (part.kind == TemplatePart::Kind::Section) {
            return value.isSet ? addSection(part, value) : Result<void>();
        }
        if (!value.text) {
            return refusal(needsSection, {part.text});
        }
        m_text += part.kind == TemplatePart::Kind::Escaped ? escapedText(value.text(), m_escape) : value.text();
        return {};
    }

    Result<void> addSection(const TemplatePart& section, const TemplateValue& value)
    {
        if (value.kind != TemplateValue::Kind::List) {
            return addWithin({value}, section);
        }
        Result<void> added;
        for (std::size_t index = 0; added && index < value.count; ++index) {
            TemplateValue item = value.item(index);
            TemplateFields place{{"index", TemplateValue::ofNumber(index)},
                                 {"first", TemplateValue::ofFlag(index == 0)},
                                 {"last", TemplateValue::ofFlag(index + 1 == value.count)}};
            if (item.fields && !item.isUserData) {
                TemplateFields fields = place;
                fields.insert(fields.end(), item.fields->begin(), item.fields->end());
                item.fields = std::make_shared<const TemplateFields>(std::move(fields));
            }
            place.emplace_back(value.itemName, item);
            added = addWithin({TemplateValue::ofRecord(std::move(place)), std::move(item)}, section);
        }
        return added;
    }

    Result<void> addWithin(std::initializer_list<TemplateValue> scopes, const TemplatePart& section)
    {
        m_scopes.insert(m_scopes.end(), scopes);
        Result<void> added = add(section.parts);
        m_scopes.resize(m_scopes.size() - scopes.size());
        return added;
    }

    std::vector<TemplateValue> m_scopes; ///< The innermost is last.
    Escape m_escape;
    const Job& m_job;
    std::string m_text;
};

} // namespace

Result<std::string> fillTemplate(const std::vector<TemplatePart>& parts, const TemplateValue& model, Escape escape,
                                 const Job& job)
{
    TemplateFiller filler(model, escape, job);
    return filler.add(parts).map([&] { return filler.take(); });
}

} // namespace graze
