#pragma once

#include "formats/graze/scene_keys.h"

#include <graze/experimental/json_writer.h>
#include <graze/scene.h>

#include <algorithm>
#include <type_traits>

/// `put` writes a value of a scene, on one line.
namespace graze::writing {

void put(JsonWriter& out, double value);
void put(JsonWriter& out, int value);
void put(JsonWriter& out, bool value);
void put(JsonWriter& out, std::string_view value);
void put(JsonWriter& out, Color value);
void put(JsonWriter& out, Method value);
void put(JsonWriter& out, Motion::Walls value);
void put(JsonWriter& out, Motion::OnHit value);
void put(JsonWriter& out, Clip::Direction value);
void put(JsonWriter& out, LayerSettings::Body value);
void put(JsonWriter& out, Vec2 point);
void put(JsonWriter& out, const Translations& texts);
void put(JsonWriter& out, const FrameSource& source);
void put(JsonWriter& out, const Clip& clip);
void put(JsonWriter& out, const Collider& collider);
void put(JsonWriter& out, const NamedPoint& point);
void put(JsonWriter& out, const Motion& motion);
void put(JsonWriter& out, const Animation& animation);
void put(JsonWriter& out, const WorldSize& world);
void put(JsonWriter& out, const PlaySettings& play);
void put(JsonWriter& out, const LevelSettings& level);
void put(JsonWriter& out, const LabSettings& lab);
void put(JsonWriter& out, const MapLayer& layer);
/// The paths are as the file is to spell them, and empty where there is none.
void putMap(JsonWriter& out, const TileMap& map, std::string_view path);
void putExport(JsonWriter& out, const SavedExport& saved, std::string_view path, std::string_view templatePath);
/// By name, with a line for each.
void put(JsonWriter& out, const std::vector<LayerSettings>& layers);

template <class T>
void put(JsonWriter& out, const std::pair<T, T>& pair)
{
    out.list();
    put(out, pair.first);
    put(out, pair.second);
    out.end();
}

template <class T>
void put(JsonWriter& out, const std::vector<T>& items, JsonWriter::Layout layout = JsonWriter::Layout::Inline)
{
    out.list({}, layout);
    for (const T& item : items) {
        put(out, item);
    }
    out.end();
}

/// Writes one object.
template <class Key>
class MemberWriter {
public:
    MemberWriter(JsonWriter& out, KeySet keys, const Kept& kept, JsonWriter::Layout layout = JsonWriter::Layout::Inline)
        : m_out(out.object({}, layout)), m_keys(keys), m_kept(kept)
    {
    }

    /// Writes the key, for the caller to write its value.
    JsonWriter& start(Key key)
    {
        const std::string_view name = m_keys.names[static_cast<std::size_t>(key)];
        const bool isTaken = m_keys.isNewer(static_cast<int>(key)) &&
                             std::ranges::find(*m_kept.extras, name, &Extra::key) != m_kept.extras->end();
        return isTaken ? m_out.key(std::string(reservedPrefix).append(name)) : m_out.key(name);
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

    template <class T>
    void list(Key key, const std::vector<T>& items, JsonWriter::Layout layout)
    {
        put(start(key), items, layout);
    }

    void extras()
    {
        for (const Extra& extra : *m_kept.extras) {
            // A key that was unknown can become known, when a collider changes its type.
            if (const int number = m_keys.find(extra.key); number < 0 || m_keys.isNewer(number)) {
                m_out.raw(extra.key, extra.json);
            }
        }
    }

    void close()
    {
        extras();
        m_out.end();
    }

private:
    JsonWriter& m_out;
    KeySet m_keys;
    const Kept& m_kept;
};

} // namespace graze::writing
