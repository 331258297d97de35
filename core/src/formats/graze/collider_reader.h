#pragma once

#include "formats/graze/field_reader.h"
#include "scene/checks.h"

namespace graze {

template <class T, class ReadItem>
std::vector<T> readAtMost(FieldReader& in, std::size_t most, Cause otherwise, const ReadItem& readItem)
{
    std::vector<T> items;
    in.list([&] {
        if (items.size() == most) {
            in.fail(otherwise, {std::to_string(most)});
        } else {
            items.push_back(readItem());
        }
    });
    return items;
}

template <class T, class ReadItem>
std::vector<T> readPerFrame(FieldReader& in, const ReadItem& readItem)
{
    return readAtMost<T>(in, limits::frames, tooManyFrames, readItem);
}

[[nodiscard]] std::vector<Collider> readColliders(FieldReader& in);
[[nodiscard]] std::vector<NamedPoint> readNamedPoints(FieldReader& in);
[[nodiscard]] Clip readClip(FieldReader& in);

} // namespace graze
