#include "formats/tiled/json_text.h"

#include "base/text.h"
#include "formats/common/json_reader.h"
#include <graze/experimental/json_writer.h>

#include <algorithm>

namespace graze::tiled {
namespace {

bool spansLines(std::string_view text)
{
    return text.find_first_of("\r\n") != std::string_view::npos;
}

std::string lineStart(const JsonLayout& layout, int depth)
{
    std::string text = layout.lineBreak;
    for (int level = 0; level < depth; ++level) {
        text += layout.step;
    }
    return text;
}

} // namespace

std::string JsonLayout::laidOut(std::string_view json, int depth) const
{
    if (!json.starts_with('{') && !json.starts_with('[')) {
        return std::string(json);
    }
    const JsonText given(json, *this, depth);
    JsonText result(given.isObject() ? "{}" : "[]", *this, depth);
    for (const JsonText::Item& item : given.m_items) {
        result.insert(result.size(), item.value, item.key);
    }
    return result.text();
}

JsonText::JsonText(std::string_view text, JsonLayout layout, int depth) : m_layout(std::move(layout)), m_depth(depth)
{
    JsonReader reader(text);
    reader.peek();
    reader.enter();
    std::size_t at = 0;
    const auto takeUpTo = [&](std::size_t end) {
        const std::size_t start = std::exchange(at, std::clamp(end, at, text.size()));
        return std::string(text.substr(start, at - start));
    };
    m_open = takeUpTo(reader.offset());
    for (;;) {
        const auto key = isObject() ? reader.nextKey() : std::nullopt;
        if (isObject() ? !key : !reader.nextItem()) {
            break;
        }
        Item& item = m_items.emplace_back(Item{.key = std::string(key.value_or(""))});
        reader.peek();
        item.lead = takeUpTo(key ? reader.keyOffset() : reader.offset());
        item.head = takeUpTo(reader.offset());
        reader.skip();
        item.value = takeUpTo(reader.offset());
        reader.peek();
        m_endsWithComma = text.substr(std::min(reader.offset(), text.size())).starts_with(',');
        if (m_endsWithComma) {
            item.trail = takeUpTo(reader.offset());
            ++at;
        }
    }
    m_close = takeUpTo(text.size());
}

JsonText JsonText::document(std::string_view text)
{
    JsonText root(text, {}, 0);
    if (root.m_items.empty()) {
        return root;
    }
    JsonLayout& layout = root.m_layout;
    const Item& last = root.m_items.back();
    layout.lineBreak = text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
    layout.space = last.head.ends_with(": ") ? " " : "";
    if (!spansLines(last.lead)) {
        layout.style = JsonLayout::Style::OneLine;
    } else if (!layout.space.empty() || !last.lead.ends_with("\n ")) {
        layout.style = JsonLayout::Style::Indented;
        layout.step = last.lead.substr(last.lead.find_last_not_of(" \t") + 1);
    }
    return root;
}

std::string JsonText::text() const
{
    std::string text = m_open;
    for (const Item& item : m_items) {
        text.append(item.lead).append(item.head).append(item.value).append(item.trail);
        text += &item != &m_items.back() || m_endsWithComma ? "," : "";
    }
    return text + m_close;
}

std::size_t JsonText::indexOf(std::string_view key) const
{
    auto found = std::ranges::find(m_items, key, &Item::key);
    if (found == m_items.end()) {
        found = std::ranges::find_if(m_items, [&](const Item& item) { return equalsIgnoringCase(item.key, key); });
    }
    return found - m_items.begin();
}

std::optional<std::size_t> JsonText::find(std::string_view key) const
{
    const std::size_t index = indexOf(key);
    const bool present = index < size() && JsonReader(m_items[index].value).peek() != JsonKind::Null;
    return present ? std::optional(index) : std::nullopt;
}

std::string JsonText::string(std::string_view key) const
{
    const std::optional<std::size_t> index = find(key);
    return index && m_items[*index].value.starts_with('"') ? std::string(JsonReader(m_items[*index].value).scalar())
                                                           : "";
}

bool JsonText::isContainer(std::size_t index) const
{
    return m_items.at(index).value.starts_with('{') || m_items[index].value.starts_with('[');
}

JsonText JsonText::child(std::size_t index) const
{
    JsonText child(m_items.at(index).value, m_layout, m_depth + 1);
    if (child.size() > 0 && !spansLines(m_items[index].value)) {
        child.m_layout.style = JsonLayout::Style::OneLine;
    }
    return child;
}

JsonText JsonText::member(std::string_view key, std::string_view fallback)
{
    if (indexOf(key) == size() || !isContainer(indexOf(key))) {
        set(key, fallback);
    }
    return child(indexOf(key));
}

void JsonText::replace(std::size_t index, const JsonText& child)
{
    m_items.at(index).value = child.text();
}

void JsonText::set(std::string_view key, std::string_view json)
{
    if (const std::size_t index = indexOf(key); index < size()) {
        m_items[index].value = m_layout.laidOut(json, m_depth + 1);
        return;
    }
    const auto byKey = [](const Item& a, const Item& b) { return a.key < b.key; };
    const auto later = std::ranges::find_if(m_items, [&](const Item& item) { return item.key > key; });
    insert(std::is_sorted(m_items.begin(), m_items.end(), byKey) ? later - m_items.begin() : size(), json, key);
}

void JsonText::unset(std::string_view key)
{
    if (const std::size_t index = indexOf(key); index < size()) {
        erase(index);
    }
}

void JsonText::insert(std::size_t index, std::string_view json, std::string_view key)
{
    using enum JsonLayout::Style;
    const JsonLayout::Style style = m_layout.style;
    // Tiled starts each object on a line of its own, and indents its members by one space more than its braces.
    const std::string ownLine = style == Tiled && json.starts_with('{') ? lineStart(m_layout, m_depth + 1) : "";
    const auto leadAt = [&](std::size_t place) {
        if (style == Indented) {
            return lineStart(m_layout, m_depth + 1);
        }
        if (style == OneLine) {
            return place == 0 ? "" : m_layout.space;
        }
        if (isObject()) {
            return (place == 0 && m_depth == 0 ? "" : lineStart(m_layout, m_depth)) + " ";
        }
        return (place == 0 ? "" : " ") + ownLine;
    };
    Item item{.lead = leadAt(index), .key = std::string(key), .value = m_layout.laidOut(json, m_depth + 1)};
    if (isObject()) {
        item.head = jsonString(key) + ":" + (ownLine.empty() ? m_layout.space : ownLine);
    }
    if (m_items.empty() && trimmed(m_close).size() == 1) {
        const bool closesOnNewLine = style == Indented || (style == Tiled && isObject());
        m_close = (closesOnNewLine ? lineStart(m_layout, m_depth) : "") + std::string(trimmed(m_close));
    } else if (index == 0 && !m_items.empty() && trimmed(m_items.front().lead).empty()) {
        const bool hasModel = size() > 1 && trimmed(m_items[1].lead).empty();
        item.lead = std::exchange(m_items.front().lead, hasModel ? m_items[1].lead : leadAt(1));
    } else if (size() > 1 && index > 0 && style != Tiled && trimmed(m_items.back().lead).empty()) {
        item.lead = m_items.back().lead;
    }
    m_items.insert(m_items.begin() + static_cast<std::ptrdiff_t>(index), std::move(item));
}

void JsonText::erase(std::size_t index)
{
    const Item gone = std::move(m_items.at(index));
    m_items.erase(m_items.begin() + static_cast<std::ptrdiff_t>(index));
    std::string& next = index < size() ? m_items[index].lead : m_close;
    if (!trimmed(gone.lead + gone.trail).empty()) {
        next.insert(0, gone.lead + gone.trail);
    } else if (index == 0 && !m_items.empty() && trimmed(next).empty()) {
        next = gone.lead;
    }
    m_endsWithComma = m_endsWithComma && !m_items.empty();
}

} // namespace graze::tiled
