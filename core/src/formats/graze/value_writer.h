#pragma once

#include "formats/graze/scene_keys.h"

#include <graze/scene.h>

#include <type_traits>

/// `put` appends a value of a scene to `out`, as JSON on one line.
namespace graze::writing {

void put(std::string& out, double value);
void put(std::string& out, int value);
void put(std::string& out, bool value);
void put(std::string& out, std::string_view value);
void put(std::string& out, Color value);
void put(std::string& out, Method value);
void put(std::string& out, Motion::Walls value);
void put(std::string& out, Motion::OnHit value);
void put(std::string& out, Clip::Direction value);
void put(std::string& out, Vec2 point);
void put(std::string& out, const Translations& texts);
void put(std::string& out, const FrameSource& source);
void put(std::string& out, const Clip& clip);
void put(std::string& out, const Collider& collider);
void put(std::string& out, const Motion& motion);
void put(std::string& out, const Animation& animation);
void put(std::string& out, const WorldSize& world);
void put(std::string& out, const PlaySettings& play);

template <class T>
void put(std::string& out, const std::pair<T, T>& pair)
{
    out += '[';
    put(out, pair.first);
    out += ", ";
    put(out, pair.second);
    out += ']';
}

template <class T>
void put(std::string& out, const std::vector<T>& items)
{
    const char* comma = "";
    out += '[';
    for (const T& item : items) {
        out += std::exchange(comma, ", ");
        put(out, item);
    }
    out += ']';
}

/// Writes the members of one object, after its opening brace.
template <class Key>
class MemberWriter {
public:
    MemberWriter(std::string& out, KeySet keys, const Kept& kept, std::string_view separator = ", ")
        : m_out(out), m_keys(keys), m_kept(kept), m_separator(separator)
    {
    }

    /// Writes the key, for the caller to write its value.
    std::string& start(Key key)
    {
        separate();
        m_out += '"';
        m_out += m_keys.names[static_cast<std::size_t>(key)];
        m_out += "\": ";
        return m_out;
    }

    [[nodiscard]] bool wasGiven(Key key) const { return (m_kept.given & bits(key)) != 0; }

    template <class T>
    void always(Key key, const T& value)
    {
        put(start(key), value);
    }

    /// A default is left out, unless the file that was read spelled it out.
    template <class T>
    void unless(Key key, const T& value, const std::type_identity_t<T>& fallback = {})
    {
        if (value != fallback || wasGiven(key)) {
            always(key, value);
        }
    }

    template <class Optional>
    void ifSet(Key key, const Optional& value)
    {
        if (value) {
            always(key, *value);
        }
    }

    void extras()
    {
        for (const Extra& extra : *m_kept.extras) {
            // A key that was unknown can become known, when a collider changes its type.
            if (m_keys.find(extra.key) < 0) {
                separate();
                put(m_out, extra.key);
                m_out.append(": ").append(extra.json);
            }
        }
    }

    void close()
    {
        extras();
        m_out += '}';
    }

private:
    void separate()
    {
        if (std::exchange(m_hasMembers, true)) {
            m_out += m_separator;
        }
    }

    std::string& m_out;
    KeySet m_keys;
    const Kept& m_kept;
    std::string_view m_separator;
    bool m_hasMembers = false;
};

template <class Key>
MemberWriter<Key> openObject(std::string& out, KeySet keys, const Kept& kept)
{
    out += '{';
    return {out, keys, kept};
}

} // namespace graze::writing
