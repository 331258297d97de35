#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graze {

/// A file that is being opened, for the formats to tell whether it is theirs.
class Content {
public:
    /// `data` must outlive this.
    Content(std::string path, std::string_view data, bool isFolder = false)
        : m_path(std::move(path)), m_data(data), m_isFolder(isFolder)
    {
    }

    [[nodiscard]] const std::string& path() const { return m_path; }
    /// UTF-8 for a text format, and the bytes as they are for any other. Empty for a folder.
    [[nodiscard]] std::string_view data() const { return m_data; }
    [[nodiscard]] bool isFolder() const { return m_isFolder; }

    // These take any letter case.

    /// Whether it is XML whose outermost element has one of these names.
    [[nodiscard]] bool hasRoot(std::initializer_list<std::string_view> names) const;
    /// Whether it is a JSON object with one of these keys, as far as it can be read.
    [[nodiscard]] bool hasKey(std::initializer_list<std::string_view> keys) const;
    /// Whether it is a JSON object whose `type` is one of these.
    [[nodiscard]] bool hasType(std::initializer_list<std::string_view> types) const;
    [[nodiscard]] bool isBrokenJsonObject() const { return top().isBroken; }

private:
    struct Top {
        std::vector<std::string> keys;
        std::string type;
        bool isBroken = false;
    };

    [[nodiscard]] const Top& top() const;

    std::string m_path;
    std::string_view m_data;
    bool m_isFolder;
    mutable std::optional<Top> m_top; ///< Read when first asked for.
};

} // namespace graze
