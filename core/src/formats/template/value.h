#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace graze {

struct TemplateValue;
using TemplateFields = std::vector<std::pair<std::string, TemplateValue>>;

/// What a name in a template stands for. Text and items are made on request, so a large scene is never held twice,
/// and a picture is written only if the template names it.
struct TemplateValue {
    enum class Kind { Plain, Record, List };

    Kind kind = Kind::Plain;
    std::function<std::string()> text; ///< What a tag writes. Null for what only a section can use.
    bool isSet = true;                 ///< Whether a section shows.
    bool isUserData = false;           ///< Any name may be asked of it, since objects differ in their keys.
    std::shared_ptr<const TemplateFields> fields;
    std::size_t count = 0;
    std::function<TemplateValue(std::size_t)> item;
    std::string_view itemName; ///< A literal. By it, inner sections reach the list's present item.

    /// Writes nothing, and shows no section.
    [[nodiscard]] static TemplateValue none();
    [[nodiscard]] static TemplateValue ofText(std::string text);
    [[nodiscard]] static TemplateValue ofFlag(bool flag);
    /// 0 shows a section too.
    [[nodiscard]] static TemplateValue ofNumber(double number);
    [[nodiscard]] static TemplateValue ofRecord(TemplateFields fields);
    /// A record that a tag can write: as its first field.
    [[nodiscard]] static TemplateValue ofNamedRecord(TemplateFields fields);
    [[nodiscard]] static TemplateValue ofList(std::string_view itemName, std::size_t count,
                                              std::function<TemplateValue(std::size_t)> item);

    /// A list of what `valueOf` makes of each item.
    template <class T, class ValueOf>
    [[nodiscard]] static TemplateValue ofEach(std::string_view itemName, std::vector<T> items, ValueOf valueOf)
    {
        auto shared = std::make_shared<const std::vector<T>>(std::move(items));
        return ofList(itemName, shared->size(), [shared, valueOf](std::size_t i) { return valueOf((*shared)[i]); });
    }
};

} // namespace graze
