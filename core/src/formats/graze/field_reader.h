#pragma once

#include "formats/common/json_reader.h"
#include "formats/graze/scene_keys.h"
#include "scene/checks.h"

#include <functional>
#include <unordered_set>
#include <utility>
#include <vector>

namespace graze {

/// Reads the typed values of a scene file, and knows where it is, so that a problem names its line, sprite and key.
/// As with `JsonReader`, the first failure ends all reading.
class FieldReader {
public:
    explicit FieldReader(std::string_view text) : m_json(text) {}

    double number();
    int integer();
    bool flag();
    /// A number counts as text too. It lasts until the next read.
    std::string_view text();
    /// These two take nothing but a string, and nothing but `true` or `false`.
    std::string string();
    bool strictFlag();
    Vec2 point();
    Color color();
    template <class Enum>
    Enum choice(Names names)
    {
        return static_cast<Enum>(choiceNumber(names));
    }

    /// Calls `readItem()` for each item of an array.
    template <class ReadItem>
    void list(const ReadItem& readItem)
    {
        if (!enter(JsonKind::Array)) {
            return;
        }
        m_path.push_back({});
        for (; m_json.nextItem(); ++m_path.back().index) {
            readItem();
        }
        m_path.pop_back();
    }

    /// Calls `readValue(key)` for each member of an object whose keys the user chooses. Nulls are skipped.
    template <class ReadValue>
    void dictionary(const ReadValue& readValue)
    {
        if (!enter(JsonKind::Object)) {
            return;
        }
        std::unordered_set<std::string> keys;
        while (const auto next = m_json.nextKey()) {
            const auto [key, isNew] = keys.emplace(*next);
            if (!isNew) {
                failTwice(*key);
            } else if (!skipNull()) {
                m_path.push_back({.key = *key, .index = -1});
                readValue(*key);
                m_path.pop_back();
            }
        }
    }

    /// Calls `readValue(key)` for each known key of an object, unless its value is null. Keeps the rest.
    template <class Key, class ReadValue>
    Kept object(const KeySet& keys, const ReadValue& readValue)
    {
        Members members{.keys = keys};
        if (!enter(JsonKind::Object)) {
            return {};
        }
        members.start = m_json.offset();
        for (int key = nextKnownKey(members); key >= 0; key = nextKnownKey(members)) {
            m_path.push_back({.key = keys.names[key], .index = -1});
            readValue(static_cast<Key>(key));
            m_path.pop_back();
            if (std::exchange(m_misfit, false)) {
                keepMisfit(members, key);
            }
        }
        return finish(members);
    }

    /// Version 1 let users have keys of any name. After this, a key that came later is unknown unless its value fits.
    void allowOwnKeys() { m_allowsOwnKeys = true; }
    [[nodiscard]] bool allowsOwnKeys() const { return m_allowsOwnKeys; }

    /// Sets `target` to `read(reader)`, for the value of a key that came with version 2.
    template <class T, class Read>
    void newer(T& target, const Read& read)
    {
        if (std::exchange(m_mayBeOwn, false)) {
            peek();
            FieldReader trial(m_json.text().substr(m_valueAt));
            trial.allowOwnKeys();
            std::invoke(read, trial);
            m_misfit = trial.json().problem().has_value();
        }
        if (!m_misfit) {
            target = std::invoke(read, *this);
        }
    }

    /// Makes an unknown key after all of one whose value, at `offset`, turned out not to fit the rest of its object.
    void disown(Kept& kept, const KeySet& keys, int number, std::size_t offset);

    JsonKind peek();
    /// Refuses the value that was last peeked at or read.
    void fail(Cause cause, std::vector<std::string> arguments = {});
    /// Warns once for each cause and first argument. Where it happens again, `repeated` adds the count as `%2`.
    void warn(Cause cause, Cause repeated, std::string_view argument);

    [[nodiscard]] JsonReader& json() { return m_json; }
    [[nodiscard]] std::vector<Problem> warnings() const;

private:
    struct Step {
        std::string_view key;
        std::ptrdiff_t index = 0; ///< -1 for a key.
    };

    /// What has been read of one object.
    struct Members {
        const KeySet& keys;
        std::size_t start = 0;
        std::uint32_t seen = 0;
        std::uint32_t given = 0;
        std::vector<Extra> extras;
    };

    struct Warning {
        Problem first;
        Cause repeated;
        std::size_t count = 1;
    };

    bool enter(JsonKind kind);
    bool skipNull();
    int nextKnownKey(Members& members);
    void keep(Members& members, std::string key);
    void keepMisfit(Members& members, int number);
    Kept finish(Members& members);
    int choiceNumber(Names names);
    std::string_view scalar(Cause otherwise);
    void failTwice(std::string_view key);
    void failValue(Cause cause, std::vector<std::string> moreArguments = {});
    [[nodiscard]] Place place() const;

    JsonReader m_json;
    std::size_t m_valueAt = 0;
    std::size_t m_spriteAt = 0;
    std::vector<Step> m_path;
    std::vector<Warning> m_warnings;
    std::size_t m_unlistedWarnings = 0;
    bool m_allowsOwnKeys = false;
    bool m_mayBeOwn = false; ///< Of the key whose value is next.
    bool m_misfit = false;   ///< That value does not fit, and is still unread.
};

[[nodiscard]] std::vector<std::string> readStrings(FieldReader& in);

/// A reader for `FieldReader::newer`, to which a number out of this range does not fit.
inline auto numberWithin(double least, double most)
{
    return [=](FieldReader& in) {
        const double value = in.number();
        if (!(value >= least && value <= most)) {
            in.fail(outOfRange, {numberText(value), numberText(least), numberText(most)});
        }
        return value;
    };
}

} // namespace graze
