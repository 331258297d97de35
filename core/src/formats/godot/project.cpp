#include "base/text.h"

#include <graze/experimental/godot_project.h>
#include <graze/experimental/paths.h>
#include <graze/experimental/physics.h>

#include <charconv>

namespace graze {
namespace {

constexpr std::size_t largestProjectFile = 16 << 20;

/// Takes a setting or a heading off `text`, without its comment. Line breaks in quotes or brackets do not end it.
std::string_view takeStatement(std::string_view& text)
{
    int depth = 0;
    bool quoted = false;
    std::size_t end = 0;
    for (; end < text.size(); ++end) {
        const char letter = text[end];
        if (quoted) {
            end += letter == '\\' && end + 1 < text.size() ? 1 : 0;
            quoted = letter != '"';
        } else if (depth <= 0 && (letter == '\n' || letter == ';')) {
            break;
        } else {
            quoted = letter == '"';
            depth += int(letter == '(' || letter == '[' || letter == '{');
            depth -= int(letter == ')' || letter == ']' || letter == '}');
        }
    }
    const std::string_view statement = trimmed(text.substr(0, end));
    text.remove_prefix(std::min(text.find('\n', end), text.size() - 1) + 1);
    return statement;
}

/// Empty unless `literal` is a string.
std::string valueOfLiteral(std::string_view literal)
{
    std::string text;
    if (literal.size() < 2 || literal.front() != '"' || literal.back() != '"') {
        return text;
    }
    for (std::size_t at = 1; at + 1 < literal.size(); ++at) {
        const bool escaped = literal[at] == '\\';
        const char letter = literal[at += escaped ? 1 : 0];
        const std::string_view digits = literal.substr(at + 1, 4);
        unsigned code = 0;
        if (escaped && letter == 'u' &&
            std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr - digits.data() == 4) {
            appendUtf8(text, code);
            at += digits.size();
        } else {
            text += escaped && letter == 'n' ? '\n' : escaped && letter == 't' ? '\t' : letter;
        }
    }
    return text;
}

ProjectLayers physicsLayersIn(std::string_view text)
{
    constexpr std::string_view prefix = "2d_physics/layer_";
    ProjectLayers layers;
    bool inSection = false;
    text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    while (!text.empty()) {
        const std::string_view statement = takeStatement(text);
        const std::size_t equals = statement.find('=');
        if (statement.starts_with('[')) {
            inSection = statement == "[layer_names]";
        } else if (inSection && statement.starts_with(prefix) && equals != std::string_view::npos) {
            int number = 0;
            std::from_chars(statement.data() + prefix.size(), statement.data() + equals, number);
            std::string name = valueOfLiteral(trimmed(statement.substr(equals + 1)));
            if (number >= 1 && number <= engineLayerCount && !name.empty()) {
                layers[number] = std::move(name);
            }
        }
    }
    return layers;
}

} // namespace

std::optional<GodotProject> godotProjectAround(const std::string& folder, const Files& files)
{
    for (auto at = nativePath(folder); at.has_relative_path(); at = at.parent_path()) {
        const std::string file = utf8Path(at / "project.godot");
        if (files.find(file)) {
            return GodotProject{utf8Path(at), physicsLayersIn(files.read(file, largestProjectFile).value_or(""))};
        }
    }
    return std::nullopt;
}

} // namespace graze
