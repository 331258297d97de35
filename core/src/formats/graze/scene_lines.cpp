#include "formats/graze/scene_lines.h"

#include "base/text.h"
#include "formats/common/json_reader.h"
#include "formats/common/text_file.h"
#include "formats/graze/scene_keys.h"
#include "scene/checks.h"

namespace graze {
namespace {

/// Walks down into a JSON text, and stays at the last value that it found.
class Descent {
public:
    explicit Descent(std::string_view text) : m_json(text) {}

    void toMember(std::string_view name, bool exactly = false)
    {
        if (!enter(JsonKind::Object)) {
            return;
        }
        while (const auto key = m_json.nextKey()) {
            if (exactly ? *key == name : isSameWord(*key, name)) {
                arrive();
                return;
            }
            m_json.skip();
        }
    }

    void toItem(std::size_t index)
    {
        if (!enter(JsonKind::Array)) {
            return;
        }
        for (std::size_t i = 0; m_json.nextItem(); ++i) {
            if (i == index) {
                arrive();
                return;
            }
            m_json.skip();
        }
    }

    /// Follows a path such as `colliders[0].radius`.
    void follow(std::string_view path)
    {
        while (!path.empty()) {
            const std::string_view part = path.substr(0, path.find_first_of(".[]"));
            if (const std::optional<double> index = parseNumber(part)) {
                toItem(static_cast<std::size_t>(*index));
            } else if (!part.empty()) {
                toMember(part);
            }
            path.remove_prefix(std::min(part.size() + 1, path.size()));
        }
    }

    [[nodiscard]] int line() const { return lineAt(m_json.text(), m_found); }

private:
    bool enter(JsonKind kind)
    {
        if (std::exchange(m_lost, true) || m_json.peek() != kind) {
            return false;
        }
        m_json.enter();
        return true;
    }

    void arrive()
    {
        m_json.peek();
        m_found = m_json.offset();
        m_lost = false;
    }

    JsonReader m_json;
    std::size_t m_found = 0;
    bool m_lost = false;
};

std::size_t spriteAtFault(const Scene& scene, const Problem& problem)
{
    const std::size_t first = scene.find(problem.place.sprite).value_or(0);
    if (std::string_view(problem.cause.code) != nameTaken.code) {
        return first;
    }
    const auto afterFirst = scene.sprites.begin() + static_cast<std::ptrdiff_t>(first) + 1;
    return std::ranges::find(afterFirst, scene.sprites.end(), problem.place.sprite, &Sprite::name) -
           scene.sprites.begin();
}

} // namespace

int lineOfProblem(std::string_view text, const Scene& scene, const Problem& problem)
{
    Descent descent(text);
    if (!problem.place.sprite.empty()) {
        descent.toMember("sprites");
        descent.toItem(spriteAtFault(scene, problem));
    } else if (!problem.place.asset.empty()) {
        descent.toMember("assets");
        descent.toMember(problem.place.asset, true);
    }
    descent.follow(problem.place.key);
    return descent.line();
}

} // namespace graze
